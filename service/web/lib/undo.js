// Undo and redo for one of a view's settings, however it is edited.
/** @import { State } from './state.js' */

export class UndoHistory {
  /** @type {string[]} */
  #before = [];
  /** @type {string[]} */
  #undone = [];
  /** @type {string | undefined} */
  #run;
  #state;
  #name;

  /**
   * @param {State} state
   * @param {string} name
   */
  constructor(state, name) {
    this.#state = state;
    this.#name = name;
  }

  /**
   * @param {string} value
   * @param {string} [run] Changes that follow each other in one run, such as a stroke, are undone together.
   */
  change(value, run) {
    const present = this.#state.get(this.#name);
    if (value === present) return;
    if (run === undefined || run !== this.#run) this.#before.push(present);
    this.#run = run;
    this.#undone = [];
    this.#state.set({ [this.#name]: value });
  }

  endRun() {
    this.#run = undefined;
  }

  /** Takes back the run that is under way, if there is one, as if it had never been. */
  cancelRun() {
    if (this.#run !== undefined) this.#step(this.#before, []);
  }

  undo() {
    this.#step(this.#before, this.#undone);
  }

  redo() {
    this.#step(this.#undone, this.#before);
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #step(from, to) {
    const value = from.pop();
    this.endRun();
    if (value === undefined) return;
    to.push(this.#state.get(this.#name));
    this.#state.set({ [this.#name]: value });
  }
}
