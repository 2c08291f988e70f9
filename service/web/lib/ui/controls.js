// Form controls that show and change one of a view's settings.
import { urlOf } from '../api/client.js';
import { fill, h } from '../dom.js';
import { randomSeed } from '../format.js';
import { icon } from './icons.js';
/** @import { Call } from '../api/client.js' */
/** @import { Attributes, Child } from '../dom.js' */
/** @import { State } from '../state.js' */
/** @import { IconName } from './icons.js' */

/** @typedef {string | [value: string, label: string]} Choice */

let lastId = 0;

/** @param {Choice} choice */
const valueAndLabel = (choice) => (typeof choice === 'string' ? [choice, choice] : choice);

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {Child} [beside]
 */
export function labelled(label, control, beside) {
  control.id = `control-${++lastId}`;
  return h('div', { class: 'field' }, h('label', { for: control.id }, label), control, beside);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return h('button', { type: 'button', class: 'square', title: label, 'aria-label': label, onclick }, icon(name));
}

/**
 * @template {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control
 * @param {State} state
 * @param {string} name
 * @param {Control} control
 */
export function bound(state, name, control) {
  control.addEventListener('input', () => state.set({ [name]: control.value }));
  state.watch([name], () => {
    if (control.value !== state.get(name)) control.value = state.get(name);
  });
  return control;
}

/**
 * @param {State} state
 * @param {string} name
 * @param {string} label
 * @param {Attributes} [attributes]
 */
export function textField(state, name, label, attributes = {}) {
  return labelled(label, bound(state, name, h('input', { autocomplete: 'off', spellcheck: 'false', ...attributes })));
}

/** @param {State} state */
export function seedField(state) {
  const field = textField(state, 'seed', 'Seed', { class: 'mono', autocapitalize: 'off' });
  field.append(iconButton('die', 'Roll a new seed', () => state.set({ seed: randomSeed() })));
  return field;
}

/**
 * @param {State} state
 * @param {string} name
 * @param {string} label
 * @param {{min: number, max: number, step?: number, unit?: string, unset?: string}} range
 *   `unset` is shown while the setting is empty.
 */
export function slider(state, name, label, { min, max, step = 1, unit = '', unset }) {
  const input = bound(state, name, h('input', { type: 'range', min, max, step }));
  const readout = h('span', { class: 'readout', 'aria-hidden': 'true' });
  state.watch([name], () => {
    readout.textContent = state.get(name) ? state.get(name) + unit : unset ?? '';
    input.style.setProperty('--share', String((input.valueAsNumber - min) / (max - min)));
  });
  return labelled(label, input, readout);
}

/**
 * A menu. Its choices may depend on other settings; a value from the URL is offered too.
 * @param {State} state
 * @param {string} name
 * @param {string} label
 * @param {() => Choice[]} choices
 */
export function menu(state, name, label, choices) {
  const select = h('select');
  let shown = '';
  state.watch([], () => {
    const options = choices().map(valueAndLabel);
    if (!options.some(([value]) => value === state.get(name))) options.push([state.get(name), state.get(name)]);
    if (shown === String(options)) return;
    shown = String(options);
    fill(select, options.map(([value, text]) => h('option', { value, selected: value === state.get(name) }, text)));
  });
  return labelled(label, bound(state, name, select));
}

/**
 * Radio buttons, side by side.
 * @param {string} label
 * @param {Choice[]} choices
 * @param {(value: string) => void} choose
 */
export function radios(label, choices, choose) {
  const name = `choice-${++lastId}`;
  const element = h('div', { class: 'segments', role: 'radiogroup', 'aria-label': label },
    choices.map(valueAndLabel).map(([value, text]) =>
      h('label', {}, h('input', { type: 'radio', name, value, onchange: () => choose(value) }), text)));
  const select = (/** @type {string} */ value) => {
    for (const input of element.querySelectorAll('input')) input.checked = input.value === value;
  };
  return { element, select };
}

/**
 * @param {State} state
 * @param {string} name
 * @param {string} label
 * @param {Choice[]} choices
 */
export function segments(state, name, label, choices) {
  const { element, select } = radios(label, choices, (value) => state.set({ [name]: value }));
  state.watch([name], () => select(state.get(name)));
  return h('div', { class: 'field' }, h('span', { class: 'label', 'aria-hidden': 'true' }, label), element);
}

/**
 * Shows these only while the condition holds.
 * @param {State} state
 * @param {() => boolean} condition
 * @param {...HTMLElement} elements
 */
export function when(state, condition, ...elements) {
  state.watch([], () => {
    for (const element of elements) element.hidden = !condition();
  });
  return elements;
}

/** Links that save the present result as files. */
export class Downloads {
  #chips = h('div', { class: 'chips' });
  element = downloadGroup(this.#chips);

  /** @param {[label: string, fileName: string, call: Call][]} files The same labels each time. */
  show(files) {
    if (!this.#chips.firstChild) fill(this.#chips, files.map(([label]) => h('a', { class: 'chip' }, icon('download'), label)));
    const links = this.#chips.querySelectorAll('a');
    files.forEach(([, download, call], i) => Object.assign(links[i], { download, href: urlOf(call) }));
  }
}

/** @param {HTMLElement} chips */
export function downloadGroup(chips) {
  return h('div', { class: 'field', role: 'group', 'aria-label': 'Download' },
    h('span', { class: 'label', 'aria-hidden': 'true' }, 'Download'), chips);
}
