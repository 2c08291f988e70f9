// Draws a flow, and lets its nodes be chosen, moved and joined with a pointer.
import { fill, svg } from '../../lib/dom.js';
import { addNode, join, nodeOf } from './graph.js';
/** @import { Flow, FlowEdge, FlowNode } from './graph.js' */

const BOX = { width: 84, height: 36 };
const MARGIN = 70;

/** @param {FlowNode} node */
const placeOf = ({ _at = [] }) => [Number(_at[0]) || 0, Number(_at[1]) || 0];

/** @param {FlowNode} node */
const nodeNotes = ({ start, boss, exit, keys = [], floor }) =>
  [start && 'start', boss && 'boss', exit && 'exit', floor && `floor ${floor}`, ...keys.map((key) => `${key} key`)].filter(Boolean).join(', ');

/** @param {FlowEdge} edge */
const edgeNotes = ({ locks = [], between }) =>
  [locks.length && `${locks.join(', ')} lock`, between && `+${[between].flat().join('–')}`].filter(Boolean).join(' ');

export class Diagram {
  element = svg('svg', { class: 'diagram', role: 'group', 'aria-label': 'The flow as a graph' });
  /** @type {Flow} */
  #flow = { nodes: [], edges: [] };
  /** @type {FlowNode | FlowEdge | undefined} */
  #chosen;
  /** @type {{node: FlowNode, joins: boolean, at?: number[]} | undefined} */
  #drag;
  #owner;

  /**
   * @param {object} owner
   * @param {(part: FlowNode | FlowEdge) => void} owner.choose
   * @param {() => void} owner.changed The flow has been changed in place.
   */
  constructor(owner) {
    this.#owner = owner;
    this.element.addEventListener('pointermove', (event) => this.#move(event));
    this.element.addEventListener('lostpointercapture', () => this.#drop());
  }

  /**
   * @param {Flow} flow
   * @param {FlowNode | FlowEdge | undefined} chosen
   */
  show(flow, chosen) {
    this.#flow = flow;
    this.#chosen = chosen;
    const [xs, ys] = [0, 1].map((axis) => [0, ...flow.nodes.map((node) => placeOf(node)[axis])]);
    const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
    if (!this.#drag) this.element.setAttribute('viewBox', [left, top, Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top].join(' '));
    this.#draw();
  }

  #draw() {
    const hadFocus = this.element.contains(document.activeElement);
    const drag = this.#drag;
    fill(this.element,
      this.#flow.edges.map((edge) => this.#edge(edge)),
      drag?.joins && drag.at && svg('path', { class: 'band', d: `M${placeOf(drag.node)}L${drag.at}` }),
      this.#flow.nodes.map((node) => this.#node(node)));
    const chosen = this.element.querySelector('.chosen');
    if (hadFocus && chosen instanceof SVGElement) chosen.focus({ preventScroll: true });
  }

  /**
   * @param {FlowNode | FlowEdge} part
   * @param {string} kind
   * @param {string} label
   */
  #attributes(part, kind, label) {
    const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === 'Enter' && this.#owner.choose(part);
    return { class: `${kind}${part === this.#chosen ? ' chosen' : ''}`, tabindex: 0, role: 'button', 'aria-label': label, onkeydown };
  }

  /** @param {FlowEdge} edge */
  #edge(edge) {
    const [from, to] = [nodeOf(this.#flow, edge.from), nodeOf(this.#flow, edge.to)];
    if (!from || !to) return false;
    const [a, b] = [placeOf(from), placeOf(to)];
    const kind = `edge${edge.secret ? ' secret' : ''}${edge.locks?.length ? ' locked' : ''}`;
    return svg('g', { ...this.#attributes(edge, kind, `${edge.from} to ${edge.to}`), onpointerdown: () => this.#owner.choose(edge) },
      svg('path', { class: 'reach', d: `M${a}L${b}` }), svg('path', { d: `M${a}L${b}` }),
      svg('text', { x: (a[0] + b[0]) / 2, y: (a[1] + b[1]) / 2 - (a[1] === b[1] ? 26 : 0) }, edgeNotes(edge)));
  }

  /** @param {FlowNode} node */
  #node(node) {
    const grab = (/** @type {boolean} */ joins) => (/** @type {PointerEvent} */ event) => {
      this.element.setPointerCapture(event.pointerId);
      this.#drag = { node, joins };
      this.#owner.choose(node);
    };
    const notes = nodeNotes(node);
    return svg('g', { ...this.#attributes(node, node.boss ? 'node boss' : 'node', String(node.id)), transform: `translate(${placeOf(node)})` },
      svg('rect', { x: -BOX.width / 2, y: -BOX.height / 2, ...BOX, rx: 8, onpointerdown: grab(false) }),
      svg('text', { y: notes ? -6 : 0 }, String(node.id).slice(0, 13)),
      svg('text', { class: 'notes', y: 8 }, notes),
      node === this.#chosen && svg('g', { class: 'handle', transform: `translate(${BOX.width / 2} ${BOX.height / 2})`, onpointerdown: grab(true) },
        svg('circle', { r: 10 }), svg('path', { d: 'M-5 0H5M0-5V5' })));
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const drag = this.#drag;
    if (!drag) return;
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
    drag.at = [x, y].map((value) => 10 * Math.round(value / 10));
    if (!drag.joins) drag.node._at = drag.at;
    this.#draw();
  }

  #drop() {
    const { node, joins, at } = this.#drag ?? {};
    this.#drag = undefined;
    if (!node || (!joins && !at)) return;
    const target = at && this.#flow.nodes.find((other) =>
      Math.abs(placeOf(other)[0] - at[0]) < BOX.width * 0.7 && Math.abs(placeOf(other)[1] - at[1]) < BOX.height);
    if (joins && target && target !== node) join(this.#flow, node, target);
    else if (joins) this.#owner.choose(addNode(this.#flow, node, target ? undefined : at));
    this.#owner.changed();
  }
}
