// Playing in the Adventure view.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { becomes, begin, button, enterKey, line, openLink, openView, runCurl, setting, type } from '../support/playground.js';
import { tempFolder } from '../support/program.js';
import { serverFor } from '../support/server.js';

const ENTITIES = `digraph {
  subgraph locations {
    subgraph cluster1 {
      hall [description = "A cold hall"];
      subgraph artefacts { key [description = "A bent key"]; coin [description = "A thin coin"]; }
      subgraph furniture { hatch [description = "A locked hatch"]; nettle [description = "It stings"]; }
    }
    subgraph cluster2 { yard [description = "A muddy yard"]; }
    subgraph cluster3 { cellar [description = "A dry cellar"]; }
  }
  subgraph paths { hall -> yard; yard -> hall; }
}`;
const ACTIONS = JSON.stringify({
  goal: 'cellar',
  actions: [
    { triggers: ['unlock'], subjects: ['hatch', 'key'], consumed: ['key'], produced: ['cellar'], narration: 'It opens.' },
    { triggers: ['grasp'], subjects: ['nettle'], consumed: ['health'], produced: [], narration: 'Ouch.' },
  ],
});
const data = tempFolder({ 'stag/manor/entities.dot': ENTITIES, 'stag/manor/actions.json': ACTIONS });
const server = await serverFor(null, ['--data', data]);

const texts = (page, selector) => page.locator(selector).allTextContents();
const suggestion = (page, command) => page.getByRole('group', { name: 'Commands' }).getByText(command, { exact: true });

async function startManor(t, player) {
  const page = await openView(t, server, 'adventure');
  await begin(page, 'Manor', player);
  await page.locator('.players.live').waitFor();
  return page;
}

async function followHints(page) {
  for (let moves = 0; !await page.locator('.announcement').count(); moves++) {
    assert.ok(moves < 300, 'the hints lead nowhere');
    await button(page, 'Hint').click();
    await page.locator('.hint button').click();
    await page.locator('.hint button').waitFor({ state: 'detached' });
  }
}

test('clicked and typed commands change the inventory, health and map, which outlast a reload', async (t) => {
  const page = await startManor(t, 'Ann');
  await suggestion(page, 'get coin').click();
  await type(page, 'grasp nettle');
  await page.getByLabel('Health 2').waitFor();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await page.getByLabel('Health 1').waitFor();
  assert.deepEqual(await texts(page, '.seen-map .unvisited text'), ['Yard']);
  await page.locator('.seen-map .unvisited').click();
  await page.getByRole('heading', { name: 'Yard' }).waitFor();
  await type(page, 'dance');
  await page.locator('.refused').waitFor();
  const moves = ['get coin', 'grasp nettle', 'grasp nettle', 'goto yard'];
  assert.deepEqual(await texts(page, '.command'), [...moves, 'dance']);

  await page.reload();
  await becomes(() => texts(page, '.command'), moves);
  assert.deepEqual(await texts(page, '.inventory li'), ['coin']);
  assert.deepEqual(await texts(page, '.seen-map g:not(.unvisited) text'), ['Hall', 'Yard']);
});

test('a friend joins by the link, and each sees the other\'s moves as they happen', async (t) => {
  const ann = await startManor(t, 'Ann');
  const bo = await openLink(t, await ann.locator('.invitation code').textContent());
  await bo.getByLabel('Your name').fill('Bo?');
  await button(bo, 'Join').click();
  assert.match(await bo.getByRole('alert').textContent(), /name/);
  await bo.getByLabel('Your name').fill('Bo');
  await button(bo, 'Join').click();
  await suggestion(bo, 'get key').click();
  await becomes(() => texts(ann, '.friend'), ['Bo picks up the key.']);
  assert.equal(await suggestion(ann, 'get key').count(), 0);
  assert.equal(await ann.locator('.players').textContent(), 'Playing with Bo.');
  await suggestion(ann, 'get coin').click();
  await becomes(() => texts(bo, '.friend'), ['Ann picks up the coin.']);

  await button(ann, 'Hint').click();
  await ann.getByText('There is no way to cellar from here. Bo has the key.').waitFor();
  await server.request('DELETE', `/stag/games/${setting(ann, 'game')}`);
  await bo.getByText('This game has been deleted.').waitFor();
});

