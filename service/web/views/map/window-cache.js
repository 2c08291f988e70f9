// Fetches the endless world a square window at a time, and keeps the pictures of those seen lately.
import { sendForJson } from '../../lib/api/client.js';
/** @import { Place, Terrain } from '../../lib/api/types.js' */
/** @import { Tiles } from '../../lib/map/tiles.js' */

/** @typedef {{x: number, y: number, width: number, height: number}} Area In cells of the world. */
/** @typedef {{x: number, y: number, cells: number, picture: HTMLCanvasElement, places: Place[]}} CachedWindow */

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

export class WindowCache {
  /** @type {Map<string, CachedWindow>} Least recently shown first. */
  #cache = new Map();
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
    const shown = [];
    for (const corner of corners) {
      const cached = this.#cache.get(corner.key);
      if (cached) {
        this.#cache.delete(corner.key);
        this.#cache.set(corner.key, cached);
        shown.push(cached);
      } else {
        this.#fetch(corner, level);
      }
    }
    for (const key of [...this.#cache.keys()].slice(0, -corners.length - SPARE_WINDOWS)) this.#cache.delete(key);
    const complete = shown.length === corners.length;
    const others = complete ? [] : [...this.#cache.values()].filter(({ cells }) => cells !== level.cells);
    return { shown: [...others.sort((a, b) => b.cells - a.cells), ...shown], loading: !complete && !this.#failed };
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
      const picture = pixels === 1 ? tiles.drawFlat(terrain) : tiles.draw(terrain, pixels || Math.min(64, tiles.set.tile_width));
      this.#cache.set(key, { x, y, cells, picture, places: terrain.places ?? [] });
      onArrival();
    } catch (error) {
      this.#failed = true;
      if (!signal.aborted) onFailure(error);
    } finally {
      this.#fetching.delete(key);
    }
  }
}
