// The loot routes and commands, as a client meets them.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT, cli, outsideData, tempFolder } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';

const OGRE = {
  items: [{ name: 'Gold', quantity: [5, 20] }, { name: 'Cap', kind: 'armor', defense: [3, 5] }, { name: 'Ruby' }],
  classes: [
    { name: 'gems', entries: [{ drop: 'Ruby', weight: 1 }] },
    { name: 'boss', picks: 3, no_drop: 10, always: ['Gold'], entries: [{ drop: 'Cap', weight: 3 }, { drop: 'gems', weight: 0.5 }] },
  ],
  monsters: [{ name: 'Ogre', level: 5, class: 'boss' }, { name: 'Jewel Mite', class: 'gems' }],
  pity: [{ drop: 'Ruby', hard: 4 }],
};
const FLOOD = {
  items: [{ name: 'Sand' }],
  classes: [{ name: 'dune', picks: 1000, entries: ['heap'] }, { name: 'heap', picks: 90, entries: ['Sand'] }],
  monsters: [{ name: 'Worm', class: 'dune' }],
};
const data = tempFolder({ 'loot/ogre/loot.json': JSON.stringify(OGRE), 'loot/flood/loot.json': JSON.stringify(FLOOD) });
const server = await serverFor(null, ['--data', data]);
const get = async (route, query) => (await server.get(route, query)).json;

test('any kill of a run can be had alone, by GET or POST', async () => {
  const run = await get('/loot', { seed: 42, count: 2000 });
  assert.deepEqual([run.seed, run.version, run.pack, run.kills.length], ['42', 1, 'default', 2000]);
  assert.deepEqual((await server.post('/loot', { seed: 42, first: 1234 })).json.kills, [run.kills[1234]]);
});

test('a class can be rolled in place of a monster', async () => {
  const { kills } = await get('/loot', { pack: 'OGRE', class: 'Gems', level: 9 });
  assert.deepEqual(kills, [{ index: 0, class: 'gems', items: [{ name: 'Ruby', base: 'Ruby', kind: 'misc', affixes: [] }] }]);
});

test('each format has its media type', async () => {
  const cases = [['/loot', 'text', 'text/plain'], ['/loot', 'svg', 'image/svg+xml'], ['/loot/odds', 'text', 'text/plain'],
    ['/loot/odds', 'csv', 'text/csv'], ['/loot/odds', 'html', 'text/html'], ['/loot/simulate', 'text', 'text/plain']];
  for (const [route, format, type] of cases) {
    const reply = await server.get(route, { pack: 'ogre', monster: 'ogre', format });
    assert.equal(reply.type, type);
    assert.match(reply.text, /Gold/);
  }
});

test('odds are exact, and best first', async () => {
  const odds = await get('/loot/odds', { pack: 'ogre', monster: 'ogre' });
  assert.deepEqual(odds, { pack: 'ogre', monster: 'Ogre', class: 'boss', level: 5, items: [
    { base: 'Gold', chance: 1, expected: 1, fraction: '1/1' },
    { base: 'Cap', chance: 386 / 729, expected: 2 / 3, fraction: '386/729' },
    { base: 'Ruby', chance: 2107 / 19683, expected: 1 / 9, fraction: '2107/19683' }] });
});

test('the pity counter goes out and comes back', async () => {
  const query = { pack: 'ogre', monster: 'Ogre', misses: 3 };
  const { misses, kills: [kill] } = await get('/loot', query);
  assert.deepEqual([misses, kill.misses, kill.pity, kill.items[0].name], [0, 0, true, 'Ruby']);

  const { pity, items } = await get('/loot/odds', { ...query, item: 'ruby' });
  const miss = (26 / 27) ** 3;
  assert.equal(pity.chance, 1);
  assert.ok(Math.abs(pity.long_run - 1 / (1 + miss + miss ** 2 + miss ** 3)) < 1e-12);
  const [row] = (await get('/loot/simulate', { ...query, item: 'ruby', seed: 1, kills: 200_000 })).items;
  assert.equal(row.expected, items[0].long_run.expected * 200_000);
  assert.ok(Math.abs(row.count / row.expected - 1) < 0.01);
});

test('sources are ranked', async () => {
  const { sources } = await get('/loot/sources', { pack: 'ogre', item: 'ruby' });
  assert.deepEqual(sources.map((source) => [source.monster, source.fraction]), [['Jewel Mite', '1/1'], ['Ogre', '2107/19683']]);
  assert.equal((await get('/loot/sources', { item: 'gold', limit: 3 })).sources.length, 3);
});

test('/packs describes each pack', async () => {
  const pack = (await get('/packs')).loot.find(({ name }) => name === 'ogre');
  assert.deepEqual([pack.format, pack.pity, pack.counts.items], ['json', true, 3]);
  assert.deepEqual(pack.monsters, [{ name: 'Jewel Mite', level: 1 }, { name: 'Ogre', level: 5 }]);
});

