// The keyed dungeon in a browser: on paper, and on a phone.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchBrowser } from '../support/browser.js';
import { serverFor } from '../support/server.js';

const server = await serverFor(null);
const browser = await launchBrowser();
after(() => browser.close());

const PIXELS_PER_MM = 96 / 25.4;
/** What is left inside the page's margins, in millimetres. */
const PAPERS = { A4: [184, 269], Letter: [190, 251] };

async function open(t, query, viewport) {
  const page = await browser.newPage({ viewport });
  t.after(() => page.close());
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  // The layout is the same in every theme, and this one has least to draw.
  await page.goto(new URL(`/dungeon?format=html&theme=print&${query}`, server.url).href);
  assert.equal(requests.length, 1, String(requests));
  return page;
}

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);

for (const [paper, size] of Object.entries(PAPERS)) {
  test(`on ${paper}, every map and every room fits on one page`, async (t) => {
    const [width, height] = size.map((mm) => Math.floor(mm * PIXELS_PER_MM));
    for (const query of ['seed=1&style=prefab&rooms=20&floors=2&locks=2', 'seed=1&style=cave&width=30&height=120']) {
      const page = await open(t, query, { width, height });
      await page.emulateMedia({ media: 'print' });
      assert.equal(await overflow(page), 0);
      const heights = await page.locator('figure, article').evaluateAll((all) => all.map((one) => one.getBoundingClientRect().height));
      assert.ok(heights.length > 3 && Math.max(...heights) < height, String(heights));
      const pages = (await page.pdf({ format: paper })).toString('latin1').match(/\/Type \/Page\b/g).length;
      assert.ok(pages >= 2 && pages <= 9, `${pages} pages`);
    }
  });
}

test('on a phone only the map scrolls sideways, and an exit is a link to its room', async (t) => {
  const page = await open(t, 'seed=1&style=prefab&locks=2', { width: 360, height: 700 });
  assert.equal(await overflow(page), 0);
  const exit = page.locator('#room-0 a').first();
  const [, id] = (await exit.textContent()).split(' ');
  await exit.click();
  assert.match(await page.locator(':target h3').textContent(), new RegExp(`^${id}\\. `));
});
