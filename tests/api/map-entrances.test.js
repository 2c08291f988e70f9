// What a world holds beside its letters: the dungeons below its entrances, and its layers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serverFor } from '../support/server.js';

const server = await serverFor(null);
const worlds = await Promise.all(['continents', 'highlands', 'desert', 'arctic', 'tropics'].map(async (preset) =>
  (await server.get('/map', { seed: preset, preset, width: 400, height: 400 })).json));

const entrances = worlds.flatMap(({ places, preset }) => places.filter(({ kind }) => kind === 'dungeon').map((place) => ({
  ...place,
  preset,
  distance: Math.min(...places.filter(({ kind }) => kind === 'town').map(({ x, y }) => Math.hypot(x - place.x, y - place.y))),
})));

const meanLevel = (some) => some.reduce((sum, { dungeon }) => sum + dungeon.min_level, 0) / some.length;

test('/dungeon takes the parameters of every entrance, as a query or as a body', async () => {
  assert.ok(entrances.length > 100);
  assert.equal(new Set(entrances.map(({ dungeon }) => dungeon.seed)).size, entrances.length);
  for (const [i, { name, dungeon }] of entrances.entries()) {
    const reply = await (i % 2 ? server.get('/dungeon', dungeon) : server.post('/dungeon', dungeon));
    assert.equal(reply.status, 200, reply.text);
    assert.equal(reply.json.title, name);
    const monsters = reply.json.entities.filter(({ kind }) => kind === 'monster');
    assert.equal(monsters.filter(({ boss }) => boss).length, 1);
    for (const { level } of monsters) assert.ok(level >= dungeon.min_level && level <= dungeon.max_level, name);
  }
});

test('a dungeon has the style that its name promises', () => {
  for (const [nouns, style] of [[/^(Caverns|Grotto|Den|Crevasse) /, 'cave'], [/^(Mines|Catacombs) /, 'rogue'], [/^(Crypt|Temple|Tomb) /, 'prefab']]) {
    assert.deepEqual([...new Set(entrances.filter(({ name }) => nouns.test(name)).map(({ dungeon }) => dungeon.style))], [style]);
  }
});

test('levels rise with the distance from a town, and with harsh ground', () => {
  assert.ok(meanLevel(entrances.filter(({ distance }) => distance > 22)) > meanLevel(entrances.filter(({ distance }) => distance < 16)) + 6);
  const named = (nouns) => entrances.filter(({ name }) => nouns.test(name));
  assert.ok(meanLevel(named(/^(Crevasse|Vault|Halls|Rift) /)) > meanLevel(named(/^(Barrow|Crypt|Cellars|Warren|Hollow|Den|Shrine|Abbey) /)) + 4);
});

test('include adds just the layers that it names, as rows', async () => {
  const query = { seed: 42, width: 70, height: 40 };
  const { layers, ...rest } = (await server.get('/map', { ...query, include: 'temperature,height' })).json;
  assert.deepEqual(rest, (await server.get('/map', query)).json);
  assert.deepEqual(Object.keys(layers), ['height', 'temperature']);
  assert.deepEqual(layers.height.map((row) => row.length), Array(40).fill(70));
  const sunk = layers.height.flatMap((row, y) => row.flatMap((height, x) => (height < 0 ? [rest.grid[y][x]] : [])));
  assert.ok(sunk.length > 100);
  assert.match(sunk.join(''), /^[wr]+$/);
});
