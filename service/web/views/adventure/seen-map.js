// A map of the places that a player has seen, laid out on a grid as they are found.
import { fill, h, svg } from '../../lib/dom.js';
import { lasting } from '../../lib/storage.js';
import { spoken } from '../../lib/format.js';
/** @import { Scene } from '../../lib/api/types.js' */

/** @typedef {{name: string, column: number, row: number, paths?: string[]}} Spot It has `paths` once visited. */

const CELL = { width: 104, height: 58 };
const BOX = { width: 86, height: 32 };
const LETTERS_A_LINE = 13;
const MAPS_REMEMBERED = 12;
const SIDES = [[0, 1], [1, 0], [-1, 0], [0, -1]];

/**
 * The free cell nearest to a spot. Among equals, the one with most room round it for what lies beyond.
 * @param {Spot[]} spots
 * @param {Spot} from
 */
function freeCellNear(spots, from) {
  const taken = new Set(spots.map(({ column, row }) => `${column},${row}`));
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
  const lines = spoken(name).match(new RegExp(`\\S.{0,${LETTERS_A_LINE - 1}}(?= |$)|\\S{${LETTERS_A_LINE}}`, 'gu')) ?? [];
  return lines.length > 2 ? [lines[0], `${lines[1].slice(0, LETTERS_A_LINE - 1)}…`] : lines;
}

/** @returns {[string, Spot[]][]} */
const rememberedMaps = () => JSON.parse(lasting.get('maps') || '[]');

export class SeenMap {
  element = h('div', { class: 'seen-map', tabindex: 0, role: 'group', 'aria-label': 'Places seen' });
  #spots;
  #owner;
  #play;

  /**
   * @param {string} owner Tells this player in this game from any other. The browser remembers the map.
   * @param {(command: string) => void} play
   */
  constructor(owner, play) {
    this.#owner = owner;
    this.#play = play;
    this.#spots = new Map(rememberedMaps()).get(owner) ?? [];
  }

  /** @param {Scene} scene */
  visit({ name, paths }) {
    const here = this.#place(name, this.#spots.at(-1));
    here.paths = paths;
    for (const path of paths) this.#place(path, here);
    const others = rememberedMaps().filter(([owner]) => owner !== this.#owner);
    lasting.set('maps', JSON.stringify([...others, [this.#owner, this.#spots]].slice(-MAPS_REMEMBERED)));
    this.#draw(here);
  }

  /**
   * @param {string} name
   * @param {Spot} [beside]
   */
  #place(name, beside) {
    const known = this.#spots.find((spot) => spot.name === name);
    if (known) return known;
    /** @type {Spot} */
    const spot = { name, ...beside ? freeCellNear(this.#spots, beside) : { column: 0, row: 0 } };
    this.#spots.push(spot);
    return spot;
  }

  /** @param {Spot} here */
  #draw(here) {
    const columns = this.#spots.map(({ column }) => column);
    const rows = this.#spots.map(({ row }) => row);
    const [left, top] = [Math.min(...columns), Math.min(...rows)];
    const centre = (/** @type {Spot} */ { column, row }) => [(column - left + 0.5) * CELL.width, (row - top + 0.5) * CELL.height];
    const lines = this.#spots.flatMap((from) => (from.paths ?? []).map((name) =>
      svg('path', { class: from === here && 'near', d: `M${centre(from)}L${centre(this.#place(name))}` })));
    const size = { width: (Math.max(...columns) - left + 1) * CELL.width, height: (Math.max(...rows) - top + 1) * CELL.height };
    fill(this.element, svg('svg', size, lines, this.#spots.map((spot) => this.#box(spot, here, centre(spot)))));
    const [x, y] = centre(here);
    this.element.scrollTo(x - this.element.clientWidth / 2, y - this.element.clientHeight / 2);
  }

  /**
   * @param {Spot} spot
   * @param {Spot} here
   * @param {number[]} centre
   */
  #box(spot, here, centre) {
    const isNear = Boolean(here.paths?.includes(spot.name));
    const kinds = [spot === here && 'here', isNear && 'near', !spot.paths && 'unvisited'].filter(Boolean);
    const lines = labelLines(spot.name);
    return svg('g', { class: kinds.join(' '), transform: `translate(${centre})`, onclick: isNear && (() => this.#play(`goto ${spot.name}`)) },
      svg('title', {}, spot.name),
      svg('rect', { x: -BOX.width / 2, y: -BOX.height / 2, ...BOX, rx: 7 }),
      lines.map((line, i) => svg('text', { y: 12 * (i - (lines.length - 1) / 2) }, line)));
  }
}
