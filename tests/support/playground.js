// Drives the playground as a user would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { launchBrowser } from './browser.js';
import { eventually } from './server.js';

export const VIEWS = ['', 'loot', 'odds', 'forecast', 'ledger', 'dungeon', 'flow', 'map', 'atlas', 'paint', 'adventure', 'studio', 'reference'];
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

const browser = await launchBrowser();
after(() => browser.close());

/** Waits until the view is there and has no work under way. */
export async function settled(page) {
  await page.locator('h1').waitFor();
  await page.locator('[aria-busy]').first().waitFor({ state: 'detached' });
}

/** A page in a browser profile of its own, which is closed when the test ends. */
export async function newPage(t, options) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce', ...options });
  t.after(() => context.close());
  return context.newPage();
}

/**
 * Opens a link to the playground. The test fails on an uncaught error, on a breach of the content
 * security policy, and on a request to anywhere outside the playground's own folder.
 */
export async function openLink(t, url, options) {
  const page = await newPage(t, options);
  const folder = new URL('.', url).href;
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => /Content.Security.Policy|Trusted/.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => !request.url().startsWith(folder) && !request.url().startsWith('blob:') && faults.push(request.url()));
  t.after(() => assert.deepEqual(faults, []));
  await page.goto(url);
  await settled(page);
  return page;
}

export const openView = (t, server, view, options) => openLink(t, `${server.url}/#/${view}`, options);

/** Waits until `read` gives that value. */
export async function becomes(read, expected) {
  let last;
  await eventually(async () => isDeepStrictEqual(last = await read(), expected), 'a value', 15)
    .catch(() => assert.deepEqual(last, expected));
}

/** A setting, as the address bar has it. */
export const setting = (page, name) => new URLSearchParams(page.url().split('?')[1]).get(name);

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const line = (page, name) => page.locator(`[data-line=${name}] code`).textContent();

/** Runs the view's curl line in a shell, and gives what it prints. */
export const runCurl = async (page, env) =>
  execFileSync('sh', ['-c', `${await line(page, 'curl')} -sS --noproxy '*'`], { encoding: 'utf8', env: { ...process.env, ...env } });

/** Clicks, and gives the name and bytes of the file that is saved. */
export async function download(page, label) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('group', { name: 'Download' }).getByText(label, { exact: true }).click(),
  ]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Begins the adventure on that card of the lobby. */
export async function begin(page, card, player) {
  await page.getByLabel('Your name').fill(player);
  await page.getByRole('form', { name: card }).getByRole('button', { name: 'Begin' }).click();
}

export async function type(page, command) {
  await page.getByLabel('Command', { exact: true }).fill(command);
  await page.keyboard.press('Enter');
}

/** Answers the error that asks for the API key. */
export async function enterKey(page, key) {
  await button(page, 'Enter the key').click();
  await page.getByLabel('Key', { exact: true }).fill(key);
  await page.keyboard.press('Enter');
}
