import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { cli, outsideData, ROOT, tempFolder } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';
import { assertSamePicture, CAVES, cavesFolder, HOSTILE, windowRound } from '../support/tiles.js';

const data = tempFolder(cavesFolder());
const server = await serverFor(null, ['--data', data]);
const reference = outsideData('terrain/data');
const referenceFile = (name) => path.join(reference.path, name);

const classesOf = (html) => [...html.matchAll(/class="([^"]*)"/g)].map((match) => match[1]);

/** Each class's declarations, sorted. */
function rulesOf(css) {
  return Object.fromEntries([...css.matchAll(/\.(\w+)\s*\{([^}]*)\}/g)]
    .map(([, name, body]) => [name, body.split(';').map((part) => part.trim()).filter(Boolean).sort()]));
}

test('both layouts have the classes of the reference page', { skip: reference.skip }, async () => {
  const expected = classesOf(readFileSync(referenceFile('terrain_17_30.html'), 'utf8'));
  assert.equal(expected.length, 510);
  const body = readFileSync(referenceFile('terrain_17_30.txt'));
  for (const [layout, cell] of [['div', /<div class/g], ['table', /<td class/g]]) {
    const page = await server.request('POST', '/map', { query: { format: 'html', layout }, body });
    assert.deepEqual(classesOf(page.text), expected);
    assert.equal(page.text.match(cell).length, 510);
  }
});

test('a saved mask file gives those classes too', { skip: reference.skip }, () => {
  const expected = classesOf(readFileSync(referenceFile('terrain_17_30.html'), 'utf8'));
  const grid = referenceFile('terrain_17_30.txt');
  for (const format of ['masks', 'bin']) {
    const saved = path.join(tempFolder({ saved: cli(['map', grid, '--format', format]).bytes }), 'saved');
    const page = cli(['map', grid, '--masks', saved, '--edge', 'different', '--format', 'html']);
    assert.deepEqual(classesOf(page.stdout), expected);
  }
});

test('the reference mask files give the map a rim', { skip: reference.skip }, () => {
  for (const name of ['terrain_17_30', 'randomTerrain_8_21', 'randomTerrain_23_14']) {
    const words = ['map', referenceFile(`${name}.txt`), '--format', 'html'];
    const page = cli([...words, '--masks', referenceFile(`${name}.bin`)]).stdout;
    assert.match(classesOf(page)[0], /^._1_._._1$/);
    assert.equal(page, cli([...words, '--edge', 'different']).stdout);
  }
});

test('the stylesheet has the rules of the reference one', { skip: reference.skip }, async () => {
  const expected = rulesOf(readFileSync(referenceFile('tiles.css'), 'utf8'));
  assert.equal(Object.keys(expected).length, 176);
  assert.deepEqual(rulesOf((await server.get('/map', { format: 'css', sheet_url: 'tiles.png' })).text), expected);
});

test('a sheet is served as it is in its pack, and can be cached', async () => {
  const sheet = await server.get('/tiles/Default.png');
  assert.ok(sheet.bytes.equals(readFileSync(path.join(ROOT, 'data/tiles/default/default.png'))));
  assert.equal((await server.get('/tiles/default.png', {}, { 'if-none-match': sheet.headers.etag })).status, 304);
  assert.ok((await server.get('/tiles/caves.png')).bytes.equals(cavesFolder()['tiles/caves/art.png']));
  assertProblem(await server.get('/tiles/blub.png'), 404, /blob/);
  assertProblem(await server.get('/tiles/blub.json'), 404, /blob/);
});

test('another alphabet has classes that CSS allows, placed inside margin and spacing', async () => {
  const rules = rulesOf((await server.get('/map', { format: 'css', tileset: 'caves' })).text);
  assert.deepEqual(rules.x31_0_0_0_0, ['background-position: -213px -87px', 'background: url(tiles/caves.png)',
    'height: 10px', 'overflow: hidden', 'width: 12px']);
  assert.equal(rules.x23_1[0], 'background-position: -17px -15px');
  const page = await server.post('/map', { grid: CAVES, tileset: 'caves', format: 'html' });
  for (const name of classesOf(page.text).join(' ').split(' ')) assert.ok(rules[name], name);
});

test('a set must have the letters of the map', async () => {
  assertProblem(await server.get('/map', { seed: 1, tileset: 'caves', format: 'png' }), 422, /"caves" draws only/);
  assert.equal((await server.post('/map', { grid: ['gw'], tileset: 'caves' })).json.code, 'bad_content');
});

test('a picture that is too large is refused', async () => {
  assertProblem(await server.get('/map', { width: 267, height: 267, format: 'png' }), 422, /64/);
});

test('pictures of windows join, even when the seam runs beside a bridge', async () => {
  const { bridge } = (await server.get('/tiles/default.json')).json.letters.r;
  for (const [deck, along, side] of [[bridge.north_south, 'x', 'width'], [bridge.east_west, 'y', 'height']]) {
    const place = await windowRound(server, (map) => {
      const found = map.overlays.find((overlay) => overlay.tile === deck);
      return found && { x: found.column, y: found.row };
    });
    for (const tileset of ['default', 'blob']) {
      const picture = async (query) => (await server.get('/map', { ...place, ...query, tileset, format: 'png' })).bytes;
      const whole = PNG.sync.read(await picture({}));
      const skipped = place[side] / 2 + 1;
      const part = await picture({ [along]: place[along] + skipped, [side]: place[side] - skipped });
      const { width, height } = PNG.sync.read(part);
      const corner = new PNG({ width, height });
      PNG.bitblt(whole, corner, whole.width - width, whole.height - height, width, height, 0, 0);
      assertSamePicture(part, PNG.sync.write(corner));
    }
  }
});

test('hostile text stays text', async () => {
  assert.equal((await server.get('/tiles/caves.json')).json.letters['.'].name, HOSTILE);
  const css = (await server.get('/map', { format: 'css', sheet_url: `a.png); } ${HOSTILE}\n` })).text;
  assert.equal(Object.keys(rulesOf(css)).length, 176);
  assert.doesNotMatch(css, /[<>"'\\]|a\.png\)/);
  const tiled = await server.post('/map', { grid: CAVES, tileset: 'caves', format: 'tiled', sheet_url: HOSTILE });
  assert.equal(tiled.json.tilesets[0].image, HOSTILE);
  assert.equal(tiled.json.tilesets[0].wangsets[0].colors.filter((color) => color.name === HOSTILE).length, 1);
});

test('check passes the bundled sets, and names the line of a fault', () => {
  const good = cli(['check', 'data/tiles/default', 'data/tiles/blob', path.join(data, 'tiles/caves')]);
  assert.equal(good.status, 0);
  assert.doesNotMatch(good.stdout + good.stderr, /warning:/);
  const json = '{"tile_size": 20,\n"letters": {"a": {"scheme": "blob", "row": 4}}}';
  const bad = cli(['check', tempFolder({ ...cavesFolder(), 'tiles/caves/tileset.json': json })]);
  assert.equal(bad.status, 1);
  assert.match(bad.stdout + bad.stderr, /tileset\.json:2: error: letter "a" needs 47 tiles/);
});
