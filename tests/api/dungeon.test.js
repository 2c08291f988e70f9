import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { cli, tempFolder } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';

const CROSS = ['##+##', '#...#', '+...+', '#...#', '##+##'];
const kit = (...rooms) => JSON.stringify({ rooms }, null, 1);
const HOSTILE = '<b>"hall"\\</b>';

const data = tempFolder({
  'rooms/stunted/kit.json': kit({ name: 'hall', max: 3, plan: CROSS }),
  'rooms/hostile/kit.json': kit({
    name: HOSTILE, tags: [HOSTILE], plan: CROSS, spawns: [{ kind: 'npc', x: 1, y: 1, name: HOSTILE }],
  }),
  'loot/rats/loot.json': JSON.stringify({
    items: [{ name: 'Whisker' }],
    classes: [{ name: 'rat', entries: [{ drop: 'Whisker', weight: 1 }] }],
    monsters: [{ name: 'Rat', level: 1, class: 'rat' }],
  }),
});
const server = await serverFor(null, ['--data', data]);

async function dungeon(query) {
  const reply = await server.get('/dungeon', query);
  assert.equal(reply.status, 200, reply.text.slice(0, 300));
  return reply;
}

const ofKind = ({ entities }, kind) => entities.filter((entity) => entity.kind === kind);
const RICH = { seed: 'a-long-seed', style: 'prefab', rooms: 40, floors: 2, locks: 3, secrets: 8 };

test('the default is a rogue level of 100 x 25 with six rooms, monsters and an exit', async () => {
  const { json } = await dungeon({ seed: 42 });
  assert.deepEqual([json.seed, json.version, json.style, json.width, json.height, json.rooms.length],
    ['42', 1, 'rogue', 100, 25, 6]);
  assert.deepEqual(json.floors[0].tiles.map((row) => row.length), Array(25).fill(100));
  assert.deepEqual(json.origin, { x: 0, y: 0 });
  assert.equal(ofKind(json, 'exit').length, 1);
  assert.ok(ofKind(json, 'monster').length > 0);
  assert.notDeepEqual((await dungeon({ seed: 43 })).json.floors, json.floors);
});

test('every style comes in every format and view', async () => {
  const types = { json: 'application/json', text: 'text/plain', svg: 'image/svg+xml', png: 'image/png',
    tiled: 'application/json', uvtt: 'application/json' };
  for (const style of ['rogue', 'prefab', 'cave']) {
    for (const [format, type] of Object.entries(types)) {
      for (const view of ['full', 'player']) {
        const query = { seed: 1, style, format, view, floors: 2, floor: 1, tile_size: 4, include: 'navmesh' };
        assert.equal((await dungeon(query)).type, type);
      }
    }
  }
});

test('text is the tiles, with the player and entities over them', async () => {
  const { json } = await dungeon(RICH);
  const glyphs = { monster: 'M', npc: 'N', chest: '$', furniture: '&', trap: '^', key: 'k', exit: 'E' };
  const floors = json.floors.map(({ tiles }) => tiles.map((row) => [...row]));
  for (const { kind, x, y, z } of json.entities) floors[z][y][x] = glyphs[kind] ?? floors[z][y][x];
  floors[json.start.z][json.start.y][json.start.x] = '@';
  const texts = floors.map((rows) => rows.map((row) => `${row.join('')}\n`).join(''));
  assert.equal((await dungeon({ ...RICH, format: 'text' })).text, texts.join('\n'));
  assert.equal((await dungeon({ ...RICH, format: 'text', floor: 1 })).text, texts[1]);
});

test('counts are met exactly, and the origin is only echoed', async () => {
  const { json } = await dungeon({ ...RICH, monsters: 17, origin_x: -5, origin_y: 9 });
  assert.equal(json.rooms.filter((room) => !room.cap).length, 40);
  assert.equal(ofKind(json, 'monster').length, 17);
  const locks = json.doors.filter((door) => door.lock).map((door) => door.lock).sort();
  assert.deepEqual(locks, ['brass', 'iron', 'jade']);
  assert.deepEqual(ofKind(json, 'key').map((key) => key.lock).sort(), locks);
  assert.deepEqual(json.origin, { x: -5, y: 9 });
  assert.deepEqual(json.floors, (await dungeon(RICH)).json.floors);
});

test('another loot pack changes what is there, and not where', async () => {
  const usual = (await dungeon({ seed: 5 })).json;
  const rats = (await dungeon({ seed: 5, loot: 'rats' })).json;
  const places = ({ entities }) => entities.map(({ kind, x, y }) => [kind, x, y]);
  assert.deepEqual(places(rats), places(usual));
  assert.deepEqual([...new Set(ofKind(rats, 'monster').map(({ name, items }) => `${name} ${items[0].name}`))],
    ['Rat Whisker']);
});

