// Files that earlier releases wrote. They must open for good: add new ones, and never remake these.
// The replies in them are dated far ahead, so that they do not expire, and so are the uses of
// whatever has a ttl.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { startPostgres } from '../../support/postgres.js';
import { ROOT, tempFolder } from '../../support/program.js';
import { serverFor } from '../../support/server.js';
import { KEY, WITH_KEY, ledgerOn, verify } from '../ledgers/support.js';
import { dropOf, packOf } from '../live-packs/support.js';
import { create, events, expect, play, snapshot } from './support.js';

const FIXTURES = path.join(ROOT, 'tests/fixtures/store');
const postgres = await startPostgres();

/** `known` has the game's `state`, and `moves` that bring the player Ann to `ending` from there. */
async function assertPlaysOn(server, game, known) {
  const { turn, players, locations, store } = await snapshot(server, game);
  assert.deepEqual({ turn, players, locations, store }, known.state);
  let reply;
  for (const command of known.moves) {
    reply = await play(server, game, 'Ann', command);
    assert.ok(reply.ok, `${command}: ${reply.text}`);
  }
  assert.deepEqual({ turn: reply.turn, location: reply.location.name }, known.ending);
}

/** `known` has a ledger's `id`, `state` and `rolls`, the keys that made it and its last roll, and its `next` roll. */
async function assertRollsOn(server, known, pack) {
  const ledger = ledgerOn(server, known.id);
  assert.deepEqual([await ledger.read(), await ledger.rolls()], [known.state, known.rolls]);
  const { body, key } = known.creation;
  assert.equal(expect(201, await server.post('/loot/ledgers', body, { 'Idempotency-Key': key })).ledger, known.id);
  assert.deepEqual(expect(200, await ledger.roll({ grant: known.next.grant }, known.lastKey)).rolls, known.rolls.slice(-1));
  const [next] = expect(200, await ledger.roll({ grant: known.next.grant })).rolls;
  assert.deepEqual({ ...next, time: known.next.time }, known.next);
  await ledger.reveal();
  assert.match(verify([await ledger.read(), { rolls: [...known.rolls, next] }], pack).stdout, /^\d+ rolls verified$/m);
}

async function assertOpens(t, store, games, folder) {
  const hasLedger = existsSync(path.join(folder, 'ledger.json'));
  const server = await serverFor(t, ['--store', store, ...hasLedger ? ['--data', path.join(folder, 'data')] : []]);
  if (hasLedger) await assertRollsOn(server, JSON.parse(readFileSync(path.join(folder, 'ledger.json'))), path.join(folder, 'data/loot/mine'));
  for (const known of games) {
    assert.deepEqual((await events(server, known.game)).map((event) => event.command), known.history);
    const { player, command, key, reply } = known.keyed;
    assert.deepEqual(await play(server, known.game, player, command, key), reply);
    await assertPlaysOn(server, known.game, known);
  }
}

/** `known` has `packs` by name or revision, those that are `absent`, and a `ledger` that rolled from a withdrawn one. */
async function assertPublished(t, store, known) {
  const server = await serverFor(t, ['--store', store, '--api-key', KEY]);
  for (const [name, { reply, drop }] of Object.entries(known.packs)) {
    assert.deepEqual(expect(200, await server.get(`/packs/loot/${name}`, {}, WITH_KEY)), reply);
    assert.equal(await dropOf(server, name), drop);
  }
  for (const name of known.absent) assert.equal(await dropOf(server, name), 404);

  const { id, roll, grant } = known.ledger;
  const ledger = ledgerOn(server, id);
  assert.deepEqual(expect(200, await server.post('/loot', roll.request)).kills, [roll.kill]);
  assert.deepEqual(expect(201, await ledger.grant(grant.body, grant.key)), grant.reply);
  expect(409, await server.request('DELETE', `/packs/loot/${roll.request.pack}`, { headers: WITH_KEY }));
  const [name, hash] = roll.request.pack.split('@');
  expect(201, await server.request('PUT', `/packs/loot/${name}`, { headers: WITH_KEY, body: { hash } }));
  assert.equal(expect(200, await ledger.roll({ grant: grant.reply.grant })).rolls[0].request.pack, roll.request.pack);
  expect(200, await server.request('PUT', '/packs/loot/live', { headers: WITH_KEY, body: { files: packOf('Hoof') } }));
  assert.doesNotMatch(server.log(), /left out/);
}

/** Each gives the --store of a copy of its file. */
const STORES = [
  ['a SQLite file', 'games.db', (bytes) => path.join(tempFolder({ 'games.db': bytes }), 'games.db')],
  ['a PostgreSQL database', 'games.sql', (bytes) => {
    const database = postgres.newDatabase();
    database.sql(bytes.toString());
    return database.url;
  }],
];

for (const format of readdirSync(FIXTURES)) {
  const folder = path.join(FIXTURES, format);
  const read = (name) => readFileSync(path.join(folder, name));
  const games = JSON.parse(read('expected.json'));

  for (const [store, file, restore] of STORES) {
    test(`${store} of ${format} opens, with its games, events and keys`, (t) => assertOpens(t, restore(read(file)), games, folder));
    if (!existsSync(path.join(folder, 'published'))) continue;
    test(`${store} of ${format} opens, with its published packs`, (t) =>
      assertPublished(t, restore(read(`published/${file}`)), JSON.parse(read('published/expected.json'))[file]));
  }

  if (!existsSync(path.join(folder, 'snapshot.json'))) continue;
  test(`a snapshot of ${format} opens`, async (t) => {
    const server = await serverFor(t);
    await assertPlaysOn(server, await create(server, { snapshot: JSON.parse(read('snapshot.json')) }), games[0]);
  });
}
