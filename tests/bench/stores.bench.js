// Stores under awkward loads: large games, listeners, a distant database, replicas and deletions.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { startPostgres } from '../support/postgres.js';
import { BUILD, ROOT } from '../support/program.js';
import { startProxy } from '../support/proxy.js';
import { eventually } from '../support/server.js';
import { connect, httpGet } from '../support/socket.js';
import { withServer, wrk } from './support/http.js';
import { figure, ratio } from './support/measure.js';
import { call } from './support/requests.js';

const GAMES = 64;
const LONG_HISTORY = 500_000;
const script = path.join(ROOT, 'tests/bench/stag_moves.lua');

/** Generated games, with one more action that takes a turn every time. */
async function startGames(server, rooms, count = GAMES) {
  const { entities, actions } = await call(server, `/adventure?seed=bench&rooms=${rooms}`);
  const rules = JSON.parse(actions);
  rules.actions.push({ triggers: ['stumble'], consumed: ['health'], narration: 'You trip over your own feet.' });
  const games = [];
  while (games.length < count) games.push((await call(server, '/stag/games', { entities, actions: JSON.stringify(rules) })).game);
  return games;
}

const movesIn = async (server, games) =>
  (await wrk(server.url, { connections: games.length, seconds: 2, script, words: ['stumble', ...games] })).requests / 2;

async function movesWithListeners(server, games) {
  const listeners = await Promise.all(games.map((game) =>
    connect(server.port, httpGet(`/stag/games/${game}/events?after=1000000000`, 'Accept: text/event-stream\r\n'))));
  const rate = await movesIn(server, games);
  for (const listener of listeners) {
    assert.match(listener.heard(), /stumble/);
    listener.destroy();
  }
  return rate;
}

async function largeAgainstPlain(name, server, goal) {
  const [large, plain] = [await startGames(server, 30), await startGames(server, 10)];
  const rounds = { ...goal, unit: 'moves/s', rounds: 5 };
  await ratio(`Moves in ${GAMES} games of 30 rooms, against 10 rooms, ${name}`, rounds,
    () => movesIn(server, large), () => movesIn(server, plain));
  await ratio(`The same with a listener for each game of 30 rooms, ${name}`, rounds,
    () => movesWithListeners(server, large), () => movesIn(server, plain));
}

/** A commit waits for a standby that is far away, and so takes most of a batch's time. */
async function twoReplicasAgainstOne(postgres, url) {
  const farAway = await startProxy(postgres, 30);
  await withServer(['--store', url], (one) => withServer(['--store', url], async (other) => {
    const sides = [[one, await startGames(one, 10, 32)], [other, await startGames(other, 10, 32)]];
    const stopStandby = postgres.startStandby(farAway.port);
    const probe = postgres.newDatabase();
    try {
      await eventually(() => probe.sql('SELECT state FROM pg_stat_replication') === 'streaming');
      postgres.requireStandby(true);
      await ratio('Two replicas against one, 32 clients on each, with a standby 30 ms away', { atLeast: 1.5, unit: 'moves/s', rounds: 5 },
        async () => (await Promise.all(sides.map((side) => movesIn(...side)))).reduce((a, b) => a + b), () => movesIn(...sides[0]));
    } finally {
      postgres.requireStandby(false);
      stopStandby();
    }
  }));
}

/** The longest that a move takes, in the second after a long game is deleted. */
async function longestMove(server, game, doomed) {
  const deletion = fetch(`${server.url}/stag/games/${doomed}`, { method: 'DELETE' });
  let longest = 0;
  for (const until = performance.now() + 1000; performance.now() < until;) {
    const began = performance.now();
    await call(server, '/stag/command', { game, player: 'Ann', command: 'stumble' });
    longest = Math.max(longest, performance.now() - began);
  }
  assert.equal((await deletion).status, 204);
  return longest;
}

/** `lengthen(game)` gives a game its history while no server runs. */
function deletionRow(name, store, lengthen) {
  return figure(`Longest move while a game of ${LONG_HISTORY.toLocaleString('en')} turns is deleted, ${name}`,
    { atMost: 100, unit: 'ms', rounds: 3 }, async () => {
      const [game, doomed] = await withServer(['--store', store], (server) => startGames(server, 10, 2));
      lengthen(doomed);
      return withServer(['--store', store], async (server) => {
        await call(server, '/stag/command', { game, player: 'Ann', command: 'look' });
        return longestMove(server, game, doomed);
      });
    });
}

export default async function () {
  const text = `'{"text":"${'x'.repeat(100)}"}'`;
  // Not in the temporary folder, which is often in memory, where a sync costs nothing.
  const folder = mkdtempSync(path.join(BUILD, 'games-'));
  try {
    const file = path.join(folder, 'games.db');
    await withServer(['--store', file], (server) => largeAgainstPlain('SQLite', server, {}));
    await deletionRow('SQLite', file, (game) => execFileSync('sqlite3', [file, `
      CREATE TEMP TABLE base AS SELECT coalesce(max(id), 0) AS id FROM events;
      INSERT INTO events SELECT id + value, iif(value > 1, id + value - 1, NULL), '${game}', value, ${text}
        FROM base, generate_series(1, ${LONG_HISTORY});
      UPDATE games SET turn = ${LONG_HISTORY}, last_event = (SELECT max(id) FROM events) WHERE id = '${game}'`]));
  } finally {
    rmSync(folder, { recursive: true });
  }

  const postgres = await startPostgres();
  const distant = await startProxy(postgres, 3);
  const database = postgres.newDatabase();
  const url = distant.urlOf(database);
  await withServer(['--store', url], (server) => largeAgainstPlain('PostgreSQL 3 ms away', server, { atLeast: 0.8 }));
  await twoReplicasAgainstOne(postgres, url);
  await deletionRow('PostgreSQL 3 ms away', url, (game) => database.sql(`
    INSERT INTO delvekit_events SELECT '${game}', generate_series(1, ${LONG_HISTORY}), ${text};
    UPDATE delvekit_games SET turn = ${LONG_HISTORY} WHERE id = '${game}'`));
}
