// What is particular to a SQLite file.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { tempFolder } from '../../support/program.js';
import { assertProblem, eventually, serverFor } from '../../support/server.js';
import {
  GAME, create, events, expect, gameFiles, gauge, healthBecomes, listen, newSqliteFile, play, remove, send, snapshot,
  times, turnsOf,
} from './support.js';

const FORMAT_AT = 60;
const APPLICATION_AT = 68;

const refusal = (t, store, log) => assert.rejects(serverFor(t, ['--store', store]), { status: 1, log });

async function storeWithAGame(t) {
  const file = newSqliteFile();
  const server = await serverFor(t, ['--store', file]);
  await create(server);
  await server.stop();
  return file;
}

test('by default games go to a private file in the state folder', async (t) => {
  const [state, home] = [tempFolder(), tempFolder()];
  await serverFor(t, [], { defaultStore: true, env: { XDG_STATE_HOME: state } });
  assert.equal(statSync(path.join(state, 'delvekit/games.db')).mode & 0o777, 0o600);
  await serverFor(t, [], { defaultStore: true, env: { XDG_STATE_HOME: '', HOME: home } });
  assert.ok(existsSync(path.join(home, '.local/state/delvekit/games.db')));
});

test('a game named by its two files is not stored unless asked', async (t) => {
  const state = tempFolder();
  const server = await serverFor(t, [...gameFiles(), '--stag-port', 0], { defaultStore: true, env: { XDG_STATE_HOME: state } });
  await play(server, 'default', 'Ann', 'get lamp');
  assert.deepEqual(readdirSync(state), []);
});

test('a second server on one file is refused, under any name', async (t) => {
  const file = newSqliteFile();
  const first = await serverFor(t, ['--store', file]);
  const game = await create(first);
  symlinkSync(file, `${file}.link`);
  await Promise.all([file, `${file}.link`].map((name) => refusal(t, name, /another delvekit server is using it/)));
  assert.equal((await play(first, game, 'Ann', 'get lamp')).turn, 1);
});

test('a newer or foreign file is refused untouched', async (t) => {
  const ours = readFileSync(await storeWithAGame(t));
  const patched = (offset, value) => {
    const bytes = Buffer.from(ours);
    bytes.writeUInt32BE(value, offset);
    return bytes;
  };
  const files = [
    [patched(FORMAT_AT, ours.readUInt32BE(FORMAT_AT) + 1), /from a newer delvekit/],
    [patched(APPLICATION_AT, 0), /another program's database/],
    [Buffer.from('A shopping list, and nothing more.\n'.repeat(9)), /not a database/],
  ];
  for (const [bytes, message] of files) {
    const file = newSqliteFile();
    writeFileSync(file, bytes);
    await refusal(t, file, message);
    assert.deepEqual(readFileSync(file), bytes);
    assert.deepEqual(readdirSync(path.dirname(file)), ['games.db']);
  }
});

test('a store that cannot be one says why', async (t) => {
  await refusal(t, path.join(tempFolder(), 'absent/games.db'), /absent\/games.db: No such file/);
  await refusal(t, tempFolder(), /Is a directory/);
  await refusal(t, 'mysql://ann:hunter2@localhost/games', /^(?!.*hunter2).*--store must be/s);
});

test('a full disk is a 503, the move has not happened, and play goes on once there is room', async (t) => {
  const file = newSqliteFile();
  const server = await serverFor(t, ['--store', file]);
  const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', server.pid, `--fsize=${bytes}:`]);
  const game = await create(server);
  const stream = await listen(t, server, game);
  await play(server, game, 'Ann', 'poke hornet');
  const before = await snapshot(server, game);

  limitFiles(1);
  const failed = await times(10, (i) => send(server, game, `p${i}`, 'get lamp', `k${i}`));
  for (const reply of [...failed, await server.post('/stag/games', GAME), await remove(server, game)]) {
    assertProblem(reply, 503, /nothing has changed/);
    assert.equal(reply.json.code, 'store_unavailable');
    assert.ok(reply.headers['retry-after']);
  }
  assert.deepEqual(await snapshot(server, game), before);
  assert.equal((await play(server, game, 'Ann', 'look')).location.artefacts[0].name, 'lamp');
  expect(503, await server.get('/health'));

  limitFiles('unlimited');
  await healthBecomes(server, 200);
  assert.equal((await play(server, game, 'p3', 'get lamp', 'k3')).turn, 2);
  await stream.reaches(2);
  await server.kill();
  const stored = await events(await serverFor(t, ['--store', file]), game);
  assert.deepEqual(turnsOf(stored), [1, 2]);
  assert.deepEqual(stream.events, stored);
  assert.match(server.log(), /store of games has failed.*works again/s);
});

test('on a full disk games can be deleted, and expire, which makes room', async (t) => {
  const server = await serverFor(t, ['--store', newSqliteFile()]);
  execFileSync('prlimit', ['--pid', server.pid, `--fsize=${8 << 20}:`]);
  let made = 0;
  const startLarge = (ttl) => server.post('/stag/games', { ...GAME, entities: `${GAME.entities}// ${made++} ${'x'.repeat(400_000)}`, ttl });
  async function fill(ttl) {
    const games = [];
    for (let reply; (reply = await startLarge(ttl)).status === 201;) games.push(reply.json.game);
    return games;
  }
  const games = await fill();
  assert.ok(games.length > 10);
  await healthBecomes(server, 503);
  assert.match(server.log(), /the disk is full/);
  for (const reply of await times(5, (i) => remove(server, games[i]))) expect(204, reply);
  await healthBecomes(server, 200);

  assert.ok((await fill(1)).length >= 4);
  await eventually(async () => await gauge(server, 'games') === games.length - 5);
  expect(201, await startLarge());
  assert.equal((await play(server, games[5], 'Ann', 'get lamp')).turn, 1);
});

test('no move is acknowledged into a file that has been deleted', async (t) => {
  for (const ending of ['', '-wal']) {
    const file = newSqliteFile();
    const server = await serverFor(t, ['--store', file]);
    const game = await create(server);
    rmSync(file + ending);
    assertProblem(await send(server, game, 'Ann', 'get lamp'), 503, /nothing has changed/);
    expect(503, await server.get('/health'));
  }
});
