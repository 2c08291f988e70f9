// The Plan view: a flow drawn as a graph, and the dungeon that is built to it.
import { fill, h } from '../../lib/dom.js';
import { DungeonPreview } from '../../lib/dungeon/preview.js';
import { contentControls, contentDefaults, dungeonHeading, kitMenu, sharedDefaults } from '../../lib/dungeon/settings.js';
import { bound, iconButton, labelled, seedField } from '../../lib/ui/controls.js';
import { panel, sidebarLayout } from '../../lib/ui/layout.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { UndoHistory } from '../../lib/undo.js';
import { Diagram } from './diagram.js';
import { addNode, flowText, parseFlow, remove } from './graph.js';
import { inspector } from './inspector.js';
/** @import { Call } from '../../lib/api/client.js' */
/** @import { State } from '../../lib/state.js' */
/** @import { Context } from '../../lib/view.js' */
/** @import { Flow, FlowEdge, FlowNode } from './graph.js' */

const STARTER = {
  nodes: [
    { id: 'porch', start: true, _at: [0, 0] }, { id: 'hall', _at: [120, 0] }, { id: 'chapel', keys: ['sun'], _at: [120, -90] },
    { id: 'cells', keys: ['moon'], _at: [120, 90] }, { id: 'well', _at: [0, 90] }, { id: 'throne', boss: true, _at: [260, 0] },
    { id: 'vault', exit: true, _at: [260, 90] },
  ],
  edges: [
    { from: 'porch', to: 'hall' }, { from: 'hall', to: 'chapel', between: 1 }, { from: 'hall', to: 'cells' }, { from: 'cells', to: 'well' },
    { from: 'well', to: 'porch', secret: true }, { from: 'hall', to: 'throne', locks: ['sun', 'moon'] }, { from: 'throne', to: 'vault' },
  ],
};

export const title = 'Plan';
export const section = 'dungeon';
export const route = '/dungeon';
export const defaults = { ...sharedDefaults, flow: flowText(STARTER) };

class FlowEditor {
  #fields = h('div', { class: 'inspector' });
  #diagram = new Diagram({ choose: (part) => this.#choose(part), changed: () => this.#save() });
  /** @type {Flow | undefined} */
  #flow;
  /** @type {FlowNode | FlowEdge | undefined} */
  #chosen;
  #state;
  #history;

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
    const history = this.#history = new UndoHistory(state, 'flow');
    this.element = panel('Flow',
      h('div', { class: 'row' },
        h('button', { onclick: () => this.#edit((flow) => addNode(flow, this.#chosen && 'id' in this.#chosen ? this.#chosen : flow.nodes.at(-1))) }, 'Add a room'),
        h('button', { onclick: () => this.#edit((flow) => void (this.#chosen && remove(flow, this.#chosen))) }, 'Remove'),
        iconButton('undo', 'Undo', () => history.undo()), iconButton('redo', 'Redo', () => history.redo())),
      this.#diagram.element, this.#fields);
    state.watch(['flow'], () => {
      if (this.#flow && flowText(this.#flow) === state.get('flow')) return;
      this.#flow = parseFlow(state.get('flow'));
      this.#choose(undefined);
    });
  }

  /** @param {(flow: Flow) => FlowNode | undefined} change Gives what is to be chosen afterwards. */
  #edit(change) {
    if (!this.#flow) return;
    this.#choose(change(this.#flow));
    this.#save();
  }

  /** @param {string} [run] See UndoHistory. */
  #save(run) {
    if (!this.#flow) return;
    this.#history.change(flowText(this.#flow), run);
    this.#diagram.show(this.#flow, this.#chosen);
  }

  /** @param {FlowNode | FlowEdge | undefined} part */
  #choose(part) {
    const flow = this.#flow;
    this.#chosen = part;
    this.#history.endRun();
    this.#diagram.show(flow ?? { nodes: [], edges: [] }, part);
    fill(this.#fields, flow && part ? inspector(flow, part, () => this.#save('fields')) : h('p', { class: 'note' }, flow
      ? 'Choose a room or a way to edit it. Drag a room to move it, or its + to another room to join them.'
      : 'The text below cannot be drawn. Mend it, or undo.'));
  }

  get textField() {
    const area = h('textarea', { class: 'mono flow-text', rows: 12, wrap: 'off', spellcheck: 'false', autocapitalize: 'off' });
    area.addEventListener('input', () => this.#history.change(area.value, 'text'));
    return labelled('The flow as JSON', bound(this.#state, 'flow', area));
  }
}

/** @param {Context} context */
export function mount(context) {
  const { state } = context;
  const snippet = new Snippet();
  const editor = new FlowEditor(state);
  const preview = new DungeonPreview(context);

  /** @returns {Call} The flow goes as it is written, so that a fault in it is reported with its line. */
  function call(more = {}) {
    const settings = { ...state.pick(...Object.keys(contentDefaults), 'kit'), style: 'prefab', ...state.extras, ...more };
    const given = Object.fromEntries(Object.entries(settings).filter(([name, value]) => value !== '' || name === 'seed'));
    return { path: route, json: `{"flow":${state.get('flow')},${JSON.stringify(given).slice(1)}` };
  }

  state.watch([], () => {
    snippet.show({ path: route, json: call().json?.replace(/\n\s*/g, '') });
    preview.show(call);
  });

  return sidebarLayout({
    heading: dungeonHeading(context, 'flow', 'Draw the rooms and the ways between them. The dungeon is built to your plan as you go.'),
    controls: [seedField(state), kitMenu(context), contentControls(context), preview.downloads.element],
    result: [h('div', { class: 'plan' }, editor.element, preview.element)],
    snippet,
    below: editor.textField,
  });
}
