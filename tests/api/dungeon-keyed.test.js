// The keyed dungeon and its handout, each held against the dungeon's JSON.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { ROOT, tempFolder } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';

const HOSTILE = '</style><script>alert(1)</script> *a* [b](c) | `d` & "e"\n\n# f';
const room = (name, more) => ({ name, plan: ['##+##', '#...#', '+...+', '#...#', '##+##'], ...more });
const kit = {
  rooms: [
    room(HOSTILE.slice(0, 60), { description: HOSTILE, min: 1, spawns: [{ kind: 'npc', x: 1, y: 1, name: HOSTILE, chance: 100 }] }),
    room('room of the pendulum', {
      description: 'A pendulum waits behind the arras.',
      min: 2,
      spawns: [{ kind: 'furniture', x: 1, y: 1, name: 'loom' }, { kind: 'marker', x: 3, y: 3, name: 'cutscene' }],
    }),
  ],
};
const server = await serverFor(null, ['--data', tempFolder({ 'rooms/odd/kit.json': JSON.stringify(kit) })]);

const bundled = (file) => JSON.parse(readFileSync(path.join(ROOT, 'data', file), 'utf8'));

async function get(query, more) {
  const reply = await server.post('/dungeon', { ...query, ...more });
  assert.equal(reply.status, 200, reply.text.slice(0, 300));
  return reply;
}

const flow = {
  nodes: [{ id: 'gate' }, { id: 'east', keys: ['red'] }, { id: 'west', keys: ['blue'] }, { id: 'lair', boss: true }, { id: 'hoard', exit: true }],
  edges: [{ from: 'gate', to: 'east' }, { from: 'gate', to: 'west' }, { from: 'east', to: 'west', secret: true },
    { from: 'gate', to: 'lair', locks: ['red', 'blue'] }, { from: 'lair', to: 'hoard' }],
};
const SAMPLES = [1, 2].flatMap((version) => ['hush-a', 'hush-d'].flatMap((seed) => [
  { style: 'rogue', floors: 2, locks: 2 },
  { style: 'prefab', rooms: 20, floors: 3, locks: 2, secrets: 4, boss: 'auto' },
  { style: 'cave', width: 70, height: 36, floors: 2, locks: version - 1 },
  { style: 'prefab', flow },
  { style: 'prefab', kit: 'keep', rooms: 20, floors: 2, locks: 2 },
].map((query) => ({ ...query, version, seed }))));

const unescaped = (html) => html.replace(/<[^>]*>/g, '').replaceAll('&#39;', "'").replaceAll('&quot;', '"')
  .replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
const roomsIn = (text) => [...text.matchAll(/room (\d+)/g)].map(([, id]) => Number(id));
const withoutMaps = (html) => html.replace(/<svg[^]*?<\/svg>/g, '');

/** Each entry of a page's key: its `id`, `z`, `name`, `passage`, and its notes by topic. */
function entriesOf(html) {
  return withoutMaps(html).split('<section').slice(1).flatMap((section, z) => section.split('<article').slice(1).map((article) => {
    const [, id, name] = article.match(/<h3>(\d+)\. (.*?)(?:, continued)?<\/h3>/s);
    const notes = [...article.matchAll(/<p><span class="topic">(\w+)<\/span>(.*?)<\/p>/gs)].map(([, topic, text]) => [topic, unescaped(text)]);
    const passage = unescaped(article.match(/<blockquote>(.*?)<\/blockquote>/s)[1]);
    return { id: Number(id), z, name: unescaped(name), passage, ...Object.fromEntries(notes) };
  }));
}

const placesOf = ({ rooms }) => rooms.flatMap(({ id, z, floors = 1 }) => Array.from({ length: floors }, (_, n) => ({ id, z: z + n })))
  .sort((a, b) => a.z - b.z || a.id - b.id);

// A plural may change a name's last letters, as in "Grey Wolves", and drops its "The".
const stem = (name) => name.replace(/^The /, '').slice(0, -2);
const TOPICS = { monster: 'Monsters', npc: 'People', trap: 'Traps', key: 'Keys' };

function assertHolds(entry, things) {
  for (const [kind, topic] of Object.entries(TOPICS)) {
    const here = things.filter((thing) => thing.kind === kind);
    assert.equal(topic in entry, here.length > 0, `${topic} of room ${entry.id}`);
    for (const { name, type, lock } of here) assert.match(entry[topic], new RegExp(stem(name ?? type ?? `${lock} key`), 'i'));
  }
  for (const { kind, name, items = [], boss } of things) {
    if (['monster', 'npc', 'furniture', 'chest'].includes(kind)) assert.ok(entry.passage.includes(stem(name ?? kind)) || entry.Contents, `${name}: ${entry.passage}`);
    for (const item of items) assert.ok(entry[kind === 'monster' ? 'Monsters' : 'Treasure'].includes(item.name), item.name);
    if (boss) assert.ok(entry.Monsters.includes(`${name} (boss`));
  }
  assert.equal(/chest/.test(entry.passage), things.some(({ kind }) => kind === 'chest'), entry.passage);
}

