// A flow as the editor holds it: the API's own JSON, with each node's place in `_at`, which the server ignores.

/**
 * @typedef {{id: string | number, _at?: number[], start?: boolean, exit?: boolean, boss?: boolean, tag?: string, floor?: number, keys?: string[]}} FlowNode
 * @typedef {{from: string | number, to: string | number, locks?: string[], secret?: boolean, between?: number | number[]}} FlowEdge
 * @typedef {{nodes: FlowNode[], edges: FlowEdge[]}} Flow
 */

const STEP = [110, 80];

/**
 * Gives a place to each node that has none: in columns, by its distance from the first.
 * @param {Flow} flow
 */
function placeNodes({ nodes, edges }) {
  const depths = new Map(nodes.slice(0, 1).map(({ id }) => [String(id), 0]));
  for (const [id, depth] of depths) {
    for (const ends of edges.map(({ from, to }) => [String(from), String(to)])) {
      if (ends.includes(id)) ends.filter((end) => !depths.has(end)).forEach((end) => depths.set(end, depth + 1));
    }
  }
  for (const [depth, column] of Map.groupBy(nodes, ({ id }) => depths.get(String(id)) ?? -1)) {
    column.forEach((node, i) => {
      if (!Array.isArray(node._at)) node._at = [depth * STEP[0], Math.round((i - (column.length - 1) / 2) * STEP[1])];
    });
  }
}

/**
 * @param {string} text
 * @returns {Flow | undefined} Undefined if it cannot be drawn. The server then says why.
 */
export function parseFlow(text) {
  try {
    const flow = { edges: [], ...JSON.parse(text) };
    placeNodes(flow);
    const lists = [...flow.nodes.map((/** @type {FlowNode} */ node) => node.keys), ...flow.edges.map((/** @type {FlowEdge} */ edge) => edge.locks)];
    return lists.every((list) => Array.isArray(list ?? [])) ? flow : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A line for each node and edge.
 * @param {Flow} flow
 */
export function flowText({ nodes, edges, ...rest }) {
  const list = (/** @type {object[]} */ items) => `[\n${items.map((item) => `  ${JSON.stringify(item)}`).join(',\n')}]`;
  const others = Object.entries(rest).map(([name, value]) => `${JSON.stringify(name)}:${JSON.stringify(value)},\n `).join('');
  return `{${others}"nodes":${list(nodes)},\n "edges":${list(edges)}}`;
}

/**
 * @param {Flow} flow
 * @param {string | number} id
 */
export const nodeOf = (flow, id) => flow.nodes.find((node) => String(node.id) === String(id));

/**
 * @param {Flow} flow
 * @param {FlowNode} from
 * @param {FlowNode} to
 */
export function join(flow, from, to) {
  const links = (/** @type {FlowEdge} */ edge) => [from, to].every((node) => [edge.from, edge.to].map(String).includes(String(node.id)));
  if (from !== to && !flow.edges.some(links)) flow.edges.push({ from: from.id, to: to.id });
}

/**
 * @param {Flow} flow
 * @param {FlowNode | undefined} from
 * @param {number[]} [at] By default, the first free place near `from`.
 */
export function addNode(flow, from, at) {
  let number = flow.nodes.length + 1;
  while (nodeOf(flow, `room ${number}`)) number++;
  const [x, y] = from?._at ?? [0, 0];
  const isFree = (/** @type {number[]} */ place) => flow.nodes.every(({ _at = [] }) => Math.hypot(_at[0] - place[0], _at[1] - place[1]) > 70);
  const around = [[1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1], [-1, 0]].map(([dx, dy]) => [x + dx * STEP[0], y + dy * STEP[1]]);
  const node = { id: `room ${number}`, _at: at ?? around.find(isFree) ?? [x + 40, y + 40] };
  flow.nodes.push(node);
  if (from) join(flow, from, node);
  return node;
}

/**
 * @param {Flow} flow
 * @param {FlowNode} node
 * @param {string} id
 */
export function rename(flow, node, id) {
  for (const edge of flow.edges) {
    if (String(edge.from) === String(node.id)) edge.from = id;
    if (String(edge.to) === String(node.id)) edge.to = id;
  }
  node.id = id;
}

/**
 * @param {Flow} flow
 * @param {FlowNode | FlowEdge} part
 */
export function remove(flow, part) {
  flow.nodes = flow.nodes.filter((node) => node !== part);
  flow.edges = flow.edges.filter((edge) => edge !== part && nodeOf(flow, edge.from) && nodeOf(flow, edge.to));
}
