import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { tempFolder } from '../support/program.js';
import { serverFor } from '../support/server.js';
import { assertSamePicture, aTown, CAVES, cavesFolder, GRID, windowRound } from '../support/tiles.js';

const server = await serverFor(null, ['--data', tempFolder(cavesFolder())]);
const town = await windowRound(server, aTown);
const exported = async (request) => (await server.post('/map', { ...request, format: 'tiled' })).json;

/** Saves the export beside its sheet, and runs one of Tiled's programs there. */
async function runTiled(request, program, words, result) {
  const cwd = tempFolder({
    'map.tmj': JSON.stringify(await exported(request)),
    [`${request.tileset}.png`]: (await server.get(`/tiles/${request.tileset}.png`)).bytes,
  });
  const env = { PATH: process.env.PATH, HOME: cwd, XDG_RUNTIME_DIR: cwd, QT_QPA_PLATFORM: 'offscreen' };
  execFileSync(program, [...words, 'map.tmj', result], { cwd, env, stdio: 'pipe' });
  return readFileSync(path.join(cwd, result));
}

for (const request of [
  { tileset: 'default', grid: GRID },
  { tileset: 'blob', grid: GRID, edge: 'different' },
  { tileset: 'caves', grid: CAVES },
  { tileset: 'default', ...town },
  { tileset: 'blob', ...town },
]) {
  test(`tmxrasterizer draws our PNG: ${request.tileset}, ${request.grid ? 'a grid' : 'a town'}`, async () => {
    const ours = await server.post('/map', { ...request, format: 'png' });
    assertSamePicture(await runTiled(request, 'tmxrasterizer', [], 'out.png'), ours.bytes);
  });
}

const wangId = (set, tile) => set.wangtiles.find((one) => one.tileid === tile).wangid;

test('the default sheet is an edge set that fades into grass', async () => {
  const [set] = (await exported({ grid: GRID })).tilesets[0].wangsets;
  assert.equal(set.type, 'edge');
  assert.deepEqual(set.colors.map((color) => color.name),
    ['grass', 'desert', 'ice', 'jungle', 'plains', 'swamp', 'road', 'water']);
  assert.equal(set.wangtiles.length, 8 * 16);
  assert.deepEqual(wangId(set, 9 * 16 + 0b1011), [1, 0, 1, 0, 8, 0, 1, 0]);
});

test('the blob sheet is a mixed set, which Tiled reads and writes back', async () => {
  const request = { tileset: 'blob', grid: GRID };
  const [set] = (await exported(request)).tilesets[0].wangsets;
  const { tiles } = (await server.get('/tiles/blob.json')).json.letters.d;
  assert.equal(set.type, 'mixed');
  assert.deepEqual(wangId(set, tiles[1]), [2, 2, 2, 2, 2, 2, 2, 1]);
  assert.deepEqual(wangId(set, tiles[4]), [1, 1, 2, 2, 2, 2, 2, 1]);
  const saved = JSON.parse(await runTiled(request, 'tiled', ['--export-map', 'json'], 'out.json'));
  assert.deepEqual(saved.tilesets[0].wangsets, [set]);
});

test('places are objects, and the map knows where it lies', async () => {
  const map = await exported(town);
  const { places } = (await server.get('/map', town)).json;
  assert.deepEqual(map.layers.map((layer) => layer.name), ['terrain', 'under_bridges', 'bridges', 'places']);
  assert.deepEqual(map.properties.map((property) => property.value), [town.x, town.y]);
  assert.deepEqual(
    map.layers[3].objects.map(({ type, name, x, y }) => [type, name, town.x + x / 30, town.y + y / 30 - 1]),
    places.map(({ kind, name, x, y }) => [kind, name, x, y]));
});
