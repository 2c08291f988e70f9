// The atlas, and the options of a map's PNG. tests/browser/atlas.test.js measures the atlas's names.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { cli, tempFolder } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';
import { cavesFolder } from '../support/tiles.js';

const server = await serverFor(null, ['--data', tempFolder(cavesFolder())]);
const get = (query) => server.get('/map', { seed: 42, ...query });
const atlas = async (query) => (await get({ format: 'atlas', ...query })).text;
const picture = async (query) => PNG.sync.read((await get({ format: 'png', ...query })).bytes);
const texts = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);
const pixel = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];

test('an atlas of 256 x 256 names every place once, in under 2 MB', async () => {
  for (const preset of ['continents', 'islands', 'highlands', 'desert', 'arctic', 'tropics']) {
    const query = { preset, width: 256, height: 256 };
    const reply = await get({ format: 'atlas', overlay: 'hex', ...query });
    assert.equal(reply.type, 'image/svg+xml');
    assert.ok(reply.bytes.length < 2e6, preset);
    const names = (await get(query)).json.places.map(({ name }) => name);
    assert.deepEqual(texts(reply.text).filter((text) => names.includes(text)).sort(), names.sort());
  }
});

test('the largest atlas marks every place and names nearly every town', async () => {
  const query = { width: 2048, height: 2048 };
  const svg = await atlas(query);
  const { places } = (await get(query)).json;
  assert.equal(svg.match(/<\/title><\/use>/g).length, places.length);
  const towns = places.filter(({ kind }) => kind === 'town').length;
  assert.ok(svg.match(/font-weight="bold"/g).length > 0.98 * towns);
});

test('an overlay is numbered by column and row, and the scale says its size', async () => {
  const numbers = (svg) => texts(svg).filter((text) => /^\d{4}$/.test(text));
  assert.deepEqual(numbers(await atlas()), []);
  const squares = await server.post('/map', { format: 'atlas', overlay: 'square', grid: Array(40).fill('g'.repeat(60)) });
  assert.match(squares.text, /One square is 5 miles across/);
  assert.deepEqual(numbers(squares.text), Array.from({ length: 12 * 8 },
    (_, i) => [Math.floor(i / 8) + 1, i % 8 + 1].map((part) => String(part).padStart(2, '0')).join('')));
  const hexes = await atlas({ overlay: 'hex', width: 256, height: 256 });
  assert.match(hexes, /One hex is 6 miles across/);
  assert.equal(new Set(numbers(hexes)).size, numbers(hexes).length);
  assert.ok(numbers(hexes).length > 0.95 * (256 / 6) * (256 / 5.2));
});

test('the print theme has only greys', async () => {
  const isGrey = (color) => /^#(\w\w?)\1\1$/.test(color);
  const colors = async (theme) => (await atlas({ theme })).match(/(?<=(fill|stroke)=")#\w+/g);
  assert.ok((await colors('print')).every(isGrey));
  assert.ok(!(await colors('blueprint')).some(isGrey));
});

test('labels=false leaves no name in an atlas, for the players', async () => {
  const svg = await atlas({ labels: false });
  const { places } = (await get()).json;
  assert.ok(places.length);
  for (const { name } of places) assert.ok(!svg.includes(name), name);
});

test('a title stays text', async () => {
  assert.ok(texts(await atlas({ title: '</text><script>&é' })).includes('&lt;/text&gt;&lt;script&gt;&amp;é'));
});

test('the command line gives the same atlas, and refuses one that is too large', async () => {
  assert.equal(cli(['map', '--seed', '42', '--format', 'atlas']).stdout, await atlas());
  assert.match(cli(['map', '--width', '2049', '--height', '1', '--format', 'atlas']).stderr, /at most 2048 cells a side/);
});

test('an atlas names a letter that it cannot draw', async () => {
  assertProblem(await server.post('/map', { format: 'atlas', tileset: 'caves', grid: ['#.'] }), 422, /letter "#"/);
});

test('a parameter of another format is refused', async () => {
  for (const query of [{ tile_size: 8 }, { labels: true }, { overlay: 'hex' }, { theme: 'print', format: 'png' },
    { title: 'Home' }, { tile_size: 8, format: 'atlas' }]) {
    assertProblem(await get(query), 400, new RegExp(`^${Object.keys(query)[0]} needs format=`));
  }
  assertProblem(await get({ include: 'height', format: 'text' }), 400, /need format=json/);
  assertProblem(await server.post('/map', { grid: ['g'], include: ['moisture'] }), 400, /only a generated world/);
});

test('tile_size averages pixels when smaller, and repeats them when a multiple', async () => {
  const window = { x: 20, y: 20, width: 20, height: 12 };
  const [half, usual, double] = await Promise.all([15, 30, 60].map((size) => picture({ ...window, tile_size: size })));
  assert.deepEqual(usual.data, (await picture(window)).data);
  assert.deepEqual([half.width, half.height, double.width], [300, 180, 1200]);
  // The top rows have no mark or bridge, which are resized apart from their ground.
  for (let y = 0; y < 30; y++) {
    for (let x = 0; x < half.width; x++) {
      const four = [0, 1, 2, 3].map((i) => pixel(usual, 2 * x + i % 2, 2 * y + (i >> 1)));
      assert.deepEqual(pixel(half, x, y), [0, 1, 2, 3].map((c) => Math.round(four.reduce((sum, p) => sum + p[c], 0) / 4)));
      assert.deepEqual(pixel(double, 4 * x + 1, 4 * y + 1), four[0]);
    }
  }
});

test('400 x 300 cells fit with the tile_size that the refusal names', async () => {
  const query = { format: 'png', width: 400, height: 300 };
  assertProblem(await get(query), 422, /largest tile_size that fits is 23$/);
  assertProblem(await get({ ...query, tile_size: 24 }), 422, /is 23$/);
  const { bytes } = await get({ ...query, tile_size: 23, labels: true });
  assert.deepEqual([bytes.readUInt32BE(16), bytes.readUInt32BE(20)], [9200, 6900]);
});

test('labels are drawn beside every place, and nowhere else', async () => {
  const SIZE = 10;
  const query = { width: 120, height: 100, tile_size: SIZE };
  const [plain, named] = [await picture(query), await picture({ ...query, labels: true })];
  const { places } = (await get({ width: 120, height: 100 })).json;
  const labelled = new Set();
  for (let i = 0; i < plain.data.length; i += 4) {
    if (plain.data.readUInt32BE(i) === named.data.readUInt32BE(i)) continue;
    const [x, y] = [i / 4 % plain.width / SIZE, i / 4 / plain.width / SIZE].map(Math.floor);
    const near = places.filter((place) => Math.abs(place.x - x) < 25 && Math.abs(place.y - y) < 4);
    assert.ok(near.length && near.every((place) => place.x !== x || place.y !== y), `${x}, ${y}`);
    near.forEach((place) => labelled.add(place));
  }
  assert.ok(places.length > 2);
  assert.equal(labelled.size, places.length);
});
