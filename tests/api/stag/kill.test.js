// Clients play on while servers and the database are killed, and retry with their keys. Afterwards
// every acknowledged move must be there exactly once, at the turn that its reply gave.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '../../support/postgres.js';
import { eventually, serverFor } from '../../support/server.js';
import { create, events, expect, newSqliteFile, range, send, snapshot, times, turnsOf } from './support.js';

const CLIENTS = 16;
const GAMES = 4;
const KILLS = Number(process.env.DELVEKIT_TEST_KILLS ?? 6);

const postgres = await startPostgres();

const below = (bound) => Math.floor(Math.random() * bound);

/** Gives the reply, or nothing if the server or its store was down. */
async function attempt(server, move) {
  try {
    const reply = await send(server, move.game, move.player, move.command, move.command);
    return reply.status === 503 ? undefined : reply;
  } catch (error) {
    if (['ECONNRESET', 'ECONNREFUSED', 'EPIPE'].includes(error.code)) return undefined;
    throw error;
  }
}

async function playOn(trial, game, player) {
  for (let count = 0; !trial.isOver; count++) {
    const move = { game, player, command: `poke hornet ${player} m${count}` };
    let reply;
    while (!(reply = await attempt(trial.servers[below(trial.servers.length)], move))) {
      trial.retries++;
      await sleep(10);
    }
    if (reply.headers['idempotent-replayed']) trial.repeats++;
    trial.acknowledged.push({ ...move, turn: expect(200, reply).turn });
  }
}

async function assertEveryMoveOnce(server, game, acknowledged) {
  const moves = acknowledged.filter((move) => move.game === game).sort((a, b) => a.turn - b.turn);
  const essence = ({ turn, player, command }) => ({ turn, player, command });
  assert.deepEqual((await events(server, game)).map(essence), moves.map(essence));
  assert.deepEqual(turnsOf(moves), range(moves.length, 1));
  const state = await snapshot(server, game);
  assert.equal(state.turn, moves.length);
  for (const { name, health } of state.players) {
    assert.equal(health, 3 - moves.filter((move) => move.player === name).length % 3, name);
  }
}

/** `fault(trial)` breaks something and brings it back. */
async function runTrial(t, store, replicas, fault, faults = KILLS) {
  const start = () => serverFor(t, ['--store', store]);
  const trial = { start, servers: await times(replicas, start), acknowledged: [], retries: 0, repeats: 0 };
  const games = await times(GAMES, () => create(trial.servers[0]));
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
    times(CLIENTS, (i) => playOn(trial, games[i % GAMES], `p${i}`)),
  ]);
  assert.ok(trial.retries > 0);

  // Only what is in the store counts.
  await Promise.all(trial.servers.map((server) => server.kill()));
  const restarted = await start();
  for (const game of games) await assertEveryMoveOnce(restarted, game, trial.acknowledged);
  t.diagnostic(`${faults} kills, ${trial.acknowledged.length} moves, ${trial.repeats} of them answered from a key`);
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

async function crashTheDatabase() {
  await postgres.crash();
  await postgres.start();
}

test('SQLite, with its server killed', (t) => runTrial(t, newSqliteFile(), 1, killAServer));

test('SQLite, with its server stopped cleanly in mid-play', (t) => runTrial(t, newSqliteFile(), 1, restartTheServer));

test('PostgreSQL, with either of two replicas killed', (t) => runTrial(t, postgres.newDatabase().url, 2, killAServer));

test('PostgreSQL, with the database crashed under two replicas',
  (t) => runTrial(t, postgres.newDatabase().url, 2, crashTheDatabase, Math.ceil(KILLS / 3)));
