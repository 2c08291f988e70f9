// PostgreSQL with its synchronous standby away, so that every commit waits.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '../../support/postgres.js';
import { assertProblem, eventually, serverFor } from '../../support/server.js';
import { create, healthBecomes, play, send, snapshot, times } from '../stag/support.js';

const postgres = await startPostgres();

test('the commits of replicas overlap, and while they are stuck no replica says that it is healthy', async (t) => {
  const database = postgres.newDatabase();
  const start = () => serverFor(t, ['--store', database.url]);
  const [idle, ...pair] = await times(3, start);
  const games = await times(2, () => create(idle));
  postgres.requireStandby(true);
  const waiting = () => Number(database.sql("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"));
  let moves;
  try {
    moves = games.map((game, i) => send(pair[i], game, 'Ann', 'get lamp', 'k').catch(() => {}));
    await eventually(() => waiting() === 2, 'both commits to be under way', 8);
    await Promise.all([idle, ...pair].map((server) => healthBecomes(server, 503)));
    assertProblem(await send(idle, games[0], 'Bo', 'look'), 503, /nothing has changed/);
    assert.match(idle.log(), /waiting for a synchronous standby/);

    // A replica that has given its commit up, or is new, learns from the database that it is still stuck.
    for (const reply of await Promise.all(moves)) assert.equal(reply.json.code, 'outcome_unknown');
    await assert.rejects(start(), { status: 1, log: /waiting for a synchronous standby/ });
    await sleep(1500);
    for (const server of pair) assert.equal((await server.get('/health')).status, 503);
  } finally {
    postgres.requireStandby(false);
  }
  await Promise.all([...moves, ...[idle, ...pair].map((server) => healthBecomes(server, 200))]);
  for (const game of games) {
    assert.equal((await play(pair[0], game, 'Ann', 'get lamp', 'k')).ok, true);
    assert.equal((await snapshot(idle, game)).turn, 1);
  }
});
