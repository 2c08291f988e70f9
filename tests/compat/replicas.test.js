// A rolling upgrade: a replica of each release beside the present build, on one database.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { create, events, expect, listen, play, range, remove, send, times, turnsOf } from '../api/stag/support.js';
import { startPostgres } from '../support/postgres.js';
import { present, releases, serve } from './releases.js';

const postgres = await startPostgres();

for (const release of releases) {
  test(`${release.name}: its replica plays on through the migration, and then works or stops cleanly`, async (t) => {
    const database = postgres.newDatabase();
    const old = await serve(t, release, ['--store', database.url]);
    const game = await create(old);
    let fresh;
    await Promise.all([serve(t, present, ['--store', database.url]).then((server) => { fresh = server; }), times(4, async () => {
      while (!fresh) await Promise.all([play(old, game, 'Ann', 'poke hornet'), create(old)]);
    })]);
    const stream = await listen(t, fresh, game);
    const { turn } = await play(old, game, 'Bo', 'poke hornet');
    await stream.reaches(turn);
    assert.deepEqual(stream.ids, range(turn, 1));
    assert.equal(database.sql('SELECT games = (SELECT count(*) FROM delvekit_games) FROM delvekit_store'), 't');

    // Its moves count as use.
    database.sql("UPDATE delvekit_games SET used = now() - interval '1 day'");
    await play(old, game, 'Ann', 'poke hornet');
    assert.equal(database.sql("SELECT id FROM delvekit_games WHERE used > now() - interval '1 hour'"), game);

    // It can begin `default` again while the last one's history is being erased.
    const [way] = (await play(old, 'default', 'Ann', 'look')).location.paths;
    database.sql(`UPDATE delvekit_games SET turn = 100000 WHERE id LIKE 'default:%';
      INSERT INTO delvekit_events SELECT id, generate_series(1, turn), '{}' FROM delvekit_games WHERE id LIKE 'default:%'`);
    expect(204, await remove(fresh, 'default'));
    await play(old, 'default', 'Ann', `goto ${way}`);
    assert.deepEqual(turnsOf(await events(fresh, 'default')), [1]);

    // Once the present build has saved a game, it either still works or says that the store is down.
    const saved = await play(fresh, game, 'Ann', 'poke hornet');
    for (const reply of await times(10, () => send(old, game, 'Ann', 'look'))) {
      if (reply.status === 200) continue;
      assert.deepEqual([reply.json.code, (await old.get('/health')).status], ['store_unavailable', 503]);
    }
    assert.deepEqual(turnsOf(await events(fresh, game)), range(saved.turn, 1));
  });
}
