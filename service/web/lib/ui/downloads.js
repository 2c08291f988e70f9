// Buttons that save the present result as files.
import { sendForBlob } from '../api/client.js';
import { fill, h } from '../dom.js';
import { save } from '../files.js';
import { captioned } from './controls.js';
import { icon } from './icons.js';
import { problemNotice } from './progress.js';
/** @import { Call } from '../api/client.js' */

/** @typedef {[label: string, fileName: string, source: Call | Blob]} Download */

export class Downloads {
  #chips = h('div', { class: 'chips' });
  #note = h('p', { class: 'note' });
  #notice = h('div');
  element = h('div', { role: 'group', 'aria-label': 'Download', hidden: true }, captioned('Download', this.#chips, this.#note, this.#notice));
  /** @type {Download[]} */
  #files = [];

  /**
   * @param {Download[]} files
   * @param {string} [note] What the user should know of them.
   */
  show(files, note = '') {
    const hasSameLabels = String(files.map(([label]) => label)) === String(this.#files.map(([label]) => label));
    this.#files = files;
    this.element.hidden = !files.length;
    this.#note.textContent = note;
    fill(this.#notice);
    if (hasSameLabels) return;
    fill(this.#chips, files.map(([label], i) => {
      /** @type {HTMLButtonElement} */
      const chip = h('button', { type: 'button', class: 'chip', onclick: () => this.#fetch(this.#files[i], chip) }, icon('download'), label);
      return chip;
    }));
  }

  /**
   * Each goes on to its end, whatever else is clicked meanwhile.
   * @param {Download} file
   * @param {HTMLElement} chip
   */
  async #fetch(file, chip) {
    const [, name, source] = file;
    fill(this.#notice);
    chip.ariaBusy = 'true';
    try {
      save(source instanceof Blob ? source : await sendForBlob(source), name);
    } catch (error) {
      fill(this.#notice, problemNotice(error, () => this.#fetch(file, chip)));
    }
    chip.ariaBusy = null;
  }
}
