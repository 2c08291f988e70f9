// A map of the places that a player has seen, laid out on a grid as they are found.
import { fill, h, singleClick, svg } from '../../lib/dom.js';
import { displayName } from '../../lib/format.js';
import { localStore } from '../../lib/storage.js';
/** @import { Scene } from '../../lib/api/types.js' */

/** @typedef {{name: string, column: number, row: number, paths?: string[]}} PlaceNode It has `paths` once visited. */

const CELL = { width: 104, height: 58 };
const BOX = { width: 86, height: 32 };
const LETTERS_A_LINE = 13;
const MAPS_REMEMBERED = 12;
const SIDES = [[0, 1], [1, 0], [-1, 0], [0, -1]];

/**
 * The free cell nearest to a node. Among equals, the one with most room round it for what lies beyond.
 * @param {PlaceNode[]} nodes
 * @param {PlaceNode} from
 */
function freeCellNear(nodes, from) {
  const taken = new Set(nodes.map(({ column, row }) => `${column},${row}`));
  for (let reach = 2; ; reach *= 2) {
    const cells = [];
    for (let dy = reach; dy >= -reach; dy--) {
      for (let dx = reach; dx >= -reach; dx--) {
        const [column, row] = [from.column + dx, from.row + dy];
        const crowd = SIDES.filter(([x, y]) => taken.has(`${column + x},${row + y}`)).length;
        if (!taken.has(`${column},${row}`)) cells.push({ column, row, cost: Math.hypot(dx, dy) + crowd / 4 });
      }
    }
    const [best] = cells.sort((a, b) => a.cost - b.cost);
    if (best) return { column: best.column, row: best.row };
  }
}

/** @param {string} name */
function labelLines(name) {
  const lines = displayName(name).match(new RegExp(`\\S.{0,${LETTERS_A_LINE - 1}}(?= |$)|\\S{${LETTERS_A_LINE}}`, 'gu')) ?? [];
  return lines.length > 2 ? [lines[0], `${lines[1].slice(0, LETTERS_A_LINE - 1)}…`] : lines;
}

/** @returns {[string, PlaceNode[]][]} */
const rememberedMaps = () => localStore.getJson('maps', []);

export class SeenMap {
  element = h('div', { class: 'seen-map', tabindex: 0, role: 'group', 'aria-label': 'Places seen' });
  #nodes;
  #owner;
  #play;

  /**
   * @param {string} owner Tells this player in this game from any other. The browser remembers the map.
   * @param {(command: string) => void} play
   */
  constructor(owner, play) {
    this.#owner = owner;
    this.#play = play;
    this.#nodes = new Map(rememberedMaps()).get(owner) ?? [];
  }

  /** @param {Scene} scene */
  visit({ name, paths }) {
    const here = this.#place(name, this.#nodes.at(-1));
    here.paths = paths;
    for (const path of paths) this.#place(path, here);
    const others = rememberedMaps().filter(([owner]) => owner !== this.#owner);
    localStore.setJson('maps', [...others, [this.#owner, this.#nodes]].slice(-MAPS_REMEMBERED));
    this.#draw(here);
  }

  /**
   * @param {string} name
   * @param {PlaceNode} [beside]
   */
  #place(name, beside) {
    const known = this.#nodes.find((node) => node.name === name);
    if (known) return known;
    /** @type {PlaceNode} */
    const node = { name, ...beside ? freeCellNear(this.#nodes, beside) : { column: 0, row: 0 } };
    this.#nodes.push(node);
    return node;
  }

  /** @param {PlaceNode} here */
  #draw(here) {
    const columns = this.#nodes.map(({ column }) => column);
    const rows = this.#nodes.map(({ row }) => row);
    const [left, top] = [Math.min(...columns), Math.min(...rows)];
    const centre = (/** @type {PlaceNode} */ { column, row }) => [(column - left + 0.5) * CELL.width, (row - top + 0.5) * CELL.height];
    const lines = this.#nodes.flatMap((from) => (from.paths ?? []).map((name) =>
      svg('path', { class: from === here && 'near', d: `M${centre(from)}L${centre(this.#place(name))}` })));
    const size = { width: (Math.max(...columns) - left + 1) * CELL.width, height: (Math.max(...rows) - top + 1) * CELL.height };
    fill(this.element, svg('svg', size, lines, this.#nodes.map((node) => this.#box(node, here, centre(node)))));
    const [x, y] = centre(here);
    this.element.scrollTo(x - this.element.clientWidth / 2, y - this.element.clientHeight / 2);
  }

  /**
   * @param {PlaceNode} node
   * @param {PlaceNode} here
   * @param {number[]} centre
   */
  #box(node, here, centre) {
    const isNear = Boolean(here.paths?.includes(node.name));
    const kinds = [node === here && 'here', isNear && 'near', !node.paths && 'unvisited'].filter(Boolean);
    const lines = labelLines(node.name);
    return svg('g', { class: kinds.join(' '), transform: `translate(${centre})`, onclick: isNear && singleClick(() => this.#play(`goto ${node.name}`)) },
      svg('title', {}, node.name),
      svg('rect', { x: -BOX.width / 2, y: -BOX.height / 2, ...BOX, rx: 7 }),
      lines.map((line, i) => svg('text', { y: 12 * (i - (lines.length - 1) / 2) }, line)));
  }
}
