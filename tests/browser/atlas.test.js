import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchBrowser } from '../support/browser.js';
import { serverFor } from '../support/server.js';

const server = await serverFor(null);
const browser = await launchBrowser();
after(() => browser.close());

async function open(query) {
  const page = await browser.newPage();
  await page.goto(`${server.url}/map?${new URLSearchParams({ format: 'atlas', ...query })}`);
  assert.equal(await page.locator('parsererror').count(), 0);
  return page;
}

/** Runs in the page. Gives the pairs of texts, or of a text and a place's mark, that overlap. */
function collisions() {
  const boxOf = (element) => ({ element, box: element.getBoundingClientRect() });
  const texts = [...document.querySelectorAll('text')].map(boxOf);
  const marks = [...document.querySelectorAll('use:has(title)')].map(boxOf);
  const sheet = document.documentElement.getBoundingClientRect();
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return texts.flatMap(({ element, box }, i) => [
    ...[...texts.slice(i + 1), ...marks].filter((other) => overlap(box, other.box)).map((other) => other.element.textContent),
    ...box.left < sheet.left || box.right > sheet.right || box.top < sheet.top || box.bottom > sheet.bottom ? ['the edge'] : [],
  ].map((other) => `${element.textContent} and ${other}`));
}

test('no text covers another or a mark, or leaves the sheet', async () => {
  for (const query of [{ seed: 1, width: 32, height: 32, x: 16, y: 10, overlay: 'square', title: 'W'.repeat(200) },
    { seed: 2, width: 120, height: 80, overlay: 'hex', theme: 'print' },
    { seed: 3, width: 2048, height: 32, x: -2e9, theme: 'blueprint' },
    { seed: 4, width: 32, height: 700, y: 1999999000 },
    { seed: 5, width: 320, height: 320, preset: 'highlands' }]) {
    const page = await open(query);
    assert.deepEqual(await page.evaluate(collisions), [], JSON.stringify(query));
    await page.close();
  }
});

test('the coast agrees with the grid, and every place stands on land', async () => {
  const query = { seed: 42, width: 128, height: 128 };
  const { grid, places } = (await server.get('/map', query)).json;
  const page = await open(query);
  const sea = await page.evaluate(({ width, height }) => {
    const coast = document.querySelector('[id$=coast]');
    const cell = document.querySelector('[id$=frame] rect').width.baseVal.value / width;
    return Array.from({ length: height }, (_, y) => Array.from({ length: width },
      (_unused, x) => coast.isPointInFill({ x: (x + 0.5) * cell, y: (y + 0.5) * cell })));
  }, query);
  const seen = { w: 0, land: 0 };
  for (let y = 1; y < query.height - 1; y++) {
    for (let x = 1; x < query.width - 1; x++) {
      const round = [-1, 0, 1].map((dy) => grid[y + dy].slice(x - 1, x + 2)).join('');
      if (!/^(w+|[^w]+)$/.test(round)) continue;
      assert.equal(sea[y][x], round[0] === 'w', `${x}, ${y}`);
      seen[sea[y][x] ? 'w' : 'land']++;
    }
  }
  assert.ok(seen.w > 1000 && seen.land > 1000);
  assert.deepEqual(places.filter(({ x, y }) => sea[y][x]), []);
});
