// Replicas on one PostgreSQL database, and what happens when it fails.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { freePort } from '../../support/ports.js';
import { startPostgres } from '../../support/postgres.js';
import { startProxy } from '../../support/proxy.js';
import { assertProblem, eventually, serverFor } from '../../support/server.js';
import {
  GAME, create, events, expect, gameFiles, healthBecomes, listen, play, range, remove, say, send, snapshot, times, turnsOf,
} from './support.js';

const postgres = await startPostgres();

/** They start together on an empty database, so they also race to make its tables. */
async function replicas(t, words = []) {
  const database = postgres.newDatabase();
  const pair = await times(2, () => serverFor(t, [...words, '--store', database.url]));
  return Object.assign(pair, { database });
}

test('no replica gives a stale read', async (t) => {
  const pair = await replicas(t);
  const game = await create(pair[0]);
  for (const turn of range(20, 1)) {
    const [writer, reader] = turn % 4 < 2 ? pair : [pair[1], pair[0]];
    assert.equal((await play(writer, game, 'Ann', turn % 2 ? 'get lamp' : 'drop lamp')).turn, turn);
    assert.equal((await play(reader, game, 'Ann', 'inv')).inventory.length, turn % 2);
    await play(writer, game, `p${turn}`, 'look');
    assert.equal((await snapshot(reader, game)).players.length, turn + 1);
  }
  expect(204, await remove(pair[0], game));
  assertProblem(await send(pair[1], game, 'Ann', 'look'), 404, /no such game/);
});

test('moves through both replicas are ordered, and two players never get one thing', async (t) => {
  const pair = await replicas(t, [...gameFiles(), '--stag-port', 0]);
  const games = ['default', ...await times(7, (i) => create(pair[i % 2]))];
  await Promise.all(games.map(async (game) => {
    const grabs = await times(10, (i) => play(pair[i % 2], game, `p${i}`, 'get lamp'));
    assert.equal(grabs.filter((reply) => reply.ok).length, 1);
    const pokes = await times(40, (i) => play(pair[i % 2], game, 'Ann', 'poke hornet', `k${i >> 1}`));
    assert.deepEqual(turnsOf(pokes).sort((a, b) => a - b), range(20, 2).flatMap((turn) => [turn, turn]));
    assert.deepEqual(turnsOf(await events(pair[0], game)), range(21, 1));
  }));
});

test('a `default` that one replica has begun again is new on the other', async (t) => {
  const [one, other] = await replicas(t, [...gameFiles(), '--stag-port', 0]);
  await play(other, 'default', 'Ann', 'get lamp');
  expect(204, await remove(one, 'default'));
  await play(one, 'default', 'Ann', 'goto yard');
  const seen = await play(other, 'default', 'Ann', 'look');
  assert.deepEqual([seen.turn, seen.location.name, seen.inventory], [1, 'yard', []]);
});

test('events reach listeners on every replica', async (t) => {
  const pair = await replicas(t);
  const game = await create(pair[0]);
  const streams = await Promise.all(pair.map((server) => listen(t, server, game)));
  await times(60, (i) => play(pair[i % 2], game, 'Ann', 'poke hornet'));
  await play(pair[0], game, 'Ann', 'get lamp');
  await Promise.all(streams.map((stream) => stream.reaches(61)));
  for (const stream of streams) assert.deepEqual(stream.events, await events(pair[1], game));
  expect(204, await remove(pair[1], game));
  await eventually(() => streams.every((stream) => stream.ended));
});

test('replicas share the limit on games, and unused rules go with their last game', async (t) => {
  const pair = await replicas(t, ['--max-games', 5]);
  const made = (await times(16, (i) => pair[i % 2].post('/stag/games', GAME))).filter((reply) => reply.status === 201);
  assert.equal(made.length, 5);
  await play(pair[0], made[0].json.game, 'Ann', 'get lamp', 'k');
  await times(5, async (i) => expect(204, await remove(pair[i % 2], made[i].json.game)));
  for (const table of ['games', 'rules', 'events', 'replies']) {
    assert.equal(pair.database.sql(`SELECT count(*) FROM delvekit_${table}`), '0', table);
  }
});

test('a lost database is a 503, and servers and listeners carry on when it is back', async (t) => {
  const pair = await replicas(t, [...gameFiles(), '--stag-port', 0]);
  const game = await create(pair[0]);
  const stream = await listen(t, pair[1], game);
  await play(pair[0], game, 'Ann', 'poke hornet');
  await postgres.crash();
  try {
    assertProblem(await send(pair[0], game, 'Ann', 'get lamp'), 503, /nothing has changed/);
    assertProblem(await pair[0].get(`/stag/games/${game}`), 503, /unavailable/);
    assert.match(await say(pair[0], 'Ann: look\n'), /unavailable.*\n$/);
    await healthBecomes(pair[1], 503);
    expect(200, await pair[0].get('/packs'));
    // So that this replica is not listening when the next move is announced.
    pair[1].signal('SIGSTOP');
  } finally {
    await postgres.start();
  }
  try {
    await healthBecomes(pair[0], 200);
    assert.equal((await play(pair[0], game, 'Ann', 'get lamp')).turn, 2);
  } finally {
    pair[1].signal('SIGCONT');
  }
  await stream.reaches(2);
  assert.deepEqual(stream.ids, [1, 2]);
});

