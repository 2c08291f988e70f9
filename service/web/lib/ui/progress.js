// Shows that work is under way, and why it failed.
import { Problem } from '../api/client.js';
import { fill, h } from '../dom.js';
import { askForKey } from './key-dialog.js';

/** While a slider moves, requests go out no more often than this. */
const PACE_MS = 120;

/**
 * @param {unknown} error
 * @param {() => void} retry
 */
export function problemNotice(error, retry) {
  const { status = 0, problems = [] } = error instanceof Problem ? error : {};
  const enterKey = async () => {
    if (await askForKey()) retry();
  };
  const isTemporary = status === 0 || status === 429 || status >= 500;
  return h('div', { class: 'problem', role: 'alert' },
    status > 0 && h('b', {}, status),
    h('div', {},
      h('p', {}, error instanceof Error ? error.message : String(error)),
      problems.length > 1 && h('ul', {}, problems.map(({ file, line, message }) => h('li', {}, `${file}:${line}: ${message}`)))),
    status === 401 && h('button', { type: 'button', onclick: enterKey }, 'Enter the key'),
    isTemporary && h('button', { type: 'button', onclick: retry }, 'Try again'));
}

/** A place for one piece of work at a time: a newer one cancels the last. */
export class Progress {
  #label = h('span');
  #notice = h('div');
  element = h('div', { class: 'progress' },
    h('div', { class: 'working', role: 'status' }, this.#label), this.#notice);
  #current = new AbortController();
  #lastStart = -Infinity;
  #timer = 0;
  #signal;

  /** @param {AbortSignal} signal Cancels all work. */
  constructor(signal) {
    this.#signal = signal;
    signal.addEventListener('abort', () => this.#current.abort());
  }

  /** @param {string} label What is under way. An empty one means nothing is. */
  busy(label) {
    this.#label.textContent = label;
    this.element.ariaBusy = label ? 'true' : null;
  }

  /**
   * @param {unknown} error
   * @param {() => void} retry
   */
  fail(error, retry) {
    this.busy('');
    fill(this.#notice, problemNotice(error, retry));
  }

  clear() {
    this.busy('');
    fill(this.#notice);
  }

  /**
   * @param {string} label
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  run(label, work) {
    this.busy(label);
    clearTimeout(this.#timer);
    const wait = this.#lastStart + PACE_MS - performance.now();
    this.#timer = setTimeout(() => this.#start(label, work), Math.max(0, wait));
  }

  /**
   * @param {string} label
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async #start(label, work) {
    if (this.#signal.aborted) return;
    this.#timer = 0;
    this.#lastStart = performance.now();
    this.#current.abort();
    const { signal } = this.#current = new AbortController();
    const isLatest = () => !signal.aborted && !this.#timer;
    try {
      await work(signal);
      if (isLatest()) this.clear();
    } catch (error) {
      if (isLatest()) this.fail(error, () => this.run(label, work));
    }
  }
}
