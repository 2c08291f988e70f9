// The Paint view: a grid of the user's own, painted or pasted, and tiled by the server.
import { sendForJson } from '../../lib/api/client.js';
import { fill, h } from '../../lib/dom.js';
import { capitalised } from '../../lib/format.js';
import { mapHeading, usualTileset } from '../../lib/map/section.js';
import { Tiles } from '../../lib/map/tiles.js';
import { labelled, menu, segments } from '../../lib/ui/controls.js';
import { Downloads } from '../../lib/ui/downloads.js';
import { sidebarLayout } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { UndoHistory } from '../../lib/undo.js';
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
export const defaults = { tileset: usualTileset, edge: 'same', brush: 'w', grid: ISLAND.join(' ') };

const MAX_CANVAS_SIDE = 4096;

/**
 * In a link a space stands for each line break, unless the text has blanks of its own.
 * @param {string} text
 */
const toSetting = (text) => (/[^\S\n]/.test(text) ? `${text}\n` : text.replaceAll('\n', ' '));

/** @param {string} setting */
const toText = (setting) => (setting.includes('\n') ? setting.replace(/\n$/, '') : setting.replaceAll(' ', '\n'));

/**
 * The text goes as it is, so the server reads it as it reads any grid file.
 * @param {State} state
 */
const callOf = (state, more = {}) => ({ path: '/map', body: { grid: toText(state.get('grid')), ...state.pick('tileset', 'edge'), ...more } });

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

/**
 * @param {State} state
 * @param {UndoHistory} history
 */
function gridText(state, history) {
  const area = h('textarea', { class: 'mono grid-text', rows: 14, wrap: 'off', spellcheck: 'false', autocapitalize: 'off' });
  area.addEventListener('input', (event) =>
    history.change(toSetting(area.value), /** @type {InputEvent} */ (event).data?.length === 1 ? 'typing' : undefined));
  state.watch(['grid'], () => {
    if (area.value !== toText(state.get('grid'))) area.value = toText(state.get('grid'));
  });
  return labelled('Grid: type or paste', area);
}

/** @param {Context} context */
export function mount({ state, catalog, signal: leaving }) {
  const progress = new Progress(leaving);
  const downloads = new Downloads();
  const history = new UndoHistory(state, 'grid');
  /** @type {Map<string, string[]>} The rows of the grids that have been seen, so that painting goes on at once after an undo. */
  const known = new Map();
  const snippet = new Snippet();
  const palette = h('div', { class: 'palette', role: 'radiogroup', 'aria-label': 'Brush' });
  /** @type {Tiles | undefined} */
  let tiles;
  const editor = new GridEditor({
    brush: () => state.get('brush'),
    colorOf: (letter) => tiles?.set.letters[letter]?.color,
    onPaint: (rows) => {
      known.set(rows.join(' '), rows);
      history.change(rows.join(' '), 'stroke');
    },
    history,
  });

  /** @param {AbortSignal} signal */
  async function tile(signal) {
    if (tiles?.name !== state.get('tileset')) {
      tiles = await Tiles.load(state.get('tileset'), signal);
      fill(palette, brushes(state, tiles));
    }
    const asked = state.get('grid');
    /** @type {Terrain} */
    const terrain = await sendForJson(callOf(state, { include: ['tiles'] }), signal);
    known.set(asked, terrain.grid);
    const size = Math.min(tiles.set.tile_width, Math.floor(MAX_CANVAS_SIDE / Math.max(terrain.width, terrain.height)));
    editor.show(terrain.grid, tiles.draw(terrain, size), asked !== state.get('grid'));
  }

  state.watch(['grid', 'tileset', 'edge'], () => {
    editor.setRows(known.get(state.get('grid')) ?? []);
    snippet.show(callOf(state));
    downloads.show([
      ['Grid', 'grid.txt', new Blob([toText(state.get('grid')), '\n'])],
      ['PNG', 'map.png', callOf(state, { format: 'png' })],
      ['Atlas', 'atlas.svg', callOf(state, { format: 'atlas', tileset: undefined, edge: undefined })],
      ['Page', 'map.html', callOf(state, { format: 'html' })],
      ['Tiled', 'map.tmj', callOf(state, { format: 'tiled' })],
      ['Tiled sheet', `${state.get('tileset')}.png`, { path: `/tiles/${encodeURIComponent(state.get('tileset'))}.png` }],
      ['Masks', 'masks.txt', callOf(state, { format: 'masks' })],
    ]);
    progress.run('Tiling', tile);
  });

  return sidebarLayout({
    heading: mapHeading(state, 'paint', 'Paint a grid, or paste one. The server picks the tile that fits each cell.'),
    controls: [
      menu(state, 'tileset', 'Tile set', () => catalog.packNames('tiles')),
      segments(state, 'edge', 'Beyond the edge', catalog.choices('/map', 'edge').map((edge) => [edge, capitalised(edge)])),
      gridText(state, history),
      downloads.element,
    ],
    result: [palette, progress.element, editor.element],
    snippet,
  });
}
