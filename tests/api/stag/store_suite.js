// One suite, which each store must pass.
import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { tempFolder } from '../../support/program.js';
import { assertProblem, eventually, serverFor } from '../../support/server.js';
import {
  GAME, create, events, expect, gameWithHall, gauge, listen, packFiles, play, range, remove, send,
  snapshot, times, turnsOf,
} from './support.js';

async function reload(server) {
  const reloads = () => server.log().split('packs reloaded').length;
  const before = reloads();
  server.signal('SIGHUP');
  await eventually(() => reloads() > before);
}

/** `newStore()` gives the `--store` of an empty one. */
export async function testStore(name, newStore) {
  const shared = await serverFor(null, ['--store', newStore()]);
  const check = (what, body) => test(`${name}: ${what}`, (t) => body(shared, t));
  const checkAlone = (what, words, body) =>
    test(`${name}: ${what}`, async (t) => body(await serverFor(t, ['--store', newStore(), ...words]), t));

  check('a game is made, played, listed and deleted, and touches no other', async (server) => {
    const [game, other] = [await create(server), await create(server)];
    const got = await play(server, game, 'Ann', '  get lamp ');
    assert.deepEqual([got.game, got.ok, got.turn], [game, true, 1]);
    assert.equal((await play(server, game, 'Bo', 'get lamp')).ok, false);
    assert.equal((await play(server, game, 'Ann', 'look')).turn, 1);
    assert.deepEqual(await events(server, game),
      [{ turn: 1, player: 'Ann', command: 'get lamp', text: got.text, location: 'hall', seen: 'Ann picks up the lamp.' }]);
    assert.deepEqual((await snapshot(server, game)).players.map((player) => player.name), ['Ann', 'Bo']);

    expect(204, await remove(server, game));
    for (const reply of [await send(server, game, 'Ann', 'look'), await remove(server, game),
      await server.get(`/stag/games/${game}`), await server.get(`/stag/games/${game}/events`)]) {
      assertProblem(reply, 404, /no such game/);
    }
    assert.equal((await play(server, other, 'Bo', 'get lamp')).turn, 1);
  });

  check('of many players who reach for one thing, one gets it', async (server) => {
    const game = await create(server);
    const replies = await times(40, (i) => play(server, game, `p${i}`, 'get lamp'));
    assert.equal(replies.filter((reply) => reply.ok).length, 1);
    assert.equal((await snapshot(server, game)).players.length, 40);
  });

  check('moves made at once each get a turn of their own', async (server) => {
    const game = await create(server);
    const replies = await times(300, (i) => play(server, game, `p${i % 7}`, `poke hornet m${i}`));
    const listed = await events(server, game);
    assert.deepEqual(turnsOf(listed), range(300, 1));
    replies.forEach((reply, i) => assert.equal(listed[reply.turn - 1].command, `poke hornet m${i}`));
  });

  check('a repeated key gets the first reply and acts once', async (server) => {
    const [game, other] = [await create(server), await create(server)];
    const replies = await times(20, () => send(server, game, 'Ann', 'poke hornet', 'k'));
    await play(server, game, 'Ann', 'goto yard');
    replies.push(await send(server, game, 'Ann', 'poke hornet', 'k'));
    assert.equal(new Set(replies.map((reply) => reply.text)).size, 1);
    assert.equal(replies.filter((reply) => !reply.headers['idempotent-replayed']).length, 1);
    assertProblem(await send(server, game, 'Ann', 'goto hall', 'k'), 422, /another player or command/);
    assertProblem(await send(server, game, 'Bo', 'poke hornet', 'k'), 422, /another player or command/);
    assert.equal((await snapshot(server, game)).turn, 2);
    assert.equal((await play(server, other, 'Bo', 'get lamp', 'k')).ok, true);
  });

  checkAlone('a repeated key starts one game, even in a full store', ['--max-games', 2], async (server) => {
    const start = (key, body = GAME) => server.post('/stag/games', body, { 'Idempotency-Key': key });
    const replies = await times(12, () => start('a key'));
    const { game } = expect(201, replies[0]);
    assert.notEqual(expect(201, await start('another')).game, game);
    replies.push(await start('a key'));
    for (const reply of replies) assert.deepEqual([reply.json.game, reply.headers.location], [game, `/stag/games/${game}`]);
    assert.equal(replies.filter((reply) => !reply.headers['idempotent-replayed']).length, 1);
    assertProblem(await start('a key', { ...GAME, ttl: 60 }), 422, /made a game from another request/);
    assert.equal((await play(server, game, 'Ann', 'get lamp', 'a key')).turn, 1);
    assert.equal(await gauge(server, 'games'), 2);
  });

  checkAlone('a game expires once it has not been used for its ttl', ['--game-ttl', 1, '--max-games', 44], async (server, t) => {
    await play(server, 'default', 'Ann', 'look');
    const [moved, read, lasting] = await times(3, (i) => create(server, { ...GAME, ttl: i < 2 ? 2 : 600 }));
    const stream = await listen(t, server, await create(server));
    const [abandoned] = await times(40, () => create(server));
    for (let rounds = 0; rounds < 20 || await gauge(server, 'games') > 3; rounds++) {
      assert.ok(rounds < 150, 'the abandoned games stay');
      await Promise.all([play(server, moved, 'Ann', 'poke hornet'), snapshot(server, read), sleep(250)]);
    }
    await eventually(() => stream.ended);
    assertProblem(await send(server, abandoned, 'Ann', 'look'), 404, /expired/);
    assert.equal(await gauge(server, 'games_expired_total'), 41);
    assert.equal(await gauge(server, 'games_full_ratio'), 0.068182);
    await eventually(async () => await gauge(server, 'games') === 1);
    await snapshot(server, lasting);
    assert.equal((await snapshot(server, 'default')).players.length, 1);
  });

  check('a refusal stays one when its key is repeated', async (server) => {
    const game = await create(server);
    assert.equal((await play(server, game, 'Ann', 'drop lamp', 'k')).ok, false);
    await play(server, game, 'Ann', 'get lamp');
    assert.equal((await play(server, game, 'Ann', 'drop lamp', 'k')).ok, false);
  });

  check('text stays text', async (server) => {
    const game = await create(server, gameWithHall("Ωmega's 🕯 hall'); DROP TABLE games; --"));
    const command = 'poke hornet \\ "$1" %s\n\ndata: 🐝';
    await play(server, game, "O'Zoë", command, "'; --\\");
    assert.deepEqual((await events(server, game)).map((event) => [event.player, event.command]), [["O'Zoë", command]]);
    const broken = () => server.post(`/stag/command?game=${game}`, Buffer.from('N\xff\0: lo\0ok \xfe', 'latin1'), { 'Idempotency-Key': 'b' });
    assert.deepEqual(expect(200, await broken()), expect(200, await broken()));
  });

  check('a snapshot forks a game', async (server) => {
    const game = await create(server);
    await play(server, game, 'Ann', 'get lamp');
    const taken = await snapshot(server, game);
    const fork = await create(server, { snapshot: taken });
    assert.deepEqual(await snapshot(server, fork), taken);
    await play(server, fork, 'Ann', 'drop lamp');
    assert.deepEqual(turnsOf(await events(server, fork)), [2]);
    assert.deepEqual(await snapshot(server, game), taken);
  });

  check('events come in pages', async (server) => {
    const game = await create(server);
    await times(5, () => play(server, game, 'Ann', 'poke hornet'));
    const page = async (query) => {
      const body = expect(200, await server.get(`/stag/games/${game}/events`, query));
      return [turnsOf(body.events), body.more];
    };
    assert.deepEqual(await page({ after: 1, limit: 2 }), [[2, 3], true]);
    assert.deepEqual(await page({ after: 3, limit: 2 }), [[4, 5], false]);
    assert.deepEqual(await page({ after: 99 }), [[], false]);
  });

  check('a stream resumes, goes on live, and ends with its game', async (server, t) => {
    const game = await create(server);
    await times(4, () => play(server, game, 'Ann', 'poke hornet'));
    const fromStart = await listen(t, server, game);
    const resumed = await listen(t, server, game, { query: '?after=1', headers: { 'Last-Event-ID': '3' } });
    const fromNow = await listen(t, server, game, { query: '?after=1000' });
    await times(50, (i) => play(server, game, 'Bo', `poke hornet\n\nid: ${i}`));
    const all = await events(server, game);
    expect(204, await remove(server, game));
    await eventually(() => [fromStart, resumed, fromNow].every((stream) => stream.ended && stream.incoming.complete));
    assert.deepEqual(fromStart.events, all);
    assert.deepEqual(resumed.events, all.slice(3));
    assert.deepEqual(fromNow.ids, range(50, 5));
  });

  check('a listener that is slow or far behind misses nothing and delays no one', async (server, t) => {
    const game = await create(server, { ...GAME, actions: GAME.actions.replace('It stings.', 'Ow! '.repeat(20_000)) });
    const slow = await listen(t, server, game);
    slow.incoming.pause();
    await times(120, () => play(server, game, 'Ann', 'poke hornet'));
    const firstPage = expect(200, await server.get(`/stag/games/${game}/events`));
    assert.ok(firstPage.more && firstPage.events.length < 60, 'a page is bounded in bytes');
    const late = await listen(t, server, game);
    await late.reaches(120);
    slow.incoming.resume();
    await slow.reaches(120);
    assert.deepEqual([slow.ids, late.ids], [range(120, 1), range(120, 1)]);
  });

  check('deleting `default` begins it again', async (server, t) => {
    const { paths } = (await play(server, 'default', 'Ann', 'look', 'k')).location;
    assert.equal((await play(server, 'default', 'Ann', `goto ${paths[0]}`)).turn, 1);
    const stream = await listen(t, server, 'default');
    expect(204, await remove(server, 'default'));
    expect(204, await remove(server, 'default'));
    await eventually(() => stream.ended);
    assert.equal((await play(server, 'default', 'Bo', 'health', 'k')).turn, 0);
    assert.deepEqual(await events(server, 'default'), []);
  });

  checkAlone('the limit on games holds, and leaves out `default`', ['--max-games', 3], async (server) => {
    await play(server, 'default', 'Ann', 'look');
    const replies = await times(12, () => server.post('/stag/games', GAME));
    const made = replies.filter((reply) => reply.status === 201);
    assert.equal(made.length, 3);
    assertProblem(replies.find((reply) => reply.status !== 201), 422, /at most 3 games/);
    assert.equal(await gauge(server, 'games'), 3);
    expect(204, await remove(server, made[0].json.game));
    await create(server);
    assertProblem(await server.post('/stag/games', GAME), 422, /at most 3 games/);
  });

  checkAlone('an idle game leaves memory, and comes back as it was', ['--game-idle', 1], async (server, t) => {
    const [game, sibling] = [await create(server), await create(server)];
    const first = await play(server, game, 'Ann', 'get lamp', 'k');
    await play(server, game, 'Bo', 'look');
    expect(204, await remove(server, sibling));
    const before = await snapshot(server, game);
    const stream = await listen(t, server, game);
    assert.equal(await gauge(server, 'games_in_memory'), 1);
    await eventually(async () => await gauge(server, 'games_in_memory') === 0);
    for (const after of await times(10, () => snapshot(server, game))) assert.deepEqual(after, before);
    assert.deepEqual(await play(server, game, 'Ann', 'get lamp', 'k'), first);
    await play(server, game, 'Ann', 'drop lamp');
    await stream.reaches(2);
  });

  const data = tempFolder({ ...packFiles('default'), ...packFiles('shed') });
  checkAlone('a game keeps its rules, and each set of rules has its own `default`', ['--data', data], async (server) => {
    const game = await create(server, { pack: 'shed' });
    await play(server, 'default', 'Ann', 'get lamp');
    const entities = path.join(data, 'stag/default/entities.dot');
    writeFileSync(entities, gameWithHall('A warm hall').entities);
    rmSync(path.join(data, 'stag/shed'), { recursive: true });
    await reload(server);
    assert.equal((await play(server, game, 'Ann', 'look')).location.description, 'A cold hall');
    const edited = await play(server, 'default', 'Ann', 'look');
    assert.deepEqual([edited.location.description, edited.turn], ['A warm hall', 0]);

    writeFileSync(entities, GAME.entities);
    await reload(server);
    assert.equal((await play(server, 'default', 'Ann', 'look')).inventory[0].name, 'lamp');
  });

  if (name === 'memory') return;

  test(`${name}: games, events, keys and the count outlast a restart`, async (t) => {
    const store = newStore();
    const first = await serverFor(t, ['--store', store, '--data', tempFolder(packFiles('shed'))]);
    const game = await create(first, { pack: 'shed' });
    const reply = await play(first, game, 'Ann', 'get lamp', 'k');
    await play(first, 'default', 'Bo', 'look');
    const everything = (server) => Promise.all([snapshot(server, game), events(server, game), snapshot(server, 'default')]);
    const before = await everything(first);
    await first.stop();

    const second = await serverFor(t, ['--store', store]);
    assert.deepEqual(await everything(second), before);
    assert.deepEqual(await play(second, game, 'Ann', 'get lamp', 'k'), reply);
    assert.equal(await gauge(second, 'games'), 1);
  });

  check('a game at the last turn refuses moves, still exports, and fails no other game', async (server) => {
    const other = await create(server);
    const game = await create(server, { snapshot: { ...await snapshot(server, other), turn: Number.MAX_SAFE_INTEGER - 1 } });
    assert.equal((await play(server, game, 'Ann', 'poke hornet')).turn, Number.MAX_SAFE_INTEGER);
    await times(20, async () => {
      const [refused] = await Promise.all([send(server, game, 'Ann', 'poke hornet'), play(server, other, 'Ann', 'poke hornet')]);
      assertProblem(refused, 422, /limit of 9007199254740991 turns/);
    });
    assert.equal((await snapshot(server, other)).turn, 20);
    const copy = await create(server, { snapshot: await snapshot(server, game) });
    assert.equal((await snapshot(server, copy)).turn, Number.MAX_SAFE_INTEGER);
  });
}
