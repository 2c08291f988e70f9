// A viewport: turns dragging, pinching, the wheel and the keyboard into panning and zooming.
import { h } from '../dom.js';
import { iconButton } from './controls.js';

/**
 * @typedef {object} Camera
 * @property {(dx: number, dy: number) => void} pan Moves the picture by so many pixels.
 * @property {(factor: number, x: number, y: number) => void} zoom About a point, measured from the centre.
 * @property {() => void} reset
 * @property {boolean} [letsPageScroll] Whether a plain wheel is left to scroll the page just now.
 */

const KEY_PAN = 96;
const KEY_ZOOM = 1.5;
const ANIMATION_MS = 160;

/**
 * Spreads a change over a few frames.
 * @param {(share: number) => void} apply Gets the share of the change that is due in each.
 */
function animate(apply) {
  const start = performance.now();
  const duration = matchMedia('(prefers-reduced-motion: reduce)').matches ? 1 : ANIMATION_MS;
  let done = 0;
  requestAnimationFrame(function frame() {
    const eased = 1 - (1 - Math.min(1, (performance.now() - start) / duration)) ** 2;
    apply(eased - done);
    done = eased;
    if (done < 1) requestAnimationFrame(frame);
  });
}

/**
 * @param {HTMLElement} element
 * @param {MouseEvent} event
 */
function fromCentre(element, event) {
  const box = element.getBoundingClientRect();
  return { x: event.clientX - box.left - box.width / 2, y: event.clientY - box.top - box.height / 2 };
}

/**
 * @param {HTMLElement} element
 * @param {Camera} camera
 */
function followPointers(element, camera) {
  /** @type {Map<number, {x: number, y: number}>} */
  const pointers = new Map();
  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, fromCentre(element, event));
  });
  element.addEventListener('lostpointercapture', (event) => pointers.delete(event.pointerId));
  element.addEventListener('pointermove', (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = fromCentre(element, event);
    pointers.set(event.pointerId, now);
    camera.pan((now.x - before.x) / pointers.size, (now.y - before.y) / pointers.size);
    const other = [...pointers.values()].find((point) => point !== now);
    if (!other) return;
    const reach = (/** @type {typeof now} */ point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    camera.zoom(reach(now) / reach(before), (now.x + other.x) / 2, (now.y + other.y) / 2);
  });
}

/**
 * @param {HTMLElement} element
 * @param {Camera} camera
 */
function followWheel(element, camera) {
  element.addEventListener('wheel', (event) => {
    if (camera.letsPageScroll && !event.ctrlKey) return;
    event.preventDefault();
    const { x, y } = fromCentre(element, event);
    // A pinch on a trackpad arrives as small wheel steps with Control held.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    const factor = Math.exp(-clamp(pixels, -150, 150) / 400);
    animate((share) => camera.zoom(factor ** share, x, y));
  }, { passive: false });
}

/**
 * A frame in which the content can be dragged and zoomed, with buttons that do the same.
 * @param {string} label
 * @param {HTMLElement} content
 * @param {Camera} camera
 */
export function viewport(label, content, camera) {
  const pan = (/** @type {number} */ x, /** @type {number} */ y) => () =>
    animate((share) => camera.pan(x * KEY_PAN * share, y * KEY_PAN * share));
  const zoomIn = () => animate((share) => camera.zoom(KEY_ZOOM ** share, 0, 0));
  const zoomOut = () => animate((share) => camera.zoom(KEY_ZOOM ** -share, 0, 0));
  const reset = () => camera.reset();
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: pan(1, 0), ArrowRight: pan(-1, 0), ArrowUp: pan(0, 1), ArrowDown: pan(0, -1),
    '+': zoomIn, '=': zoomIn, '-': zoomOut, 0: reset,
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    keys[event.key]();
  };
  const ondblclick = (/** @type {MouseEvent} */ event) => {
    const { x, y } = fromCentre(surface, event);
    animate((share) => camera.zoom(2 ** share, x, y));
  };
  const surface = h('div', {
    class: 'surface', tabindex: 0, role: 'application', onkeydown, ondblclick,
    'aria-label': `${label}. Arrow keys pan, plus and minus zoom, and 0 resets.`,
  }, content);
  followPointers(surface, camera);
  followWheel(surface, camera);
  return h('div', { class: 'viewport' }, surface, h('div', { class: 'zoom' },
    iconButton('plus', 'Zoom in', zoomIn), iconButton('minus', 'Zoom out', zoomOut), iconButton('fit', 'Reset the view', reset)));
}

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export const clamp = (value, min, max) => Math.max(min, Math.min(max, value));
