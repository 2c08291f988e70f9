// Adventures over HTTP: moves a second on each store, and the memory of many games.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { BUILD, ROOT } from '../support/program.js';
import { withNginx, withServer, wrkInTurns } from './support/http.js';
import { figure, ratioOfPairs } from './support/measure.js';
import { serverAgainstRelease } from './support/release.js';
import { call } from './support/requests.js';

const GAMES = 64;
const LIVE_GAMES = 10_000;
const script = path.join(ROOT, 'tests/bench/stag_moves.lua');

/** The bundled game, with one more action that changes it in whatever order the moves arrive. */
function restlessGame() {
  const read = (name) => readFileSync(path.join(ROOT, 'data/stag/default', name), 'utf8');
  const rules = JSON.parse(read('actions.json'));
  rules.actions.push({ triggers: ['stumble'], consumed: ['health'], narration: 'You trip over your own feet.' });
  return { entities: read('entities.dot'), actions: JSON.stringify(rules) };
}

const play = (server, game, player, command) => call(server, '/stag/command', { game, player, command });
const inParallel = (count, work) => Promise.all(Array.from({ length: count }, work));

async function totalTurns(server, games) {
  const replies = await Promise.all(games.map((game) => play(server, game, 'Ann', 'look')));
  return replies.reduce((sum, reply) => sum + reply.turn, 0);
}

/** Starts the games, and gives them with the load that plays them. */
async function startMoves(server) {
  const rules = restlessGame();
  const games = await inParallel(GAMES, async () => (await call(server, '/stag/games', rules)).game);
  return { games, server, target: '/', options: { connections: GAMES, script, words: ['stumble', ...games] } };
}

async function movesAgainstNginx(name, atLeast, server) {
  const { games, ...moves } = await startMoves(server);
  const body = JSON.stringify(await play(server, games[0], 'Ann', 'stumble'));
  const row = `Moves in ${GAMES} games, ${name}, against nginx`;
  await withNginx(body, (nginx) => ratioOfPairs(row, { atLeast, unit: 'requests/s' }, async () => {
    const before = await totalTurns(server, games);
    const [ours, theirs] = await wrkInTurns(moves, { server: nginx, target: '/', options: { connections: GAMES } });
    assert.ok(await totalTurns(server, games) - before >= ours.requests, 'every move must change its game');
    return [ours.rate, theirs.rate];
  }));
}

/** Each game is the bundled one, with two players and a move. */
async function megabytesOfLiveGames(server) {
  const [way] = (await play(server, 'default', 'Ann', 'look')).location.paths;
  let started = 0;
  await inParallel(16, async () => {
    while (started++ < LIVE_GAMES) {
      const { game } = await call(server, '/stag/games', {});
      assert.equal((await play(server, game, 'Ann', `goto ${way}`)).turn, 1);
      await play(server, game, 'Bo', 'look');
    }
  });
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  assert.ok(Number(metrics.match(/^delvekit_games_in_memory (\d+)/m)[1]) >= LIVE_GAMES);
  return server.memory() / 1e6;
}

export default async function () {
  // Not in the temporary folder, which is often in memory, where a sync costs nothing.
  const folder = mkdtempSync(path.join(BUILD, 'games-'));
  try {
    const stores = [['memory', 0.6, () => 'memory'], ['SQLite', 0.2, (file) => path.join(folder, file)]];
    for (const [name, atLeast, store] of stores) {
      await withServer(['--store', store('moves.db')], (server) => movesAgainstNginx(name, atLeast, server));
      await serverAgainstRelease(`Moves in ${GAMES} games, ${name}`, (side) => ['--store', store(`${side}.db`)], startMoves);
      await figure(`Memory with ${LIVE_GAMES.toLocaleString('en')} live games, ${name}`,
        { atMost: 100, unit: 'MB', rounds: 1 }, () => withServer(['--store', store('live.db')], megabytesOfLiveGames));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
