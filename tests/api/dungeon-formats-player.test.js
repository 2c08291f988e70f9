// `view=player` gives nothing away in a picture or an export. Each thing looked for is first found
// in the full view, so that no check can pass by looking in the wrong place.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { serverFor } from '../support/server.js';

const server = await serverFor(null);
const SIZE = 8;
const VIOLET = '76449c';
const TRAPPED = 'd0382c';
const PAPER = 'efe6d0';

/** Dungeons that each have a secret door, a hidden room and a trap. */
const samples = [];
for (let n = 0; samples.length < 3; n++) {
  assert.ok(n < 60, 'too few seeds give secrets');
  const query = { style: 'prefab', seed: `hush-${n}`, rooms: 24, secrets: 6, locks: 1 };
  const { json } = await server.get('/dungeon', query);
  const traps = json.entities.filter(({ kind }) => kind === 'trap');
  const hidden = json.rooms.filter((room) => room.hidden);
  if (traps.length && hidden.length) samples.push({ query, json, traps, hidden });
}

/** The full view, then the players'. */
const views = (query, more) => Promise.all(['full', 'player'].map((view) => server.get('/dungeon', { ...query, ...more, view })));

function colorAt(picture, { x, y }, [dx, dy] = [SIZE / 2, SIZE / 2]) {
  const at = 4 * ((y * SIZE + dy) * picture.width + x * SIZE + dx);
  return picture.data.subarray(at, at + 3);
}

for (const { query, json, traps, hidden } of samples) {
  const secretDoors = json.doors.filter((door) => door.secret);
  const seen = (await server.get('/dungeon', { ...query, view: 'player' })).json.floors[0].tiles;
  const nearSeen = ({ x, y }) => [-1, 0, 1].some((dy) => seen[y + dy]?.slice(Math.max(x - 1, 0), x + 2).trim());
  const hiddenTiles = json.floors[0].tiles.flatMap((row, y) => [...row].flatMap((tile, x) =>
    (tile === '.' && !nearSeen({ x, y }) ? [{ x, y }] : [])));

  test(`png and the uvtt picture: ${query.seed}`, async () => {
    const options = { legend: false, tile_size: SIZE };
    const [full, player] = (await views(query, { ...options, format: 'png' })).map(({ bytes }) => PNG.sync.read(bytes));
    const battle = PNG.sync.read(Buffer.from((await views(query, { ...options, format: 'uvtt' }))[1].json.image, 'base64'));
    const signs = [
      [hiddenTiles, (picture, tile) => colorAt(picture, tile).toString('hex') !== PAPER],
      [secretDoors, (picture, door) => (([, green, blue]) => blue > green + 30)(colorAt(picture, door, [1, 2]))],
      [traps, (picture, trap) => (([red, green]) => red > green + 20)(colorAt(picture, trap, [4, 1]))],
    ];
    for (const [places, shows] of signs) {
      assert.ok(places.some((place) => shows(full, place)), String(shows));
      for (const picture of [player, battle]) assert.deepEqual(places.filter((place) => shows(picture, place)), []);
    }
  });

  test(`svg: ${query.seed}`, async () => {
    const [full, player] = await views(query, { format: 'svg' });
    for (const sign of [VIOLET, TRAPPED, ...traps.map(({ type }) => `>${type}<`)]) {
      assert.ok(full.text.includes(sign), sign);
      assert.ok(!player.text.includes(sign), sign);
    }
  });

  test(`tiled: ${query.seed}`, async () => {
    const [full, player] = await views(query, { format: 'tiled' });
    for (const sign of ['"secret"', '"hidden"', '"trap"', '"items"', ...hidden.map(({ template }) => template)]) {
      assert.ok(full.text.includes(sign), sign);
      assert.ok(!player.text.includes(sign), sign);
    }
    for (const { x, y } of [...hiddenTiles, ...secretDoors]) {
      assert.notEqual(full.json.layers[0].data[y * json.width + x], 0);
      assert.equal(player.json.layers[0].data[y * json.width + x], 0);
    }
  });

  test(`uvtt: ${query.seed}`, async () => {
    const [full, player] = (await views(query, { format: 'uvtt', tile_size: 4 })).map((reply) => reply.json);
    const inRock = (file) => [...file.line_of_sight.flat(), ...[...file.lights, ...file.portals].map(({ position }) => position)]
      .filter(({ x, y }) => seen[Math.floor(y)][Math.floor(x)] === ' ');
    assert.notDeepEqual(inRock(full), []);
    assert.deepEqual(inRock(player), []);
    assert.equal(player.portals.length, full.portals.length - secretDoors.length);
  });
}

test('no body holds the seed, and the header does', async () => {
  const { query } = samples[0];
  for (const format of ['svg', 'png', 'tiled', 'uvtt']) {
    const reply = await server.get('/dungeon', { ...query, format, view: 'player', tile_size: 4 });
    assert.equal(reply.headers['delvekit-seed'], query.seed);
    assert.ok(!reply.bytes.includes(query.seed), format);
  }
});
