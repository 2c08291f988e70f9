// The Loot, Dungeon and Map views show what the API gives.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { becomes, button, download, openLink, openView, PHONE, setting, settled } from '../support/playground.js';
import { serverFor } from '../support/server.js';

const server = await serverFor(null);
const pixelsOf = async (canvas) => PNG.sync.read(Buffer.from((await canvas.evaluate((it) => it.toDataURL())).split(',')[1], 'base64'));

test('fighting shows each kill in turn, and the link brings the same one back', async (t) => {
  const page = await openView(t, server, 'loot');
  await page.getByLabel('Seed', { exact: true }).fill('moth');
  await page.getByLabel('Monster', { exact: true }).selectOption('Old Oak King');
  await button(page, 'Fight again').click({ clickCount: 2 });
  await becomes(() => setting(page, 'first'), '2');
  const query = { seed: 'moth', monster: 'Old Oak King', first: 2 };
  const [{ items }] = (await server.get('/loot', query)).json.kills;
  assert.ok(items.length > 0);
  await becomes(() => page.locator('.kill-list h3 span').allTextContents(), ['#2', '#1', '#0']);
  for (const shown of [page, await openLink(t, page.url())]) {
    await settled(shown);
    const alt = await shown.locator('.loot-card img').getAttribute('alt');
    assert.deepEqual(items.filter(({ name }) => !alt.includes(name)), []);
  }
  assert.deepEqual((await download(page, 'Card')).bytes, (await server.get('/loot', { ...query, format: 'svg' })).bytes);
});

test('the odds sort and filter, beside the simulation of the same kills', async (t) => {
  const page = await openView(t, server, 'odds?monster=Ogre&seed=3');
  const column = (n) => page.locator(`tbody td:nth-child(${n})`).allTextContents();
  const odds = (await server.get('/loot/odds', { monster: 'Ogre' })).json.items;
  const rolled = (await server.get('/loot/simulate', { monster: 'Ogre', seed: 3, kills: 1000 })).json.items;
  const countOf = (name) => rolled.find(({ base }) => base === name)?.count ?? 0;
  const names = odds.map(({ base }) => base);
  assert.deepEqual(await column(1), names);
  assert.deepEqual(await column(5), names.map((name) => countOf(name).toLocaleString('en')));
  assert.deepEqual(await page.locator('tbody small').allTextContents(), odds.map(({ fraction = '' }) => fraction));

  const [expectedBar, rolledBar] = await Promise.all(['expected', 'rolled'].map((kind) => page.locator(`.bars .${kind}`).first().boundingBox()));
  assert.ok(Math.abs(rolledBar.width / expectedBar.width - countOf(names[0]) / (1000 * odds[0].expected)) < 0.01);

  const alphabetical = [...names].sort((a, b) => a.localeCompare(b));
  await button(page, 'Item').click();
  assert.deepEqual(await column(1), alphabetical);
  await button(page, 'Item').click();
  assert.deepEqual(await column(1), alphabetical.reverse());
  await page.getByLabel('Find an item').fill('gol');
  await settled(page);
  assert.deepEqual(await column(1), alphabetical.filter((name) => /gol/i.test(name)));
  await becomes(() => [setting(page, 'sort'), setting(page, 'find')], ['-name', 'gol']);
});

test('the dungeon follows its controls, floor and view, and so do its downloads', async (t) => {
  const page = await openView(t, server, 'dungeon?seed=9');
  assert.match(await page.locator('.room-key').textContent(), /trap/);
  const query = { seed: 9, style: 'prefab', rooms: 30, floors: 3, locks: 2, view: 'player', floor: 2, theme: 'parchment' };
  const pictures = [];
  page.on('request', (request) => request.url().includes('format=svg') && pictures.push(request.url()));
  await page.getByLabel('Rooms', { exact: true }).fill('30');
  await page.getByLabel('Floors', { exact: true }).fill('3');
  await page.getByRole('radiogroup', { name: 'Floor' }).getByLabel('2').check();
  await page.getByLabel('Player').check();
  await settled(page);
  assert.equal(await page.locator('.zoomable img').getAttribute('alt'), 'Floor 2 of the dungeon');
  assert.equal((await server.get(pictures.at(-1))).text, (await server.get('/dungeon', { ...query, format: 'svg' })).text);
  assert.match(await page.locator('.dungeon-summary').textContent(), /0 traps/);
  for (const [label, format, name] of [['PNG', 'png', 'dungeon-floor-2-player.png'], ['SVG', 'svg', 'dungeon-floor-2-player.svg']]) {
    assert.deepEqual(await download(page, label), { name, bytes: (await server.get('/dungeon', { ...query, format })).bytes });
  }

  const width = async () => Math.round((await page.locator('.zoomable').boundingBox()).width);
  const whole = await width();
  await page.getByRole('application').dblclick();
  await becomes(width, 2 * whole);
  for (const style of ['Cave', 'Rogue']) {
    await page.getByLabel(style).check();
    await settled(page);
    assert.match(await page.locator('.dungeon-summary').textContent(), /^80 × 45/);
  }
  assert.equal(await width(), whole);
});

