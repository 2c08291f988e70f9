import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT, cli, tempFolder } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';

const HOSTILE = '<b>"the" {town} -> \\</b>\\';
const CROSS = ['##+##', '#...#', '+...+', '#...#', '##+##'];
const leastProse = fs.readFileSync(path.join(ROOT, 'tests/fuzz/seeds/prose/least'), 'utf8');

/** A loot pack of one monster, which always drops the item `picks` times. */
const lootPack = (monster, item, picks) => JSON.stringify({
  items: [{ name: item }],
  classes: [{ name: 'all', picks, entries: [{ drop: item, weight: 1 }] }],
  monsters: [{ name: monster, level: 1, class: 'all' }],
});

const data = tempFolder({
  'prose/least/prose.json': leastProse.slice(leastProse.indexOf('{')),
  'loot/hostile/loot.json': lootPack(HOSTILE, 'Health', 2),
  'loot/lavish/loot.json': lootPack('Attack', '???', 30),
  'rooms/hostile/kit.json': JSON.stringify({
    rooms: [{
      name: 'storeroom',
      plan: CROSS,
      spawns: [{ kind: 'npc', x: 1, y: 1, name: HOSTILE }, { kind: 'furniture', x: 3, y: 1, name: 'Look' }],
    }],
  }),
});
const server = await serverFor(null, ['--data', data]);

async function adventure(query) {
  const reply = await server.get('/adventure', query);
  assert.equal(reply.status, 200, reply.text);
  return reply.json;
}

/** Fails unless every command is carried out. Gives the last reply. */
async function play(host, game, commands) {
  let reply;
  for (const command of commands) {
    reply = (await host.post('/stag/command', { game, player: 'Ada', command })).json;
    assert.ok(reply.ok, `${command}: ${reply.text}`);
  }
  return reply;
}

async function assertWinnable(query) {
  const { walkthrough, goal } = await adventure(query);
  const created = await server.post('/stag/games', { adventure: query });
  assert.deepEqual(created.json.warnings, []);
  assert.equal((await play(server, created.json.game, walkthrough)).location.name, goal);
}

test('POST /stag/games starts the game that /adventure describes', () => assertWinnable({ seed: 'one' }));

test('a seed that the server draws is told', async () => {
  const created = await server.post('/stag/games', { adventure: {} });
  const { entities } = await adventure({ seed: created.headers['delvekit-seed'] });
  assert.equal((await server.get(`/stag/games/${created.json.game}`)).json.entities, entities);
});

test('any packs make a game that loads and can be won', async () => {
  await assertWinnable({ seed: '1', loot: 'classic' });
  await assertWinnable({ seed: '2', loot: 'hostile', kit: 'hostile', prose: 'least' });
  await assertWinnable({ seed: '3', loot: 'lavish', kit: 'hostile', rooms: 100, locks: 1 });
});

test('the dungeon and the map are those of their own routes', async () => {
  const { dungeon, map, town, entrance } = await adventure({ seed: 'same', rooms: 12, locks: 3 });
  const alone = await server.get('/dungeon', { seed: 'same', style: 'prefab', rooms: 12, locks: 3 });
  assert.deepEqual({ seed: 'same', ...dungeon }, alone.json);
  const { x, y, width, height } = map;
  assert.deepEqual(map.grid, (await server.get('/map', { seed: 'same', x, y, width, height })).json.grid);
  for (const place of [town, entrance]) assert.ok(map.places.some(({ name }) => name === place.name));
});

test('rooms, doors, locks, secrets, traps and drops agree with the dungeon', async () => {
  const seen = new Set();
  for (let seed = 0; seed < 10; seed++) {
    const { dungeon, room_names: names, entities, actions } = await adventure({ seed, rooms: 20 });
    const all = JSON.parse(actions).actions;
    const stands = (from, to) => entities.includes(`"${names[from]}" -> "${names[to]}"`);
    assert.equal(new Set(names).size, dungeon.rooms.length);
    for (const { rooms: [a, b], lock, secret } of dungeon.links) {
      const openers = all.filter(({ produced }) => produced?.includes(names[a]) || produced?.includes(names[b]));
      if (lock) assert.ok(openers.some(({ subjects }) => subjects[1] === `${lock}-key`));
      if (secret) assert.ok(openers.some(({ triggers }) => triggers[0] === 'search'));
      if (lock || secret) assert.ok(!stands(a, b) || !stands(b, a));
      else assert.ok(stands(a, b) || stands(b, a));
      seen.add(lock ? 'lock' : secret ? 'secret' : 'door');
    }
    const count = (verb) => all.filter(({ triggers }) => triggers[0] === verb).length;
    const ofKind = (wanted) => dungeon.entities.filter(({ kind }) => kind === wanted);
    const needsKeeper = !ofKind('monster').some(({ room }) => room === ofKind('exit')[0].room);
    assert.equal(count('attack'), ofKind('monster').length + Number(needsKeeper));
    assert.equal(count('cross'), new Set(ofKind('trap').map(({ room, type }) => `${room} ${type}`)).size);
    for (const { triggers, consumed } of all) if (triggers[0] === 'cross') assert.ok(consumed.includes('health'));
    for (const { name } of ofKind('monster').flatMap(({ items }) => items)) assert.ok(entities.includes(name), name);
  }
  assert.equal(seen.size, 3);
});

test('no room is described twice in a game of the default size', async () => {
  for (let seed = 0; seed < 30; seed++) {
    const { entities } = await adventure({ seed });
    const texts = [...entities.matchAll(/^ {6}"[^"]+" \[description = "(.*)"\]/gm)].map((match) => match[1]);
    assert.ok(texts.length >= 16);
    assert.equal(new Set(texts).size, texts.length, `seed ${seed}`);
  }
});

test('the two files run with delvekit serve', async (t) => {
  const written = (format) => cli(['adventure', '--seed', 'files', '--format', format]).stdout;
  const folder = tempFolder({ 'game.dot': written('entities'), 'game.json': written('actions') });
  const host = await serverFor(t, [path.join(folder, 'game.dot'), path.join(folder, 'game.json'), '--stag-port', '0']);
  const last = await play(host, 'default', written('walkthrough').trim().split('\n'));
  assert.equal(last.location.name, JSON.parse(written('json')).goal);
});

test('bad requests name their cause', async () => {
  const create = (body) => server.post('/stag/games', body);
  assertProblem(await server.get('/adventure', { rooms: 3, locks: 9 }), 422, /locks/);
  assertProblem(await server.get('/adventure', { prose: 'purple' }), 404, /prose pack/);
  assertProblem(await create({ adventure: { room: 5 } }), 400, /rooms/);
  assertProblem(await create({ adventure: 42 }), 400, /adventure must be an object/);
  assertProblem(await create({ adventure: {}, pack: 'default' }), 400, /only one of/);
});
