// Exports, held to what the importers of Godot, Foundry and MapTool do with them.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { tempFolder } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';

const server = await serverFor(null);
const KEEP = { style: 'prefab', seed: 22, rooms: 12, locks: 1 };

async function get(query) {
  const reply = await server.get('/dungeon', query);
  assert.equal(reply.status, 200, reply.text.slice(0, 300));
  return reply;
}

const pngSize = (bytes) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
const segmentsOf = (lines) => lines.flatMap((line) => line.slice(1).map((end, at) => [line[at], end]));
const spelt = (value) => JSON.stringify(value);

test('Godot: each room is an area, and each wall tile has a shape', async () => {
  for (const size of [32, 16]) {
    const { json: map } = await get({ ...KEEP, format: 'tiled', sheet_tile_size: size });
    for (const { properties } of map.layers.find(({ name }) => name === 'rooms').objects) {
      assert.deepEqual(properties.at(-1), { name: 'godot_node_type', type: 'string', value: 'area' });
    }
    for (const { type, objectgroup } of map.tilesets[0].tiles) {
      assert.deepEqual(objectgroup?.objects.map(({ x, y, width, height }) => [x, y, width, height]),
        type === 'wall' ? [[0, 0, size, size]] : undefined);
    }
  }
});

for (const query of [KEEP, { seed: 1, width: 62, height: 23 }, { version: 2, style: 'cave', seed: 3, width: 60, height: 30, locks: 2 }]) {
  test(`Foundry: the same walls, in closed loops with no short side: ${query.style ?? 'rogue'}`, async () => {
    const [{ json: file }, { json: first }] = await Promise.all(['foundry', 'uvtt'].map((format) => get({ ...query, format, tile_size: 20 })));
    const lines = file.line_of_sight;
    assert.deepEqual([file.objects_line_of_sight, file.portals, file.lights, file.image], [[], first.portals, first.lights, first.image]);
    assert.equal(lines.filter((line) => line.length === 9 && Math.abs(line[1].x - line[0].x) < 0.4 && line[0].y === line[1].y).length,
      query === KEEP ? 9 : 0, 'pillars');
    const walls = new Set(segmentsOf(lines).map(spelt));
    for (const wall of segmentsOf(first.line_of_sight)) assert.ok(walls.has(spelt(wall)));

    // The importer adds a wall from the end of a line to the start of any other that begins there.
    for (const line of lines) assert.deepEqual(line.at(-1), line[0]);
    assert.equal(new Set(lines.map(([start]) => spelt(start))).size, lines.length);
    for (const [a, b] of segmentsOf(lines)) assert.ok(Math.hypot(a.x - b.x, a.y - b.y) > 0.3);
    const points = new Set(lines.flat().map(spelt));
    assert.ok(file.portals.length && file.portals.every(({ bounds }) => bounds.every((end) => points.has(spelt(end)))));
  });
}

test('Foundry: squares are 100 pixels, or as near as fits, and never under 20', async () => {
  for (const [more, size] of [[{ width: 30, height: 12 }, 100], [{ width: 170, height: 9 }, 50], [{ width: 700, height: 9 }, 20]]) {
    const { json: file } = await get({ seed: 1, ...more, format: 'foundry' });
    assert.equal(file.resolution.pixels_per_grid, size);
    assert.deepEqual(pngSize(Buffer.from(file.image, 'base64')), [more.width * size, more.height * size]);
  }
  const small = { seed: 1, width: 30, height: 12, version: 2 };
  assert.equal((await get({ ...small, format: 'uvtt' })).text, (await get({ ...small, format: 'foundry' })).text);
  assertProblem(await server.get('/dungeon', { format: 'foundry', width: 401, height: 400 }), 422, /401 x 400.*160000 tiles/);
  assertProblem(await server.get('/dungeon', { format: 'foundry', tile_size: 19 }), 400, /at least 20 for Foundry/);
});

