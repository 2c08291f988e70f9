// A control for each thing that a pack lets a caller say about a kill. Together they are one setting,
// `context`, written as the API has it: `biome:ice,looting:2`.
import { fill, h } from '../dom.js';
import { displayName } from '../format.js';
import { labelled } from '../ui/controls.js';
/** @import { LootPack } from '../api/types.js' */
/** @import { State } from '../state.js' */

/** @param {Record<string, unknown>} values */
export const joinValues = (values) => Object.entries(values).map(([name, value]) => `${name}:${value}`).join(',');

/**
 * @param {string} text
 * @returns {Record<string, string>}
 */
const splitValues = (text) => Object.fromEntries(text.split(',').filter(Boolean).map((pair) => pair.split(':').map((part) => part.trim())));

/**
 * @param {State} state
 * @param {NonNullable<LootPack['context']>[number]} entry
 */
function control(state, { name, default: usual, words, min, max }) {
  const value = splitValues(state.get('context'))[name] ?? String(usual);
  const set = (/** @type {string} */ chosen) => {
    const values = { ...splitValues(state.get('context')), [name]: chosen };
    if (chosen === String(usual) || !chosen) delete values[name];
    state.set({ context: joinValues(values) });
  };
  if (typeof usual === 'boolean') {
    const box = h('input', { type: 'checkbox', checked: value === 'true', oninput: (event) => set(String(event.target.checked)) });
    return h('label', { class: 'check' }, box, displayName(name));
  }
  const input = words
    ? h('select', {}, words.map((word) => h('option', { selected: word === value }, word)))
    : h('input', { type: 'number', min, max, value });
  input.addEventListener('input', () => set(input.value));
  return labelled(displayName(name), input);
}

/**
 * @param {State} state
 * @param {string} packSetting
 * @param {() => LootPack | undefined} pack
 */
export function contextControls(state, packSetting, pack) {
  const element = h('div', { class: 'stack', role: 'group', 'aria-label': 'Context' });
  state.watch([packSetting, 'context'], () => {
    if (element.contains(document.activeElement)) return;
    fill(element, pack()?.context?.map((entry) => control(state, entry)));
    element.hidden = !element.firstChild;
  });
  return element;
}
