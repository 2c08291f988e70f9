// Shows that work is under way, and why it failed.
import { isTemporary, Problem } from '../api/client.js';
import { fill, h, reveal } from '../dom.js';
import { askForKey } from './key-dialog.js';
/** @import { FileProblem } from '../api/types.js' */

/** While a slider moves, requests go out no more often than this. */
const PACE_MS = 120;

/**
 * @param {FileProblem[]} problems
 * @param {(problem: FileProblem) => void} [goTo]
 */
export function problemList(problems, goTo) {
  return h('ul', { class: 'file-problems', 'aria-label': 'Problems' }, problems.map((problem) => {
    const { severity, file, line, message } = problem;
    const place = line ? `${file}:${line}` : file;
    return h('li', {},
      goTo ? h('button', { class: 'chip mono', onclick: () => goTo(problem) }, place) : h('code', {}, place),
      h('b', { class: severity === 'error' ? 'bad' : 'muted' }, ` ${severity} `), message);
  }));
}

/**
 * @param {unknown} error
 * @param {() => void} retry
 */
export function problemNotice(error, retry) {
  const { status = 0, problems = [] } = error instanceof Problem ? error : {};
  const enterKey = async () => {
    if (await askForKey()) retry();
  };
  return h('div', { class: 'problem', role: 'alert' },
    status > 0 && h('b', {}, status),
    h('div', {},
      h('p', {}, error instanceof Error ? error.message : String(error)),
      problems.length > 1 && problemList(problems)),
    status === 401 && h('button', { type: 'button', onclick: enterKey }, 'Enter the key'),
    isTemporary(error) && h('button', { type: 'button', onclick: retry }, 'Try again'));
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
  #outputs;

  /**
   * @param {AbortSignal} signal Cancels all work.
   * @param {...Element} outputs What the work fills. They are dimmed meanwhile, and emptied if it
   *   fails, since they would no longer match the settings.
   */
  constructor(signal, ...outputs) {
    this.#signal = signal;
    this.#outputs = outputs;
    signal.addEventListener('abort', () => this.#current.abort());
  }

  /** @param {string} label What is under way. An empty one means nothing is. */
  busy(label) {
    this.#label.textContent = label;
    this.element.ariaBusy = label ? 'true' : null;
    for (const output of this.#outputs) output.classList.toggle('stale', label !== '');
  }

  /**
   * @param {unknown} error
   * @param {() => void} retry
   */
  fail(error, retry) {
    this.busy('');
    for (const output of this.#outputs) fill(output);
    fill(this.#notice, problemNotice(error, retry));
    reveal(this.#notice);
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
