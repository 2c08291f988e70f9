// The Paint view: a grid of the user's own, painted or pasted, and tiled by the server.
import { sendForBlob, sendForJson } from '../../lib/api/client.js';
import { fill, h } from '../../lib/dom.js';
import { capitalised } from '../../lib/format.js';
import { mapHeading } from '../../lib/map/section.js';
import { Tiles } from '../../lib/map/tiles.js';
import { downloadGroup, labelled, menu, segments } from '../../lib/ui/controls.js';
import { icon } from '../../lib/ui/icons.js';
import { sidebarLayout } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { GridEditor } from './grid-editor.js';
/** @import { Terrain } from '../../lib/api/types.js' */
/** @import { State } from '../../lib/state.js' */
/** @import { Context } from '../../lib/view.js' */

const ISLAND = [
  'wwwwwwwwwwwwwwwwwwwwwwww',
  'wwwwwggiiiigwwwwwggggwww',
  'wwwgggiimmiiggwwggffggww',
  'wwggffgmmmmmggggggfffgww',
  'wwgffffgmmwmmgggrggffgww',
  'wggfffggggwgggggrgggggww',
  'wgggfgggggwwggggrggppggw',
  'wggrrrrrrrrrrrrrrgppppgw',
  'wggrgggggggwggggrgppppgw',
  'wwgrggjjjggwwgggrggppggw',
  'wwgggjjjjjggwggdddggggww',
  'wwwggjjjsssgwgdddhddgwww',
  'wwwwwgggsssgwgddddddwwww',
  'wwwwwwwwwwwwwwwwwwwwwwww',
];

export const title = 'Paint';
export const section = 'map';
/** `grid` has a space for each line break, since no letter is a space. */
export const defaults = { tileset: 'blob', edge: 'same', brush: 'w', grid: ISLAND.join(' ') };

const MAX_CANVAS_SIDE = 4096;

/**
 * The body that tiles the grid. Text that begins with a grid file's two counts is sent as a file.
 * @param {State} state
 */
function bodyOf(state) {
  const lines = state.get('grid').trimEnd().split(' ');
  return { grid: /^\d+ \d+ /.test(state.get('grid')) ? lines.join('\n') : lines, ...state.pick('tileset', 'edge') };
}

/**
 * @param {State} state
 * @param {Tiles} tiles
 */
function brushes(state, tiles) {
  const letters = Object.entries(tiles.set.letters);
  if (!Object.hasOwn(tiles.set.letters, state.get('brush'))) state.set({ brush: letters[0][0] });
  return letters.map(([letter, rule]) => h('label', { title: `${capitalised(rule.name)} (${letter})` },
    h('input', {
      type: 'radio', name: 'brush', checked: letter === state.get('brush'), 'aria-label': capitalised(rule.name),
      onchange: () => state.set({ brush: letter }),
    }),
    tiles.tileCanvas(rule.tiles[0], 40), h('kbd', {}, letter), h('span', {}, capitalised(rule.name))));
}

/** @param {State} state */
function gridText(state) {
  const area = h('textarea', { class: 'mono grid-text', rows: 14, wrap: 'off', spellcheck: 'false', autocapitalize: 'off' });
  const written = () => area.value.split('\n').map((line) => line.trim()).join(' ');
  area.addEventListener('input', () => state.set({ grid: written() }));
  state.watch(['grid'], () => {
    if (written() !== state.get('grid')) area.value = state.get('grid').replaceAll(' ', '\n');
  });
  return labelled('Grid: type or paste', area);
}

/**
 * A POST cannot be a link, so these fetch the file and then save it.
 * @param {State} state
 * @param {Progress} progress
 */
function saveButtons(state, progress) {
  const files = [['PNG', 'png', 'png'], ['Page', 'html', 'html'], ['Tiled', 'tiled', 'tmj'], ['Masks', 'masks', 'txt']];
  return downloadGroup(h('div', { class: 'chips' }, files.map(([label, format, extension]) => {
    const onclick = () => progress.run('Drawing', async (signal) => {
      const href = URL.createObjectURL(await sendForBlob({ path: '/map', body: { ...bodyOf(state), format } }, signal));
      h('a', { href, download: `map.${extension}` }).click();
      URL.revokeObjectURL(href);
    });
    return h('button', { class: 'chip', onclick }, icon('download'), label);
  })));
}

/** @param {Context} context */
export function mount({ state, catalog, signal: leaving }) {
  const progress = new Progress(leaving);
  const saving = new Progress(leaving);
  const snippet = new Snippet();
  const palette = h('div', { class: 'palette', role: 'radiogroup', 'aria-label': 'Brush' });
  /** @type {Tiles | undefined} */
  let tiles;
  const editor = new GridEditor({
    brush: () => state.get('brush'),
    colorOf: (letter) => tiles?.set.letters[letter]?.color,
    onChange: (rows) => state.set({ grid: rows.join(' ') }),
  });

  /** @param {AbortSignal} signal */
  async function tile(signal) {
    if (tiles?.name !== state.get('tileset')) {
      tiles = await Tiles.load(state.get('tileset'), signal);
      fill(palette, brushes(state, tiles));
    }
    const asked = state.get('grid');
    /** @type {Terrain} */
    const terrain = await sendForJson({ path: '/map', body: { ...bodyOf(state), include: ['tiles'] } }, signal);
    const size = Math.min(tiles.set.tile_width, Math.floor(MAX_CANVAS_SIDE / Math.max(terrain.width, terrain.height)));
    editor.show(terrain.grid, tiles.draw(terrain, size), asked !== state.get('grid'));
  }

  state.watch(['grid', 'tileset', 'edge'], () => {
    snippet.show({ path: '/map', body: bodyOf(state) });
    progress.run('Tiling', tile);
  });

  return sidebarLayout({
    heading: mapHeading(state, 'paint', 'Paint a grid, or paste one. The server picks the tile that fits each cell.'),
    controls: [
      menu(state, 'tileset', 'Tile set', () => catalog.packNames('tiles')),
      segments(state, 'edge', 'Beyond the edge', catalog.choices('/map', 'edge').map((edge) => [edge, capitalised(edge)])),
      gridText(state),
      saveButtons(state, saving),
    ],
    result: [palette, progress.element, saving.element, editor.element],
    snippet,
  });
}