test('the navmesh has the area of the floor', async () => {
  const { json } = await dungeon({ ...RICH, include: 'navmesh' });
  const area = ({ polygon: [[left, top], , [right, bottom]] }) => (right - left) * (bottom - top);
  assert.equal(json.navmesh.reduce((sum, cell) => sum + area(cell), 0),
    json.floors.flatMap(({ tiles }) => tiles).join('').replace(/[ #]/g, '').length);
});

test("the player's view keeps the seed in its header, and shows no secret in any format", async () => {
  const full = (await dungeon(RICH)).json;
  const hidden = full.rooms.filter((room) => room.hidden);
  assert.ok(hidden.length && ofKind(full, 'trap').length);
  for (const format of ['json', 'text', 'svg', 'png', 'tiled', 'uvtt']) {
    const reply = await dungeon({ ...RICH, view: 'player', format, tile_size: 4 });
    assert.equal(reply.headers['delvekit-seed'], RICH.seed);
    for (const word of [RICH.seed, '"trap"', '"secret":true', '"hidden"', '"template"', hidden[0].template]) {
      assert.ok(!reply.bytes.includes(word), `${format} shows ${word}`);
    }
  }
  const view = (await dungeon({ ...RICH, view: 'player' })).json;
  const boxes = (rooms) => rooms.map(({ id, x, y, z }) => [id, x, y, z]);
  assert.deepEqual(boxes(view.rooms), boxes(full.rooms.filter((room) => !room.hidden)));
  assert.equal(Math.max(...view.rooms.map((room) => room.x + room.width)), view.width);
  assert.equal(Math.max(...view.rooms.map((room) => room.y + room.height)), view.height);
});

test('a layout gives the same bytes, by POST or from a saved file', async () => {
  const saved = await dungeon(RICH);
  assert.equal((await server.post('/dungeon', { ...RICH, layout: saved.json.rooms })).text, saved.text);
  const file = path.join(tempFolder({ 'saved.json': saved.text }), 'saved.json');
  const run = cli(['dungeon', '--style', 'prefab', '--seed', RICH.seed, '--locks', 3, '--layout', file, '--format', 'json']);
  assert.deepEqual(JSON.parse(run.stdout), saved.json);
});

test('a layout can lose an end room, but not overlap or come apart', async () => {
  const query = { seed: 1, style: 'prefab' };
  const { rooms } = (await dungeon(query)).json;
  const post = (layout) => server.post('/dungeon', { ...query, layout });
  const end = rooms.find((room) => room.joints.length === 1 && !room.cap);
  assert.equal((await post(rooms.filter((room) => room !== end))).json.rooms.length, rooms.length - 1);

  const changed = (change) => rooms.map((room) => (room === end ? { ...room, ...change } : room));
  const { x, y, template, rotation } = rooms[0];
  assertProblem(await post(changed({ x, y, template, rotation })), 422, RegExp(`room 0 .* room ${end.id} .* overlap`));
  assertProblem(await post(changed({ x: end.x + 300 })), 422, RegExp(`room ${end.id} .*disconnected`));
  assertProblem(await server.post('/dungeon', { layout: rooms }), 400, /layout needs style=prefab/);
});

test('what cannot be done is refused with its cause', async () => {
  for (const [query, status, detail] of [
    [{ locks: 6 }, 422, /locks is 6/],
    [{ style: 'cave', locks: 1 }, 422, /no doors/],
    [{ monsters: 5000 }, 422, /monsters is 5000/],
    [{ style: 'prefab', kit: 'stunted' }, 422, /"stunted" grew to only 3 .* max/],
    [{ style: 'prefab', kit: 'nowhere' }, 404, /nowhere/],
    [{ rooms: 30 }, 400, /rooms needs style=prefab/],
    [{ floors: 2, floor: 2, format: 'png' }, 400, /floor must be from 0 to 1/],
  ]) {
    assertProblem(await server.get('/dungeon', query), status, detail);
  }
});

test("a kit's text stays text", async () => {
  const { json } = await dungeon({ seed: 1, style: 'prefab', kit: 'hostile' });
  assert.deepEqual([json.rooms[0].template, json.rooms[0].tags[0], ofKind(json, 'npc')[0].name],
    [HOSTILE, HOSTILE, HOSTILE]);
});

test('check names a broken room, its line and why', () => {
  const folder = tempFolder({ 'kit.json': kit({ name: 'hall', plan: CROSS }, { name: 'leaky', plan: ['#+#', '#..', '###'] }) });
  const run = cli(['check', folder]);
  assert.equal(run.status, 1);
  assert.match(run.stdout + run.stderr, /kit\.json:17: error: room "leaky": the floor at x 2, y 1 is open to the outside/);
});
