// Fetches the endless world a square window at a time, and keeps the pictures of those seen lately.
import { sendForJson } from '../../lib/api/client.js';
/** @import { Tiles } from '../../lib/map/tiles.js' */
/** @import { Place, Terrain } from '../../lib/api/types.js' */

/** @typedef {{x: number, y: number, width: number, height: number}} Area In cells of the world. */
/** @typedef {{x: number, y: number, cells: number, picture: HTMLCanvasElement, places: Place[]}} Patch */

/** From afar, windows are larger and have fewer pixels to a cell: `pixels` of 1 is flat colour. */
const LEVELS = [
  { upToZoom: 5, cells: 256, pixels: 1 },
  { upToZoom: 10, cells: 64, pixels: 10 },
  { upToZoom: 16, cells: 48, pixels: 16 },
  { upToZoom: Infinity, cells: 24, pixels: 0 },
];
const MAX_FETCHES = 4;
const SPARE_WINDOWS = 48;

/**
 * The corners of the windows that touch the area, nearest to its centre first.
 * @param {Area} area
 * @param {number} cells
 */
function cornersIn({ x, y, width, height }, cells) {
  const corners = [];
  for (let top = Math.floor(y / cells) * cells; top < y + height; top += cells) {
    for (let left = Math.floor(x / cells) * cells; left < x + width; left += cells) {
      const distance = Math.hypot(left + (cells - width) / 2 - x, top + (cells - height) / 2 - y);
      corners.push({ x: left, y: top, key: `${cells}/${left}/${top}`, distance });
    }
  }
  return corners.sort((a, b) => a.distance - b.distance);
}

export class Windows {
  /** @type {Map<string, Patch>} Least recently shown first. */
  #kept = new Map();
  /** @type {Set<string>} */
  #fetching = new Set();
  #failed = false;
  #world;

  /**
   * @param {object} world
   * @param {Record<string, string | number>} world.query Its seed and options.
   * @param {Tiles} world.tiles
   * @param {AbortSignal} world.signal
   * @param {() => void} world.onArrival
   * @param {(error: unknown) => void} world.onFailure Nothing more is fetched after it.
   */
  constructor(world) {
    this.#world = world;
  }

  /**
   * What there is to draw of the area, in order, and whether that is all. Fetches what is missing.
   * Meanwhile, windows from other zoom levels stand in beneath.
   * @param {Area} area
   * @param {number} zoom
   */
  cover(area, zoom) {
    const level = LEVELS.find(({ upToZoom }) => zoom <= upToZoom) ?? LEVELS[0];
    const corners = cornersIn(area, level.cells);
    const patches = [];
    for (const corner of corners) {
      const patch = this.#kept.get(corner.key);
      if (patch) {
        this.#kept.delete(corner.key);
        this.#kept.set(corner.key, patch);
        patches.push(patch);
      } else {
        this.#fetch(corner, level);
      }
    }
    for (const key of [...this.#kept.keys()].slice(0, -corners.length - SPARE_WINDOWS)) this.#kept.delete(key);
    const complete = patches.length === corners.length;
    const others = complete ? [] : [...this.#kept.values()].filter(({ cells }) => cells !== level.cells);
    return { patches: [...others.sort((a, b) => b.cells - a.cells), ...patches], loading: !complete && !this.#failed };
  }

  /**
   * @param {{x: number, y: number, key: string}} corner
   * @param {typeof LEVELS[0]} level
   */
  async #fetch({ x, y, key }, { cells, pixels }) {
    const { query, tiles, signal, onArrival, onFailure } = this.#world;
    if (this.#failed || signal.aborted || this.#fetching.has(key) || this.#fetching.size === MAX_FETCHES) return;
    this.#fetching.add(key);
    try {
      const detail = pixels === 1 ? {} : { include: 'tiles' };
      /** @type {Terrain} */
      const terrain = await sendForJson({ path: '/map', query: Object.assign({ x, y, width: cells, height: cells }, query, detail) }, signal);
      const picture = pixels === 1 ? tiles.sketch(terrain) : tiles.draw(terrain, pixels || Math.min(64, tiles.set.tile_width));
      this.#kept.set(key, { x, y, cells, picture, places: terrain.places ?? [] });
      onArrival();
    } catch (error) {
      this.#failed = true;
      if (!signal.aborted) onFailure(error);
    } finally {
      this.#fetching.delete(key);
    }
  }
}
