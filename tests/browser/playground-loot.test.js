// The views of loot: counters, banners, searching, the forecast and ledgers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { becomes, button, download, openView, runCurl, setting, settled } from '../support/playground.js';
import { cli, tempFolder } from '../support/program.js';
import { serverFor } from '../support/server.js';

const monsters = Array.from({ length: 200 }, (_, i) => ({ name: `Imp ${i}`, class: 'c' }));
const server = await serverFor(null, ['--data', tempFolder({
  'loot/crowd/loot.json': JSON.stringify({ items: [{ name: 'Horn' }], classes: [{ name: 'c', entries: [{ drop: 'Horn' }] }], monsters }),
})]);
const texts = (page, selector) => page.locator(selector).allTextContents();
const tab = (page, name) => page.getByRole('navigation', { name: 'Modes' }).getByText(name).click();

test('every setting of a link reaches the API, or is said to be refused', async (t) => {
  for (const query of [{ monster: 'Ogre', misses: 89 }, { class: 'wood chest', level: 9 }, { monster: 'Ogre', players: 8, party: 4, cap: false }]) {
    const page = await openView(t, server, `loot?${new URLSearchParams(query)}`);
    const { json } = await server.get('/loot', { seed: 19, ...query });
    assert.deepEqual(JSON.parse(await runCurl(page)), json);
    const alt = await page.locator('.loot-card img').getAttribute('alt');
    assert.deepEqual(json.kills[0].items.filter(({ name }) => !alt.includes(name)), []);
  }
  const page = await openView(t, server, 'loot?mises=89');
  assert.match(await page.getByRole('alert').textContent(), /did you mean "misses"/);
  await button(page, 'Remove mises=89').click();
  await page.locator('.loot-card img').waitFor();
});

test('pulls carry their counters on, as one call for them all would', async (t) => {
  const query = { pack: 'scifi', banner: 'Far Horizon', seed: 5 };
  const page = await openView(t, server, `loot?${new URLSearchParams(query)}`);
  await button(page, 'Pull ten').click({ clickCount: 2 });
  const { kills, counters } = (await server.get('/loot', { ...query, count: 21 })).json;
  await becomes(() => texts(page, '.counters li'), Object.entries(counters).map((pair) => pair.join(' ')));
  assert.deepEqual((await texts(page, '.kill-list .item')).map((text) => text.split(' ×')[0]), kills.reverse().map(({ items }) => items[0].name));
});

test('context and pity have controls, and the kills stay through a change of monster or view', async (t) => {
  const page = await openView(t, server, 'loot?pack=scifi&monster=Vent Crawler');
  await page.getByLabel('Biome').selectOption('ice');
  await page.getByLabel('First kill').check();
  await page.getByLabel('Pity counter').fill('7');
  await button(page, 'Fight again').click();
  await becomes(() => ['context', 'misses'].map((name) => setting(page, name)), ['biome:ice,first_kill:true', '8']);
  await settled(page);
  const fought = await texts(page, '.kill-list > li');
  await page.getByLabel('Monster', { exact: true }).selectOption('Repair Drone');
  await settled(page);
  await tab(page, 'Odds');
  await tab(page, 'Fight');
  await settled(page);
  assert.deepEqual([fought.length, await texts(page, '.kill-list > li'), setting(page, 'first')], [2, fought, '1']);
});

test('a long menu can be searched, a slider takes a typed number, and an empty seed is explained', async (t) => {
  const page = await openView(t, server, 'loot?pack=crowd&monster=Imp 3');
  await page.getByLabel('Search the monster menu').fill('imp 19');
  assert.equal(await page.getByLabel('Monster', { exact: true }).locator('option').count(), 12);
  await page.getByLabel('Magic find as a number').fill('1234');
  await becomes(() => setting(page, 'magic_find'), '1234');
  await page.getByLabel('Seed', { exact: true }).fill('');
  await page.getByText('An empty seed is a seed too').waitFor();
});

