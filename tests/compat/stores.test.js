// What a release stored opens whole and plays on. The release opens a copy, to say what should happen.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { packWords } from '../catalog/catalog.js';
import { playOn, resultOf } from '../catalog/result.js';
import { startPostgres } from '../support/postgres.js';
import { tempFolder } from '../support/program.js';
import { randomFor } from './random.js';
import { assertKept, present, releases, serve } from './releases.js';
import { drawMoves } from './requests.js';

const MOVES = 20;
const postgres = await startPostgres();

/** Each of these makes an empty store: its `word` for --store, and `copy()`, which gives a copy's. */
function sqlite() {
  const folder = tempFolder();
  function copy() {
    const other = tempFolder();
    cpSync(folder, other, { recursive: true });
    return path.join(other, 'games.db');
  }
  return { word: path.join(folder, 'games.db'), copy };
}

function postgresql() {
  const { name, url } = postgres.newDatabase();
  return { word: url, copy: () => postgres.newDatabase(`TEMPLATE ${name}`).url };
}

const STORES = [
  { name: 'a SQLite file', make: sqlite, end: 'stop' },
  { name: 'a SQLite file left by a killed server', make: sqlite, end: 'kill' },
  { name: 'a PostgreSQL database', make: postgresql, end: 'stop' },
];

const snapshotOf = async (server, game) => (await server.get(`/stag/games/${game}`)).json;

const sendKeyed = (server, game, move, index) =>
  server.request('POST', '/stag/command', { query: { game }, body: move, headers: { 'Idempotency-Key': `move-${index}` } });

async function start(server, body) {
  const started = await server.post('/stag/games', body);
  assert.equal(started.status, 201, started.text);
  return started.json.game;
}

/** Starts a game in each way, and plays it. Gives each one's id, moves, replies, state and next moves. */
async function playSome(server, random) {
  const { entities, actions } = (await server.get('/adventure', { seed: random.seed(), rooms: 4 })).json;
  const starts = [...(await server.get('/packs')).json.stag.map(({ name }) => ({ pack: name })),
    { adventure: { seed: random.seed() } }, { entities, actions }];
  const games = [];
  async function play(game) {
    const all = await drawMoves(server, await snapshotOf(server, game), 2 * MOVES, random);
    const [moves, next] = [all.slice(0, MOVES), all.slice(MOVES)];
    const replies = [];
    for (const [index, move] of moves.entries()) replies.push(resultOf(await sendKeyed(server, game, move, index)));
    games.push({ game, moves, replies, next, state: await playOn(server, game, []) });
  }
  await play('default');
  for (const body of starts) await play(await start(server, body));
  await play(await start(server, { snapshot: random.pick(games).state.json.snapshot }));
  assert.ok(games.some(({ state }) => state.json.history.events.length), 'no move took a turn');
  return games;
}

for (const release of releases) {
  for (const { name, make, end } of STORES) {
    test(`${release.name}: ${name} opens with its games, events and replies, and plays on`, async (t) => {
      const store = make();
      const writer = await serve(t, release, ['--store', store.word, ...packWords(release.packs)]);
      const games = await playSome(writer, randomFor(t.name));
      const deleted = await start(writer, {});
      await writer.request('DELETE', `/stag/games/${deleted}`);
      await writer[end]();

      // Neither server has the packs: a game keeps its own rules.
      const was = await serve(t, release, ['--store', store.copy()]);
      const is = await serve(t, present, ['--store', store.word]);
      assert.equal((await is.get(`/stag/games/${deleted}`)).status, 404);
      for (const { game, moves, replies, next, state } of games) {
        for (const [index, move] of moves.entries()) {
          const again = await sendKeyed(is, game, move, index);
          assert.equal(again.headers['idempotent-replayed'], 'true', move);
          assertKept(replies[index], resultOf(again), `the stored reply to ${move}`);
        }
        assertKept(state, await playOn(is, game, []), 'a stored game');
        assertKept(await playOn(was, game, next), await playOn(is, game, next), next.join('\n'));
      }

      await is.stop();
      const restarted = await serve(t, present, ['--store', store.word]);
      for (const { game } of games) assertKept(await playOn(was, game, []), await playOn(restarted, game, []), 'after a restart');
    });
  }

  test(`${release.name}: its snapshots open, and play on`, async (t) => {
    const [was, is] = [await serve(t, release, packWords(release.packs)), await serve(t, present)];
    for (const { next, state: { json: { snapshot } } } of await playSome(was, randomFor(t.name))) {
      const [before, after] = await Promise.all([was, is].map(async (server) => playOn(server, await start(server, { snapshot }), next)));
      assertKept(before, after, next.join('\n'));
    }
  });
}
