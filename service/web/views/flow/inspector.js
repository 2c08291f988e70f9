// The fields of the chosen node or edge.
import { h } from '../../lib/dom.js';
import { labelled } from '../../lib/ui/controls.js';
import { join, nodeOf, rename } from './graph.js';
/** @import { Flow, FlowEdge, FlowNode } from './graph.js' */

/** @param {string} text */
const words = (text) => text.split(',').map((word) => word.trim()).filter(Boolean);

/** @param {string} text Such as `2` or `1-3`. Anything else is passed on, for the server to explain. */
function amount(text) {
  const numbers = text.split(/[-–]/).map(Number);
  if (numbers.some(Number.isNaN)) return text;
  return numbers.length === 1 ? numbers[0] : numbers;
}

/**
 * @param {Flow} flow
 * @param {FlowNode | FlowEdge} part
 * @param {() => void} changed
 */
export function inspector(flow, part, changed) {
  /** @type {Record<string, any>} */
  const members = part;
  const set = (/** @type {string} */ name, /** @type {unknown} */ value) => {
    members[name] = value && String(value) ? value : undefined;
    changed();
  };
  /**
   * @param {string} name
   * @param {string} label
   * @param {(text: string) => unknown} read
   * @param {string} placeholder
   */
  const field = (name, label, read, placeholder) => labelled(label, h('input', {
    value: [members[name] ?? []].flat().join(name === 'between' ? '-' : ', '), placeholder, oninput: (event) => set(name, read(event.target.value)),
  }));
  const flag = (/** @type {string} */ name, /** @type {string} */ label) => h('label', { class: 'check' },
    h('input', { type: 'checkbox', checked: Boolean(members[name]), oninput: (event) => set(name, event.target.checked) }), label);

  if (!('id' in part)) {
    return [field('locks', 'Locks', words, 'Such as red, blue'), field('between', 'Rooms between', amount, 'Such as 1-3'), flag('secret', 'Secret')];
  }
  const onname = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const other = nodeOf(flow, target.value);
    target.setCustomValidity(!target.value || (other && other !== part) ? 'Each room needs a name of its own.' : '');
    if (!target.reportValidity()) return;
    rename(flow, part, target.value);
    changed();
  };
  const onjoin = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    join(flow, part, nodeOf(flow, target.value) ?? part);
    target.value = '';
    changed();
  };
  return [
    labelled('Name', h('input', { value: part.id, oninput: onname })),
    field('keys', 'Keys here', words, 'Such as red'),
    field('tag', 'Tag', (text) => text.trim(), 'Any room'),
    field('floor', 'On floor', amount, '0'),
    labelled('Join to', h('select', { oninput: onjoin }, h('option'), flow.nodes.map((node) => node !== part && h('option', {}, node.id)))),
    h('div', { class: 'flags' }, flag('start', 'Start'), flag('boss', 'Boss'), flag('exit', 'Exit')),
  ];
}
