// Directing what a dungeon holds: levels, types and the boss, and what a kit passes on.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tempFolder } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';

const DATA = { music: '<calm> "é"', volume: 0.5, cues: [1, null] };
const data = tempFolder({
  'rooms/office/kit.json': JSON.stringify({
    rooms: [{
      name: 'hall',
      description: 'Desks in rows.',
      data: DATA,
      plan: ['###+###', '#.....#', '+.....+', '#.....#', '###+###'],
      spawns: [
        { kind: 'marker', x: 1, y: 1, name: 'lever', data: { opens: 'gate' } },
        { kind: 'monster', x: 5, y: 1, name: 'Clerk', data: { patrol: true } },
        { kind: 'chest', x: 1, y: 3, class: 'safe', data: false },
      ],
    }],
  }),
  'loot/staff/loot.json': JSON.stringify({
    items: [{ name: 'Pen' }, { name: 'Deed' }],
    classes: [
      { name: 'staff', entries: [{ drop: 'Pen', weight: 1 }] },
      { name: 'safe', no_drop: 1, entries: [{ drop: 'Deed', weight: 1 }] },
    ],
    monsters: [{ name: 'Clerk', level: 2, class: 'staff' }, { name: 'Auditor', level: 9, class: 'staff' }],
  }),
  'loot/seasons/loot.json': JSON.stringify({
    context: { season: ['summer', 'winter'], cold: { min: 0, max: 1 } },
    items: [{ name: 'Fur' }, { name: 'Hay' }, { name: 'Crown', once: true }],
    classes: [{
      name: 'safe',
      always: [{ drop: 'Crown' }],
      entries: [{ drop: 'Fur', when: { season: 'winter' } }, { drop: 'Hay', when: { season: 'summer' } }],
    }],
    monsters: [
      { name: 'Hare', level: 1, class: 'safe', weight: 9, data: { hp: 2 } },
      { name: 'Clerk', level: 1, class: 'safe', weight: 0 },
      { name: 'Wolf', level: 1, class: 'safe', type: 'wolf', weight: { base: 0, per: { cold: 1 } } },
      { name: 'Frost King', level: 5, class: 'safe', boss: true, weight: 0 },
    ],
  }),
});
const server = await serverFor(null, ['--data', data]);

async function dungeon(query) {
  const reply = await server.get('/dungeon', query);
  assert.equal(reply.status, 200, reply.text.slice(0, 300));
  return reply.json;
}

const ofKind = ({ entities }, kind) => entities.filter((entity) => entity.kind === kind);
const bossesOf = ({ entities }) => entities.filter((entity) => entity.boss);
const names = (entities) => [...new Set(entities.map((entity) => entity.name))].sort();
const mean = (entities) => entities.reduce((sum, { level }) => sum + level, 0) / entities.length;
const STYLES = [{ style: 'rogue', height: 60 }, { style: 'prefab' }, { style: 'cave', height: 60 }];
const OFFICE = { seed: 1, style: 'prefab', kit: 'office', loot: 'staff', rooms: 4 };

test('monsters and chests keep to the levels, and rise with depth', async () => {
  for (const style of STYLES) {
    const json = await dungeon({ seed: 1, ...style, min_level: 7, max_level: 17, monsters: 60 });
    const levels = json.entities.filter((entity) => 'level' in entity).map((entity) => entity.level);
    assert.deepEqual(levels.filter((level) => level < 7 || level > 17), []);
    const byDepth = ofKind(json, 'monster').sort((a, b) => json.rooms[a.room].depth - json.rooms[b.room].depth);
    assert.ok(mean(byDepth.slice(0, 20)) + 2 < mean(byDepth.slice(-20)));
  }
});

test('monster_types leaves only those types', async () => {
  const json = await dungeon({ seed: 1, monster_types: 'Ooze, goblin', monsters: 30 });
  assert.deepEqual(names(ofKind(json, 'monster')), ['Goblin Cutpurse', 'Moss Slime']);
});

test('there is exactly one boss, with the exit', async () => {
  const cases = [
    [{ boss: 'auto' }, 'Ember Dragon Queen'],
    [{ boss: 'auto', max_level: 15 }, 'Mire Hydra'],
    [{ boss: 'auto', max_level: 5 }, 'Ogre'],
    [{ boss: 'auto', monster_types: 'undead' }, 'The Pale Lich'],
    [{ boss: 'bog hag', max_level: 3 }, 'Bog Hag'],
  ];
  for (const style of STYLES) {
    for (const [query, name] of cases) {
      const json = await dungeon({ seed: 2, ...style, ...query, monsters: 40 });
      assert.deepEqual(bossesOf(json).map((boss) => [boss.name, boss.room]), [[name, ofKind(json, 'exit')[0].room]]);
      assert.equal(ofKind(json, 'monster').filter((monster) => monster.name === name).length, 1);
      assert.equal(ofKind(json, 'monster').length, 40);
    }
  }
});

test('boss=none leaves the pack\'s bosses out', async () => {
  const json = await dungeon({ seed: 1, boss: 'none', min_level: 5, max_level: 6, monsters: 30 });
  assert.deepEqual([names(ofKind(json, 'monster')), bossesOf(json)], [['Ogre'], []]);
});