function assertLeads(entries, { links, doors, entities }) {
  const textOf = (id, topic) => entries.filter((entry) => entry.id === id).map((entry) => entry[topic] ?? '').join(' ');
  for (const id of new Set(entries.map((entry) => entry.id))) {
    const reached = [...links, ...doors].filter(({ rooms }, at) => (at < links.length ? rooms.includes(id) : rooms[0] === id))
      .flatMap(({ rooms }) => rooms).filter((other) => other !== id);
    assert.deepEqual(new Set(roomsIn(textOf(id, 'Exits').replace(/\(.*?\)/g, ''))), new Set(reached), `exits of room ${id}`);
    const secret = links.filter((link) => link.secret && link.rooms.includes(id));
    assert.equal(textOf(id, 'Exits').split('secret').length - 1, secret.length);
  }
  for (const { rooms, lock } of links.filter((link) => link.lock)) {
    const key = entities.find((entity) => entity.kind === 'key' && entity.lock === lock);
    for (const id of rooms) assert.ok(textOf(id, 'Exits').includes(`the ${lock} key is in room ${key.room}`), textOf(id, 'Exits'));
  }
  for (const { rooms } of links.filter((link) => link.secret)) assert.ok(rooms.some((id) => textOf(id, 'Secrets').trim()));
}

