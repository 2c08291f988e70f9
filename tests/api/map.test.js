import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT, cli, outsideData, tempFolder } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';

const server = await serverFor(null);
const reference = outsideData('terrain/data');
const GRID = ['gwg', 'pgp', 'fgj'];
const GRID_FILE = '3\n3\ngwg\npgp\nfgj\n';
const MASKS = [[40, 248, 160], [62, 218, 227], [14, 141, 131]];

const world = async (query) => (await server.get('/map', { seed: 42, ...query })).json;

test('a grid gives its masks, as JSON, as a file or as a string', async () => {
  for (const body of [{ grid: GRID }, GRID_FILE, { grid: GRID_FILE }, '\ufeffGWG \r\nPGP\r\nFGJ\r\n\r\n']) {
    const reply = await server.post('/map', body);
    assert.deepEqual(reply.json, { width: 3, height: 3, grid: GRID, masks: MASKS });
    assert.equal(reply.headers['delvekit-seed'], undefined);
  }
});

test('the reply to a grid can be posted back', async () => {
  const { json } = await server.post('/map', { grid: GRID });
  assert.deepEqual((await server.post('/map', json)).json, json);
});

test('edge says what lies beyond a grid', async () => {
  const masks = async (edge) => (await server.post('/map', { grid: ['ggw'], edge })).json.masks[0];
  assert.deepEqual(await masks('same'), [0, 8, 128]);
  assert.deepEqual(await masks('different'), [247, 127, 255]);
  assert.deepEqual(await masks('wrap'), [193, 28, 221]);
});

test('text, masks and bin are the three files', async () => {
  const file = (format) => server.post(`/map?format=${format}`, 'gwg\nggw\nggg');
  assert.equal((await file('text')).text, '3\n3\ngwg\nggw\nggg\n');
  assert.match((await file('masks')).text, /^3\n3\n00001000 11101000 10100000\n00000100 00001010 /);
  const bin = await file('bin');
  assert.equal(bin.type, 'application/octet-stream');
  assert.equal(bin.bytes.toString('hex'), '330a330a08e8a00a040ae20a0004020a');
});

test('the reference files come out byte for byte', { skip: reference.skip }, async () => {
  for (const name of ['randomTerrain_8_21', 'randomTerrain_23_14', 'terrain_17_30']) {
    const grid = path.join(reference.path, `${name}.txt`);
    const expected = readFileSync(path.join(reference.path, `${name}.bin`));
    assert.deepEqual((await server.post('/map?format=bin&edge=different', readFileSync(grid))).bytes, expected);
    assert.deepEqual(cli(['map', grid, '--format', 'bin', '--edge', 'different']).bytes, expected);
  }
});

test('posted masks replace the computed ones', async () => {
  const masks = [[1, 2, 3], [4, 10, 6], [7, 8, 255]];
  assert.deepEqual((await server.post('/map', { grid: GRID, masks })).json.masks, masks);
  assertProblem(await server.post('/map', { grid: GRID, masks: masks.slice(1) }), 400, /too few rows/);
});

test('a fault in a grid has its line and column', async () => {
  const reply = await server.post('/map', '2\n3\ngwg\npxp\n');
  assertProblem(reply, 400, /line 4, column 2: unknown letter "x"/);
  assert.deepEqual([reply.json.line, reply.json.column], [4, 2]);
  assertProblem(await server.post('/map', { grid: ['gg', 'g'] }), 400, /row 2 is too short/);
  assertProblem(await server.post('/map', GRID_FILE.replaceAll('\n', '')), 400, /no line ends.*--data-binary/);
});

test('a grid may be 2048 a side over HTTP, and more on the command line', async () => {
  assert.equal((await server.post('/map', 'g'.repeat(2048))).json.width, 2048);
  assertProblem(await server.post('/map', 'g'.repeat(2049)), 422, /columns must be at most 2048/);
  assertProblem(await server.post('/map', 'g\n'.repeat(2049)), 422, /rows must be at most 2048/);
  assert.equal(cli(['map', '-', '--format', 'text'], { input: 'g'.repeat(16384) }).status, 0);
  assert.match(cli(['map', '-'], { input: 'g'.repeat(16385) }).stderr, /at most 16384/);
});

test('a parameter that would be ignored is refused', async () => {
  assertProblem(await server.post('/map?preset=islands', GRID_FILE), 400, /preset is for a generated world/);
  assertProblem(await server.post('/map?width=4', GRID_FILE), 400, /width is 4, but that of the grid is 3/);
  assertProblem(await server.get('/map', { edge: 'wrap' }), 400, /edge is for a grid/);
  assertProblem(await server.get('/map', { scale: 0.1 }), 400, /scale must be a number from 0.25 to 8/);
});

