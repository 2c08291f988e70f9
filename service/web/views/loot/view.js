// The Fight view: one kill or pull as a card, and those before it.
import { sendForBlob, sendForJson } from '../../lib/api/client.js';
import { fill, h, loadImage } from '../../lib/dom.js';
import { joinValues } from '../../lib/loot/context-controls.js';
import { counterList, itemFacts, itemLabel, itemName, sourceOf } from '../../lib/loot/items.js';
import { killControls, killDefaults, killQuery, lootHeading } from '../../lib/loot/kill-settings.js';
import { parseLink } from '../../lib/state.js';
import { seedField } from '../../lib/ui/controls.js';
import { Downloads } from '../../lib/ui/downloads.js';
import { icon } from '../../lib/ui/icons.js';
import { panel, sidebarLayout } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { History } from './history.js';
/** @import { Kill, Kills, LootPack } from '../../lib/api/types.js' */
/** @import { Context } from '../../lib/view.js' */

export const title = 'Loot';
export const section = 'loot';
export const route = '/loot';
export const defaults = { ...killDefaults, first: '0', count: '1' };

/** @param {Kill} kill */
const summary = (kill) => `${sourceOf(kill)} ${kill.monster ? 'dropped' : 'gave'} ${kill.items.map(itemName).join(', ') || 'nothing'}`;

/**
 * The card's contents as text. It is shown where the card would be too small to read.
 * @param {Kill[]} kills
 * @param {LootPack | undefined} pack
 */
function cardAsText(kills, pack) {
  const entries = kills.flatMap((kill) => kill.items.map((item) =>
    h('li', {}, itemLabel(item, pack), h('small', {}, [kill.featured && 'Featured', kill.tier, itemFacts(item)].filter(Boolean).join(' · ')))));
  return h('div', { class: 'card-text' }, h('h2', {}, sourceOf(kills[0])), h('ul', {}, entries.length ? entries : h('li', {}, 'Nothing')));
}

/**
 * What a game would store, and send with the next kill.
 * @param {Kills} reply
 */
const carriedOver = ({ kills, misses, counters, exclude }) => ({
  first: kills[0].index + kills.length,
  ...misses !== undefined && { misses },
  ...counters && { counters: joinValues(counters) },
  ...exclude && { exclude: exclude.join(',') },
});

/** @param {Context} context */
export function mount(context) {
  const { state, catalog } = context;
  const card = h('div', { class: 'loot-card', 'aria-live': 'polite' });
  const counters = h('div');
  const progress = new Progress(context.signal, card, counters);
  const snippet = new Snippet();
  const downloads = new Downloads();
  const history = new History(catalog);
  const call = (more = {}) => catalog.get('/loot', { seed: state.get('seed'), ...killQuery(context), ...state.pick('first', 'count'), ...more });
  /** @type {Kills | undefined} Of the present settings, once it has come. */
  let reply;
  /** @type {number[]} The counts of presses that wait for it: each kill starts from the last one's counters. */
  let presses = [];
  let foughtLink = '';

  const note = (/** @type {Kills} */ { kills }) => history.add({ link: state.link, pack: state.get('pack'), kills });

  function advance() {
    if (!reply || !presses.length) return;
    note(reply);
    state.set({ ...carriedOver(reply), count: presses.shift() ?? 1 });
    foughtLink = state.link;
  }

  /** @param {number} count */
  const press = (count) => () => {
    presses.push(count);
    advance();
  };

  function stepBack() {
    const earlier = history.before(state.link);
    state.set(earlier ? { ...defaults, ...parseLink(earlier).values } : { first: Math.max(0, state.number('first') - state.number('count')) });
  }

  /** @param {AbortSignal} signal */
  async function fight(signal) {
    const { link } = state;
    /** @type {[Kills, Blob]} */
    const [result, blob] = await Promise.all([sendForJson(call(), signal), sendForBlob(call({ format: 'svg' }), signal)])
      .catch((error) => {
        if (!signal.aborted) presses = [];
        throw error;
      });
    const image = await loadImage(blob, result.kills.map(summary).join('. '));
    if (link !== state.link) return;
    card.classList.toggle('many', result.kills.length > 1);
    fill(card, image, cardAsText(result.kills, catalog.lootPack(state.get('pack'))));
    fill(counters, counterList(Object.entries({ ...result.misses !== undefined && { 'Pity counter': result.misses }, ...result.counters })));
    reply = result;
    if (link === foughtLink) note(reply);
    advance();
  }

  const back = h('button', { onclick: stepBack }, 'Back');
  const again = h('button', { class: 'primary', onclick: press(1) });
  const ten = h('button', { class: 'primary', onclick: press(10) }, 'Pull ten');
  state.watch([], () => {
    const query = killQuery(context);
    reply = undefined;
    ten.hidden = !query.banner;
    fill(again, query.banner ? 'Pull one' : query.class ? 'Roll again' : [icon('sword'), 'Fight again']);
    back.ariaDisabled = String(state.number('first') === 0);
    snippet.show(call());
    downloads.show([['Card', 'loot.svg', call({ format: 'svg' })], ['PNG', 'loot.png', call({ format: 'png' })], ['JSON', 'loot.json', call()]]);
    progress.run('Rolling', fight);
  });

  return sidebarLayout({
    heading: lootHeading(context, 'loot', 'Slay a monster and see what it drops. The same seed drops the same things, for ever.'),
    controls: [seedField(state), killControls(context), downloads.element],
    result: [
      progress.element,
      h('div', { class: 'fight' },
        h('div', { class: 'card-area' }, h('div', { class: 'row' }, back, again, ten), counters, card),
        panel('Latest kills', history.element,
          h('p', { class: 'footnote' }, 'A kill depends only on its seed, its number and its counters, so any drop can be checked later, alone.'))),
    ],
    snippet,
  });
}