test('a move whose reply is lost is learnt from the stream, or else tried again, and acts once', async (t) => {
  const page = await startManor(t, 'Ann');
  const loseReply = () => page.route('**/stag/command', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await loseReply();
  await type(page, 'grasp nettle');
  await page.getByLabel('Health 2').waitFor();
  assert.equal(await page.getByRole('alert').count(), 0);

  await page.route('**/events?after=*', (route) => route.abort());
  await page.reload();
  await page.getByLabel('Health 2').waitFor();
  await loseReply();
  await type(page, 'grasp nettle');
  await button(page, 'Try again').click();
  await page.getByLabel('Health 1').waitFor();
  await page.unrouteAll();
  await page.locator('.players.live').waitFor();
  assert.equal((await server.get(`/stag/games/${setting(page, 'game')}`)).json.turn, 2);
  assert.deepEqual(await texts(page, '.command'), ['grasp nettle', 'grasp nettle']);
});

test('uploaded files are checked by line, and hints lead to their goal', async (t) => {
  const page = await openView(t, server, 'adventure');
  const upload = (label, text) => page.getByLabel(label).setInputFiles({ name: 'file', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await upload('Entities', 'digraph {\n}}');
  await upload('Actions', ACTIONS);
  await begin(page, 'A tale of your own', 'Ann');
  assert.match(await page.getByRole('alert').textContent(), /:2/);
  await upload('Entities', ENTITIES);
  await begin(page, 'A tale of your own', 'Ann');
  await followHints(page);
  assert.deepEqual(await texts(page, '.command'), ['unlock hatch with key', 'goto cellar']);
});

test('a generated adventure is that of its seed, and a hint finishes it', async (t) => {
  const { walkthrough, goal } = (await server.get('/adventure', { seed: 'moth' })).json;
  const page = await openView(t, server, 'adventure?seed=moth');
  await begin(page, 'A tale from a seed', 'Ann');
  await page.getByPlaceholder(goal, { exact: true }).waitFor();
  await page.locator('.players.live').waitFor();
  for (const command of walkthrough.slice(0, -1)) {
    assert.ok((await server.post('/stag/command', { game: setting(page, 'game'), player: 'Ann', command })).json.ok, command);
  }
  await suggestion(page, walkthrough.at(-1)).waitFor();
  await followHints(page);
  assert.equal((await texts(page, '.command')).at(-1), walkthrough.at(-1));
});

test('the API key is asked for, and appears in no link or line', async (t) => {
  const key = 'open-sesame';
  const locked = await serverFor(t, ['--api-key', key, '--data', data]);
  const page = await openView(t, locked, 'adventure');
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  await begin(page, 'Manor', 'Ann');
  await enterKey(page, key);
  await suggestion(page, 'get coin').waitFor();

  await page.goto(`${locked.url}/#/adventure?game=default&player=Ann`);
  await becomes(async () => (await line(page, 'curl')).includes('"default"'), true);
  await page.locator('.players.live').waitFor();
  assert.equal(JSON.parse(await runCurl(page, { DELVEKIT_API_KEY: key })).ok, true);
  assert.ok(![...urls, page.url(), await page.content()].some((text) => text.includes(key)));
});

test('moves typed while the server is away are played in order, through a reload, or else are marked', async (t) => {
  const page = await startManor(t, 'Ann');
  await page.route('**/stag/command', (route) => route.abort());
  for (const command of ['get coin', 'get key', 'goto yard']) await type(page, command);
  await button(page, 'Cancel get key').click();
  await page.reload();
  await button(page, 'Try again').waitFor();
  await type(page, 'drop coin');
  await becomes(() => texts(page, '.unsent code'), ['get coin', 'goto yard', 'drop coin']);
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await becomes(() => texts(page, '.command'), ['get coin', 'goto yard', 'drop coin']);
  await page.locator('.players.live').waitFor();
  assert.deepEqual(await texts(page, '.unsent li'), []);
});

test('reopening a game brings back its opening, answers, deaths, every turn and the win', async (t) => {
  const page = await startManor(t, 'Ann');
  await page.getByLabel('Goal').fill('yard');
  const commands = ['x hatch', ...Array(3).fill('grasp nettle'), ...Array(25).fill(['take coin', 'drop coin']).flat(),
    'take key', 'unlock hatch with key', 'go to cellar'];
  for (const command of commands) await type(page, command);
  for (const visit of ['first', 'second']) {
    await becomes(() => texts(page, '.command'), commands);
    assert.match((await texts(page, '.transcript article'))[0], /A cold hall/, visit);
    assert.deepEqual([await page.locator('.fatal').count(), await texts(page, '.announcement')], [1, ['You have won.']], visit);
    await page.reload();
  }
});

test('players talk, and a friend\'s death is seen', async (t) => {
  const page = await startManor(t, 'Ann');
  const bo = (command) => server.post('/stag/command', { game: setting(page, 'game'), player: 'Bo', command });
  await bo('look');
  await page.getByLabel('Command', { exact: true }).fill('drop nothing, Bo');
  await button(page, 'Say').click();
  await becomes(() => texts(page, '.command'), ['say drop nothing, Bo']);
  for (const command of ['say hello', ...Array(3).fill('grasp nettle')]) await bo(command);
  await page.locator('.friend.fatal').waitFor();
  assert.match((await texts(page, '.friend'))[0], /^Bo .*hello/);
  assert.doesNotMatch(String(await texts(page, '.friend')), /\bYou\b/);
});

test('a double click plays one command, and after a hint the focus is on Hint', async (t) => {
  const page = await startManor(t, 'Ann');
  const box = await suggestion(page, 'get coin').boundingBox();
  await page.mouse.click(box.x + 5, box.y + 5);
  await suggestion(page, 'drop coin').waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, 'Hint').click();
  await page.locator('.hint button').click();
  await becomes(async () => (await texts(page, '.command')).length, 2);
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'Hint');
});

test('an upload keeps its accents and its warnings, is read afresh, and may have no goal', async (t) => {
  const entities = Buffer.from(ENTITIES.replace('A cold hall', 'A caf\xe9'), 'latin1');
  const folder = tempFolder({ 'e.dot': entities, 'a.json': '{' });
  const page = await openView(t, server, 'adventure');
  const choose = (label, name) => page.getByLabel(label).setInputFiles(path.join(folder, name));
  await choose('Entities', 'e.dot');
  await choose('Actions', 'a.json');
  await begin(page, 'A tale of your own', 'Ann');
  await page.getByRole('alert').waitFor();
  writeFileSync(path.join(folder, 'a.json'), JSON.stringify({ actions: JSON.parse(ACTIONS).actions, colour: 1 }));
  await begin(page, 'A tale of your own', 'Ann');
  await page.getByText(/a\.json has changed/).waitFor();
  await choose('Actions', 'a.json');
  await begin(page, 'A tale of your own', 'Ann');
  await page.getByText('A caf\xe9').waitFor();
  assert.match(await page.getByRole('list', { name: 'Problems' }).textContent(), /colour/);
  await button(page, 'Hint').click();
  await page.getByText('This game has no goal of its own.').waitFor();
});
