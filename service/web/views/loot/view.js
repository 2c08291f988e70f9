// The Fight view: one kill as a card, and the kills before it.
import { sendForBlob, sendForJson } from '../../lib/api/client.js';
import { fill, h, loadImage } from '../../lib/dom.js';
import { itemLabel, itemName } from '../../lib/loot/items.js';
import { killControls, killDefaults, killQuery, lootHeading } from '../../lib/loot/kill-settings.js';
import { Downloads, seedField } from '../../lib/ui/controls.js';
import { icon } from '../../lib/ui/icons.js';
import { panel, sidebarLayout } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
/** @import { Kill } from '../../lib/api/types.js' */
/** @import { Context } from '../../lib/view.js' */

export const title = 'Loot';
export const section = 'loot';
export const defaults = { ...killDefaults, first: '0' };

const KILLS_LISTED = 6;

/** @param {Kill} kill */
const summary = ({ monster, items }) => `${monster} dropped ${items.map(itemName).join(', ') || 'nothing'}`;

/**
 * @param {Context} context
 * @param {Kill} kill
 */
function killEntry({ state, catalog }, kill) {
  const pack = catalog.lootPack(state.get('pack'));
  return h('li', {},
    h('h3', {}, kill.monster, h('span', { class: 'muted' }, `#${kill.index}`)),
    kill.items.length ? kill.items.map((item) => itemLabel(item, pack)) : h('span', { class: 'item muted' }, 'Nothing'));
}

/** @param {Context} context */
export function mount(context) {
  const { state, catalog } = context;
  const progress = new Progress(context.signal);
  const snippet = new Snippet();
  const downloads = new Downloads();
  const card = h('div', { class: 'loot-card', 'aria-live': 'polite' });
  const killList = h('ol', { class: 'kill-list' });
  const call = (more = {}) => catalog.get('/loot', { seed: state.get('seed'), ...killQuery(context), first: state.get('first'), ...more });
  const step = (/** @type {number} */ by) => state.set({ first: Math.max(0, state.number('first') + by) });
  const back = h('button', { onclick: () => step(-1) }, 'Back');

  /** @param {AbortSignal} signal */
  async function fight(signal) {
    const count = Math.min(KILLS_LISTED, state.number('first') + 1);
    const blob = await sendForBlob(call({ format: 'svg' }), signal);
    /** @type {{kills: Kill[]}} */
    const { kills } = await sendForJson(call({ first: state.number('first') - count + 1, count }), signal);
    const image = await loadImage(blob, summary(kills.reverse()[0]));
    signal.throwIfAborted();
    fill(card, image);
    fill(killList, kills.map((kill) => killEntry(context, kill)));
  }

  state.watch([], () => {
    back.ariaDisabled = String(state.number('first') === 0);
    snippet.show(call());
    downloads.show([['Card', 'loot.svg', call({ format: 'svg' })], ['JSON', 'loot.json', call()]]);
    progress.run('Fighting', fight);
  });

  return sidebarLayout({
    heading: lootHeading(context, 'loot', 'Slay a monster and see what it drops. The same seed drops the same things, for ever.'),
    controls: [
      seedField(state),
      killControls(context),
      downloads.element,
    ],
    result: [
      progress.element,
      h('div', { class: 'fight' },
        h('div', { class: 'card-area' },
          h('div', { class: 'row' }, back, h('button', { class: 'primary', onclick: () => step(1) }, icon('sword'), 'Fight again')),
          card),
        panel('Latest kills', killList,
          h('p', { class: 'footnote' }, 'A kill depends only on the seed and its number, so any drop can be checked later, alone.'))),
    ],
    snippet,
  });
}
