// A picture that fits its frame, and can be magnified and dragged.
import { fill, h } from '../dom.js';
import { clamp, viewport } from './viewport.js';

const MAX_SCALE = 24;

export class ZoomableImage {
  /** Holds the picture. */
  frame = h('div', { class: 'zoomable' });
  #scale = 1;
  #x = 0;
  #y = 0;

  /** @param {string} label */
  constructor(label) {
    this.element = viewport(label, this.frame, this);
  }

  /** While all of the picture shows, the page scrolls past it as usual. */
  get letsPageScroll() {
    return this.#scale === 1;
  }

  /** @param {HTMLImageElement} image */
  show(image) {
    this.element.style.setProperty('--aspect', String(image.naturalWidth / image.naturalHeight));
    fill(this.frame, image);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    const slack = (this.#scale - 1) / 2;
    const { offsetWidth, offsetHeight } = this.frame;
    this.#x = clamp(this.#x + dx, -slack * offsetWidth, slack * offsetWidth);
    this.#y = clamp(this.#y + dy, -slack * offsetHeight, slack * offsetHeight);
    this.frame.style.transform = `translate(${this.#x}px, ${this.#y}px) scale(${this.#scale})`;
    this.element.classList.toggle('fitted', this.letsPageScroll);
  }

  /**
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  zoom(factor, x, y) {
    const scale = clamp(this.#scale * factor, 1, MAX_SCALE);
    const growth = scale / this.#scale - 1;
    this.#scale = scale;
    this.pan((this.#x - x) * growth, (this.#y - y) * growth);
  }

  reset() {
    this.zoom(0, 0, 0);
  }
}
