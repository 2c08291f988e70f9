// Editing, trying and publishing packs in the Studio.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { becomes, button, download, enterKey, openView, settled } from '../support/playground.js';
import { tempFolder } from '../support/program.js';
import { serverFor } from '../support/server.js';

const KEY = 'open-sesame';
const server = await serverFor(null, ['--api-key', KEY]);
const tables = (weight, drop = 'Fang') => `{"items": [{"name": "Bone"}, {"name": "Fang"}, {"name": "Caf\xe9"}],
"monsters": [{"name": "Rat", "class": "c"}],
"classes": [{"name": "c", "entries": [{"drop": "Bone"}, {"drop": "Caf\xe9"},
{"drop": "${drop}", "weight": ${weight}}]}]}`;

async function retype(page, text) {
  await page.locator('.editor').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

const rows = (page) => page.locator('.odds-changes tbody tr').evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
const chanceOnServer = async () => (await server.get('/loot/odds', { pack: 'den', item: 'Fang' })).json.items[0].chance;

test('a folder is edited, compared, kept through a reload, published and rolled back', async (t) => {
  const page = await openView(t, server, 'studio');
  await page.getByLabel('Open a folder').setInputFiles(`${tempFolder({ 'den/loot.json': Buffer.from(tables(2), 'latin1'), 'den/.git/HEAD': '' })}/den`);
  await becomes(() => rows(page), [['Fang', '', '50%', ''], ['Bone', '', '25%', ''], ['Caf\xe9', '', '25%', '']]);
  await button(page, 'Publish').click();
  await enterKey(page, KEY);
  await page.getByText('Live', { exact: true }).waitFor();
  await settled(page);

  await retype(page, tables(6, 'Fnag'));
  await button(page, 'loot.json:4').waitFor();
  assert.match(await page.locator('.editor .remark.error').textContent(), /Fnag/);
  await retype(page, tables(6));
  await becomes(async () => (await rows(page))[0], ['Fang', '50%', '75%', '▲ 50%']);
  await page.reload();
  await becomes(async () => (await rows(page))[0], ['Fang', '50%', '75%', '▲ 50%']);
  assert.equal(String((await download(page, 'loot.json')).bytes), tables(6));
  assert.equal(await chanceOnServer(), 0.5);

  await button(page, 'Publish').click();
  await becomes(chanceOnServer, 0.75);
  await button(page, 'Roll back to this').click();
  await becomes(chanceOnServer, 0.5);
  await becomes(async () => (await rows(page))[0], ['Fang', '', '50%', '']);
});

test('publishing asks before it replaces what someone else has published', async (t) => {
  const put = (weight) => server.request('PUT', '/packs/loot/shared',
    { body: { files: { 'loot.json': tables(weight) } }, headers: { Authorization: `Bearer ${KEY}` } });
  await put(1);
  const page = await openView(t, server, 'studio?pack=shared');
  await enterKey(page, KEY);
  await page.getByText('No problems.').waitFor();
  await retype(page, tables(2));
  const { hash } = (await put(3)).json;
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await button(page, 'Publish').click();
  await asked;
  assert.match(await page.getByRole('alert').textContent(), new RegExp(hash));
  assert.equal(String((await download(page, 'loot.json')).bytes), tables(2));
});

test('a pack that cannot be opened, or files that are no pack, say why and show no other', async (t) => {
  await server.request('PUT', '/packs/loot/locked', { body: { files: { 'loot.json': tables(1) } }, headers: { Authorization: `Bearer ${KEY}` } });
  const page = await openView(t, server, 'studio');
  await page.getByText('No problems.').waitFor();
  await page.getByLabel('Open files').setInputFiles({ name: 'drops.json', mimeType: 'application/json', buffer: Buffer.from(tables(1)) });
  await page.getByRole('alert').getByText('a pack has loot.json, kit.json, or tables such as monstats.txt; these are drops.json').waitFor();
  await page.getByLabel('Pack', { exact: true }).selectOption('locked');
  await button(page, 'Enter the key').waitFor();
  assert.equal(await button(page, 'Publish').isVisible(), false);
  await enterKey(page, KEY);
  await becomes(() => page.getByLabel('Publish as').inputValue(), 'locked');
  assert.equal(String((await download(page, 'loot.json')).bytes), tables(1));
});

test('a kit is drawn as it is edited', async (t) => {
  const page = await openView(t, server, 'studio');
  await page.getByLabel('Kit', { exact: true }).check();
  await page.locator('.zoomable img').waitFor();
  await settled(page);
  await retype(page, '{"rooms": [}');
  await button(page, 'kit.json:1').waitFor();
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Discard the draft').click();
  await page.getByText('No problems.').waitFor();
});
