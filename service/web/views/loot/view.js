// The Fight view: one kill as a card, and the kills before it.
import { sendForBlob, sendForJson } from '../../lib/api/client.js';
import { Downloads, seedField } from '../../lib/ui/controls.js';
import { fill, h, picture } from '../../lib/dom.js';
import { huntControls, huntDefaults, huntHeading, huntQuery, itemLabel, itemName } from '../../lib/loot/kill-settings.js';
import { icon } from '../../lib/ui/icons.js';
import { panel, workbench } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
/** @import { Context } from '../../main.js' */
/** @import { Kill } from '../../lib/api/types.js' */

export const title = 'Loot';
export const section = 'loot';
export const defaults = { ...huntDefaults, first: '0' };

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
    h('h3', {}, kill.monster, h('span', { class: 'quiet' }, `#${kill.index}`)),
    kill.items.length ? kill.items.map((item) => itemLabel(item, pack)) : h('span', { class: 'item quiet' }, 'Nothing'));
}

/** @param {Context} context */
export function mount(context) {
  const { state, catalog } = context;
  const progress = new Progress(context.signal);
  const snippet = new Snippet();
  const downloads = new Downloads();
  const card = h('div', { class: 'loot-card', 'aria-live': 'polite' });
  const spoils = h('ol', { class: 'spoils' });
  const call = (more = {}) => catalog.get('/loot', { seed: state.get('seed'), ...huntQuery(context), first: state.get('first'), ...more });
  const step = (/** @type {number} */ by) => state.set({ first: Math.max(0, state.number('first') + by) });
  const back = h('button', { onclick: () => step(-1) }, 'Back');

  /** @param {AbortSignal} signal */
  async function fight(signal) {
    const count = Math.min(KILLS_LISTED, state.number('first') + 1);
    const blob = await sendForBlob(call({ format: 'svg' }), signal);
    /** @type {{kills: Kill[]}} */
    const { kills } = await sendForJson(call({ first: state.number('first') - count + 1, count }), signal);
    const image = await picture(blob, summary(kills.reverse()[0]));
    signal.throwIfAborted();
    fill(card, image);
    fill(spoils, kills.map((kill) => killEntry(context, kill)));
  }

  state.watch([], () => {
    back.ariaDisabled = String(state.number('first') === 0);
    snippet.show(call());
    downloads.show([['Card', 'loot.svg', call({ format: 'svg' })], ['JSON', 'loot.json', call()]]);
    progress.run('Fighting', fight);
  });

  return workbench({
    heading: huntHeading(context, 'loot', 'Slay a monster and see what it drops. The same seed drops the same things, for ever.'),
    controls: [
      seedField(state),
      huntControls(context),
      downloads.element,
    ],
    stage: [
      progress.element,
      h('div', { class: 'arena' },
        h('div', { class: 'pit' },
          h('div', { class: 'row' }, back, h('button', { class: 'primary', onclick: () => step(1) }, icon('sword'), 'Fight again')),
          card),
        panel('Latest kills', spoils,
          h('p', { class: 'aside-note' }, 'A kill depends only on the seed and its number, so any drop can be checked later, alone.'))),
    ],
    snippet,
  });
}
