// Slow, stalled and greedy clients.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SANITIZED } from '../support/program.js';
import { assertProblem, eventually, serverFor } from '../support/server.js';
import { connect, httpGet } from '../support/socket.js';

const MIB = 1 << 20;
const postHead = (headers) => `POST /loot HTTP/1.1\r\nHost: test\r\n${headers}\r\n\r\n`;

test('a body may be 8 MiB and no more, however it is sent', async (t) => {
  const server = await serverFor(t);
  const body = (size) => '{"seed":"1"}'.padEnd(size);
  for (const headers of [{}, { 'Transfer-Encoding': 'chunked' }]) {
    assert.equal((await server.post('/loot', body(8 * MIB), headers)).json.seed, '1');
    assertProblem(await server.post('/loot', body(8 * MIB + 1), headers), 413, /8 MiB/);
  }
  for (const headers of ['Content-Length: 99999999999', `Content-Length: ${9 * MIB}\r\nExpect: 100-continue`]) {
    assert.match(await (await connect(server.port, postHead(headers))).ended, /^HTTP\/1.1 413/);
  }
});

test('clients that stall or trickle are cut off, and delay no one', async (t) => {
  const server = await serverFor(t, ['--timeout', 1, '--threads', 1]);
  const silent = await connect(server.port);
  const tricklers = [
    await connect(server.port, 'GET /loot HTTP/1.1\r\nX-Slow: '),
    await connect(server.port, postHead('Content-Length: 100000')),
  ];
  const timer = setInterval(() => tricklers.forEach((client) => client.write('x')), 100);
  t.after(() => clearInterval(timer));
  assert.equal((await server.get('/loot')).status, 200);
  await eventually(() => [silent, ...tricklers].every((client) => client.destroyed));
});

test('clients that never read hold bounded memory, and small replies go on', async (t) => {
  const server = await serverFor(t, ['--timeout', 600]);
  const big = '/map?seed=1&width=2048&height=2048&format=masks';
  const clients = [];
  t.after(() => clients.forEach((client) => client.destroy()));
  for (let status = '200'; status === '200';) {
    assert.ok(clients.length < 20, 'the server held more than it should');
    const client = await connect(server.port, httpGet(big));
    client.once('data', () => client.pause());
    clients.push(client);
    [, status] = await eventually(() => client.heard().match(/^HTTP\/1.1 (\d+)/), 'a reply', 120);
  }
  assert.match(clients.at(-1).heard(), /^HTTP\/1.1 503[^]*Retry-After: 1/);
  if (!SANITIZED) assert.ok(server.memory() < 640 * MIB, `${server.memory() / MIB} MiB`);
  assert.equal((await server.get('/loot')).status, 200);
  clients.forEach((client) => client.destroy());
  await eventually(async () => (await server.request('HEAD', big)).status === 200);
  if (!SANITIZED) await eventually(() => server.memory() < 100 * MIB);
});

test('past the limit on connections the answer is a 503, until one closes', async (t) => {
  const server = await serverFor(t, ['--max-connections', 4]);
  const ask = async () => (await connect(server.port, httpGet('/health', 'Connection: close\r\n'))).ended;
  const held = [];
  while (held.length < 4) {
    const client = await connect(server.port, httpGet('/health'));
    await eventually(() => client.heard().startsWith('HTTP/1.1 200'));
    held.push(client);
  }
  assert.match(await ask(), /^HTTP\/1.1 503[^]*Retry-After: 1[^]*limit of 4 connections/);
  held.forEach((client) => client.destroy());
  await eventually(async () => (await ask()).startsWith('HTTP/1.1 200'));
});

test('no number of busy connections stalls the loop', async (t) => {
  const server = await serverFor(t, ['--threads', 1]);
  for (const count of [127, 128, 256, 900]) {
    const clients = await Promise.all(Array.from({ length: count }, () => connect(server.port)));
    for (const round of [1, 2]) {
      clients.forEach((client) => client.write(httpGet('/health')));
      await eventually(() => clients.every((client) => client.heard().split('200 OK').length > round));
    }
    clients.forEach((client) => client.destroy());
  }
});
