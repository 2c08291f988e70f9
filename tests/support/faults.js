// Runs a workload while its servers are killed and its database is crashed.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { tempFolder } from './program.js';
import { eventually, serverFor } from './server.js';

const CLIENTS = 16;
const KILLS = Number(process.env.DELVEKIT_TEST_KILLS ?? 6);

const below = (bound) => Math.floor(Math.random() * bound);
const times = (length, work) => Promise.all(Array.from({ length }, (_, i) => work(i)));

/** Sends a request to any server, again and again until both it and its store are up. */
async function persist(trial, send) {
  for (; ; trial.retries++, await sleep(10)) {
    try {
      const reply = await send(trial.servers[below(trial.servers.length)]);
      if (reply.headers['idempotent-replayed']) trial.repeats++;
      if (reply.status !== 503) return reply;
    } catch (error) {
      if (!['ECONNRESET', 'ECONNREFUSED', 'EPIPE'].includes(error.code)) throw error;
    }
  }
}

/** `fault(trial)` breaks something and brings it back. */
async function runTrial(t, workload, store, replicas, fault, faults = KILLS) {
  const start = () => serverFor(t, ['--store', store, ...workload.words ?? []]);
  const trial = { start, servers: await times(replicas, start), acknowledged: [], retries: 0, repeats: 0 };
  trial.persist = (send) => persist(trial, send);
  const prepared = await workload.prepare(trial.servers[0]);
  async function injectFaults() {
    for (let done = 0; done < faults; done++) {
      const enough = trial.acknowledged.length + CLIENTS;
      await eventually(() => trial.acknowledged.length >= enough, 'play to go on');
      await sleep(below(100));
      await fault(trial);
    }
  }
  await Promise.all([
    injectFaults().finally(() => { trial.isOver = true; }),
    times(CLIENTS, (client) => workload.play(trial, prepared, client)),
  ]);
  assert.ok(trial.retries > 0);

  // Only what is in the store counts.
  await Promise.all(trial.servers.map((server) => server.kill()));
  await workload.check(await start(), prepared, trial.acknowledged);
  t.diagnostic(`${faults} kills, ${trial.acknowledged.length} ${workload.what}, ${trial.repeats} replies from a key`);
}

async function killAServer({ servers, start }) {
  const victim = below(servers.length);
  await servers[victim].kill();
  servers[victim] = await start();
}

async function restartTheServer({ servers, start }) {
  await servers[0].stop();
  servers[0] = await start();
}

/**
 * Adds a test for each fault. The workload has `what` it counts; `words` for its servers;
 * `prepare(server)`; `play(trial, prepared, client)`, which sends requests through `trial.persist(send)`
 * and adds to `trial.acknowledged` until `trial.isOver`; and `check(server, prepared, acknowledged)`.
 */
export function testUnderFaults(workload, postgres) {
  const file = () => path.join(tempFolder(), 'games.db');
  async function crashTheDatabase() {
    await postgres.crash();
    await postgres.start();
  }
  test('SQLite, with its server killed', (t) => runTrial(t, workload, file(), 1, killAServer));
  test('SQLite, with its server stopped cleanly in mid-play', (t) => runTrial(t, workload, file(), 1, restartTheServer));
  test('PostgreSQL, with either of two replicas killed', (t) => runTrial(t, workload, postgres.newDatabase().url, 2, killAServer));
  test('PostgreSQL, with the database crashed under two replicas',
    (t) => runTrial(t, workload, postgres.newDatabase().url, 2, crashTheDatabase, Math.ceil(KILLS / 3)));
}