/** The folder that a reply unpacks to. */
function unzip({ bytes }) {
  const folder = tempFolder();
  execFileSync('unzip', ['-q', path.join(tempFolder({ 'a.zip': bytes }), 'a.zip'), '-d', folder]);
  return folder;
}

test('an archive has each floor and their sheet, and Tiled draws it as it is', async () => {
  const query = { seed: 1, width: 30, height: 12, floors: 2, view: 'player', sheet_tile_size: 16 };
  const reply = await get({ ...query, format: 'tiled_zip' });
  assert.equal(reply.headers['content-disposition'], 'inline; filename="dungeon-player.zip"');
  const cwd = unzip(reply);
  const read = (name) => readFileSync(path.join(cwd, name));
  assert.deepEqual(readdirSync(cwd), ['dungeon-floor-0-player.tmj', 'dungeon-floor-1-player.tmj', 'dungeon-sheet.png']);
  assert.ok(read('dungeon-floor-1-player.tmj').equals((await get({ ...query, format: 'tiled', floor: 1 })).bytes));
  assert.ok(read('dungeon-sheet.png').equals((await server.get('/dungeon-sheet.png?tile_size=16')).bytes));

  execFileSync('tmxrasterizer', ['dungeon-floor-1-player.tmj', 'out.png'], { cwd, env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' }, stdio: 'pipe' });
  const drawn = PNG.sync.read(read('out.png'));
  (await get(query)).json.floors[1].tiles.forEach((row, y) => [...row].forEach((tile, x) => {
    assert.equal(drawn.data[4 * ((y * 16 + 8) * drawn.width + x * 16 + 8) + 3], tile === ' ' ? 0 : 255);
  }));
});

test("a map can use the caller's sheet, which its archive then leaves out", async () => {
  const query = { seed: 1, floors: 2, floor: 1, sheet_url: '../art/my "crypt".png', sheet_tile_size: 48 };
  const [{ json: own }, { json: usual }] = [await get({ ...query, format: 'tiled' }), await get({ seed: 1, floors: 2, floor: 1, format: 'tiled' })];
  const { image, imagewidth, imageheight, tilewidth, columns, tilecount } = own.tilesets[0];
  assert.deepEqual([image, imagewidth, imageheight, tilewidth, columns, tilecount], [query.sheet_url, 16 * 48, 11 * 48, 48, 16, 176]);
  const boxes = (map) => map.layers.flatMap(({ objects = [] }) => objects.map(({ x, y, width, height }) => [x, y, width, height].map((n) => n / map.tilewidth)));
  assert.deepEqual([own.layers[1].data, boxes(own)], [usual.layers[1].data, boxes(usual)]);
  assert.deepEqual(readdirSync(unzip(await get({ ...query, format: 'tiled_zip' }))), ['dungeon-floor-1-master.tmj']);
});

test("a cave's pools are a tile layer, with an object only where there is loot", async () => {
  const query = { version: 2, style: 'cave', seed: 2, width: 60, height: 40, locks: 2 };
  const [{ json: map }, { json: cave }] = await Promise.all(['tiled', 'json'].map((format) => get({ ...query, format })));
  const layer = (wanted) => map.layers.find(({ name }) => name === wanted);
  const pools = cave.entities.filter(({ name }) => name === 'pool');
  assert.deepEqual(new Set(layer('water').data.flatMap((gid, at) => (gid ? [at] : []))), new Set(pools.map(({ x, y }) => y * cave.width + x)));
  const stocked = pools.filter(({ items }) => items.length);
  assert.ok(stocked.length && stocked.length < pools.length);
  assert.deepEqual(layer('entities').objects.filter(({ name }) => name === 'pool').map(({ x, y, point }) => [x, y, point]),
    stocked.map(({ x, y }) => [x * 32 + 16, y * 32 + 16, true]));
  assert.ok(!(await get({ ...KEEP, format: 'tiled' })).json.layers.some(({ name }) => name === 'water'));
});
