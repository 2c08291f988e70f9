// Tile sets, maps and pictures for the tests of map pictures.
import assert from 'node:assert/strict';
import { PNG } from 'pngjs';

export const HOSTILE = '</style><script>window.hacked=1</script>"\'\\&{}';

/** Every letter of generated maps, with bridges both ways. */
export const GRID = [
  'wwiiimmhggg',
  'wgffgmhwgjj',
  'wgrrrrrrrjj',
  'wgrgpggwgss',
  'wwrwwwwwgss',
  'dgrppdgggww',
];

/** A grid for the set of cavesFolder(). */
export const CAVES = ['##..~.#', '#..===#', '#1..~##', '###.~~#'];

/** 16 x 8 tiles of 12 x 10 pixels, no two pixels alike, with a margin of 3 and a spacing of 2. */
function cavesSheet() {
  const sheet = new PNG({ width: 228, height: 100 });
  for (let y = 0; y < sheet.height; y++) {
    for (let x = 0; x < sheet.width; x++) sheet.data.set([x, y, (x * y) % 256, 255], 4 * (y * sheet.width + x));
  }
  return PNG.sync.write(sheet);
}

/** The files of a data folder with a tile set of that name, in an alphabet of its own. */
export function cavesFolder(name = 'caves') {
  return {
    [`tiles/${name}/art.png`]: cavesSheet(),
    [`tiles/${name}/tileset.json`]: JSON.stringify({
      tile_size: [12, 10],
      margin: 3,
      spacing: 2,
      ground: '.',
      letters: {
        '.': { name: HOSTILE, scheme: 'fixed', column: 1, variants: [2, 3] },
        '1': { scheme: 'fixed', tiles: [127] },
        '#': { name: 'wall', scheme: 'blob', row: 1 },
        '~': { name: 'stream', scheme: 'sides', row: 4, joins: '#' },
        '=': { scheme: 'sides', row: 5, bridge: { over: '~', east_west: 4, north_south: 5 } },
      },
    }),
  };
}

/** A small generated window round the first thing that `find` sees in a large one. */
export async function windowRound(server, find) {
  const { json } = await server.get('/map', { seed: 'tiles', width: 512, height: 512, include: 'tiles' });
  const found = find(json);
  assert.ok(found, 'the large window has no such thing');
  return { seed: 'tiles', x: found.x - 8, y: found.y - 6, width: 16, height: 12 };
}

export const aTown = (map) => map.places.find((place) => place.kind === 'town');

/** Fails unless two PNG files hold the same pixels. */
export function assertSamePicture(actualBytes, expectedBytes) {
  const [actual, expected] = [actualBytes, expectedBytes].map((bytes) => PNG.sync.read(bytes));
  assert.deepEqual([actual.width, actual.height], [expected.width, expected.height]);
  if (actual.data.equals(expected.data)) return;
  const pixel = actual.data.findIndex((byte, at) => byte !== expected.data[at]) >> 2;
  assert.fail(`the pictures differ at ${pixel % actual.width}, ${Math.floor(pixel / actual.width)}`);
}
