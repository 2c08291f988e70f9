// The front page: a live sample from each engine, as a way into its view.
import { sendForBlob, sendForJson } from '../../lib/api/client.js';
import { fill, h, loadImage } from '../../lib/dom.js';
import { killDefaults } from '../../lib/loot/kill-settings.js';
import { usualTileset, worldDefaults } from '../../lib/map/section.js';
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

/**
 * @param {Call} call
 * @param {AbortSignal} signal
 */
const picture = async (call, signal) => loadImage(await sendForBlob(call, signal), '');

/**
 * How an adventure's first place is described, and the first moves of its walkthrough.
 * @param {Call} call
 * @param {AbortSignal} signal
 */
async function opening(call, signal) {
  /** @type {{entities: string, walkthrough: string[]}} */
  const { entities, walkthrough } = await sendForJson(call, signal);
  const scene = entities.match(/description = "((?:[^"\\]|\\.)*)"/)?.[1].replace(/\\(.)/g, '$1');
  return [h('p', { class: 'scene' }, scene), ...walkthrough.slice(0, 2).map((command) => h('p', { class: 'command' }, command))];
}

/** @param {Context} context */
export function mount({ catalog, signal: leaving }) {
  /**
   * @param {Call} call
   * @param {(call: Call, signal: AbortSignal) => Promise<HTMLElement | HTMLElement[]>} [draw]
   */
  function sample(call, draw = picture) {
    const progress = new Progress(leaving);
    const frame = h('div', { class: 'sample' }, progress.element);
    progress.run('Drawing', async (signal) => fill(frame, await draw(call, signal)));
    return frame;
  }

  const monster = catalog.lootPack('default')?.monsters.at(-1)?.name ?? '';
  const snippet = new Snippet();
  const kill = { seed: killDefaults.seed, monster, version: catalog.latestVersion('/loot') };
  snippet.show(catalog.get('/loot', kill));
  return h('div', { class: 'page home' },
    h('header', { class: 'hero' },
      h('h1', {}, 'Give it a seed. ', h('em', {}, 'Get a world.')),
      h('p', {}, 'Loot, dungeons, terrain and text adventures over HTTP, the same for a seed for ever. '
        + 'All that you see here comes from this server, through the API that your game will call.')),
    h('div', { class: 'view-cards' },
      viewCard('loot', 'Loot', 'Slay a monster, and see the exact odds of all that it drops.',
        sample(catalog.get('/loot', { ...kill, format: 'svg' }))),
      viewCard('dungeon', 'Dungeon', 'Rooms, locks and secrets, for an engine or a tabletop.',
        sample(catalog.get('/dungeon', { seed: '42', version: catalog.latestVersion('/dungeon'), style: 'prefab', rooms: 12, locks: 1, legend: 'false', format: 'svg' }))),
      viewCard('map', 'Map', 'Travel an endless world, or paint one and see it tiled.',
        sample(catalog.get('/map', { seed: worldDefaults.seed, x: -27, y: -13, width: 26, height: 26, tileset: usualTileset, format: 'png' }))),
      viewCard('adventure', 'Adventure', 'Play a tale with your friends, with a solver for hints.',
        sample(catalog.get('/adventure', { seed: '42', version: catalog.latestVersion('/adventure') }), opening))),
    snippet.element);
}