test('windows join into the picture that the server draws of the same cells', async (t) => {
  const page = await openView(t, server, 'map?seed=5&preset=islands&sea_level=0.3&x=-48&y=24&zoom=32');
  const canvas = page.locator('.surface canvas');
  const { places } = (await server.get('/map', { seed: 5, preset: 'islands', sea_level: 0.3, x: -58, y: 17, width: 20, height: 14 })).json;
  assert.deepEqual(places, [], 'a name would cover the tiles');
  const drawn = PNG.sync.read((await server.get('/map',
    { seed: 5, preset: 'islands', sea_level: 0.3, x: -53, y: 19, width: 10, height: 10, tileset: 'blob', format: 'png' })).bytes);
  await becomes(async () => {
    const shown = await pixelsOf(canvas);
    const middle = new PNG({ width: 320, height: 320 });
    PNG.bitblt(shown, middle, Math.round(shown.width / 2) - 160, Math.round(shown.height / 2) - 160, 320, 320);
    return middle.data.every((value, i) => Math.abs(value - drawn.data[i]) <= 2);
  }, true);
});

test('dragging, the wheel and the keys travel, and only new windows are fetched', async (t) => {
  const page = await openView(t, server, 'map?x=1000000&y=-500&zoom=16');
  const camera = () => ['x', 'y', 'zoom'].map((name) => setting(page, name));
  const fetched = [];
  page.on('request', (request) => request.url().includes('/map?') && fetched.push(request.url()));
  const box = await page.getByRole('application').boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x + 400, y);
  await page.mouse.down();
  await page.mouse.move(x - 400, y + 160, { steps: 5 });
  await page.mouse.up();
  await becomes(camera, ['1000050', '-510', '16']);
  await page.keyboard.press('ArrowLeft');
  await becomes(camera, ['1000044', '-510', '16']);
  await page.mouse.move(x, y);
  for (let i = 0; i < 8; i++) await page.mouse.wheel(0, 150);
  await becomes(camera, ['1000044', '-510', '1.5']);
  await settled(page);
  assert.ok(fetched.length > 0);
  assert.equal(new Set(fetched).size, fetched.length);
  assert.ok((await pixelsOf(page.locator('.surface canvas'))).data.every((value, i) => i % 4 < 3 || value === 255), 'the map has a hole');
});

test('two fingers zoom the map', async (t) => {
  const page = await openView(t, server, 'map?zoom=16', PHONE);
  const touch = await page.context().newCDPSession(page);
  for (const [type, apart] of [['touchStart', 40], ['touchMove', 60], ['touchMove', 80]]) {
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [-apart, apart].map((dx) => ({ x: 180 + dx, y: 400 })) });
  }
  await becomes(() => setting(page, 'zoom'), '32');
});

test('a grid is pasted, painted by pointer and key, tiled, and undone', async (t) => {
  const page = await openView(t, server, 'paint');
  const text = page.getByLabel('Grid: type or paste');
  await text.fill('3\n4\ngggg\ng?gg\ngggg\n');
  assert.match(await page.getByRole('alert').textContent(), /\?/);
  await text.fill('3\n4\ngggg\ngggg\ngggg\n');
  await settled(page);
  await page.getByLabel('Road').check();
  const box = await page.locator('.grid').boundingBox();
  await page.mouse.move(box.x + 5, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width - 5, box.y + box.height / 2);
  await page.mouse.up();
  for (const key of ['ArrowUp', 'w', 'ArrowLeft', 'f', 'ArrowLeft', 'm', 'Control+z']) await page.keyboard.press(key);
  const grid = ['ggfw', 'rrrr', 'gggg'];
  assert.equal(await text.inputValue(), grid.join('\n'));
  await becomes(() => setting(page, 'grid'), grid.join(' '));
  await settled(page);
  const { bytes } = await server.post('/map', { grid, tileset: 'blob', format: 'png' });
  assert.ok((await pixelsOf(page.locator('.grid canvas'))).data.equals(PNG.sync.read(bytes).data));
  assert.deepEqual((await download(page, 'PNG')).bytes, bytes);
});