test('a search finds a unique, whose row leads to its forecast and its best sources', async (t) => {
  const page = await openView(t, server, 'odds?monster=Mire Hydra');
  await page.getByLabel('Find an item').fill('hydra coil');
  await page.getByLabel('Where does Hydra Coil drop best?').click();
  const { median } = (await server.get('/loot/forecast', { monster: 'Mire Hydra', name: 'Hydra Coil' })).json;
  const { sources } = (await server.get('/loot/sources', { name: 'Hydra Coil', limit: 12 })).json;
  await becomes(async () => (await texts(page, '.headlines dd'))[1], String(median));
  await becomes(() => texts(page, '.figures a'), sources.map(({ monster }) => monster));
  assert.match(await page.locator('.forecast-chart figcaption').textContent(), new RegExp(`^5\\d.*% by kill ${median}$`));
});

test('the sources of an item include the banners that give it', async (t) => {
  const page = await openView(t, server, 'forecast?pack=scifi&banner=Far Horizon&item=Vesper Okoro');
  await becomes(() => texts(page, '.figures td'), ['Far Horizon', '0.4%', '1.323%', '75.58']);
});

test('rows that share a name keep their own counts, and no old figure outstays its monster', async (t) => {
  const page = await openView(t, server, 'odds?monster=Ogre');
  const twins = (more) => ({ json: { items: more.map((each) => ({ base: 'Jewel', name: 'Facet', chance: 0.1, expected: 9, ...each })) } });
  await page.route('**/loot/odds?*', (route) => route.fulfill(twins([{}, {}])));
  const simulation = new Promise((resolve) => page.route('**/loot/simulate?*', resolve));
  await page.getByLabel('Monster', { exact: true }).selectOption('Mire Hydra');
  await becomes(() => texts(page, 'tbody td:nth-child(5)'), ['…', '…']);
  await (await simulation).fulfill(twins([{ count: 7 }, { count: 12 }]));
  await becomes(() => texts(page, 'tbody td:nth-child(5)'), ['7', '12']);
});

test('the check of fairness finds pity or a counter that was withheld', async (t) => {
  const page = await openView(t, server, 'ledger?pack=scifi&banner=Shipyard');
  await button(page, 'Grant 10 rolls').click();
  await button(page, 'Roll 10').click();
  await page.getByText('No rolls are left.').waitFor();
  await button(page, 'Reveal and check fairness').click();
  await page.getByText(/^Fair: 10 rolls/).waitFor();
  for (const [left, fault] of [['misses', 'its pity counter does'], ['counters', 'its counters do']]) {
    await page.route('**/rolls', async (route) => {
      const json = await (await route.fetch()).json();
      delete json.rolls[4].request[left];
      await route.fulfill({ json });
    });
    await page.reload();
    await page.getByText('No rolls are left.').waitFor();
    await button(page, 'Reveal and check fairness').click();
    await page.getByText(`Roll 4 fails: ${fault} not follow`).waitFor();
  }
});

test('a grant from another pack says that it needs a new ledger', async (t) => {
  const page = await openView(t, server, 'ledger');
  await button(page, 'Grant 10 rolls').click();
  await button(page, 'Roll').waitFor();
  await page.getByLabel('Pack', { exact: true }).selectOption('scifi');
  await button(page, 'Grant 10 rolls').click();
  await page.getByRole('alert').getByText('this ledger rolls from the pack “default”').waitFor();
  await button(page, 'New ledger').click();
  assert.equal(await page.getByRole('alert').count(), 0);
  await button(page, 'Grant 10 rolls').click();
  await page.getByText('It rolls from the pack “scifi”').waitFor();
});

test('a ledger is granted, spent and checked, and a changed drop is caught', async (t) => {
  const page = await openView(t, server, 'ledger?monster=Ogre');
  await button(page, 'Grant 10 rolls').click();
  await button(page, 'Roll').click();
  await button(page, 'Roll 9').click();
  await page.getByText('No rolls are left.').waitFor();
  await button(page, 'Reveal and check fairness').click();
  await page.getByText(/^Fair: 10 rolls checked.*again\.$/).waitFor();
  assert.equal(cli(['verify', '-'], { input: (await download(page, 'History')).bytes }).status, 0);

  await page.route('**/rolls', async (route) => {
    const json = await (await route.fetch()).json();
    json.rolls[3].kill.items.push({ name: 'Crown' });
    await route.fulfill({ json });
  });
  await page.reload();
  await becomes(() => page.locator('.kill-list > li h3').count(), 10);
  await button(page, 'Reveal and check fairness').click();
  await page.getByText('Roll 3 fails: its drop is not the one that its request gives.').waitFor();
});