for (const query of SAMPLES) {
  const name = `${query.flow ? 'flow' : query.kit ?? query.style}, version ${query.version}, ${query.seed}`;

  test(`the key agrees with the dungeon, and does not repeat itself: ${name}`, async () => {
    const [{ json: plain }, { json: dungeon }, { text: html }, { text: markdown }] = await Promise.all(
      [{}, { include: ['descriptions'] }, { format: 'html' }, { format: 'markdown' }].map((more) => get(query, more)));
    assert.deepEqual([dungeon.floors, dungeon.entities], [plain.floors, plain.entities]);
    const entries = entriesOf(html);
    assert.deepEqual(entries.map(({ id, z }) => ({ id, z })), placesOf(dungeon));
    assert.equal(unescaped(html.match(/<h1>(.*)<\/h1>/)[1]), dungeon.title);
    assert.equal(html.split('<svg').length - 1, dungeon.floors.length);
    for (const entry of entries) {
      const { name: roomName, description, z } = dungeon.rooms[entry.id];
      assert.equal(entry.name, roomName);
      if (entry.z === z && !plain.rooms[entry.id].description) assert.ok(entry.passage.startsWith(description));
      assert.ok(markdown.includes(`### ${entry.id}. ${entry.name}`) && markdown.includes(`> ${entry.passage}\n`));
      assertHolds(entry, dungeon.entities.filter((thing) => thing.room === entry.id && thing.z === entry.z));
    }
    assertLeads(entries, dungeon);

    assert.equal(new Set(dungeon.rooms.map((one) => one.name)).size, dungeon.rooms.length);
    const sentences = entries.flatMap(({ passage }) => passage.split(/(?<=\.) /));
    assert.deepEqual(sentences.filter((sentence, at) => sentences.indexOf(sentence) !== at), []);
    assert.doesNotMatch(unescaped(withoutMaps(html).split('<body>')[1]), /[{}]|\bthe the\b|\.\.| [,.]/i);

    const maps = [...markdown.matchAll(/```text\n([^]*?)\n\n\S [a-z]/g)].map(([, map]) => map.match(/\d+/g).map(Number).sort((a, b) => a - b));
    assert.deepEqual(maps, dungeon.floors.map((_, z) => entries.filter((entry) => entry.z === z).map(({ id }) => id)));
  });

  test(`the handout has the same story, and no secret: ${name}`, async () => {
    const [{ json: full }, { json: seen }] = await Promise.all(['full', 'player'].map((view) => get(query, { view, include: ['descriptions'] })));
    const visible = full.rooms.filter((one) => !one.hidden);
    assert.equal(seen.title, full.title);
    assert.equal(seen.rooms.length, visible.length);
    const told = (rooms) => rooms.map((one) => [one.name, one.description]);
    if (!(await get(query)).json.rooms.some((one) => one.description)) assert.deepEqual(told(seen.rooms), told(visible));

    const secrets = [...full.rooms.filter((one) => one.hidden).map((one) => one.name), 'True:', 'False.', 'Background',
      ...full.entities.flatMap(({ items = [] }) => items.map((item) => item.name))];
    for (const format of ['html', 'markdown']) {
      const [master, handout] = await Promise.all(['full', 'player'].map(async (view) => (await get(query, { view, format })).text));
      const read = (text) => (format === 'html' ? unescaped(text) : text);
      for (const secret of secrets) assert.deepEqual([secret, read(master).includes(secret), read(handout).includes(secret)], [secret, true, false]);
      assert.doesNotMatch(handout, /secret|hidden|\btraps?\b|hush-|#76449c|#d0382c/i);
      if (format === 'html') {
        const numbers = new Set([...handout.matchAll(/<li>(\d+)</g)].map(([, id]) => Number(id)));
        assert.deepEqual(numbers, new Set(visible.filter(({ cap }) => !cap || query.version === 1).map(({ id }) => id)));
      }
      const shared = handout.match(format === 'html' ? /(?<=<blockquote>|<ol>\n<li>|\n<li>)[^<]+/g : /(?<=^> |^\d\. ).+/gm);
      assert.ok(shared.length >= 3 && shared.every((line) => master.includes(line)), String(shared));
    }
  });
}

test('wandering monsters keep to the levels and types that were asked for', async () => {
  const { monsters } = bundled('loot/default/loot.json');
  const query = { seed: 1, floors: 2, monsters: 2, min_level: 8, max_level: 22, monster_types: ['beast'], format: 'markdown' };
  const rows = [...(await get(query)).text.matchAll(/^\| \d \| \S+ (.*) \(level (\d+)\)/gm)];
  assert.ok(rows.length >= 2);
  for (const [, name, level] of rows) {
    const kind = monsters.find((one) => name.startsWith(stem(one.name)));
    assert.ok(kind.type === 'beast' && kind.level === Number(level) && level >= 8 && level <= 22, name);
  }
  assert.doesNotMatch((await get({ seed: 1, monsters: 0, format: 'markdown' })).text, /\(level/);
});

test('a floor with no monster borrows wanderers from the nearest that has one', async () => {
  let borrowed = 0;
  for (const seed of [1, 2, 3]) {
    const query = { seed, floors: 8, monsters: 4, boss: 'none' };
    const monsters = (await get(query)).json.entities.filter(({ kind }) => kind === 'monster');
    const tables = (await get(query, { format: 'markdown' })).text.split('### Wandering monsters').slice(1);
    tables.forEach((table, z) => {
      const [nearest] = monsters.toSorted((a, b) => Math.abs(a.z - z) - Math.abs(b.z - z) || a.z - b.z || b.level - a.level);
      borrowed += nearest.z !== z;
      const levels = table.match(/(?<=^\| \d \|.*\(level )\d+/gm).map(Number);
      assert.equal(Math.max(...levels), nearest.level, `floor ${z} of seed ${seed}`);
    });
  }
  assert.ok(borrowed >= 12);
});

test('a title takes an article in the hook if it needs one', async () => {
  for (const [title, told] of [['Tomb of the Red Witch', /\bthe Tomb of the Red Witch/], ['The Pit', /\bthe Pit/], ['Grey Deeps', /(?<!the) Grey Deeps/]]) {
    const [heading, , , , hook] = (await get({ seed: 1, title, format: 'markdown' })).text.split('\n');
    assert.equal(heading, `# ${title}`);
    assert.match(hook, told);
  }
});

test('doors in one wall are told apart by where they stand', async () => {
  let walls = 0;
  for (const seed of [11, 12, 13]) {
    const [{ json }, { text }] = await Promise.all(['json', 'html'].map((format) => get({ version: 2, seed, width: 80, height: 50, loops: 20, format })));
    for (const { id, Exits } of entriesOf(text)) {
      const named = [...Exits.matchAll(/([A-Z][a-z]+(?: \(.*?\))?): door, then a corridor to room (\d+)/g)];
      assert.equal(new Set(named.map(([, name]) => name)).size, named.length, Exits);
      const doorTo = (other) => json.doors.find(({ rooms }) => rooms[0] === id && rooms[1] === Number(other));
      named.forEach(([, name, other], at) => {
        const axis = { '(northern)': 'y', '(western)': 'x' }[name.split(' ')[1]];
        if (!axis) return;
        walls++;
        assert.ok(doorTo(other)[axis] < doorTo(named[at + 1][2])[axis], Exits);
      });
    }
  }
  assert.ok(walls >= 3);
});

test("the key names the nodes of your flow, but not of the kit's, and each door that a key opens", async () => {
  const twice = { nodes: [{ id: 'gate', keys: ['red'] }, { id: 1 }, { id: 2 }], edges: [1, 2].map((to) => ({ from: 'gate', to, locks: ['red'] })) };
  const query = { version: 2, style: 'prefab', seed: 1, format: 'markdown' };
  const { text } = await get(query, { flow: twice });
  assert.match(text, /; node "gate"/);
  assert.match(text, /It opens the doors between room 0 and room \d, and between room 0 and room \d\./);
  assert.doesNotMatch((await get(query, { flow_name: 'hub' })).text, /node "/);
});

test("a kit's description is read once, and never by players", async () => {
  const query = { style: 'prefab', kit: 'odd', rooms: 6, seed: 1 };
  const { text } = await get(query, { format: 'markdown' });
  assert.equal(text.split('> A pendulum waits behind the arras.').length, 2);
  for (const line of [/^### \d\. Room of the Pendulum$/m, /Contents\.\*\* A loom\. Marker: cutscene\./]) assert.match(text, line);
  for (const more of [{ format: 'html' }, { format: 'markdown' }, { include: ['descriptions'] }]) {
    assert.doesNotMatch((await get(query, { ...more, view: 'player' })).text, /pendulum|cutscene/i);
  }
});

test("users' text stays text, and the page asks for no other file", async () => {
  const query = { style: 'prefab', kit: 'odd', rooms: 6, seed: 1, title: HOSTILE };
  const { text: html } = await get(query, { format: 'html' });
  assert.doesNotMatch(html, /<script|\bsrc=|url\(|@import|href="[^#]/);
  assert.ok(entriesOf(html).some(({ passage }) => passage.startsWith(HOSTILE)));
  const { text: markdown } = await get(query, { format: 'markdown' });
  assert.ok(markdown.startsWith('# &lt;/style&gt;&lt;script&gt;alert(1)&lt;/script&gt; \\*a\\* \\[b\\](c) \\| \\`d\\` &amp; "e"  \\# f\n'));
  assert.doesNotMatch(markdown, /<script|^# f|[^\\]\*a\*/m);
});

test("from version 2 the players' picture does not number closets, whose numbers are not the master's", async () => {
  // The handout's map has no such numbers, and with no monster or person it is the same drawing.
  const query = { version: 2, style: 'prefab', seed: 1, view: 'player', legend: false, monsters: 0, rooms: 8 };
  const [{ text: svg }, { text: html }, { json }] = await Promise.all(['svg', 'html', 'json'].map((format) => get(query, { format })));
  assert.ok(json.rooms.some(({ cap }) => cap) && !json.entities.some(({ kind }) => kind === 'npc'));
  assert.ok(html.includes(svg.slice(svg.indexOf('<svg'))));
});

test('one floor can be had alone', async () => {
  const { text } = await get({ seed: 1, floors: 3, floor: 1, format: 'html' });
  assert.deepEqual(text.match(/<section id="[^"]*"/g), ['<section id="floor-1"']);
  for (const [, target] of text.matchAll(/<a href="#([^"]*)"/g)) assert.ok(text.includes(`id="${target}"`), target);
});

test('a prose pack must be for the job', async () => {
  assertProblem(await server.get('/dungeon?format=html&prose=default'), 422, /only for adventures.*"keyed"/);
  assertProblem(await server.get('/adventure?prose=keyed'), 422, /only for keyed dungeons/);
});

test('what the bundled prose says of a room cannot contradict its map', () => {
  const { rooms } = bundled('prose/keyed/prose.json').keyed;
  const drawn = /\b(door|chest|table|barrel|crate|statue|bench|altar|coffin|urn|torch|brazier|pool|key|trap|secret|north wall)(e?s)?\b/i;
  for (const { text } of Object.values(rooms).flat()) assert.doesNotMatch(text, drawn);
});

test('a theme or a title gives the annotated map, and so does version 2', async () => {
  const query = { style: 'prefab', seed: 22, format: 'svg' };
  const [SKULL, TOKEN] = ['M-25-4q0-24 25-24', 'a46 46 '];
  const { text: plain } = await get(query);
  assert.deepEqual([SKULL, TOKEN, '<title>The Dungeon<'].map((part) => plain.includes(part)), [true, false, true]);
  for (const more of [{ theme: 'parchment' }, { title: 'Deep' }, { version: 2 }, { include: ['descriptions'] }]) {
    const { text } = await get(query, more);
    assert.deepEqual([SKULL, TOKEN, '<title>The Dungeon<'].map((part) => text.includes(part)), [false, true, false]);
  }
});

test('print is grey, and takes under half the ink of parchment', async () => {
  const [parchment, print] = await Promise.all(['parchment', 'print'].map(async (theme) =>
    PNG.sync.read((await get({ style: 'prefab', seed: 22, format: 'png', tile_size: 10, theme })).bytes).data));
  const ink = (pixels) => pixels.reduce((sum, value) => sum + 255 - value, 0);
  assert.ok(ink(print) < ink(parchment) / 2);
  assert.ok(print.every((value, at) => at % 4 === 3 || value === print[at - (at % 4)]));
});
