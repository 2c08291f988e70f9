// The Map view: an endless world to drag and zoom.
import { fill, h } from '../../lib/dom.js';
import { capitalised } from '../../lib/format.js';
import { mapHeading, usualTileset, worldControls, worldDefaults } from '../../lib/map/section.js';
import { Tiles } from '../../lib/map/tiles.js';
import { linkTo } from '../../lib/state.js';
import { menu } from '../../lib/ui/controls.js';
import { Downloads } from '../../lib/ui/downloads.js';
import { sidebarLayout } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { homeView, MapCanvas } from './canvas.js';
import { WindowCache } from './window-cache.js';
/** @import { Place } from '../../lib/api/types.js' */
/** @import { Context } from '../../lib/view.js' */

export const title = 'Map';
export const section = 'map';
export const route = '/map';
export const defaults = { ...worldDefaults, tileset: usualTileset, ...homeView };

const WORLD = [...Object.keys(worldDefaults), 'tileset'];
/** The server's limit on a window, and a picture well within its limit on pixels. */
const MAX_SIDE = 2048;
const MAX_PIXELS = 36e6;
/** A page has an element for each cell. */
const MAX_PAGE_SIDE = 192;

/** @param {Tiles} tiles */
function legend(tiles) {
  return Object.values(tiles.set.letters).map((letter) => h('li', {}, tiles.tileCanvas(letter.tiles[0], 32), capitalised(letter.name)));
}

/**
 * What the entrance leaves to the server's defaults, the Dungeon view must leave too.
 * @param {Place} place
 */
const linkBelow = ({ dungeon }) => linkTo('dungeon', { style: 'rogue', rooms: '', width: '', height: '', floors: '', locks: '', ...dungeon });

/** @param {Context} context */
export function mount(context) {
  const { state, catalog, signal: leaving } = context;
  const progress = new Progress(leaving);
  const windowProgress = new Progress(leaving);
  const snippet = new Snippet();
  const downloads = new Downloads();
  const key = h('ul', { class: 'legend', 'aria-label': 'Legend' });
  const position = h('p', { class: 'position' });
  const canvas = new MapCanvas(state, linkBelow, (loading) => {
    windowProgress.busy(loading ? 'Surveying' : '');
    position.textContent = `${state.get('x')}, ${state.get('y')}`;
    snippet.show(inView());
    offerFiles();
  });
  /** @type {Tiles | undefined} */
  let tiles;

  /** @param {number} most */
  const sizeInView = (most) => [canvas.area.width, canvas.area.height].map((side) => Math.min(most, Math.ceil(side) || 64));

  function inView(more = {}, most = MAX_SIDE) {
    const [width, height] = sizeInView(most);
    const corner = { x: state.number('x') - (width >> 1), y: state.number('y') - (height >> 1) };
    return catalog.get('/map', { ...state.pick(...WORLD), ...state.extras, ...corner, width, height, ...more });
  }

  function offerFiles() {
    const [width, height] = sizeInView(MAX_SIDE);
    const fitting = Math.floor(Math.sqrt(MAX_PIXELS / (width * height)));
    const isShrunk = fitting < (tiles?.set.tile_width ?? 0);
    downloads.show([
      ['PNG', 'map.png', inView({ format: 'png', labels: 'true', ...isShrunk && { tile_size: fitting } })],
      ['Page', 'map.html', inView({ format: 'html' }, MAX_PAGE_SIDE)],
      ['Tiled', 'map.tmj', inView({ format: 'tiled' })],
      ['Tiled sheet', `${state.get('tileset')}.png`, { path: `/tiles/${encodeURIComponent(state.get('tileset'))}.png` }],
      ['Text', 'map.txt', inView({ format: 'text' })],
      ['JSON', 'map.json', inView()],
    ], `${width} × ${height} cells.${Math.max(width, height) > MAX_PAGE_SIDE ? ` The page has only the middle ${sizeInView(MAX_PAGE_SIDE).join(' × ')}.` : ''}`);
  }

  /** @param {AbortSignal} signal */
  async function loadWorld(signal) {
    if (tiles?.name !== state.get('tileset')) tiles = await Tiles.load(state.get('tileset'), signal);
    signal.throwIfAborted();
    fill(key, legend(tiles));
    windowProgress.clear();
    canvas.show(new WindowCache({
      query: catalog.get('/map', { ...state.pick(...WORLD), ...state.extras }).query ?? {},
      tiles,
      signal,
      onArrival: () => canvas.redraw(),
      onFailure: (error) => windowProgress.fail(error, reload),
    }));
  }

  const reload = () => progress.run('Surveying', loadWorld);
  state.watch([...WORLD, ...Object.keys(state.extras)], reload);
  canvas.element.append(position);

  return sidebarLayout({
    heading: mapHeading(state, 'map', 'A world without end. Drag to travel, and click a dungeon’s name to go in.'),
    controls: [
      worldControls(context),
      menu(state, 'tileset', 'Tile set', () => catalog.packNames('tiles')),
      key,
      downloads.element,
    ],
    result: [progress.element, windowProgress.element, canvas.element],
    snippet,
  });
}
