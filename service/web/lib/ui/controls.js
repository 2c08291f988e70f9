// Form controls that show and change one of a view's settings.
import { fill, h } from '../dom.js';
import { randomSeed } from '../format.js';
import { icon } from './icons.js';
/** @import { Attributes, Child } from '../dom.js' */
/** @import { State } from '../state.js' */
/** @import { Context } from '../view.js' */
/** @import { IconName } from './icons.js' */

/** @typedef {string | [value: string, label: string]} Choice */

/** A menu with more choices than this has a box to search them. */
const LONGEST_PLAIN_MENU = 60;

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
  field.append(iconButton('die', 'Roll a new seed', () => state.set({ seed: randomSeed() })),
    ...when(state, () => state.get('seed') === '',
      h('p', { class: 'note' }, 'An empty seed is a seed too, with the same result every time. In your own calls, leave it out for a new one.')));
  return field;
}

/**
 * A slider with a field for the number, which may go past the slider's ends.
 * @param {State} state
 * @param {string} name
 * @param {string} label
 * @param {{min: number, max: number, step?: number, unit?: string, usual?: () => number}} range
 *   `usual` is what an empty setting stands for.
 */
export function slider(state, name, label, { min, max, step = 1, unit = '', usual = () => min }) {
  const input = h('input', { type: 'range', min, max, step, oninput: (event) => state.set({ [name]: event.target.value }) });
  const number = bound(state, name, h('input', { type: 'number', step: step < 1 ? 'any' : 1, 'aria-label': `${label} as a number` }));
  state.watch([], () => {
    number.placeholder = String(usual());
    input.value = state.get(name) || number.placeholder;
    input.style.setProperty('--share', String((input.valueAsNumber - min) / (max - min)));
  });
  return labelled(label, input, h('span', { class: 'readout' }, number, unit));
}

/**
 * A menu. Its choices may depend on other settings; a value from the URL is offered too.
 * @param {State} state
 * @param {string} name
 * @param {string} label
 * @param {() => Choice[]} choices
 */
export function menu(state, name, label, choices) {
  const select = bound(state, name, h('select'));
  const search = h('input', { type: 'search', placeholder: 'Search', 'aria-label': `Search the ${label.toLowerCase()} menu`, oninput: draw });
  let shown = '';
  function draw() {
    const [all, chosen] = [choices().map(valueAndLabel), state.get(name)];
    search.hidden = all.length <= LONGEST_PLAIN_MENU;
    const wanted = search.hidden ? '' : search.value.toLowerCase();
    const options = all.filter(([value, text]) => value === chosen || text.toLowerCase().includes(wanted));
    if (!options.some(([value]) => value === chosen)) options.push([chosen, chosen]);
    select.size = wanted ? Math.min(8, options.length + 1) : 0;
    if (shown === String(options)) return;
    shown = String(options);
    fill(select, options.map(([value, text]) => h('option', { value, selected: value === chosen }, text)));
  }
  state.watch([], draw);
  const field = labelled(label, select);
  select.before(search);
  return Object.assign(field, { select, redraw: draw });
}

/**
 * Shown only where there is more than one. A link with no version means the first.
 * @param {Context} context
 * @param {string} route
 */
export function versionField({ state, catalog }, route) {
  const versions = Array.from({ length: catalog.latestVersion(route) }, (_, i) => String(i + 1));
  const { element, select } = radios('Version', versions, (version) => state.set({ version }));
  state.watch(['version'], () => select(state.get('version') || '1'));
  return versions.length > 1 && captioned('Version', element);
}

/**
 * For a group that has a name of its own.
 * @param {string} label
 * @param {...Child} children
 */
export function captioned(label, ...children) {
  return h('div', { class: 'field' }, h('span', { class: 'label', 'aria-hidden': 'true' }, label), children);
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
  return captioned(label, element);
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
