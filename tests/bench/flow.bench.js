// Dungeons built to a flow, on one core, with the default kit.
import { readFileSync } from 'node:fs';
import { outsideData } from '../support/program.js';
import { figure, program, ratio, skipped } from './support/measure.js';

const flows = (...words) => () => program('flow_speed', ...words);
const unit = 'dungeons/s';

function flowOf(pairs) {
  const nodes = [...new Set(pairs.flat())].sort((a, b) => a - b).map((id) => ({ id }));
  return JSON.stringify({ nodes, edges: pairs.map(([from, to]) => ({ from, to })) });
}

async function levelGraphs() {
  const file = outsideData('dungeon/graphs.json');
  if (file.skip) return skipped('Flows of Edgar\'s level graphs', file.skip);
  const graphs = JSON.parse(readFileSync(file.path, 'utf8'));
  for (const [name, pairs] of Object.entries(graphs)) {
    await figure(`Flow, Edgar's graph ${name}, built and checked`, { atLeast: 1000, unit: 'of 1,000 seeds', rounds: 1 },
      flows(flowOf(pairs), 'built'));
  }
  const largest = flowOf(graphs['41-rooms']);
  const rooms = Math.round(flows(largest, 'rooms')());
  return ratio(`Flow, the time of the 41-room graph against a free dungeon of its ${rooms} rooms`, { atMost: 20, unit },
    () => program('dungeon_speed', 'prefab', rooms), flows(largest, 'speed'));
}

export default async function () {
  await levelGraphs();
  const growth = (shape, nodes, words) => ratio(`Flow, the time of 200 nodes against ${nodes}, ${words}`,
    { atMost: 300 / nodes, unit, rounds: 3 }, flows(shape, nodes), flows(shape, 200));
  for (const [shape, words] of [['tree', 'trees'], ['loops', 'a cycle for every 8 nodes']]) {
    await growth(shape, 20, `${words} (the smaller is laid out three times, to keep the best)`);
    await growth(shape, 40, `${words} (both keep their first layout)`);
  }
  await growth('mesh', 20, 'meshes of triangles (the smaller is searched for more often before it is woven)');
}
