// Cards and the odds page, as a browser lays them out.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchBrowser } from '../support/browser.js';
import { tempFolder } from '../support/program.js';
import { serverFor } from '../support/server.js';

const NAMES = ['W'.repeat(90), 'Mammoth Wombat Warmonger '.repeat(4).trim(), '竜王の剣'.repeat(9),
  '<img src=x onerror=alert(1)></style></text>', 'Ж'.repeat(50)];
const awkward = {
  items: NAMES.map((name) => ({ name, defense: 1000000, stats: [{ stat: name, value: 5 }] })),
  classes: [{ name: 'all', always: NAMES }],
  monsters: NAMES.map((name) => ({ name, type: name, class: 'all' })),
  banners: [{ name: NAMES[3], group: NAMES[0], tiers: [
    { name: 'W'.repeat(30), chance: 0.3, hard: 5, drop: 'all', featured: { drop: NAMES[3], chance: 0.5, guarantee: 2 } },
    { name: '<b>low</b>', drop: NAMES[0] }] }],
};
const data = tempFolder({ 'loot/awkward/loot.json': JSON.stringify(awkward) });
const server = await serverFor(null, ['--data', data]);
const browser = await launchBrowser();
after(() => browser.close());

/** Opens a page, and fails the test if that fetches anything else. */
async function open(t, path, options) {
  const page = await browser.newPage(options);
  const fetched = [];
  page.on('request', (request) => request.url().startsWith('data:') || fetched.push(request.url()));
  await page.goto(new URL(path, server.url).href);
  t.after(() => page.close());
  assert.deepEqual(fetched.filter((url) => !url.endsWith('/favicon.ico')), [page.url()]);
  return page;
}

for (const pack of ['default', 'classic', 'scifi', 'awkward']) {
  test(`no text on ${pack} cards overlaps other text or leaves the picture`, async (t) => {
    const page = await open(t, `/loot?pack=${pack}&seed=1&count=20&format=svg`);
    const [picture, ...lines] = await page.locator('svg, text').evaluateAll((nodes) =>
      nodes.map((node) => ({ text: node.textContent, ...node.getBoundingClientRect().toJSON() })));
    assert.ok(lines.length > 100);
    for (const [i, a] of lines.entries()) {
      assert.ok(a.left >= picture.left && a.right <= picture.right - 16 && a.bottom <= picture.bottom, a.text);
      const hit = lines.slice(0, i).find((b) =>
        a.left < b.right && b.left < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom);
      assert.equal(hit?.text, undefined, a.text);
    }
  });

  test(`the ${pack} odds page fits a phone and lists what the JSON does`, async (t) => {
    const page = await open(t, `/loot/odds?pack=${pack}&format=html`, { viewport: { width: 360, height: 700 } });
    assert.equal(await page.locator('html').evaluate((root) => root.scrollWidth), 360);
    assert.equal(await page.locator('script, img').count(), 0);

    const { items } = (await server.get('/loot/odds', { pack })).json;
    const rows = await page.locator('tbody tr').evaluateAll((nodes) => nodes.map((row) =>
      [row.querySelector('span').firstChild.textContent, row.querySelector('b').textContent]));
    assert.deepEqual(rows.map(([name]) => name), items.map((item) => item.base));
    for (const [i, [name, shown]] of rows.entries()) {
      assert.ok(Math.abs(parseFloat(shown) / 100 / items[i].chance - 1) < 0.001, name);
    }
  });
}

for (const [pack, banner] of [['scifi', 'Far Horizon'], ['awkward', NAMES[3]]]) {
  test(`a ${pack} banner's page fits a phone, with its long-run rates and its chart`, async (t) => {
    const query = new URLSearchParams({ pack, banner, format: 'html' });
    const page = await open(t, `/loot/odds?${query}`, { viewport: { width: 360, height: 700 } });
    assert.equal(await page.locator('html').evaluate((root) => root.scrollWidth), 360);
    assert.equal(await page.locator('script, img').count(), 0);
    const { tiers } = (await server.get('/loot/odds', { pack, banner })).json;
    const shown = await page.locator('.tiers tbody tr:not(.featured) b:visible').allTextContents();
    assert.equal(shown.length, tiers.length);
    for (const [i, tier] of tiers.entries()) assert.ok(Math.abs(parseFloat(shown[i]) / 100 / tier.long_run - 1) < 0.001);
    assert.ok((await page.locator('figure path').first().boundingBox()).width > 200);
  });
}

test('the odds page follows a dark screen, but prints on white', async (t) => {
  const page = await open(t, '/loot/odds?monster=Ogre&format=html', { colorScheme: 'dark' });
  const background = () => page.locator('body').evaluate((body) =>
    body.ownerDocument.defaultView.getComputedStyle(body).backgroundColor);
  assert.equal(await background(), 'rgb(20, 17, 31)');
  await page.emulateMedia({ media: 'print' });
  assert.equal(await background(), 'rgb(255, 255, 255)');
});
