// A rolling upgrade: a replica of each release goes on beside the present build, on one database.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAME, create, events, expect, listen, play, range, remove, send, times, turnsOf } from '../api/stag/support.js';
import { startPostgres } from '../support/postgres.js';
import { eventually } from '../support/server.js';
import { present, releases, serve } from './releases.js';

const postgres = await startPostgres();

for (const release of releases) {
  test(`${release.name}: its replica plays on through the migration, and afterwards`, async (t) => {
    const database = postgres.newDatabase();
    const old = await serve(t, release, ['--store', database.url]);
    const game = await create(old);
    let fresh;
    await Promise.all([serve(t, present, ['--store', database.url]).then((server) => { fresh = server; }), times(4, async () => {
      while (!fresh) await Promise.all([play(old, game, 'Ann', 'poke hornet'), create(old)]);
    })]);
    const pair = [old, fresh];
    const streams = await Promise.all(pair.map((server) => listen(t, server, game)));
    await times(40, (i) => play(pair[i % 2], game, 'Ann', 'poke hornet'));
    for (const server of pair) {
      const { turn } = await play(server, game, 'Bo', 'poke hornet');
      await Promise.all(streams.map((stream) => stream.reaches(turn)));
      for (const stream of streams) assert.deepEqual(stream.ids, range(turn, 1));
    }
    assert.equal(database.sql('SELECT games = (SELECT count(*) FROM delvekit_games) FROM delvekit_store'), 't');

    // Its moves keep a game from expiring.
    const brief = await create(fresh, { ...GAME, ttl: 1 });
    for (const until = Date.now() + 5000; Date.now() < until;) await play(old, brief, 'Ann', 'poke hornet');
    expect(204, await remove(old, brief));

    // It can begin `default` again while the last one's history is being erased.
    const [way] = (await play(old, 'default', 'Ann', 'look')).location.paths;
    database.sql(`UPDATE delvekit_games SET turn = 100000 WHERE id LIKE 'default:%';
      INSERT INTO delvekit_events SELECT id, generate_series(1, turn), '{}' FROM delvekit_games WHERE id LIKE 'default:%'`);
    expect(204, await remove(fresh, 'default'));
    await play(old, 'default', 'Ann', `goto ${way}`);
    assert.deepEqual(turnsOf(await events(fresh, 'default')), [1]);

    // Once it has lost its connection, it either works or says that the store is down.
    database.sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'delvekit' AND datname = current_database()");
    await eventually(async () => (await send(fresh, game, 'Ann', 'look')).status === 200);
    await eventually(async () => (await send(old, game, 'Ann', 'look')).status === 200
      || ((await old.get('/health')).status === 503 && (await send(old, game, 'Ann', 'look')).json.code === 'store_unavailable'));
  });
}