test('the default is a 64 x 64 window with a town in it', async () => {
  const { grid, masks, places, ...rest } = await world();
  assert.deepEqual(rest, { seed: '42', version: 1, preset: 'continents', x: 0, y: 0, width: 64, height: 64 });
  assert.deepEqual([grid.length, grid[0].length, masks.length, masks[0].length], [64, 64, 64, 64]);
  assert.ok(places.some((place) => place.kind === 'town'));
  for (const { x, y } of places) assert.equal(grid[y][x], 'r');
});

test('each option changes the world', async () => {
  const options = [{}, { seed: 43 }, { preset: 'islands' }, { scale: 1.5 }, { sea_level: 0.4 }, { x: 1 }, { y: -1 }];
  const grids = await Promise.all(options.map(async (query) => (await world(query)).grid.join()));
  assert.equal(new Set(grids).size, options.length);
  assert.deepEqual(await world({ scale: 1, sea_level: 0.5 }), await world());
});

test('four windows equal one, at negative coordinates and a billion cells out', async () => {
  for (const [x, y] of [[-100, -100], [1e9 - 100, -1e9 - 100]]) {
    const options = { preset: 'highlands', width: 100, height: 100 };
    const whole = await world({ ...options, x, y, width: 200, height: 200 });
    const [nw, ne, sw, se] = await Promise.all([[0, 0], [100, 0], [0, 100], [100, 100]]
      .map(([dx, dy]) => world({ ...options, x: x + dx, y: y + dy })));
    for (const key of ['grid', 'masks']) {
      const beside = (west, east) => west[key].map((row, i) => row.concat(east[key][i]));
      assert.deepEqual([...beside(nw, ne), ...beside(sw, se)], whole[key]);
    }
    const places = [nw, ne, sw, se].flatMap((part) => part.places).sort((a, b) => a.y - b.y || a.x - b.x);
    assert.ok(places.length > 0);
    assert.deepEqual(places, whole.places);
  }
});

test("a world's grid file, posted back, has the same masks inside its border", async () => {
  const { text } = await server.get('/map', { seed: 42, format: 'text' });
  const inside = ({ masks }) => masks.slice(1, -1).map((row) => row.slice(1, -1));
  assert.deepEqual(inside((await server.post('/map', text)).json), inside(await world()));
});

test('the sheet format is the PNG that the server serves', async () => {
  assert.deepEqual(cli(['map', '--format', 'sheet', '--tileset', 'blob']).bytes,
    (await server.get('/tiles/blob.png')).bytes);
});

test('the examples in the API description are real replies', async () => {
  const { paths } = JSON.parse(readFileSync(path.join(ROOT, 'openapi/openapi.json'), 'utf8'));
  const { examples } = paths['/map'].get.responses[200].content['application/json'];
  assert.deepEqual((await server.get(examples.world.summary)).json, examples.world.value);
  assert.deepEqual((await server.post('/map', { grid: GRID })).json, examples.grid.value);
});

test('`map FILE` prints masks, and draws from a saved mask file of either kind', () => {
  const cwd = tempFolder({ 'grid.txt': GRID_FILE });
  const map = (...words) => cli(['map', 'grid.txt', ...words], { cwd });
  assert.match(map().stdout, /^3\n3\n00101000 11111000 10100000\n/);
  const rimmed = map('--edge', 'different', '--format', 'html').stdout;
  assert.notEqual(rimmed, map('--format', 'html').stdout);
  for (const format of ['masks', 'bin']) {
    assert.equal(map('--edge', 'different', '--format', format, '-o', 'saved').status, 0);
    assert.equal(map('--masks', 'saved', '--format', 'html').stdout, rimmed);
  }
});

test('the command names the file at fault', () => {
  const cwd = tempFolder({ 'bad.txt': 'gg\ngx\n', 'good.txt': 'gg\n', 'masks.txt': '00000000 2\n' });
  const grid = cli(['map', 'bad.txt'], { cwd });
  assert.equal(grid.status, 1);
  assert.match(grid.stderr, /bad\.txt: line 2, column 2: unknown letter "x"/);
  assert.match(cli(['map', 'good.txt', '--masks', 'masks.txt'], { cwd }).stderr, /masks\.txt: line 1, column 10: .*eight binary digits/);
});
