// The Dungeon view.
import { sendForBlob, sendForJson } from '../../lib/api/client.js';
import { fill, h, loadImage } from '../../lib/dom.js';
import { capitalised } from '../../lib/format.js';
import { Downloads, menu, radios, seedField, segments, slider, when } from '../../lib/ui/controls.js';
import { heading, panel, sidebarLayout } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { clamp } from '../../lib/ui/viewport.js';
import { ZoomableImage } from '../../lib/ui/zoomable-image.js';
import { roomKey, summary } from './room-key.js';
/** @import { Dungeon } from '../../lib/api/types.js' */
/** @import { State } from '../../lib/state.js' */
/** @import { Context } from '../../lib/view.js' */

export const title = 'Dungeon';
export const section = 'dungeon';
export const defaults = {
  seed: '6', style: 'prefab', kit: 'default', rooms: '20', width: '80', height: '45', floors: '2', locks: '2',
  loot: 'default', view: 'full', floor: '0', theme: 'parchment',
};

/** @param {State} state */
function dungeonQuery(state) {
  const style = state.get('style');
  const size = style === 'prefab' ? ['kit', 'rooms'] : ['width', 'height'];
  return state.pick('seed', 'style', ...size, 'floors', ...style === 'cave' ? [] : ['locks'], 'loot', 'view');
}

/** @param {State} state */
const floorCount = (state) => clamp(Math.floor(state.number('floors')), 1, 16);

/** @param {State} state */
const floorShown = (state) => clamp(state.number('floor'), 0, floorCount(state) - 1);

/** @param {State} state */
function floorPicker(state) {
  const element = h('div', { class: 'field' });
  state.watch(['floors'], () => {
    const floors = Array.from({ length: floorCount(state) }, (_, z) => String(z));
    const picker = radios('Floor', floors, (floor) => state.set({ floor }));
    picker.select(String(floorShown(state)));
    fill(element, h('span', { class: 'label', 'aria-hidden': 'true' }, 'Floor'), picker.element);
    element.hidden = floors.length === 1;
  });
  return element;
}

/** @param {Context} context */
function settings({ state, catalog }) {
  const isPrefab = () => state.get('style') === 'prefab';
  return [
    seedField(state),
    segments(state, 'style', 'Style', catalog.choices('/dungeon', 'style').map((style) => [style, capitalised(style)])),
    ...when(state, isPrefab,
      menu(state, 'kit', 'Kit of rooms', () => catalog.packNames('rooms')),
      slider(state, 'rooms', 'Rooms', { min: 4, max: 120 })),
    ...when(state, () => !isPrefab(),
      slider(state, 'width', 'Width', { min: 30, max: 200 }),
      slider(state, 'height', 'Height', { min: 20, max: 120 })),
    slider(state, 'floors', 'Floors', { min: 1, max: 6 }),
    ...when(state, () => state.get('style') !== 'cave', slider(state, 'locks', 'Locked doors', { min: 0, max: 8 })),
    menu(state, 'loot', 'Loot pack', () => catalog.packNames('loot')),
    segments(state, 'theme', 'Theme', catalog.choices('/dungeon', 'theme').map((theme) => [theme, capitalised(theme)])),
  ];
}

/** @param {Context} context */
export function mount(context) {
  const { state, catalog } = context;
  const progress = new Progress(context.signal);
  const snippet = new Snippet();
  const downloads = new Downloads();
  const mapImage = new ZoomableImage('Dungeon map');
  const facts = h('p', { class: 'dungeon-summary', role: 'status' });
  const key = h('div');
  const call = (more = {}) => catalog.get('/dungeon', { ...dungeonQuery(state), ...more });
  const floorAs = (/** @type {string} */ format, more = {}) => call({ format, floor: floorShown(state) || '', ...more });
  // With a theme, a picture numbers every room that the key lists.
  const picture = (/** @type {string} */ format) => floorAs(format, state.pick('theme'));

  /** @param {AbortSignal} signal */
  async function load(signal) {
    const floor = floorShown(state);
    /** @type {[Dungeon, Blob]} */
    const [dungeon, blob] = await Promise.all([sendForJson(call(), signal), sendForBlob(picture('svg'), signal)]);
    const image = await loadImage(blob, `Floor ${floor} of the dungeon`);
    signal.throwIfAborted();
    mapImage.show(image);
    fill(facts, summary(dungeon));
    fill(key, roomKey(dungeon, floor, catalog.lootPack(state.get('loot'))));
  }

  state.watch([], () => {
    snippet.show(call());
    // These are the names that the server gives. None has the seed, which would give the secrets away.
    const copy = state.get('view') === 'player' ? 'player' : 'master';
    const floorFile = `dungeon-floor-${floorShown(state)}-${copy}`;
    downloads.show([
      ['Keyed dungeon', `dungeon-${copy}.html`, call({ format: 'html', ...state.pick('theme') })],
      ['Markdown', `dungeon-${copy}.md`, call({ format: 'markdown' })],
      ['PNG', `${floorFile}.png`, picture('png')],
      ['SVG', `${floorFile}.svg`, picture('svg')],
      ['VTT', `${floorFile}.dd2vtt`, floorAs('foundry')],
      ['Tiled', `dungeon-${copy}.zip`, call({ format: 'tiled_zip' })],
      ['Text', `dungeon-${copy}.txt`, call({ format: 'text' })],
      ['JSON', `dungeon-${copy}.json`, call()],
    ]);
    progress.run('Digging', load);
  });
  state.watch(Object.keys(defaults).filter((name) => name !== 'view' && name !== 'theme'), () => mapImage.reset());
  mapImage.element.classList.add('dungeon-map');

  return sidebarLayout({
    heading: heading('Dungeon', 'Every room can be reached, and every key lies before its lock.'),
    controls: [
      settings(context),
      downloads.element,
    ],
    result: [
      h('div', { class: 'toolbar' },
        segments(state, 'view', 'View', [['full', 'Game master'], ['player', 'Player']]), floorPicker(state), facts),
      progress.element,
      mapImage.element,
    ],
    snippet,
    below: panel('On this floor', key),
  });
}
