// The playground's main paths in Firefox, driven over WebDriver BiDi.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFirefox } from '../support/browser.js';
import { serverFor } from '../support/server.js';

const server = await serverFor(null, ['--api-key', 'k']);

test('every view does its main job in Firefox', async (t) => {
  const browser = await launchFirefox();
  if (!browser) return t.skip('Firefox is not on PATH');
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  const press = (name) => page.getByRole('button', { name, exact: true }).first().click();
  const shows = (selector) => page.locator(selector).first().waitFor();
  await page.goto(server.url);
  await press('API key');
  await page.getByLabel('Key', { exact: true }).fill('k');
  await press('Save');

  for (const [view, use] of Object.entries({
    loot: () => press('Fight again').then(() => shows('.kill-list h3')),
    odds: () => shows('.bars'),
    forecast: () => shows('.plot .curve'),
    ledger: async () => {
      for (const name of ['Grant 10 rolls', 'Roll 10']) await press(name);
      await shows('.kill-list:not(.latest) h3');
      await press('Reveal and check fairness');
      await shows('text=Fair: 10 rolls');
    },
    dungeon: () => shows('.room-key'),
    flow: () => press('Add a room').then(() => shows('.zoomable img')),
    map: () => shows('.entrances a'),
    atlas: () => shows('.zoomable img'),
    paint: async () => {
      await shows('.grid:not(.stale)');
      await page.locator('.grid').click();
      await page.waitForFunction(() => location.hash.includes('grid='));
    },
    adventure: async () => {
      await press('Begin');
      await page.getByLabel('Command', { exact: true }).fill('take kelp');
      await page.keyboard.press('Enter');
      await shows('.inventory li:text("kelp")');
    },
    studio: () => shows('.odds-changes td'),
    reference: () => press('Send').then(() => shows('.reply pre')),
  })) {
    await page.evaluate((hash) => { location.hash = hash; }, `#/${view}`);
    await use();
    assert.deepEqual([await page.getByRole('alert').allTextContents(), faults], [[], []], view);
  }
  return undefined;
});
