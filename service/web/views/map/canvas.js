// A canvas that looks down on the world from the settings `x`, `y` (its centre) and `zoom`.
import { context2d, fill, h } from '../../lib/dom.js';
import { clamp, viewport } from '../../lib/ui/viewport.js';
/** @import { Place } from '../../lib/api/types.js' */
/** @import { State } from '../../lib/state.js' */
/** @import { CachedWindow, WindowCache } from './window-cache.js' */

export const homeView = { x: '0', y: '0', zoom: '12' };

const MIN_ZOOM = 1.5;
const MAX_ZOOM = 64;
const WORLD_EDGE = 1_999_990_000;

export class MapCanvas {
  #canvas = h('canvas');
  element = viewport('World map', this.#canvas, this);
  /** A link over the name of each dungeon's entrance. */
  #entrances = h('div', { class: 'entrances' });
  /** @type {WindowCache | undefined} */
  #windows;
  #redrawIsDue = false;
  #hasMoved = false;
  #x = 0;
  #y = 0;
  /** Pixels to a cell. */
  #zoom = 1;
  #state;
  #linkBelow;
  #onDrawn;

  /**
   * @param {State} state
   * @param {(place: Place) => string} linkBelow
   * @param {(loading: boolean) => void} onDrawn
   */
  constructor(state, linkBelow, onDrawn) {
    this.#linkBelow = linkBelow;
    this.element.firstElementChild?.after(this.#entrances);
    this.#state = state;
    this.#onDrawn = onDrawn;
    this.#moveTo(state.number('x'), state.number('y'), state.number('zoom'));
    new ResizeObserver(() => this.redraw()).observe(this.#canvas);
  }

  /** The cells in view. */
  get area() {
    const width = this.#canvas.clientWidth / this.#zoom;
    const height = this.#canvas.clientHeight / this.#zoom;
    return { x: this.#x - width / 2, y: this.#y - height / 2, width, height };
  }

  /** @param {WindowCache} windows */
  show(windows) {
    this.#windows = windows;
    this.#draw();
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.#moveTo(this.#x - dx / this.#zoom, this.#y - dy / this.#zoom, this.#zoom);
  }

  /**
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  zoom(factor, x, y) {
    const zoom = clamp(this.#zoom * factor, MIN_ZOOM, MAX_ZOOM);
    const shift = 1 / this.#zoom - 1 / zoom;
    this.#moveTo(this.#x + x * shift, this.#y + y * shift, zoom);
  }

  reset() {
    this.#moveTo(Number(homeView.x), Number(homeView.y), Number(homeView.zoom));
  }

  redraw() {
    if (this.#redrawIsDue) return;
    this.#redrawIsDue = true;
    requestAnimationFrame(() => {
      this.#redrawIsDue = false;
      this.#draw();
    });
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} zoom
   */
  #moveTo(x, y, zoom) {
    this.#x = clamp(x, -WORLD_EDGE, WORLD_EDGE);
    this.#y = clamp(y, -WORLD_EDGE, WORLD_EDGE);
    this.#zoom = clamp(zoom, MIN_ZOOM, MAX_ZOOM);
    this.#hasMoved = true;
    this.redraw();
  }

  #draw() {
    if (!this.#windows || !this.#canvas.isConnected) return;
    const { shown, loading } = this.#windows.cover(this.area, this.#zoom);
    this.#paint(shown, this.#hasMoved || !loading);
    this.#hasMoved = false;
    this.#state.set({ x: Math.round(this.#x), y: Math.round(this.#y), zoom: Number(this.#zoom.toFixed(1)) });
    this.#onDrawn(loading);
  }

  /**
   * @param {CachedWindow[]} shown
   * @param {boolean} clearFirst Otherwise a new world is painted over the old, so that a slider does not flicker.
   */
  #paint(shown, clearFirst) {
    const canvas = this.#canvas;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) => Math.round(length * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = context2d(canvas);
    const { x: left, y: top } = this.area;
    const scale = this.#zoom * devicePixelRatio;
    if (clearFirst) context.clearRect(0, 0, width, height);
    for (const { x, y, cells, picture } of shown) {
      // Edges fall on whole pixels, or seams would show between windows.
      const [x0, x1, y0, y1] = [x - left, x + cells - left, y - top, y + cells - top].map((edge) => Math.round(edge * scale));
      context.imageSmoothingEnabled = x1 - x0 < 2 * picture.width;
      context.drawImage(picture, x0, y0, x1 - x0, y1 - y0);
    }
    context.save();
    context.scale(devicePixelRatio, devicePixelRatio);
    const labels = drawLabels(context, shown.flatMap(({ places }) => places), { left, top, zoom: this.#zoom });
    context.restore();
    const inSight = labels.filter(({ place, x, y }) => place.dungeon && x > 0 && y > 0 && x < canvas.clientWidth && y < canvas.clientHeight);
    fill(this.#entrances, inSight.map(({ place, x, y, half }) => h('a', {
      href: this.#linkBelow(place), title: `Enter ${place.name}`, '--x': x - half, '--y': y + 10, '--width': 2 * half, '--height': this.#zoom + 22,
    })));
  }
}

/**
 * Names the places, towns first, and leaves out any name that would crowd another.
 * @param {CanvasRenderingContext2D} context
 * @param {Place[]} places
 * @param {{left: number, top: number, zoom: number}} view
 */
function drawLabels(context, places, { left, top, zoom }) {
  const serif = getComputedStyle(context.canvas).getPropertyValue('--serif');
  const isTown = (/** @type {Place} */ place) => place.kind === 'town';
  const margin = zoom < 5 ? 60 : 8;
  /** @type {{place: Place, x: number, y: number, half: number}[]} */
  const labels = [];
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
  for (const place of places.sort((a, b) => Number(isTown(b)) - Number(isTown(a)) || a.y - b.y || a.x - b.x)) {
    context.font = `${isTown(place) ? '600' : 'italic'} 13px ${serif}`;
    const half = context.measureText(place.name).width / 2 + 7;
    const x = (place.x + 0.5 - left) * zoom;
    const y = (place.y + 1 - top) * zoom + 12;
    if (labels.some((other) => Math.abs(other.x - x) < other.half + half + margin && Math.abs(other.y - y) < 20 + margin)) continue;
    labels.push({ place, x, y, half });
    context.fillStyle = isTown(place) ? '#fdf6e3ee' : '#231a38e6';
    context.beginPath();
    context.roundRect(x - half, y - 10, 2 * half, 20, 5);
    context.moveTo(x - 4, y - 10);
    context.lineTo(x, y - 15);
    context.lineTo(x + 4, y - 10);
    context.fill();
    context.fillStyle = isTown(place) ? '#2b2118' : '#f5cf8c';
    context.fillText(place.name, x, y + 1);
  }
  return labels;
}
