// Each limit, at its value and just past it, with the server under caps on memory and CPU time.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SANITIZED, cli } from '../support/program.js';
import { assertProblem, eventually, serverFor } from '../support/server.js';
import { connect, httpGet } from '../support/socket.js';

const MIB = 1 << 20;
const skip = SANITIZED && 'sanitizers cannot run under a cap on memory';
const capped = (t, mebibytes, seconds, words = []) =>
  serverFor(t, ['--threads', 1, ...words], { prefix: ['prlimit', `--data=${mebibytes * MIB}`, `--cpu=${seconds}`] });

const gridOf = (rows, columns) => `${'g'.repeat(columns)}\n`.repeat(rows);
const nestedGame = (depth) => ({
  entities: `digraph { subgraph locations { subgraph a { hall } } ${'{'.repeat(depth - 1)}${'}'.repeat(depth - 1)} }`,
  actions: '{"actions":[]}',
});
const gameOfSize = (bytes) => {
  const { entities, actions } = nestedGame(1);
  return { entities: entities.padEnd(bytes - actions.length), actions };
};

/** Each row: the limit, the request for a value, and the status and detail just past it. */
const LIMITS = [
  [10000, (n) => [`/loot?count=${n}`], 400, /count .* 10000/],
  [1e8, (n) => [`/loot/simulate?pack=classic&kills=${n}`], 400, /kills .* 100000000/],
  [1024, (n) => [`/dungeon?width=${n}&height=1024&floors=16&include=navmesh`], 400, /width .* 1024/],
  [1024, (n) => [`/dungeon?style=cave&width=1024&height=${n}&format=png`], 400, /height .* 1024/],
  [2000, (n) => [`/dungeon?style=prefab&rooms=${n}&floors=16&locks=32&tries=200`], 400, /rooms .* 2000/],
  [16, (n) => [`/dungeon?floors=${n}`], 400, /floors .* 16/],
  [2048, (n) => [`/map?width=${n}&height=2048&include=tiles`], 400, /width .* 2048/],
  [2048, (n) => ['/map?format=bin', gridOf(n, 100)], 422, /2048/],
  [250, (n) => [`/map?tileset=blob&format=png&width=250&height=${n}`], 422, /64 million/],
  [1024, (n) => ['/stag/command', { player: 'Ann', command: 'look'.padEnd(n, '!') }], 400, /1024/],
  [MIB, (n) => ['/stag/games', gameOfSize(n)], 413, /1 MiB|1048576/],
  [32, (n) => ['/stag/games', nestedGame(n)], 400, /32/],
  [32, (n) => ['/loot', `{"_":${'['.repeat(n - 1)}${']'.repeat(n - 1)}}`], 400, /32 deep/],
];

const send = (server, [target, body]) =>
  (body ? server.post(target, body) : server.get(target, { seed: 1 }));

test('at each limit the answer is a result', { skip }, async (t) => {
  const server = await capped(t, 768, 120);
  for (const [limit, requestFor] of LIMITS) {
    const [target, body] = requestFor(limit);
    const reply = body ? await server.post(target, body) : await server.request('HEAD', target, { query: { seed: 1 } });
    assert.ok(reply.status <= 201, `${target}: ${reply.status} ${reply.json?.detail}`);
  }
  assert.equal((await server.post('/loot', `{"_":[${'0,'.repeat(4e6)}0]}`)).status, 200);
});

test('just past each limit the answer names it, and no memory is taken', { skip }, async (t) => {
  const server = await capped(t, 128, 3);
  for (const [limit, requestFor, status, detail] of LIMITS) {
    assertProblem(await send(server, requestFor(limit + 1)), status, detail);
  }
  assertProblem(await server.post('/map', '2000000000\n2000000000\ng\n'), 422, /2048/);
  assert.ok(server.memory('VmHWM') < 32 * MIB, `${server.memory('VmHWM') / MIB} MiB`);
});

test('values that are each legal, but huge together, are refused', { skip }, async (t) => {
  const server = await capped(t, 256, 20);
  for (const target of [
    '/map?width=2048&height=2048&format=png',
    '/map?width=2048&height=2048&format=html',
    '/dungeon?width=1024&height=1024&format=png&tile_size=256',
    '/dungeon?style=cave&width=1024&height=1024&floors=16&include=navmesh',
  ]) assertProblem(await send(server, [target]), 422, /limit|at most/);
  assertProblem(await server.post('/loot', `{"_":[${'[],'.repeat(2e6)}0]}`), 400, /at most 250000/);
});

test('when the machine has no more memory the answer is a 503, and the server goes on', { skip }, async (t) => {
  const server = await capped(t, 128, 20);
  assertProblem(await server.get('/dungeon?seed=1&width=1024&height=1024&floors=16&include=navmesh'), 503, /memory/);
  assert.equal((await server.get('/map?format=png&width=8&height=8')).status, 200);
});

test('a game takes 1,000 players and no more', { skip }, async (t) => {
  const server = await capped(t, 128, 10);
  const join = async (n) => (await server.post('/stag/command', `Player ${n}: health`)).json;
  for (let n = 1; n <= 1000; n++) assert.equal((await join(n)).ok, true);
  const refused = await join(1001);
  assert.deepEqual([refused.reason, (await join(1)).ok], ['game_full', true]);
  assert.match(refused.text, /1,?000/);
});

test('a server takes 100,000 games and no more', { skip }, async (t) => {
  const server = await capped(t, 384, 60);
  const create = 'POST /stag/games HTTP/1.1\r\nHost: test\r\nContent-Length: 0\r\n\r\n';
  const last = httpGet('/health', 'Connection: close\r\n');
  const heard = await Promise.all(Array.from({ length: 50 }, async () =>
    (await connect(server.port, create.repeat(2000) + last)).ended));
  assert.equal(heard.join('').match(/HTTP\/1.1 201/g).length, 100000);
  assertProblem(await server.post('/stag/games', {}), 422, /100000 games/);
});

const openFiles = Number(readFileSync('/proc/self/limits', 'utf8').match(/open files +(\d+)/)[1]);
test('a server takes 10,000 connections and no more', { skip: skip || (openFiles < 11000 && 'too few open files are allowed') }, async (t) => {
  const server = await capped(t, 384, 60, ['--timeout', 600]);
  const clients = [];
  t.after(() => clients.forEach((client) => client.destroy()));
  while (clients.length < 10000) {
    const batch = await Promise.all(Array.from({ length: 500 }, () => connect(server.port, httpGet('/health'))));
    await eventually(() => batch.every((client) => client.heard().startsWith('HTTP/1.1 200')));
    clients.push(...batch);
  }
  assert.match(await (await connect(server.port, httpGet('/health'))).ended, /^HTTP\/1.1 503[^]*10000 connections/);
});

test('from the command line a map may be 16,384 a side', () => {
  const words = ['map', '--seed', 1, '--height', 2, '--width'];
  assert.equal(cli([...words, 16384]).stdout.split('\n')[2].length, 16384);
  assert.match(cli([...words, 16385]).stderr, /from 1 to 16384/);
});
