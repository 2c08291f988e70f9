// The front page: a live sample from each engine, as a way into its view.
import { sendForBlob } from '../../lib/api/client.js';
import { fill, h, loadImage } from '../../lib/dom.js';
import { killDefaults } from '../../lib/loot/kill-settings.js';
import { worldDefaults } from '../../lib/map/section.js';
import { linkTo } from '../../lib/state.js';
import { icon } from '../../lib/ui/icons.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
/** @import { Call } from '../../lib/api/client.js' */
/** @import { Context } from '../../lib/view.js' */

export const title = 'Playground';
export const section = '';
/** @type {Record<string, string>} */
export const defaults = {};

/**
 * @param {string} view
 * @param {string} name
 * @param {string} blurb
 * @param {HTMLElement} sample
 */
function viewCard(view, name, blurb, sample) {
  return h('a', { class: `view-card panel ${view}`, href: linkTo(view) }, sample, h('h2', {}, name, icon('arrow')), h('p', { class: 'muted' }, blurb));
}

/** @param {Context} context */
export function mount({ catalog, signal: leaving }) {
  /** @param {Call} call */
  function sample(call) {
    const progress = new Progress(leaving);
    const frame = h('div', { class: 'sample' }, progress.element);
    progress.run('Drawing', async (signal) => fill(frame, await loadImage(await sendForBlob(call, signal), '')));
    return frame;
  }

  const monster = catalog.lootPack('default')?.monsters.at(-1)?.name ?? '';
  const snippet = new Snippet();
  snippet.show(catalog.get('/loot', { seed: '42' }));
  return h('div', { class: 'page home' },
    h('header', { class: 'hero' },
      h('h1', {}, 'Give it a seed. ', h('em', {}, 'Get a world.')),
      h('p', {}, 'Loot, dungeons, terrain and text adventures over HTTP, the same for a seed for ever. '
        + 'All that you see here comes from this server, through the API that your game will call.')),
    h('div', { class: 'view-cards' },
      viewCard('loot', 'Loot', 'Slay a monster, and see the exact odds of all that it drops.',
        sample(catalog.get('/loot', { seed: killDefaults.seed, monster, format: 'svg' }))),
      viewCard('dungeon', 'Dungeon', 'Rooms, locks and secrets, for an engine or a tabletop.',
        sample(catalog.get('/dungeon', { seed: '42', style: 'prefab', rooms: 12, locks: 1, legend: 'false', format: 'svg' }))),
      viewCard('map', 'Map', 'Travel an endless world, or paint one and see it tiled.',
        sample(catalog.get('/map', { seed: worldDefaults.seed, x: -27, y: -13, width: 26, height: 26, tileset: worldDefaults.tileset, format: 'png' }))),
      viewCard('adventure', 'Adventure', 'Play a tale with your friends, with a solver for hints.',
        h('div', { class: 'sample', 'aria-hidden': 'true' },
          h('p', { class: 'command' }, 'light lantern'), h('p', {}, 'The dark backs off a step. There is a stair here, going down.'),
          h('p', { class: 'command' }, 'goto stair'), h('p', {}, 'Something below stops singing.'), h('p', { class: 'command' }, '▍')))),
    snippet.element);
}
