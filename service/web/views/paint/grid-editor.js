// A grid of letters that is painted with a pointer or the keyboard.
import { context2d, h } from '../../lib/dom.js';
import { iconButton } from '../../lib/ui/controls.js';
import { clamp } from '../../lib/ui/viewport.js';
/** @import { UndoHistory } from '../../lib/undo.js' */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class GridEditor {
  #canvas = h('canvas');
  #cursor = h('div', { class: 'cursor' });
  #where = h('span', { class: 'visually-hidden', role: 'status' });
  /** @type {string[]} Empty while the picture is not of the present text. */
  #rows = [];
  /** @type {Set<number>} */
  #pointers = new Set();
  #isStroking = false;
  #column = 0;
  #row = 0;
  #owner;
  #grid;

  /**
   * @param {object} owner
   * @param {() => string} owner.brush
   * @param {(letter: string) => string | undefined} owner.colorOf Undefined for a letter that the tile set lacks.
   * @param {(rows: string[]) => void} owner.onPaint
   * @param {UndoHistory} owner.history
   */
  constructor(owner) {
    this.#owner = owner;
    this.#grid = h('div', {
      class: 'grid', tabindex: 0, role: 'application',
      'aria-label': 'Grid. Arrow keys move, and Space or a terrain\'s letter paints.',
      onpointerdown: (event) => this.#press(event),
      onpointermove: (event) => this.#drag(event),
      onlostpointercapture: (event) => this.#release(event),
      onkeydown: (event) => this.#type(event),
    }, this.#canvas, this.#cursor, this.#where);
    this.element = h('div', { class: 'grid-editor' }, this.#grid,
      h('div', { class: 'zoom' }, iconButton('undo', 'Undo', () => owner.history.undo()), iconButton('redo', 'Redo', () => owner.history.redo())));
  }

  /** @param {string[]} rows With none, nothing can be painted. */
  setRows(rows) {
    this.#rows = rows;
    this.#grid.classList.toggle('stale', !rows.length);
  }

  /**
   * @param {string[]} rows
   * @param {HTMLCanvasElement} picture
   * @param {boolean} isStale Whether painting went on while this was being tiled.
   */
  show(rows, picture, isStale) {
    if (!isStale) this.setRows(rows);
    Object.assign(this.#canvas, { width: picture.width, height: picture.height });
    context2d(this.#canvas).drawImage(picture, 0, 0);
    this.#grid.style.setProperty('--columns', String(rows[0].length));
    this.#grid.style.setProperty('--rows', String(rows.length));
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #moveTo(column, row) {
    this.#column = clamp(column, 0, this.#rows[0].length - 1);
    this.#row = clamp(row, 0, this.#rows.length - 1);
    this.#cursor.style.translate = `${100 * this.#column}% ${100 * this.#row}%`;
  }

  /**
   * Paints the cursor's cell in flat colour, until the tiles come back.
   * @param {string} letter
   */
  #paint(letter) {
    const line = this.#rows[this.#row];
    if (line[this.#column] === letter) return;
    this.#rows = this.#rows.with(this.#row, line.slice(0, this.#column) + letter + line.slice(this.#column + 1));
    const size = this.#canvas.width / line.length;
    Object.assign(context2d(this.#canvas), { fillStyle: this.#owner.colorOf(letter) }).fillRect(this.#column * size, this.#row * size, size, size);
    this.#owner.onPaint(this.#rows);
  }

  /** @param {PointerEvent} event */
  #cellUnder(event) {
    const box = this.#canvas.getBoundingClientRect();
    const size = box.width / this.#rows[0].length;
    return [Math.floor((event.clientX - box.left) / size), Math.floor((event.clientY - box.top) / size)];
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    this.#grid.setPointerCapture(event.pointerId);
    this.#pointers.add(event.pointerId);
    // A second finger shows that the first was not meant to paint.
    if (this.#isStroking) this.#owner.history.cancelRun();
    this.#isStroking = this.#pointers.size === 1 && this.#rows.length > 0;
    if (!this.#isStroking) return;
    this.#owner.history.endRun();
    const [column, row] = this.#cellUnder(event);
    this.#moveTo(column, row);
    this.#paint(this.#owner.brush());
  }

  /** @param {PointerEvent} event */
  #release(event) {
    this.#pointers.delete(event.pointerId);
    this.#isStroking = false;
    this.#owner.history.endRun();
  }

  /**
   * Walks to the pointer a side at a time, so that a fast stroke leaves a road unbroken.
   * @param {PointerEvent} event
   */
  #drag(event) {
    if (!this.#rows.length) return;
    const [fromColumn, fromRow] = [this.#column, this.#row];
    const [column, row] = this.#cellUnder(event);
    this.#moveTo(column, row);
    if (!this.#isStroking) return;
    const [across, down] = [this.#column - fromColumn, this.#row - fromRow];
    const steps = Math.abs(across) + Math.abs(down);
    for (let step = 1; step <= steps; step++) {
      const sideways = Math.round(Math.abs(across) * step / steps);
      this.#moveTo(fromColumn + Math.sign(across) * sideways, fromRow + Math.sign(down) * (step - sideways));
      this.#paint(this.#owner.brush());
    }
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    if (event.altKey) return;
    const letter = event.key === ' ' || event.key === 'Enter' ? this.#owner.brush() : event.key;
    if (event.ctrlKey || event.metaKey) {
      const key = event.key.toLowerCase();
      if (key !== 'z' && key !== 'y') return;
      this.#owner.history[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
    } else if (!this.#rows.length) {
      return;
    } else if (STEPS[event.key]) {
      this.#moveTo(this.#column + STEPS[event.key][0], this.#row + STEPS[event.key][1]);
    } else if (this.#owner.colorOf(letter)) {
      this.#owner.history.endRun();
      this.#moveTo(this.#column, this.#row);
      this.#paint(letter);
    } else {
      return;
    }
    event.preventDefault();
    this.#where.textContent = `Column ${this.#column}, row ${this.#row}: ${this.#rows[this.#row]?.[this.#column]}`;
  }
}
