// Every way of showing a map in a browser gives the pixels of our own PNG.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { PNG } from 'pngjs';
import { launchBrowser } from '../support/browser.js';
import { ROOT, tempFolder } from '../support/program.js';
import { serverFor } from '../support/server.js';
import { assertSamePicture, aTown, CAVES, cavesFolder, GRID, windowRound } from '../support/tiles.js';

const ODD_NAME = '<img src=x onerror=hacked=1>\'")';
const server = await serverFor(null, ['--data', tempFolder({ ...cavesFolder(), ...cavesFolder(ODD_NAME) })]);
const browser = await launchBrowser();
after(() => browser.close());

const town = await windowRound(server, aTown);
const requests = [{ tileset: 'default', grid: GRID }, { tileset: ODD_NAME, grid: CAVES }, { tileset: 'blob', ...town }];
const mapAs = (request, format) => server.post('/map', { ...request, format });
const fromDataUrl = (url) => Buffer.from(url.split(',')[1], 'base64');

async function openPage(t, url) {
  const page = await browser.newPage({ viewport: { width: 600, height: 400 } });
  t.after(() => page.close());
  if (url) await page.goto(new URL(url, server.url).href);
  return page;
}

test('a saved page, in either layout, needs nothing else', async (t) => {
  const page = await openPage(t);
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  for (const request of requests) {
    for (const layout of ['div', 'table']) {
      await page.setContent((await mapAs({ ...request, layout }, 'html')).text);
      await page.addStyleTag({ content: '#map > b { display: none; }' });
      assertSamePicture(await page.locator('#map').screenshot(), (await mapAs(request, 'png')).bytes);
      assert.equal(await page.locator('script, img').count(), 0);
    }
  }
  assert.deepEqual(fetched.filter((url) => !url.startsWith('data:')), []);
});

test('a served page shows its picture and names its places', async (t) => {
  const page = await openPage(t, `/map?${new URLSearchParams({ ...town, format: 'html' })}`);
  const { places } = (await mapAs(town, 'json')).json;
  assert.deepEqual(await page.locator('#map > b').allTextContents(), places.map((place) => place.name));
  await page.locator('#map > b').evaluateAll((names) => names.forEach((name) => name.remove()));
  assertSamePicture(await page.locator('#map').screenshot(), (await mapAs(town, 'png')).bytes);
});

test('the stylesheet finds its sheet on the server', async (t) => {
  const page = await openPage(t, '/health');
  const query = new URLSearchParams({ format: 'css', tileset: ODD_NAME });
  await page.setContent(`<link rel="stylesheet" href="/map?${query}"><div class="x31_0_0_0_0"></div>`);
  assertSamePicture(await page.locator('.x31_0_0_0_0').screenshot(),
    (await mapAs({ tileset: ODD_NAME, grid: ['1'] }, 'png')).bytes);
});

test('the drawing code in the manual draws a window', async (t) => {
  const manual = readFileSync(path.join(ROOT, 'docs/tilesets.md'), 'utf8');
  const [, code] = manual.match(/```js\n(async function drawWindow[^]*?)```/);
  const page = await openPage(t, '/health');
  await page.addScriptTag({ content: code });
  const drawn = await page.evaluate(async ([url, query]) => {
    const canvas = document.createElement('canvas');
    await window.drawWindow(canvas, url, query);
    return canvas.toDataURL();
  }, [new URL(server.url).origin, requests[2]]);
  assertSamePicture(fromDataUrl(drawn), (await mapAs(requests[2], 'png')).bytes);
});

/** Runs in the page. */
function playInPhaser({ tiled, sheet, width, height }) {
  const [{ name, tilewidth, tileheight, margin, spacing }] = tiled.tilesets;
  return new Promise((resolve) => {
    new window.Phaser.Game({
      type: window.Phaser.CANVAS, width, height, antialias: false, roundPixels: false, banner: false, audio: { noAudio: true },
      scene: {
        preload() {
          this.load.tilemapTiledJSON('map', tiled);
          this.load.spritesheet('sheet', sheet, { frameWidth: tilewidth, frameHeight: tileheight, margin, spacing });
        },
        create() {
          const map = this.make.tilemap({ key: 'map' });
          const tiles = map.addTilesetImage(name, 'sheet');
          const [terrain] = map.getTileLayerNames().map((layer) => map.createLayer(layer, tiles));
          if (map.getObjectLayer('places')) map.createFromObjects('places', {});
          const letters = terrain.layer.data.map((row) => row.map((tile) => tile.properties.letter).join(''));
          this.game.events.once('postrender', () => resolve({ letters, picture: this.game.canvas.toDataURL() }));
        },
      },
    });
  });
}

for (const request of requests) {
  test(`Phaser loads and draws the Tiled export: ${request.tileset}`, async (t) => {
    const page = await openPage(t, '/health');
    const complaints = [];
    page.on('console', (message) => message.type() === 'warning' && complaints.push(message.text()));
    await page.addScriptTag({ path: path.join(ROOT, 'node_modules/phaser/dist/phaser.min.js') });
    const ours = (await mapAs(request, 'png')).bytes;
    const { width, height } = PNG.sync.read(ours);
    const { letters, picture } = await page.evaluate(playInPhaser, {
      tiled: (await mapAs(request, 'tiled')).json,
      sheet: `/tiles/${encodeURIComponent(request.tileset)}.png`,
      width,
      height,
    });
    assert.deepEqual(letters, (await mapAs(request, 'json')).json.grid);
    assertSamePicture(fromDataUrl(picture), ours);
    assert.deepEqual(complaints.filter((text) => !text.includes('willReadFrequently')), []);
  });
}
