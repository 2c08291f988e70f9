// The comparison behind the catalog and `make test-compat`: members may be added, and nothing else.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { departure, record } from '../catalog/catalog.js';
import { difference, resultOf } from '../catalog/result.js';

const reply = (type, body, status = 200) => resultOf({ status, type, bytes: Buffer.from(body), json: { code: body } });
const jsonReply = (value) => reply('application/json', JSON.stringify(value));

const dungeon = (padding) => ({
  seed: '42',
  tiles: ['#'.repeat(padding), '..'],
  origin: { x: 0, y: null },
  rooms: [{ id: 0, size: [3, 4] }, { id: 1, size: [5, 6] }],
  doors: [{ x: 1 }, { x: 2, lock: 'iron' }],
  entities: [
    { kind: 'monster', name: 'Rat', items: [{ base: 'Cap', affixes: [] }] },
    { kind: 'exit' },
    { kind: 'key', 'odd name: yes': 1 },
  ],
});

const ADDITIONS = {
  'nothing': () => {},
  'at the top': (d) => { d.hash = 'ab'; },
  'an object with lists of its own': (d) => { d.origin.more = { list: [{ a: 1 }] }; },
  'in each room': (d) => d.rooms.forEach((room) => { room.theme = 'damp'; }),
  'in one room': (d) => { d.rooms[1].theme = 'damp'; },
  'in each item': (d) => { d.entities[0].items[0].level = 3; },
  'a kind for what had none': (d) => d.rooms.forEach((room) => { room.kind = 'hall'; }),
  'to one kind, of a member that another had': (d) => { d.entities[1].name = 'Stairs'; },
  'ahead of the others': (d) => { d.rooms[0] = { first: true, size: [3, 4], id: 0 }; },
  'so long that the reply would be summarized': (d) => { d.notes = 'x'.repeat(10_000); },
};

// The change, and what the message says with the earlier reply at hand and with only its summary.
const CHANGES = [
  [(d) => { d.seed = '43'; }, '$.seed: line 1, column 2', '$.seed changed'],
  [(d) => { d.seed = 42; }, '$.seed was "42", is 42', '$.seed changed'],
  [(d) => { d.rooms[1].size[0] = 7; }, '$.rooms[1].size[0] was 5, is 7', '$.rooms[].size changed'],
  [(d) => { d.entities[0].items[0].base = 'Hat'; }, '$.entities[0].items[0].base', '$.entities[].items[].base changed'],
  [(d) => { d.entities[2]['odd name: yes'] = 2; }, '$.entities[2].odd name: yes was 1', '$.entities[](key).odd name: yes changed'],
  [(d) => { d.entities[1].kind = 'trap'; }, '$.entities[1].kind', '$.entities[](exit) is gone'],
  [(d) => { d.origin.y = {}; }, '$.origin.y was null', '$.origin.y changed'],
  [(d) => { d.origin = [0, null]; }, '$.origin was {', '$.origin changed'],
  [(d) => { delete d.origin.y; }, '$.origin.y is gone', '$.origin.y is gone'],
  [(d) => { delete d.rooms[1].id; }, '$.rooms[1].id is gone', '$.rooms[].id changed'],
  [(d) => { d.rooms = d.rooms.map(({ id, size }) => ({ index: id, size })); }, '$.rooms[0].id is gone', '$.rooms[].id is gone'],
  [(d) => { d.doors[0].lock = 'brass'; }, '$.doors[0].lock was absent', '$.doors[].lock changed'],
  [(d) => { d.rooms.push({}); }, '$.rooms had 2 elements, and has 3', '$.rooms changed'],
  [(d) => { d.rooms.pop(); }, '$.rooms had 2 elements, and has 1', '$.rooms changed'],
  [(d) => { d.entities[0].items[0].affixes.push({ name: 'Keen' }); }, '.affixes had 0 elements', '.items[].affixes changed'],
  [(d) => { d.rooms.reverse(); }, '$.rooms[0].id was 0, is 1', '$.rooms[].id changed'],
  [(d) => { d.entities.reverse(); }, '$.entities[0].kind', '$.entities changed'],
];

const WAYS = [
  { name: 'two replies', padding: 1, compare: difference },
  { name: 'a short record', padding: 1, compare: (was, is) => departure(record(was), is) },
  { name: 'a summary', padding: 10_000, compare: (was, is) => departure(record(was), is), isSummary: true },
];

for (const { name, padding, compare, isSummary = false } of WAYS) {
  function after(change) {
    const changed = dungeon(padding);
    change(changed);
    return compare(jsonReply(dungeon(padding)), jsonReply(changed));
  }

  test(`${name}: an added member passes`, () => {
    assert.equal(record(jsonReply(dungeon(padding))).startsWith('(JSON'), isSummary);
    for (const [what, add] of Object.entries(ADDITIONS)) assert.equal(after(add), undefined, what);
  });

  test(`${name}: any other change fails, and the message says where`, () => {
    for (const [change, whole, summarized] of CHANGES) {
      const said = after(change);
      assert.ok(said?.includes(isSummary ? summarized : whole), `${change}: ${said}`);
    }
  });

  test(`${name}: the items in a Tiled property may gain members, but not change`, () => {
    const map = (item, more) => jsonReply({
      type: 'map',
      layers: [{ data: 'x'.repeat(padding) }, { objects: [{ properties: [{ name: 'items', value: JSON.stringify([item]), ...more }] }] }],
    });
    assert.equal(compare(map({ base: 'Cap' }), map({ base: 'Cap', level: 1 }, { propertytype: '' })), undefined);
    assert.match(compare(map({ base: 'Cap' }), map({ base: 'Hat' })), /value\[0?\]\.base/);
  });

  test(`${name}: text is held to the byte, and an error to its status and code`, () => {
    const text = (end) => reply('text/plain', `${'x'.repeat(padding)}\n${end}`);
    const refusal = (status, code) => reply('application/problem+json', code, status);
    assert.equal(compare(text('a'), text('a')), undefined);
    assert.equal(compare(refusal(422, 'impossible'), refusal(422, 'impossible')), undefined);
    const results = [text('a'), text('a '), jsonReply(dungeon(padding)),
      refusal(422, 'impossible'), refusal(400, 'impossible'), refusal(422, 'limit_exceeded')];
    for (const was of results) for (const is of results) if (was !== is) assert.ok(compare(was, is));
  });
}

test('a PNG is held to its pixels, alone or embedded, and not to its bytes', () => {
  const png = (shade, filterType) =>
    PNG.sync.write({ width: 9, height: 9, data: Buffer.alloc(9 * 9 * 4, shade) }, { filterType });
  assert.ok(!png(1, 1).equals(png(1, 0)));
  for (const wrap of [(bytes) => reply('image/png', bytes), (bytes) => jsonReply({ image: bytes.toString('base64') })]) {
    assert.equal(departure(record(wrap(png(1, 1))), wrap(png(1, 0))), undefined);
    assert.ok(departure(record(wrap(png(1, 1))), wrap(png(2, 1))));
  }
});

test('a played game is held to its transcript and to its replies', () => {
  const game = (text, move) => ({ transcript: `> Ann: look\n${text}\n`, json: { moves: [move] } });
  for (const compare of [difference, (was, is) => departure(record(was), is)]) {
    const was = game('A hall.', { turn: 0 });
    assert.equal(compare(was, game('A hall.', { turn: 0, won: false })), undefined);
    assert.match(compare(was, game('A yard.', { turn: 0 })), /^line 2, column 3/);
    assert.match(compare(was, game('A hall.', { turn: 1 })), /\$\.moves\[0?\]\.turn/);
  }
});