test('a connection lost before the commit undoes the move; one lost during it says so', async (t) => {
  const proxy = await startProxy(postgres);
  const server = await serverFor(t, ['--store', proxy.urlOf(postgres.newDatabase())]);
  const game = await create(server);

  proxy.cutAt = 'save_game';
  assert.equal(expect(503, await send(server, game, 'Ann', 'poke hornet', 'a')).code, 'store_unavailable');
  assert.equal((await snapshot(server, game)).turn, 0);

  proxy.cutAt = 'COMMIT';
  const doubt = await send(server, game, 'Ann', 'poke hornet', 'a');
  assertProblem(doubt, 503, /may or may not.*same Idempotency-Key/);
  assert.equal(doubt.json.code, 'outcome_unknown');
  const retry = await send(server, game, 'Ann', 'poke hornet', 'a');
  assert.deepEqual([retry.json.turn, retry.headers['idempotent-replayed']], [1, 'true']);
  assert.equal((await snapshot(server, game)).turn, 1);
});

test('a damaged game fails alone, and can be deleted', async (t) => {
  const database = postgres.newDatabase();
  const server = await serverFor(t, ['--store', database.url]);
  const [damaged, newer, sound] = await times(3, () => create(server));
  database.sql(`UPDATE delvekit_games SET stamp = 1, state = 'nonsense' WHERE id = '${damaged}'`);
  database.sql(`UPDATE delvekit_games SET stamp = 1, state = 'stag 999 0' WHERE id = '${newer}'`);
  await times(10, () => Promise.all([
    send(server, damaged, 'Ann', 'look').then((reply) => assertProblem(reply, 500, /cannot be read/)),
    send(server, newer, 'Ann', 'look').then((reply) => assertProblem(reply, 422, /format 999/)),
    play(server, sound, 'Ann', 'poke hornet'),
  ]));
  expect(204, await remove(server, damaged));
  assert.ok(!server.log().includes(damaged));
});

test('a reply is forgotten after a day', async (t) => {
  const database = postgres.newDatabase();
  const server = await serverFor(t, ['--store', database.url]);
  const game = await create(server);
  for (const hours of ['23', '25']) await play(server, game, 'Ann', 'look', hours);
  database.sql("UPDATE delvekit_replies SET made = made - key::integer * interval '1 hour'");
  await eventually(() => database.sql('SELECT key FROM delvekit_replies') === '23');
});

test('a key starts one game, whichever replicas it reaches at once', async (t) => {
  const pair = await replicas(t);
  const replies = await times(40, (i) => pair[i % 2].post('/stag/games', GAME, { 'Idempotency-Key': `k${i >> 2}` }));
  assert.equal(new Set(replies.map((reply) => expect(201, reply).game)).size, 10);
  assert.equal(pair.database.sql('SELECT count(*) FROM delvekit_games'), '10');
});

test('a schema that is made later under the name of the role hides no game', async (t) => {
  const database = postgres.newDatabase();
  const game = await create(await serverFor(t, ['--store', database.url]));
  database.sql('CREATE SCHEMA games');
  await play(await serverFor(t, ['--store', database.url]), game, 'Ann', 'get lamp');
  assert.equal(database.sql("SELECT count(*) FROM pg_tables WHERE schemaname = 'games'"), '0');

  // Where both have tables, the first on the search path counts, and the log says so.
  const inSchema = (name) => serverFor(t, ['--store', `${database.url}?options=-csearch_path%3D${name}`]);
  const other = await create(await inSchema('games'));
  const both = await serverFor(t, ['--store', database.url]);
  assert.match(both.log(), /schema games, which hide those in public/);
  await snapshot(both, other);
  await snapshot(await inSchema('public'), game);
});

test('a newer database, or one that cannot hold all text, is refused untouched', async (t) => {
  const newer = postgres.newDatabase();
  newer.sql('CREATE TABLE delvekit_store (format integer); INSERT INTO delvekit_store VALUES (99)');
  await assert.rejects(serverFor(t, ['--store', newer.url]), { status: 1, log: /format 99, from a newer delvekit/ });
  assert.equal(newer.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"), 'delvekit_store');
  const latin = postgres.newDatabase('TEMPLATE template0 ENCODING LATIN1');
  await assert.rejects(serverFor(t, ['--store', latin.url]), { status: 1, log: /must be UTF8/ });
});

test('a password never reaches the log', async (t) => {
  const place = `127.0.0.1:${await freePort()}/games`;
  const urls = [`ann:hunter2@${place}`, `ann@${place}?password=hunter2`, `ann:hunter2%zz@${place}`,
    `ann:x@hunter2@${place}`, `ann:hunter2/x@${place}`, `ann:hunter2@${place}?nonsense=1`];
  for (const url of urls) {
    await assert.rejects(serverFor(t, ['--store', `postgresql://${url}`]), { status: 1, log: /^(?!.*hunter2).*PostgreSQL/s });
  }
});
