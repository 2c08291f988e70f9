// The tiled, uvtt, png and svg forms of a dungeon, each held against its JSON form.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { cli, tempFolder } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';

const server = await serverFor(null);
const sheetBytes = (await server.get('/dungeon-sheet.png')).bytes;

const SAMPLES = [
  { style: 'rogue', seed: 'a', locks: 1, floors: 2 },
  { style: 'prefab', seed: 'b', rooms: 14, locks: 2, floors: 2, floor: 1 },
  { style: 'prefab', seed: 'c', rooms: 15, locks: 1, secrets: 5 },
  { style: 'cave', seed: 'd', width: 40, height: 24 },
];

async function dungeonAs(format, query) {
  const reply = await server.get('/dungeon', { ...query, format });
  assert.equal(reply.status, 200, reply.text.slice(0, 300));
  return reply;
}

/** The JSON form, cut down to the floor that the query names. */
async function floorOf({ floor = 0, ...query }) {
  const dungeon = (await dungeonAs('json', query)).json;
  const here = (thing) => thing.z === floor;
  const { tiles } = dungeon.floors[floor];
  const walkable = (x, y) => !'# '.includes(tiles[y]?.[x] ?? ' ');
  return { ...dungeon, tiles, walkable, doors: dungeon.doors.filter(here), entities: dungeon.entities.filter(here) };
}

const layerOf = (map, name) => map.layers.find((layer) => layer.name === name);
const propertiesOf = (thing) => Object.fromEntries(thing.properties.map(({ name, value }) => [name, value]));
const tileOf = (object) => ({ x: object.x / 32, y: object.y / 32 - 1 });

/** What the map should look like: each gid's part of the sheet, laid over what is there. */
function compose(map) {
  const sheet = PNG.sync.read(sheetBytes);
  const picture = new PNG({ width: map.width * 32, height: map.height * 32 });
  const stamp = (gid, { x, y }) => {
    for (let n = 0; n < 32 * 32; n++) {
      const [dx, dy] = [n % 32, n >> 5];
      const from = 4 * ((((gid - 1) >> 4) * 32 + dy) * sheet.width + ((gid - 1) % 16) * 32 + dx);
      const to = 4 * ((y * 32 + dy) * picture.width + x * 32 + dx);
      const alpha = sheet.data[from + 3] / 255;
      for (let c = 0; c < 4; c++) {
        picture.data[to + c] = Math.round((c < 3 ? sheet.data[from + c] : 255) * alpha + picture.data[to + c] * (1 - alpha));
      }
    }
  };
  for (const layer of map.layers.filter(({ visible }) => visible)) {
    layer.data?.forEach((gid, at) => gid && stamp(gid, { x: at % map.width, y: Math.floor(at / map.width) }));
    layer.objects?.forEach((object) => stamp(object.gid, tileOf(object)));
  }
  return picture;
}

