// The Map view: an endless world to drag and zoom.
import { fill, h } from '../../lib/dom.js';
import { capitalised } from '../../lib/format.js';
import { mapHeading, worldDefaults } from '../../lib/map/section.js';
import { Tiles } from '../../lib/map/tiles.js';
import { Downloads, menu, seedField, slider } from '../../lib/ui/controls.js';
import { sidebarLayout } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { homeView, MapCanvas } from './canvas.js';
import { WindowCache } from './window-cache.js';
/** @import { Context } from '../../lib/view.js' */

export const title = 'Map';
export const section = 'map';
export const defaults = { ...worldDefaults, ...homeView };

const WORLD = Object.keys(worldDefaults);
/** Keeps the picture of what is in view under the server's limit on pixels. */
const MAX_SAVED_SIDE = 192;

/** @param {Tiles} tiles */
function legend(tiles) {
  return Object.values(tiles.set.letters).map((letter) => h('li', {}, tiles.tileCanvas(letter.tiles[0], 32), capitalised(letter.name)));
}

/** @param {Context} context */
export function mount({ state, catalog, signal: leaving }) {
  const progress = new Progress(leaving);
  const windowProgress = new Progress(leaving);
  const snippet = new Snippet();
  const downloads = new Downloads();
  const key = h('ul', { class: 'legend', 'aria-label': 'Legend' });
  const position = h('p', { class: 'position' });
  const canvas = new MapCanvas(state, (loading) => {
    windowProgress.busy(loading ? 'Surveying' : '');
    position.textContent = `${state.get('x')}, ${state.get('y')}`;
    snippet.show(inView());
    downloads.show([
      ['PNG', 'map.png', inView({ format: 'png' })],
      ['Page', 'map.html', inView({ format: 'html' })],
      ['Tiled', 'map.tmj', inView({ format: 'tiled' })],
      ['Tiled sheet', `${state.get('tileset')}.png`, { path: `/tiles/${encodeURIComponent(state.get('tileset'))}.png` }],
      ['Text', 'map.txt', inView({ format: 'text' })],
      ['JSON', 'map.json', inView()],
    ]);
  });
  /** @type {Tiles | undefined} */
  let tiles;

  function inView(more = {}) {
    const [width, height] = [canvas.area.width, canvas.area.height].map((side) => Math.min(MAX_SAVED_SIDE, Math.ceil(side) || 64));
    const corner = { x: state.number('x') - (width >> 1), y: state.number('y') - (height >> 1) };
    return catalog.get('/map', { ...state.pick(...WORLD), ...corner, width, height, ...more });
  }

  /** @param {AbortSignal} signal */
  async function loadWorld(signal) {
    if (tiles?.name !== state.get('tileset')) tiles = await Tiles.load(state.get('tileset'), signal);
    signal.throwIfAborted();
    fill(key, legend(tiles));
    windowProgress.clear();
    canvas.show(new WindowCache({
      query: catalog.get('/map', state.pick(...WORLD)).query ?? {},
      tiles,
      signal,
      onArrival: () => canvas.redraw(),
      onFailure: (error) => windowProgress.fail(error, reload),
    }));
  }

  const reload = () => progress.run('Surveying', loadWorld);
  state.watch(WORLD, reload);
  const presets = menu(state, 'preset', 'World', () => catalog.choices('/map', 'preset').map((preset) => [preset, capitalised(preset)]));
  presets.addEventListener('input', () => state.set({ sea_level: '' }));
  canvas.element.append(position);

  return sidebarLayout({
    heading: mapHeading(state, 'map', 'A world without end, fetched a window at a time. Drag to travel, and scroll or pinch to zoom.'),
    controls: [
      seedField(state),
      presets,
      slider(state, 'scale', 'Scale', { min: 0.25, max: 4, step: 0.25, unit: '×' }),
      slider(state, 'sea_level', 'Sea level', { min: 0, max: 1, step: 0.05, unset: 'usual' }),
      menu(state, 'tileset', 'Tile set', () => catalog.packNames('tiles')),
      key,
      downloads.element,
    ],
    result: [progress.element, windowProgress.element, canvas.element],
    snippet,
  });
}
