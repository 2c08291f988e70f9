import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { cli, outsideData, tempFolder } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';

const server = await serverFor(null);
const HOSTILE = '<b>"red"\\</b>';
const flow = {
  nodes: [{ id: 'gate' }, { id: 'hub', tag: 'hall', keys: [HOSTILE] }, { id: 'side' }, { id: 'cache' },
    { id: HOSTILE, boss: true, floor: 1 }, { id: 'hoard', exit: true, floor: 1, data: { music: 'calm' } }],
  edges: [{ from: 'gate', to: 'hub' }, { from: 'hub', to: 'side', between: [1, 2] }, { from: 'side', to: 'gate' },
    { from: 'side', to: 'cache', secret: true }, { from: 'hub', to: HOSTILE, locks: [HOSTILE] },
    { from: HOSTILE, to: 'hoard' }],
};

const post = (body) => server.post('/dungeon', { style: 'prefab', seed: 1, ...body });

async function built(body) {
  const reply = await post(body);
  assert.equal(reply.status, 200, reply.text.slice(0, 300));
  return reply;
}

test('rooms carry their node and data, and the boss is in its node', async () => {
  const { rooms, entities, doors } = (await built({ flow })).json;
  const roomOf = (node) => rooms.find((room) => room.node === node);
  assert.deepEqual(roomOf('hoard').data, { music: 'calm' });
  assert.equal(roomOf('cache').hidden, true);
  assert.deepEqual(entities.filter(({ boss }) => boss).map(({ room }) => room), [roomOf(HOSTILE).id]);
  assert.deepEqual(doors.flatMap(({ lock }) => lock ?? []), [HOSTILE]);
  assert.ok(!(await built({ flow, boss: 'none' })).json.entities.some(({ boss }) => boss));
});

test('a flow comes in every format and view, and its names stay text', async () => {
  for (const format of ['json', 'text', 'svg', 'png', 'tiled', 'uvtt', 'html', 'markdown']) {
    for (const view of ['full', 'player']) {
      const { text } = await built({ flow, format, view, ...(['png', 'uvtt'].includes(format) && { tile_size: 4 }) });
      if (['svg', 'html', 'markdown'].includes(format)) assert.doesNotMatch(text, /<b>"red/i, format);
      if (view === 'player') assert.doesNotMatch(text, /"hoard"|"music/, format);
    }
  }
  const { layers } = (await built({ flow, format: 'tiled', floor: 1 })).json;
  const properties = layers.flatMap(({ objects }) => objects ?? []).flatMap((object) => object.properties ?? []);
  assert.deepEqual(properties.filter(({ name }) => name === 'node').map(({ value }) => value).sort(), [HOSTILE, 'hoard']);
});

test('its rooms, posted as a layout, give the same reply', async () => {
  for (const version of [1, 2]) {
    const { json } = await built({ flow, version });
    assert.deepEqual((await built({ layout: json.rooms, version })).json, json);
  }
});

test('the kit keep lists its flows, and each is built by name', async () => {
  const { flows } = (await server.get('/packs')).json.rooms.find(({ name }) => name === 'keep');
  assert.deepEqual(flows.map(({ name }) => name), ['hub', 'loop', 'gauntlet', 'descent', 'heist', 'five rooms']);
  for (const { name, nodes } of flows) {
    const { json } = await server.get('/dungeon', { style: 'prefab', kit: 'keep', flow_name: name, seed: 1 });
    assert.equal(json.rooms.filter(({ node }) => node).length, nodes);
  }
});

test('what a flow would override is refused', async () => {
  assertProblem(await post({ flow, rooms: 9 }), 400, /rooms cannot go with a flow/);
  assertProblem(await post({ flow, floors: 3 }), 400, /floors is 3, but the flow has 2/);
  await built({ flow, floors: 2 });
  assertProblem(await post({ flow, flow_name: 'hub' }), 400, /only one of/);
  assertProblem(await post({ flow, style: 'cave' }), 400, /flow needs style=prefab/);
  assertProblem(await post({ flow_name: 'hub' }), 404, /"default" has no flow "hub"/);
  assertProblem(await post({ flow: { nodes: flow.nodes } }), 422, /in pieces.*"hub", "side"/);
});

test('the command line takes a flow from a file', async () => {
  const file = path.join(tempFolder({ 'flow.json': JSON.stringify(flow) }), 'flow.json');
  const { stdout } = await cli(['dungeon', '--style', 'prefab', '--seed', '1', '--flow', file]);
  assert.equal(stdout, (await built({ flow, format: 'text' })).text);
});

test('a flow file that begins with a comment is told so', () => {
  const file = path.join(tempFolder({ 'flow.json': `// The keep\n${JSON.stringify(flow)}` }), 'flow.json');
  const { stderr } = cli(['dungeon', '--style', 'prefab', '--flow', file]);
  assert.match(stderr, /must be a JSON object.*begins "\/\/ The keep"/);
});

test('a floor that has only hidden rooms is not shown to players', async () => {
  const hoards = {
    nodes: [{ id: 'gate', floor: 1 }, { id: 'hall', floor: 1 }, { id: 'attic' }, { id: 'cellar', floor: 2 }],
    edges: [{ from: 'gate', to: 'hall' }, { from: 'hall', to: 'attic', secret: true }, { from: 'cellar', to: 'hall', secret: true }],
  };
  for (const [view, floors, headings] of [['full', 3, ['0', '1', '2']], ['player', 2, ['1']]]) {
    assert.equal((await built({ flow: hoards, view })).json.floors.length, floors);
    assert.deepEqual((await built({ flow: hoards, view, format: 'markdown' })).text.match(/(?<=^## Floor )\d/gm), headings);
  }
  for (const format of ['text', 'png']) assertProblem(await post({ flow: hoards, view: 'player', floor: 2, format }), 400, /floor must be from 0 to 1/);
});

const graphs = outsideData('dungeon/graphs.json');
test('the level graphs that Edgar is measured on are built', { skip: graphs.skip }, async () => {
  for (const pairs of Object.values(JSON.parse(readFileSync(graphs.path, 'utf8')))) {
    const nodes = [...new Set(pairs.flat())].map((id) => ({ id }));
    const { rooms, links } = (await built({ flow: { nodes, edges: pairs.map(([from, to]) => ({ from, to })) } })).json;
    assert.equal(rooms.filter(({ node }) => node).length, nodes.length);
    assert.equal(links.length - rooms.length, pairs.length - nodes.length);
  }
});
