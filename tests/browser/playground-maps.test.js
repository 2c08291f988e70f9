// The views of dungeons and maps: versions, flows, entrances, painting, and downloads.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { becomes, button, download, line, openView, PHONE, runCurl, setting, settled } from '../support/playground.js';
import { serverFor } from '../support/server.js';

const server = await serverFor(null);
const tab = async (page, name) => {
  await page.getByRole('navigation', { name: 'Modes' }).getByText(name).click();
  await becomes(() => page.getByRole('navigation', { name: 'Modes' }).locator('[aria-current]').textContent(), name);
  await settled(page);
};

async function drag(page, from, to) {
  const [a, b] = await Promise.all([from, to].map((locator) => locator.boundingBox()));
  await page.mouse.move(a.x + a.width / 2, a.y + a.height / 2);
  await page.mouse.down();
  await page.mouse.move(b.x + b.width / 2, b.y + b.height / 2, { steps: 3 });
  await page.mouse.up();
}

test('new work is on the latest version, which its link names, and an old link keeps the first', async (t) => {
  const { version } = (await server.get('/dungeon?version=latest')).json;
  const page = await openView(t, server, 'dungeon');
  await becomes(() => setting(page, 'version'), String(version));
  await page.getByLabel('To level').fill('4');
  await page.getByLabel('Boss', { exact: true }).selectOption('Ogre');
  await settled(page);
  const { entities } = JSON.parse(await runCurl(page));
  assert.deepEqual(entities.filter(({ boss }) => boss).map(({ name }) => name), ['Ogre']);
  assert.match(String((await download(page, 'Keyed page')).bytes), /Ogre/);
  assert.equal(JSON.parse(await runCurl(await openView(t, server, 'dungeon?seed=6'))).version, 1);
});

test('no secret stays on screen under "Player", even if the switch fails', async (t) => {
  const page = await openView(t, server, 'dungeon');
  await page.route('**/dungeon?*', (route) => route.abort());
  await page.getByLabel('Player').check();
  assert.equal(await page.locator('.zoomable img, .room-key').count(), 0);
  await page.getByRole('alert').waitFor();
  assert.equal(await page.locator('.zoomable img, .room-key').count(), 0);
});

test('a flow is drawn with the pointer, built as drawn, refused with its cause, and undone', async (t) => {
  const page = await openView(t, server, 'flow');
  const node = (name) => page.locator('.diagram').getByRole('button', { name, exact: true });
  await node('vault').locator('rect').click();
  await button(page, 'Add a room').click();
  await page.getByLabel('Name', { exact: true }).fill('crypt');
  await drag(page, page.locator('.handle'), node('throne'));
  await node('crypt to throne').waitFor({ state: 'attached' });
  await settled(page);
  assert.ok(JSON.parse(await runCurl(page)).rooms.some((room) => room.node === 'crypt'));
  await node('chapel').locator('rect').click();
  await page.getByLabel('Keys here').fill('');
  assert.match(await page.getByRole('alert').textContent(), /sun/);
  await button(page, 'Undo').click();
  await page.locator('.zoomable img').waitFor();
  await page.reload();
  await node('crypt').waitFor();
});

test('an entrance on the map opens the dungeon below it', async (t) => {
  const page = await openView(t, server, 'map');
  const entrance = page.locator('.entrances a').first();
  const name = (await entrance.getAttribute('title')).replace('Enter ', '');
  const { dungeon } = JSON.parse(await runCurl(page)).places.find((place) => place.name === name);
  await entrance.click();
  await page.locator('.zoomable img').waitFor();
  assert.deepEqual(JSON.parse(await runCurl(page)), (await server.get('/dungeon', dungeon)).json);
});

