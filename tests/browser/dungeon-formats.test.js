// What a browser and a game engine make of a dungeon's SVG and Tiled forms.
import assert from 'node:assert/strict';
import path from 'node:path';
import { after, test } from 'node:test';
import { PNG } from 'pngjs';
import { launchBrowser } from '../support/browser.js';
import { ROOT } from '../support/program.js';
import { serverFor } from '../support/server.js';

const server = await serverFor(null);
const browser = await launchBrowser();
after(() => browser.close());

const SAMPLES = [
  { style: 'rogue', seed: 1, width: 60, height: 25, locks: 1 },
  { style: 'prefab', seed: 2, rooms: 6, locks: 1, floors: 2 },
  { style: 'cave', seed: 3, width: 32, height: 20 },
];

async function openPage(t) {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(new URL('/health', server.url).href);
  return page;
}

async function drawOnCanvas(url) {
  const image = new window.Image();
  image.src = url;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas.toDataURL();
}

/** The most that a colour differs, as a mean over 4 x 4 pixels, since each smooths edges its own way. */
function widestGap(left, right) {
  const sums = new Int16Array(left.data.length / 16);
  for (let y = 0, at = 0; y < left.height; y++) {
    for (let x = 0; x < 4 * left.width; x++, at++) {
      sums[(y >> 2) * left.width + (x >> 4) * 4 + (x & 3)] += left.data[at] - right.data[at];
    }
  }
  return sums.reduce((most, sum) => Math.max(most, Math.abs(sum)), 0) / 16;
}

for (const query of SAMPLES) {
  test(`Chromium's drawing of the SVG is the PNG: ${query.style}`, async (t) => {
    const page = await openPage(t);
    const url = await page.evaluate(drawOnCanvas, `/dungeon?${new URLSearchParams({ ...query, format: 'svg' })}`);
    const drawn = PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
    const ours = PNG.sync.read((await server.get('/dungeon', { ...query, format: 'png' })).bytes);
    assert.deepEqual([drawn.width, drawn.height], [ours.width, ours.height]);
    const gap = widestGap(drawn, ours);
    assert.ok(gap < 24, `a block differs by ${gap}`);
  });
}

function loadInPhaser(url) {
  return new Promise((resolve) => {
    new window.Phaser.Game({
      type: window.Phaser.CANVAS, banner: false, audio: { noAudio: true },
      scene: {
        preload() {
          this.load.tilemapTiledJSON('map', url);
          this.load.spritesheet('sheet', '/dungeon-sheet.png', { frameWidth: 32, frameHeight: 32 });
        },
        create() {
          const map = this.make.tilemap({ key: 'map' });
          const tiles = map.addTilesetImage('dungeon', 'sheet');
          map.createLayer('ground', tiles);
          const walls = map.createLayer('walls', tiles).setCollisionByProperty({ collides: true });
          const monsters = map.createFromObjects('entities', { type: 'monster' });
          resolve({
            walls: walls.layer.data.map((row) => row.map((tile) => (tile.collides ? '#' : ' ')).join('')),
            monsters: monsters.map(({ name, x, y, texture }) => [name, x / 32 - 0.5, y / 32 - 0.5, texture.key]),
          });
        },
      },
    });
  });
}

test('Phaser collides with the walls and places the monsters', async (t) => {
  const page = await openPage(t);
  await page.addScriptTag({ path: path.join(ROOT, 'node_modules/phaser/dist/phaser.min.js') });
  const loaded = await page.evaluate(loadInPhaser, `/dungeon?${new URLSearchParams({ ...SAMPLES[0], format: 'tiled' })}`);
  const { floors, entities } = (await server.get('/dungeon', SAMPLES[0])).json;
  assert.deepEqual(loaded.walls, floors[0].tiles.map((row) => row.replace(/[^#]/g, ' ')));
  assert.ok(loaded.monsters.length);
  assert.deepEqual(loaded.monsters,
    entities.filter(({ kind }) => kind === 'monster').map(({ name, x, y }) => [name, x, y, 'sheet']));
});
