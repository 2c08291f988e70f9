// Context, exclusions, banners and forecasts, over HTTP and on the command line.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cli, tempFolder } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';

const EXAMPLES = 'tests/catalog/packs/0.2.0';
const bannersOnly = {
  items: [{ name: 'Bob, Jr.', once: true }, { name: 'Dust' }],
  banners: [{ name: 'star', tiers: [{ name: 'top', hard: 2, drop: 'Bob, Jr.' }, { name: 'rest', drop: 'Dust' }] }],
};
const data = tempFolder({ 'loot/gacha/loot.json': JSON.stringify(bannersOnly) });
const server = await serverFor(null, ['--data', EXAMPLES, '--data', data]);
const get = (path, query) => server.get(path, { pack: 'outpost', ...query });
const namesIn = ({ kills }) => kills.flatMap(({ items }) => items.map(({ name }) => name));

test('a query, a body and the command line say the same', async () => {
  const query = { context: 'biome:ice, looting:2,first_kill', exclude: 'pass,Long_Goodbye' };
  const body = { context: { biome: 'ice', looting: 2, first_kill: true }, exclude: ['Pass', 'Long Goodbye'] };
  for (const [path, rest] of [
    ['/loot', { seed: '1', count: 30 }], ['/loot/odds', {}], ['/loot/simulate', { seed: '1', kills: 99 }],
    ['/loot/sources', { item: 'Frost Cell' }], ['/loot/forecast', { item: 'Frost Cell' }],
  ]) {
    const { text } = await get(path, { ...query, ...rest });
    assert.match(text, /Frost Cell/);
    assert.doesNotMatch(text, /"base":"Pass"/);
    assert.equal((await server.post(path, { pack: 'outpost', ...body, ...rest })).text, text);
    const options = Object.entries({ ...query, ...rest }).flatMap(([name, value]) => [`--${name}`, String(value)]);
    assert.equal(cli([...path.slice(1).split('/'), '--data', EXAMPLES, '--pack', 'outpost', '--format', 'json', ...options]).stdout.trim(), text);
  }
});

test('sources list the banners that give an item, with the figures of their odds', async () => {
  const ask = async (path, query) => (await server.get(path, { pack: 'scifi', item: 'Scrap', ...query })).json;
  const asSource = async (query) => {
    const { banner, items: [{ chance, expected, fraction, long_run }] } = await ask('/loot/odds', query);
    return { banner, chance, expected, fraction, long_run };
  };
  const each = await Promise.all(['Far Horizon', 'Cold Logic', 'Shipyard'].map((banner) => asSource({ banner })));
  const all = await ask('/loot/sources');
  assert.ok(all.sources.length);
  assert.deepEqual(all.banners, each.sort((a, b) => b.long_run.chance - a.long_run.chance));
  assert.deepEqual((await ask('/loot/sources', { limit: 1 })).banners, [each[0]]);
  assert.deepEqual((await ask('/loot/sources', { exclude: 'Scrap' })).banners, []);

  const due = { banner: 'cold_logic', counters: 'specialist:9' };
  const one = await ask('/loot/sources', due);
  assert.deepEqual([one.sources, one.banners], [[], [await asSource(due)]]);
  assertProblem(await server.get('/loot/sources', { item: 'Gold', banner: 'x' }), 404, /banner/);
  const { text } = await server.get('/loot/sources', { pack: 'gacha', item: 'Bob, Jr.', format: 'text' });
  assert.match(text, /gacha\n\n +Long run +One in +Next pull +Banner\n +50\.000000% +2\.0 +0\.000000% +star\n$/);
});

test('drops carry their data, and their details when asked', async () => {
  const query = { seed: 3, monster: 'drone', count: 40 };
  const [plain, detailed] = [(await get('/loot', query)).json, (await get('/loot', { ...query, include: 'details' })).json];
  const find = ({ kills }, name) => kills.flatMap(({ items }) => items).find((item) => item.name === name);
  assert.deepEqual(plain.kills[0].monster_data, { hp: 12 });
  assert.deepEqual(find(plain, 'Carbine').data, [1, 'two']);
  assert.deepEqual([find(plain, 'Long Goodbye').data, find(plain, 'Long Goodbye').base_data], [{ lore: 'Last out.' }, [1, 'two']]);
  assert.deepEqual(find(plain, 'Hot Carbine').affixes.map(({ stat, data: own }) => [stat, own.glow]), [['Heat', 'red'], ['Drift', 'red']]);
  assert.deepEqual(find(detailed, 'Carbine'), { ...find(plain, 'Carbine'), level: 4, tags: ['ranged'] });
  assert.equal(find(plain, 'Carbine').level, undefined);
});

test('what a reply gives back carries a player from pull to pull', async () => {
  const request = { pack: 'outpost', seed: 'a', banner: 'paint' };
  const whole = (await server.post('/loot', { ...request, count: 60 })).json;
  let carried = {};
  for (let first = 0; first < 60; first += 10) {
    const { kills, counters, exclude } = (await server.post('/loot', { ...request, ...carried, first, count: 10 })).json;
    assert.deepEqual(kills, whole.kills.slice(first, first + 10));
    carried = { counters, exclude };
  }
  assert.deepEqual(carried, { counters: whole.counters, exclude: whole.exclude });
  assert.deepEqual(whole.exclude, namesIn(whole).filter((name) => /Decal|Cell/.test(name)));
  assert.ok(whole.exclude.length > 2);
});

