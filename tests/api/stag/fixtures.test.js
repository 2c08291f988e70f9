// Files that earlier releases wrote. They must open for good: add new ones, and never remake these.
// The replies in them are dated far ahead, so that they do not expire.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { startPostgres } from '../../support/postgres.js';
import { ROOT, tempFolder } from '../../support/program.js';
import { serverFor } from '../../support/server.js';
import { create, events, play, snapshot } from './support.js';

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

async function assertOpens(t, store, games) {
  const server = await serverFor(t, ['--store', store]);
  for (const known of games) {
    assert.deepEqual((await events(server, known.game)).map((event) => event.command), known.history);
    const { player, command, key, reply } = known.keyed;
    assert.deepEqual(await play(server, known.game, player, command, key), reply);
    await assertPlaysOn(server, known.game, known);
  }
}

for (const format of readdirSync(FIXTURES)) {
  const read = (name) => readFileSync(path.join(FIXTURES, format, name));
  const games = JSON.parse(read('expected.json'));

  test(`a SQLite file of ${format} opens, with its games, events and keys`, async (t) => {
    await assertOpens(t, path.join(tempFolder({ 'games.db': read('games.db') }), 'games.db'), games);
  });

  test(`a PostgreSQL database of ${format} opens, with its games, events and keys`, async (t) => {
    const database = postgres.newDatabase();
    database.sql(read('games.sql').toString());
    await assertOpens(t, database.url, games);
  });

  test(`a snapshot of ${format} opens`, async (t) => {
    const server = await serverFor(t);
    await assertPlaysOn(server, await create(server, { snapshot: JSON.parse(read('snapshot.json')) }), games[0]);
  });
}
