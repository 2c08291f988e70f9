// Work for the workers: it stops when it is not wanted, and takes no one's turn.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SANITIZED } from '../support/program.js';
import { assertProblem, eventually, serverFor, startServer } from '../support/server.js';
import { connect, httpGet } from '../support/socket.js';

// Each of these would take a minute or so, which no wait below allows for.
const ENDLESS = '/loot/simulate?kills=100000000&monster=ember_dragon_queen&players=8&party=8';
const from = (client) => `X-Forwarded-For: 192.0.2.${client}\r\n`;
const BEHIND_PROXY = ['--trusted-proxy', '127.0.0.1'];

const gauge = async (server, name) => Number((await server.get('/metrics')).text.match(`\ndelvekit_${name} (\\d+)`)[1]);
const reaches = (server, name, value) =>
  eventually(async () => await gauge(server, name) === value, `${name} to be ${value}`, 15);

async function crowd(t, server, count, request) {
  const clients = await Promise.all(Array.from({ length: count }, () => connect(server.port, request)));
  t.after(() => clients.forEach((client) => client.destroy()));
  return clients;
}

test('work stops when its client leaves, whether it runs or waits', async (t) => {
  const server = await serverFor(t, ['--threads', 2, '--timeout', 600]);
  for (const leave of ['destroy', 'resetAndDestroy']) {
    const clients = await crowd(t, server, 100, httpGet(ENDLESS));
    await reaches(server, 'queue_depth', 98);
    clients.slice(2).concat(clients.slice(0, 2)).forEach((client) => client[leave]());
    await reaches(server, 'queue_depth', 0);
    await reaches(server, 'workers_busy', 0);
  }
});

test('a client that has only finished sending still gets its whole reply', async (t) => {
  const server = await serverFor(t);
  const target = '/loot/simulate?kills=600000&seed=1';
  const client = await connect(server.port, httpGet(target, 'Connection: close\r\n'));
  client.end();
  const reply = await client.ended;
  assert.match(reply, /^HTTP\/1.1 200/);
  assert.equal(reply.split('\r\n\r\n')[1], (await server.get(target)).bytes.toString('latin1'));
});

test('short work, and other clients, never wait behind one client\'s long work', async (t) => {
  const server = await serverFor(t, ['--threads', 2, '--timeout', 600, '--queue', 20, ...BEHIND_PROXY]);
  const greedy = await crowd(t, server, 30, httpGet(ENDLESS, from(1)));
  const refused = () => greedy.filter((client) => /503[^]*queue of 20/.test(client.heard())).length;
  await eventually(() => refused() >= 8);
  assert.ok(refused() <= 10, 'at most two more, if the queue fills before the workers have woken');
  const headers = { 'X-Forwarded-For': '192.0.2.1' };
  for (const target of ['/stag/games/default', '/loot/odds', '/dungeon?style=prefab', '/loot/simulate?kills=100']) {
    assert.equal((await server.get(target, {}, headers)).status, 200, target);
  }
  assert.equal((await server.post('/stag/games', {}, headers)).status, 201);
  const other = await server.get('/loot/simulate?kills=2000000&pack=classic', {}, { 'X-Forwarded-For': '192.0.2.2' });
  assert.equal(other.status, 200);
  assert.equal(greedy.filter((client) => client.heard().startsWith('HTTP/1.1 200')).length, 0);
  greedy.forEach((client) => client.destroy());
});

test('work that turns out to be long gives way, starts again, and gives the same result', async (t) => {
  const server = await serverFor(t, ['--threads', 1, '--timeout', 600]);
  const body = JSON.stringify({ seed: 'again', kills: SANITIZED ? 1_500_000 : 4_000_000 });
  const expected = await server.post('/loot/simulate', body);
  const [blocker] = await crowd(t, server, 1, httpGet(ENDLESS));
  await reaches(server, 'workers_busy', 1);
  // A body this large is read on the worker, so the second start must read it again.
  const pending = [server.post('/loot/simulate', body), server.post('/loot/simulate', body.padEnd(20_000))];
  await eventually(async () => {
    assert.equal((await server.get('/dungeon?style=prefab')).status, 200);
    return await gauge(server, 'queue_depth') === 2 && await gauge(server, 'workers_busy') === 1;
  });
  blocker.destroy();
  for (const reply of await Promise.all(pending)) assert.equal(reply.text, expected.text);
});

test('a wait for a worker ends at the timeout, while the workers are still busy', async (t) => {
  const server = await serverFor(t, ['--threads', 1, '--timeout', 1]);
  const [running] = await crowd(t, server, 1, httpGet(ENDLESS));
  await reaches(server, 'workers_busy', 1);
  const reply = await server.get(ENDLESS);
  assertProblem(reply, 503, /in the queue/);
  assert.equal(reply.headers['retry-after'], '1');
  assert.equal(running.heard(), '');
  running.destroy();
});

test('--max-work stops every kind of long work', async (t) => {
  const seconds = SANITIZED ? 0.1 : 0.01; // Sanitizers make even small work take milliseconds.
  const server = await serverFor(t, ['--max-work', seconds]);
  for (const target of [
    ENDLESS,
    '/map?width=256&height=256&format=png',
    '/map?width=2048&height=2048&include=tiles',
    '/dungeon?style=cave&width=1024&height=1024&floors=16',
    '/dungeon?style=prefab&rooms=2000&format=png',
  ]) {
    assertProblem(await server.get(target), 422, new RegExp(`${seconds} seconds of processor time`));
  }
  assertProblem(await server.post('/stag/solve', {}), 422, /processor time/);
  assertProblem(await server.post('/loot', { _: Array(2_000_000).fill(1) }), 422, /processor time/);
  assert.equal((await server.get('/loot/simulate?kills=10')).status, 200);
});

test('SIGTERM ends long work after its grace, with an answer', async (t) => {
  const server = await startServer(['--threads', 1, '--timeout', 600]);
  const clients = await crowd(t, server, 5, httpGet(ENDLESS));
  await reaches(server, 'queue_depth', 4);
  await server.stop();
  for (const client of clients) assert.match(await client.ended, /^HTTP\/1.1 503[^]*is stopping/);
});

test('the rate limit charges for slow work, to the client that asked for it', async (t) => {
  const server = await serverFor(t, ['--rate-limit', 5, '--max-work', 0.3, ...BEHIND_PROXY]);
  const as = (client) => ({ 'X-Forwarded-For': `192.0.2.${client}` });
  assertProblem(await server.get(ENDLESS, {}, as(1)), 422, /processor time/);
  const refused = await server.get('/loot', {}, as(1));
  assertProblem(refused, 429, /slow work/);
  assert.ok(refused.headers['retry-after'] > 1 && refused.headers['retry-after'] <= 60);
  assert.equal((await server.get('/loot', {}, as(2))).status, 200);
});