test('a wrong question gets its cause', async () => {
  const cases = [
    ['/loot', { monster: 'Orge' }, 404, /no monster "Orge"; did you mean "Ogre"/],
    ['/loot', { class: 'gem' }, 404, /no class "gem"; did you mean "gems"/],
    ['/loot', { monster: 'Ogre', class: 'gems' }, 400, /not both/],
    ['/loot', { players: 2, party: 3 }, 400, /party must be from 1 to players/],
    ['/loot', { difficulty: 'hell' }, 400, /difficulty is for the full game's tables/],
    ['/loot', { first: Number.MAX_SAFE_INTEGER, count: 2 }, 400, /first must be/],
    ['/loot', { pack: 'flood', count: 6 }, 422, /over 500000 items/],
    ['/loot', { pack: 'flood', count: 10_000 }, 422, /ask for at most 2197 kills/],
    ['/loot/odds', { item: 'Rubby' }, 404, /did you mean "Ruby"/],
    ['/loot/odds', { quality: 'rare' }, 400, /has no qualities/],
    ['/loot/odds', { pack: 'default', quality: 'epic' }, 400, /quality must be unique,/],
    ['/loot/odds', { name: 'Grail' }, 404, /no unique or set item "Grail"/],
    ['/loot/simulate', { pack: 'flood' }, 422, /ask for at most/],
    ['/loot/sources', {}, 400, /give item or name/],
  ];
  for (const [route, query, status, detail] of cases) {
    assertProblem(await server.get(route, { pack: 'ogre', ...query }), status, detail);
  }
});

test('fight asks until it gets y or n', () => {
  const words = ['--pack', 'data/loot/classic', '--seed', 7];
  const round = (first) => cli(['loot', ...words, '--first', first]).stdout;
  const prompt = 'Fight again [y/n]? ';
  const played = cli(['fight', ...words], { input: 'yes\n\nY\r\ny\nN\ny\n' });
  assert.equal(played.stdout, `${round(0)}${prompt.repeat(3)}\n${round(1)}${prompt}\n${round(2)}${prompt}`);
  assert.equal(played.status, 0);
  assert.equal(cli(['fight', ...words], { input: '' }).stdout, `${round(0)}${prompt}\n`);
  assert.match(cli(['fight', '--monster', 'Orge']).stderr, /did you mean "Ogre"/);
});

test("the manual's example pack is sound", () => {
  const [, json] = readFileSync(path.join(ROOT, 'docs/loot-packs.md'), 'utf8').match(/```json\n(.*?)```/s);
  const checked = cli(['check', tempFolder({ 'loot.json': json })]);
  assert.deepEqual([checked.status, checked.stdout], [0, '']);
});

/** The folder's tables as a spreadsheet might save them. `hasHeader` allows moving the columns. */
function resave(folder, { separator, lineEnd, encode, hasHeader }) {
  const quoted = (cell) => `"${cell.replace(/^"(.*)"$/, '$1').replaceAll('"', '""')}"`;
  const files = {};
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.txt') && file !== 'images.txt')) {
    let rows = readFileSync(path.join(folder, name), 'latin1').split(/\r\n|\r|\n/).map((line) => line.split('\t'));
    if (hasHeader) {
      const width = Math.max(...rows.map((row) => row.length));
      const header = rows.findIndex((row) => row[1]);
      rows[header] = rows[header].map((title) => title.toUpperCase());
      rows = rows.map((row, i) => [i === header ? 'Notes' : '', ...Array.from({ length: width }, (_, k) => row[k] ?? '').reverse()]);
    }
    rows.splice(3, 0, ['', '']);
    const lines = [['Exported tables'], [''], ...rows].map((row) => row.map(quoted).join(separator));
    files[name.toUpperCase()] = encode(lines.join(lineEnd));
  }
  return tempFolder(files);
}

function assertResavedAlike(folder, hasHeader, words = []) {
  const odds = (pack) => JSON.parse(cli(['loot', 'odds', '--format', 'json', '--pack', pack, ...words]).stdout).items;
  const clean = odds(folder);
  assert.ok(clean.length > 5);
  for (const way of [
    { separator: ',', lineEnd: '\r\n', encode: (text) => `\ufeff${text}` },
    { separator: ';', lineEnd: '\r', encode: (text) => Buffer.from(text, 'latin1') },
    { separator: '\t', lineEnd: '\r\n', encode: (text) => Buffer.from(`\ufeff${text}`, 'utf16le') },
  ]) assert.deepEqual(odds(resave(folder, { ...way, hasHeader })), clean);
}

test('tables saved by a spreadsheet give the same odds', () => {
  assertResavedAlike(path.join(ROOT, 'data/loot/classic'), true);
});

const sets = outsideData('loot/data');

test('so do real tables', { skip: sets.skip }, () => {
  assertResavedAlike(path.join(sets.path, 'upenn-large'), true);
  assertResavedAlike(path.join(sets.path, 'grinnell-large'), false);
  assertResavedAlike(path.join(sets.path, 'd2-1.12a'), true, ['--monster', 'mephisto', '--by', 'name']);
});

test("the full game's tables are served", { skip: sets.skip }, async (t) => {
  const folder = path.join(sets.path, 'd2-1.12a');
  const files = readdirSync(folder).map((name) => [`loot/default/${name}`, readFileSync(path.join(folder, name))]);
  const full = await serverFor(t, ['--data', tempFolder(Object.fromEntries(files))]);
  const { kills } = (await full.get('/loot', { seed: 1, monster: 'mephisto', difficulty: 'hell', count: 200 })).json;
  assert.equal(Math.max(...kills.map((kill) => kill.items.length)), 6);
  const { sources } = (await full.get('/loot/sources', { item: 'r30' })).json;
  assert.equal(sources[0].difficulty, 'hell');
  assert.ok(sources.some((source) => source.area));
  assert.equal((await full.get('/packs')).json.loot.find(({ name }) => name === 'default').format, 'full');
  assertProblem(await full.get('/loot', { monster: 'Fangskin', difficulty: 'hell' }), 422, /is not in the tables/);
});
