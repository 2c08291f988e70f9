// The text editor: CodeMirror 5 if the program was built with it, and otherwise a plain text area.
import { h } from '../../lib/dom.js';
/** @import { FileProblem } from '../../lib/api/types.js' */

const FOLDER = new URL('../../codemirror/', import.meta.url);

/** @type {Promise<any> | undefined} */
let library;

async function loadCodeMirror() {
  try {
    for (const file of ['lib/codemirror.js', 'mode/javascript/javascript.js', 'addon/edit/matchbrackets.js']) await import(new URL(file, FOLDER).href);
  } catch {
    return undefined;
  }
  await new Promise((resolve) => {
    document.head.prepend(h('link', { rel: 'stylesheet', href: new URL('lib/codemirror.css', FOLDER).href, onload: resolve, onerror: resolve }));
  });
  return Reflect.get(globalThis, 'CodeMirror');
}

export class Editor {
  #area = h('textarea', { class: 'mono', wrap: 'off', spellcheck: 'false', autocapitalize: 'off', 'aria-label': 'The file’s text' });
  element = h('div', { class: 'editor' }, this.#area);
  /** @type {any} */
  #mirror;
  /** @type {{clear: () => void}[]} */
  #marks = [];
  #onEdit;

  /** @param {(text: string) => void} onEdit */
  constructor(onEdit) {
    this.#onEdit = onEdit;
    this.#area.addEventListener('input', () => onEdit(this.#area.value));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  async open(name, text) {
    const CodeMirror = await (library ??= loadCodeMirror());
    this.#area.value = text;
    if (!CodeMirror) return;
    if (!this.#mirror) {
      // Tab leaves the editor, as it does any other control.
      const extraKeys = { Tab: false, 'Shift-Tab': false };
      const options = { lineNumbers: true, matchBrackets: true, extraKeys, screenReaderLabel: this.#area.ariaLabel };
      this.#mirror = CodeMirror.fromTextArea(this.#area, options);
      this.#mirror.on('changes', () => this.#onEdit(this.#mirror.getValue()));
      this.#area.remove();
    }
    const isJson = name.endsWith('.json');
    this.#mirror.setOption('lineWrapping', isJson);
    this.#mirror.swapDoc(CodeMirror.Doc(text, isJson ? 'application/json' : 'text/plain'));
  }

  /** @param {FileProblem[]} problems Those of the open file. */
  mark(problems) {
    const mirror = this.#mirror;
    mirror?.operation(() => {
      this.#marks.forEach((mark) => mark.clear());
      this.#marks = problems.filter(({ line }) => line > 0 && line <= mirror.lineCount()).map(({ line, severity, message }) =>
        mirror.addLineWidget(line - 1, h('p', { class: `remark ${severity}` }, message), { noHScroll: true }));
    });
  }

  /** @param {number} line From 1. */
  goTo(line) {
    if (this.#mirror) {
      this.#mirror.focus();
      this.#mirror.setCursor(Math.max(0, line - 1));
      this.#mirror.scrollIntoView(null, 120);
      return;
    }
    const start = this.#area.value.split('\n', Math.max(0, line - 1)).reduce((sum, text) => sum + text.length + 1, 0);
    this.#area.setSelectionRange(start, start);
    this.#area.focus();
  }
}
