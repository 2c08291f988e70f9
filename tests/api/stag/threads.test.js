// Every kind of call at once, on several event loops and each store, for ThreadSanitizer to watch.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startPostgres } from '../../support/postgres.js';
import { tempFolder } from '../../support/program.js';
import { eventually, serverFor } from '../../support/server.js';
import {
  create, events, expect, gameWithHall, listen, newSqliteFile, packFiles, play, range, remove, say, send, snapshot, times,
  turnsOf,
} from './support.js';

const ROUNDS = 6;
const CLIENTS = 12;

const stores = {
  memory: () => 'memory',
  SQLite: newSqliteFile,
  PostgreSQL: async () => (await startPostgres()).newDatabase().url,
};

async function useEverything(t, server, client, round) {
  const game = await create(server, client % 2 ? gameWithHall(`Hall ${round}`) : {});
  const stream = await listen(t, server, game);
  await Promise.all([
    play(server, game, 'Ann', 'get lamp', 'k'),
    play(server, game, 'Ann', 'get lamp', 'k'),
    play(server, 'default', `p${client}`, 'poke hornet'),
    say(server, `p${client}: poke hornet\n`),
    snapshot(server, 'default').then((taken) => create(server, { snapshot: taken })),
    server.post('/stag/solve', { game, goal: 'cellar' }).then((reply) => expect(200, reply)),
    server.get(`/stag/games/${game}/graph`).then((reply) => expect(200, reply)),
    server.get('/metrics'),
  ]);
  const [, late] = await Promise.all([remove(server, game), send(server, game, 'Ann', 'look')]);
  assert.ok([200, 404].includes(late.status));
  await eventually(() => stream.ended);
  assert.deepEqual(stream.ids, [1]);
}

for (const [name, newStore] of Object.entries(stores)) {
  test(`${name}: many threads, one order of moves`, async (t) => {
    const server = await serverFor(t,
      ['--store', await newStore(), '--threads', 4, '--stag-port', 0, '--data', tempFolder(packFiles('default'))]);
    const stream = await listen(t, server, 'default');
    await times(CLIENTS, async (client) => {
      for (const round of range(ROUNDS)) {
        if (client === round) server.signal('SIGHUP');
        await useEverything(t, server, client, round);
      }
    });
    const moves = 2 * CLIENTS * ROUNDS;
    assert.deepEqual(turnsOf(await events(server, 'default')), range(moves, 1));
    await stream.reaches(moves);
    assert.deepEqual(stream.ids, range(moves, 1));
  });
}