test('a class or a banner is not slain, and text ends with what to send next', async () => {
  const { text } = await get('/loot', { class: 'old stars', format: 'text' });
  assert.match(text, /^Rolling old stars\.\.\.\nold stars gave:\n=====\n(Rigel|Mira)\n=====\n$/);
  assert.match((await get('/loot', { monster: 'drone', misses: 0, exclude: 'carbine', format: 'text' })).text, /=====\nMisses: 1\nExclude: Carbine\n$/);
  const pull = (query) => server.get('/loot', { pack: 'gacha', banner: 'star', counters: 'top:1', format: 'text', ...query });
  assert.equal((await pull()).text, 'Pulling from star...\nTier: top\n=====\nBob, Jr.\n=====\nCounters: top:0\nExclude: Bob\\, Jr.\n');
  assert.match((await pull({ exclude: 'Bob\\, Jr.' })).text, /=====\nNothing\n/);
  const { stdout } = cli(['fight', '--data', data, '--pack', 'gacha', '--banner', 'star'], { input: 'y\ny\ny\nn\n' });
  assert.deepEqual(stdout.match(/Dust|Nothing|^Bob, Jr\.|Pull again/gm).filter((word) => word !== 'Pull again'), ['Dust', 'Bob, Jr.', 'Dust', 'Nothing']);
  assert.match(stdout, /Pull again \[y\/n\]/);
});

test('odds and forecasts say what they were made for', async () => {
  const odds = (await get('/loot/odds', { banner: 'VEGA', counters: 'five:89', context: 'looting:1', exclude: 'mira' })).json;
  assert.deepEqual([odds.banner, odds.context, odds.exclude, odds.counters], ['vega',
    { first_kill: false, biome: 'dunes', looting: 1, luck: 0 }, ['Mira'], { five: 89, four: 0, 'five.lost': 0, spare: 0 }]);
  assert.deepEqual(odds.tiers.map(({ name, chance, long_run }) => [name, chance, long_run.toFixed(6)]),
    [['five', 1, '0.016052'], ['four', 0, '0.130567'], ['three', 0, '0.853381']]);
  const never = (await get('/loot/forecast', { monster: 'drone', item: 'Frost Cell', kills: 2 })).json;
  assert.deepEqual([never.mean, never.median, never.sure, never.within], [null, null, null, [0, 0]]);
  const { loot } = (await server.get('/packs')).json;
  assert.deepEqual(loot.find(({ name }) => name === 'gacha').banners, [{ name: 'star', group: 'star', tiers: ['top', 'rest'], counters: ['top'] }]);
});

test('a mistake is named', async () => {
  for (const [path, query, status, cause] of [
    ['/loot', { context: 'biom:ice' }, 400, /no "biom"; did you mean "biome"/],
    ['/loot', { context: 'weather:wet' }, 400, /it takes first_kill, biome, looting or luck/],
    ['/loot', { context: 'biome:lava' }, 400, /biome in context must be dunes, ice or reef, got "lava"/],
    ['/loot', { context: 'looting:4' }, 400, /looting in context must be a whole number from 0 to 3/],
    ['/loot', { context: 'first_kill:maybe' }, 400, /true or false/],
    ['/loot', { context: 'biome:ice,Biome:reef' }, 400, /given twice/],
    ['/loot', { context: 'level:3' }, 400, /level is a parameter of its own/],
    ['/loot', { pack: 'default', context: 'biome:ice' }, 400, /takes no context/],
    ['/loot/odds', { exclude: 'Frost Cel' }, 404, /no item "Frost Cel" to exclude; did you mean "Frost Cell"/],
    ['/loot', { context: 'biome=ice' }, 400, /a colon comes between a name and its value/],
    ['/loot', { monster: 'paint' }, 404, /no monster "paint"; that is a banner/],
    ['/loot/odds', { name: 'Frost Cell' }, 404, /no unique or set item "Frost Cell"; that is an item/],
    ['/loot', { banner: 'vaga' }, 404, /did you mean "vega"/],
    ['/loot', { banner: 'vega', monster: 'drone' }, 400, /give banner or monster, not both/],
    ['/loot', { counters: 'five:1' }, 400, /give banner too/],
    ['/loot', { banner: 'vega', counters: 'six:1' }, 400, /no counter "six"; it takes five, four, five.lost or spare/],
    ['/loot', { banner: 'vega', counters: 'five:-1' }, 400, /five in counters must be a whole number/],
    ['/loot/forecast', {}, 400, /give item or name/],
    ['/loot', { pack: 'gacha' }, 400, /has no monsters: give a banner, such as "star"/],
  ]) assertProblem(await get(path, query), status, cause);
  for (const path of ['/dungeon', '/adventure']) assertProblem(await server.get(path, { loot: 'gacha' }), 422, /has banners but no monsters/);
});
