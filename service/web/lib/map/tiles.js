// Draws terrain with a tile set's sheet.
import { sendForBlob, sendForJson } from '../api/client.js';
import { context2d, h } from '../dom.js';
/** @import { Terrain, TileSet } from '../api/types.js' */

export class Tiles {
  /**
   * @param {string} name
   * @param {AbortSignal} signal
   */
  static async load(name, signal) {
    const path = `/tiles/${encodeURIComponent(name)}`;
    const [set, png] = await Promise.all([sendForJson({ path: `${path}.json` }, signal), sendForBlob({ path: `${path}.png` }, signal)]);
    return new Tiles(name, set, await createImageBitmap(png));
  }

  /** @type {Map<number, HTMLCanvasElement[]>} Tile canvases by size, and then by index. */
  #scaledTiles = new Map();
  #sheet;

  /**
   * @param {string} name
   * @param {TileSet} set
   * @param {ImageBitmap} sheet
   */
  constructor(name, set, sheet) {
    this.name = name;
    this.set = set;
    this.#sheet = sheet;
  }

  /**
   * One tile on a square canvas of its own, so that scaling cannot bleed its neighbours into it.
   * @param {number} index
   * @param {number} size
   */
  tileCanvas(index, size) {
    const { tile_width: width, tile_height: height, margin, spacing, columns } = this.set;
    const whole = h('canvas', { width, height });
    context2d(whole).drawImage(this.#sheet,
      -margin - (index % columns) * (width + spacing), -margin - Math.floor(index / columns) * (height + spacing));
    const scaled = h('canvas', { width: size, height: size });
    Object.assign(context2d(scaled), { imageSmoothingQuality: 'high' }).drawImage(whole, 0, 0, size, size);
    return scaled;
  }

  /**
   * @param {Terrain} terrain From a request with `include=tiles`.
   * @param {number} size Pixels to a cell.
   */
  draw({ width, height, tiles = [], overlays = [] }, size) {
    const scaledTiles = this.#scaledTiles.get(size) ?? [];
    this.#scaledTiles.set(size, scaledTiles);
    const canvas = h('canvas', { width: width * size, height: height * size });
    const context = context2d(canvas);
    const put = (/** @type {number} */ tile, /** @type {number} */ column, /** @type {number} */ row) =>
      context.drawImage(scaledTiles[tile] ??= this.tileCanvas(tile, size), column * size, row * size);
    tiles.forEach((line, row) => line.forEach((tile, column) => put(tile, column, row)));
    for (const { tile, column, row } of overlays) put(tile, column, row);
    return canvas;
  }

  /**
   * A pixel for each cell, in its letter's colour.
   * @param {Terrain} terrain
   */
  drawFlat({ width, height, grid }) {
    const colors = new Map(Object.entries(this.set.letters).map(([letter, { color }]) => [letter, parseInt(`${color.slice(1)}ff`, 16)]));
    const image = new ImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    [...grid.join('')].forEach((letter, i) => pixels.setUint32(4 * i, colors.get(letter) ?? 0));
    const canvas = h('canvas', { width, height });
    context2d(canvas).putImageData(image, 0, 0);
    return canvas;
  }
}