test('what the pack cannot supply is a 422 that says what it has', async () => {
  const cases = [
    [{ min_level: 40 }, /at level 40 or above; its monsters are from level 1 to 30/],
    [{ loot: 'staff', min_level: 4, max_level: 5 }, /nearest are at 2 and 9/],
    [{ monster_types: 'undead', max_level: 5 }, /those that it has are from level 14 to 18/],
    [{ monster_types: 'undead,robot' }, /"robot".*its types are beast, ooze, goblin, vermin, bandit/],
    [{ loot: 'staff', monster_types: 'robot' }, /gives its monsters no types/],
    [{ boss: 'Mire Hidra' }, /its bosses are Old Oak King, .*did you mean "Mire Hydra"/],
    [{ boss: 'none', monster_types: 'dragon' }, /only bosses/],
    [{ boss: 'auto', monsters: 0 }, /the boss counts as one/],
  ];
  for (const [query, cause] of cases) assertProblem(await server.get('/dungeon', query), 422, cause);
  assertProblem(await server.get('/dungeon', { min_level: 9, max_level: 3 }), 400, /above the max_level/);
});

test('an adventure takes the same, and its story has that boss', async () => {
  const query = { seed: 3, min_level: 13, max_level: 20, monster_types: 'undead', boss: 'Ogre' };
  const { json } = await server.get('/adventure', query);
  assert.deepEqual(names(bossesOf(json.dungeon)), ['Ogre']);
  const undead = ['Barrow Knight', 'Plague Ghoul', 'Skeleton Archer'];
  assert.deepEqual(names(ofKind(json.dungeon, 'monster')).filter((name) => !undead.includes(name)), ['Ogre']);
  assert.match(json.walkthrough.join('\n'), /ogre/i);
  assertProblem(await server.get('/adventure', { min_level: 40 }), 422, /from level 1 to 30/);
});

test('a kit\'s data, markers, monsters and classes reach the JSON', async () => {
  const json = await dungeon(OFFICE);
  for (const room of json.rooms) assert.deepEqual([room.description, room.data], ['Desks in rows.', DATA]);
  assert.deepEqual(ofKind(json, 'marker').map((it) => [it.name, it.data]), Array(4).fill(['lever', { opens: 'gate' }]));
  assert.deepEqual(ofKind(json, 'monster').map((it) => [it.name, it.level, it.data]),
    Array(3).fill(['Clerk', 2, { patrol: true }]));
  assert.deepEqual(ofKind(json, 'chest').map((it) => [it.class, names(it.items), it.data]),
    Array(4).fill(['safe', ['Deed'], false]));
});

test('and Tiled, where a marker is a point', async () => {
  const map = await dungeon({ ...OFFICE, boss: 'auto', format: 'tiled' });
  const objects = map.layers.flatMap((layer) => layer.objects ?? []);
  const find = (type) => objects.find((object) => object.type === type);
  const property = (object, name) => object.properties.find((it) => it.name === name)?.value;
  assert.deepEqual(JSON.parse(property(find('room'), 'data')), DATA);
  assert.deepEqual([find('marker').name, find('marker').point, property(find('marker'), 'data')],
    ['lever', true, '{"opens":"gate"}']);
  assert.equal(property(find('chest'), 'class'), 'safe');
  assert.deepEqual(names(objects.filter((object) => property(object, 'boss'))), ['Auditor']);
});

test('but not the player\'s view, or a picture', async () => {
  assert.doesNotMatch(JSON.stringify(await dungeon({ ...OFFICE, view: 'player' })), /"data"|lever|safe|Desks/);
  assert.doesNotMatch((await server.get('/dungeon', { ...OFFICE, format: 'svg' })).text, /lever/);
});

test('context reaches every monster and chest, and a once item drops once', async () => {
  for (const query of [{ seed: 1 }, OFFICE]) {
    for (const [context, item] of [['season:summer', 'Hay'], ['season:winter', 'Fur']]) {
      const items = (await dungeon({ ...query, loot: 'seasons', context })).entities.flatMap((it) => it.items ?? []);
      assert.deepEqual(names(items), ['Crown', item]);
      assert.equal(items.filter((it) => it.name === 'Crown').length, 1);
    }
  }
  assertProblem(await server.get('/dungeon', { loot: 'seasons', context: 'season:fall' }), 400, /season/);
  assertProblem(await server.get('/adventure', { context: 'season:winter' }), 400, /season/);
});

test('monsters come by their weight in the context, with their data', async () => {
  const query = { seed: 1, loot: 'seasons', width: 16, height: 23, monsters: 1, version: 2 };
  assert.deepEqual(names(ofKind(await dungeon(query), 'monster')), ['Frost King']);
  const large = { seed: 1, loot: 'seasons', height: 200, monsters: 1000 };
  const hares = ofKind(await dungeon(large), 'monster');
  assert.deepEqual([names(hares), hares[0].monster_data], [['Hare'], { hp: 2 }]);
  assert.deepEqual(names(ofKind(await dungeon({ ...large, context: 'cold:1' }), 'monster')), ['Hare', 'Wolf']);
  assert.doesNotMatch(JSON.stringify(await dungeon({ ...large, view: 'player' })), /monster_data/);
  assertProblem(await server.get('/dungeon', { ...large, monster_types: 'wolf' }), 422, /a weight of 0/);
});

test('the tiles of a pool are one pool in the picture and the key', async () => {
  const query = { seed: 1, style: 'cave', version: 2 };
  assert.ok(ofKind(await dungeon(query), 'furniture').filter((it) => it.name === 'pool').length > 10);
  assert.doesNotMatch((await server.get('/dungeon', { ...query, format: 'svg' })).text, /<title>pool/);
  const { text } = await server.get('/dungeon', { ...query, format: 'markdown' });
  assert.match(text, /a pool/);
  assert.doesNotMatch(text, /(\d|two|six|seven|eight) pools/);
});