for (const query of SAMPLES) {
  const name = `${query.style} ${query.seed}`;

  test(`tmxrasterizer draws every wall, floor and object: ${name}`, async () => {
    const [{ json: map, bytes }, floor] = [await dungeonAs('tiled', query), await floorOf(query)];
    const folder = tempFolder({ 'dungeon.tmj': bytes, [map.tilesets[0].image]: sheetBytes });
    execFileSync('tmxrasterizer', ['dungeon.tmj', 'out.png'],
      { cwd: folder, env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' }, stdio: 'pipe' });
    const drawn = PNG.sync.read(readFileSync(path.join(folder, 'out.png')));
    const expected = compose(map);
    assert.deepEqual([drawn.width, drawn.height], [floor.width * 32, floor.height * 32]);
    // Qt rounds its own way where an icon's edge is blended.
    for (let at = 0; at < drawn.data.length; at++) {
      if (Math.abs(drawn.data[at] - expected.data[at]) > 2) assert.fail(`pixel ${at >> 2} differs`);
    }
    floor.tiles.forEach((row, y) => [...row].forEach((tile, x) => {
      assert.equal(drawn.data[4 * (y * 32 * drawn.width + x * 32) + 3], tile === ' ' ? 0 : 255);
    }));
  });

  test(`the Tiled map holds the dungeon: ${name}`, async () => {
    const [map, floor] = [(await dungeonAs('tiled', query)).json, await floorOf(query)];
    const glyphs = { wall: '#', floor: '.', stairs_up: '<', stairs_down: '>' };
    const kinds = new Map(map.tilesets[0].tiles.map((tile) => [tile.id + 1, glyphs[tile.type]]));
    const walls = layerOf(map, 'walls').data;
    assert.equal(layerOf(map, 'ground').data.map((gid, at) => kinds.get(gid + walls[at]) ?? ' ').join(''),
      floor.tiles.join('').replaceAll('+', '.'));

    const doors = layerOf(map, 'doors').objects;
    assert.deepEqual(doors.map((door) => [tileOf(door), propertiesOf(door).lock, 'secret' in propertiesOf(door)]),
      floor.doors.map(({ x, y, lock, secret }) => [{ x, y }, lock, secret]));
    const entities = layerOf(map, 'entities').objects.filter(({ type }) => type !== 'start');
    assert.deepEqual(entities.map((one) => [one.type, tileOf(one), JSON.parse(propertiesOf(one).items ?? 'null')]),
      floor.entities.map(({ kind, x, y, items }) => [kind, { x, y }, items ?? null]));
    for (const { lock, door } of entities.filter(({ type }) => type === 'key').map(propertiesOf)) {
      assert.equal(door, doors.find((one) => propertiesOf(one).lock === lock)?.id);
    }
  });

  test(`Universal VTT walls and portals stop exactly what tiles and doors stop: ${name}`, async () => {
    const [file, floor] = [(await dungeonAs('uvtt', { ...query, tile_size: 8 })).json, await floorOf(query)];
    const picture = PNG.sync.read(Buffer.from(file.image, 'base64'));
    assert.deepEqual(file.resolution.map_size, { x: floor.width, y: floor.height });
    assert.deepEqual([picture.width, picture.height], [floor.width * 8, floor.height * 8]);

    const turn = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
    const lines = [...file.line_of_sight, ...file.objects_line_of_sight];
    const walls = lines.flatMap((line) => line.slice(1).map((end, at) => [line[at], end]));
    const blocked = (p, q) => walls.some(([a, b]) => turn(a, b, p) !== turn(a, b, q) && turn(p, q, a) !== turn(p, q, b));
    floor.tiles.forEach((row, y) => [...row].forEach((_, x) => {
      if (!floor.walkable(x, y)) return;
      for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
        assert.equal(blocked({ x: x + 0.5, y: y + 0.5 }, { x: x + dx + 0.5, y: y + dy + 0.5 }),
          !floor.walkable(x + dx, y + dy), `from ${x}, ${y}`);
      }
    }));
    for (const line of lines) line.slice(2).forEach((end, at) => assert.notEqual(turn(line[at], line[at + 1], end), 0));

    const ends = new Set(file.line_of_sight.flatMap((line) => [line[0], line.at(-1)]).map((end) => JSON.stringify(end)));
    assert.equal(file.portals.length, floor.doors.length);
    for (const { bounds, closed } of file.portals) {
      assert.ok(closed && bounds.every((end) => ends.has(JSON.stringify(end))), JSON.stringify(bounds));
    }
    assert.equal(file.lights.length, floor.entities.filter(({ kind }) => kind === 'light').length);
    for (const { position } of file.lights) {
      const [x, y] = [Math.floor(position.x), Math.floor(position.y)];
      assert.ok(floor.walkable(x, y) && !blocked(position, { x: x + 0.5, y: y + 0.5 }), `a light is inside the wall at ${x}, ${y}`);
    }
  });
}

test('without a legend, the picture is the tile grid', async () => {
  const floor = await floorOf(SAMPLES[0]);
  const picture = PNG.sync.read((await dungeonAs('png', { ...SAMPLES[0], legend: false, tile_size: 10 })).bytes);
  assert.deepEqual([picture.width, picture.height], [floor.width * 10, floor.height * 10]);
  const { x, y } = floor.start;
  const at = 4 * ((y * 10 + 7) * picture.width + x * 10 + 6);
  assert.ok(picture.data[at + 1] > picture.data[at] + 40, 'the start is green');
});

test('a picture past the limit is refused, with the size that fits', async () => {
  const query = { style: 'cave', seed: 1, width: 200, height: 200, legend: false, tile_size: 41 };
  for (const format of ['png', 'uvtt']) {
    assertProblem(await server.get('/dungeon', { ...query, format }), 422, /64 million pixels.*fits is 40/);
  }
  await dungeonAs('svg', query);
});

test('the command line gives the same sheet', () => {
  assert.ok(cli(['dungeon-sheet.png']).bytes.equals(sheetBytes));
});

test('a download is named for its floor and view, and never for its seed', async () => {
  const query = { seed: 'hush', title: 'hush', floors: 2, width: 30, height: 12, tile_size: 4 };
  for (const [format, more, name] of [
    ['png', {}, 'dungeon-floor-0-master.png'],
    ['svg', { view: 'player' }, 'dungeon-floor-0-player.svg'],
    ['tiled', { floor: 1 }, 'dungeon-floor-1-master.tmj'],
    ['uvtt', { floor: 1, view: 'player' }, 'dungeon-floor-1-player.dd2vtt'],
    ['text', {}, 'dungeon-master.txt'],
  ]) assert.equal((await dungeonAs(format, { ...query, ...more })).headers['content-disposition'], `inline; filename="${name}"`);
});

test('a title is in the JSON, the picture and the Tiled map, as text', async () => {
  const query = { seed: 1, title: '<Grünwald> & "Sons"', view: 'player' };
  assert.equal((await dungeonAs('json', query)).json.title, query.title);
  assert.equal(propertiesOf((await dungeonAs('tiled', query)).json).title, query.title);
  assert.match((await dungeonAs('svg', query)).text, /<title>&lt;Grünwald&gt; &amp; &quot;Sons&quot;</);
  assert.equal((await dungeonAs('json', { ...query, title: ' ' })).json.title, undefined);
});