test('the sea level rests where each preset has it, and a wide download says what it holds', async (t) => {
  const page = await openView(t, server, 'map?zoom=2');
  const grid = async (query) => (await server.get('/map', { seed: 1, width: 300, height: 300, ...query })).json.grid;
  for (const preset of await page.getByLabel('World', { exact: true }).locator('option').evaluateAll((all) => all.map(({ value }) => value))) {
    await page.getByLabel('World', { exact: true }).selectOption(preset);
    const resting = await page.getByLabel('Sea level', { exact: true }).inputValue();
    assert.deepEqual(await grid({ preset, sea_level: resting }), await grid({ preset }), preset);
  }
  const { width, height } = JSON.parse((await download(page, 'JSON')).bytes);
  assert.ok(width > 400);
  assert.match(await page.getByRole('group', { name: 'Download' }).textContent(), new RegExp(`${width} × ${height} cells. The page has only`));
});

test('the world and the painting both outlast a visit to the other views', async (t) => {
  const page = await openView(t, server, 'map?seed=moth&x=70');
  await tab(page, 'Paint');
  await page.getByLabel('Grid: type or paste').fill('gw\nwg');
  await tab(page, 'Explore');
  assert.deepEqual([setting(page, 'seed'), setting(page, 'x')], ['moth', '70']);
  await tab(page, 'Atlas');
  assert.match(await line(page, 'curl'), /seed=moth.*x=10&/);
  await tab(page, 'Paint');
  assert.equal(await page.getByLabel('Grid: type or paste').inputValue(), 'gw\nwg');
});

test('Paint undoes and redoes each edit, leaves a typo alone, and reads a grid as /map does', async (t) => {
  const page = await openView(t, server, 'paint?grid=gg gg');
  const text = page.getByLabel('Grid: type or paste');
  const paint = () => page.locator('.grid').click({ position: { x: 5, y: 5 } });
  await paint();
  await text.fill('wg\ng?');
  await page.getByRole('alert').waitFor();
  await paint();
  const seen = [await text.inputValue()];
  for (const step of ['Undo', 'Undo', 'Redo', 'Redo']) {
    await button(page, step).click();
    seen.push(await text.inputValue());
  }
  assert.deepEqual(seen, ['wg\ng?', 'wg\ngg', 'gg\ngg', 'wg\ngg', 'wg\ng?']);

  for (const grid of ['\n2\t3\ngwg\nwgw', 'g w g\nw g w', '2 3\n  gwg\nwgw\n\n']) {
    await text.fill(grid);
    await settled(page);
    const { json } = await server.post('/map', { grid, tileset: 'blob' });
    assert.deepEqual(JSON.parse(await runCurl(page)), json);
    assert.deepEqual(await page.locator('[role=alert] p').allTextContents(), json.detail ? [json.detail] : []);
    await becomes(() => setting(page, 'grid').trim(), grid.trim());
    await page.reload();
    assert.equal(await text.inputValue(), grid);
  }
});

test('a pinch does not paint', async (t) => {
  const page = await openView(t, server, 'paint?grid=gggg gggg gggg', PHONE);
  const { y, height } = await page.locator('.grid').boundingBox();
  const touch = await page.context().newCDPSession(page);
  const at = (...xs) => xs.map((x, id) => ({ x, y: y + height / 2, id }));
  for (const [type, touchPoints] of [['touchStart', at(140)], ['touchStart', at(140, 220)], ['touchMove', at(60, 300)], ['touchEnd', []]]) {
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  assert.equal(await page.getByLabel('Grid: type or paste').inputValue(), 'gggg\ngggg\ngggg');
});

test('downloads do not cancel each other, and an error goes with the next try', async (t) => {
  const page = await openView(t, server, 'paint?grid=gw wg');
  const chip = (label) => page.getByRole('group', { name: 'Download' }).getByText(label, { exact: true });
  const held = new Promise((resolve) => page.route('**/map', resolve, { times: 1 }));
  await chip('PNG').click();
  assert.equal(String((await download(page, 'Grid')).bytes), 'gw\nwg\n');
  assert.equal((await download(page, 'Tiled sheet')).name, 'blob.png');
  const [file] = await Promise.all([page.waitForEvent('download'), (await held).continue()]);
  assert.equal(file.suggestedFilename(), 'map.png');
  await page.route('**/map', (route) => route.abort(), { times: 1 });
  await chip('Page').click();
  await page.getByRole('alert').waitFor();
  assert.equal((await download(page, 'Atlas')).name, 'atlas.svg');
  assert.equal(await page.getByRole('alert').count(), 0);
});
