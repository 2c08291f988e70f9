// PostgreSQL 3 ms away. What counts there is round trips, so these tests count them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startPostgres } from '../../support/postgres.js';
import { startProxy } from '../../support/proxy.js';
import { eventually, serverFor } from '../../support/server.js';
import { create, events, expect, listen, play, range, remove, times } from '../stag/support.js';

const GAMES = 64;
const postgres = await startPostgres();

async function distantServer(t, database) {
  const proxy = await startProxy(postgres, 3);
  return Object.assign(await serverFor(t, ['--store', proxy.urlOf(database)]), { proxy });
}

/** The round trips that a server makes for `work`, whose requests it gets all at once. */
async function roundTripsOf(server, work) {
  const before = server.proxy.roundTrips;
  server.signal('SIGSTOP');
  setTimeout(() => server.signal('SIGCONT'), 200);
  await work();
  return server.proxy.roundTrips - before;
}

test('large games share batches, and their listeners cost no round trip for each', async (t) => {
  const database = postgres.newDatabase();
  const [server, other] = await times(2, () => distantServer(t, database));
  const { entities, actions } = (await server.get('/adventure', { seed: 'large', rooms: 30 })).json;
  const games = await times(GAMES, () => create(server, { entities, actions }));
  const [way] = (await play(server, games[0], 'Ann', 'look')).location.paths;
  const streams = await times(2 * GAMES, (i) => listen(t, i < GAMES ? server : other, games[i % GAMES]));

  let trips;
  const tripsElsewhere = await roundTripsOf(other, async () => {
    trips = await roundTripsOf(server, () => Promise.all(games.map((game) => play(server, game, 'Ann', `goto ${way}`))));
    await Promise.all(streams.map((stream) => stream.reaches(1)));
  });
  assert.ok(trips < GAMES && tripsElsewhere < GAMES / 2, `${trips} and ${tripsElsewhere} round trips`);
  for (const stream of streams) assert.deepEqual(stream.ids, [1]);
  const listings = await roundTripsOf(server, () => Promise.all(games.map((game) => events(server, game))));
  assert.ok(listings < GAMES, `${listings} round trips`);
});

test('a long history is erased after its game has gone, and before its id is used again', async (t) => {
  const database = postgres.newDatabase();
  const [server, other] = await times(2, () => distantServer(t, database));
  const [game, kept] = await times(2, () => create(server));
  await play(server, 'default', 'Ann', 'look', 'k1');
  database.sql(`UPDATE delvekit_games SET turn = 20000 WHERE id <> '${kept}';
    INSERT INTO delvekit_events SELECT id, generate_series(1, turn), '{}' FROM delvekit_games;
    INSERT INTO delvekit_replies SELECT id, generate_series(1, turn / 4), 0, now(), '{}' FROM delvekit_games;
    CREATE TABLE erased (transaction xid8);
    CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO erased VALUES (pg_current_xact_id()); RETURN NULL; END';
    CREATE TRIGGER note AFTER DELETE ON delvekit_events FOR EACH ROW EXECUTE FUNCTION note()`);
  for (const id of [game, 'default']) expect(204, await remove(server, id));
  expect(404, await other.get(`/stag/games/${game}/events`));
  const [fresh] = await Promise.all([play(other, 'default', 'Bo', 'look', 'k1'),
    times(20, () => play(other, kept, 'Ann', 'poke hornet'))]);
  assert.deepEqual([fresh.player, fresh.turn, await events(server, 'default')], ['Bo', 0, []]);

  await eventually(() => database.sql('SELECT count(*) FROM delvekit_erasing') === '0');
  assert.equal(database.sql('SELECT count(*) FROM delvekit_replies'), '1');
  assert.equal(database.sql('SELECT turn FROM delvekit_events ORDER BY turn'), range(20, 1).join('\n'));
  assert.equal(database.sql('SELECT max(count) <= 2048 FROM (SELECT count(*) FROM erased GROUP BY transaction) AS steps'), 't');
});
