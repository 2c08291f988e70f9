// The API key, the rate limit, origins, and what is written to logs and metrics.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { cli } from '../support/program.js';
import { assertProblem, eventually, serverFor } from '../support/server.js';

const KEY = 'correct-horse';
const bearer = (key) => ({ Authorization: `Bearer ${key}` });

test('the key guards metrics and new games, and leaves the generators open', async (t) => {
  const server = await serverFor(t, [], { env: { DELVEKIT_API_KEY: KEY } });
  for (const headers of [{}, bearer(''), bearer(KEY.slice(0, -1)), bearer(KEY + KEY), { Authorization: KEY }]) {
    const reply = await server.get('/metrics', {}, headers);
    assertProblem(reply, 401, /key/);
    assert.equal(reply.headers['www-authenticate'], 'Bearer');
    assertProblem(await server.post('/stag/games', { pack: 'default' }, headers), 401, /key/);
  }
  assert.equal((await server.get('/metrics', {}, { Authorization: `bearer  ${KEY}` })).status, 200);
  assert.equal((await server.get('/loot')).status, 200);
});

test('keys and game ids reach neither the log nor the metrics', async (t) => {
  const server = await serverFor(t, ['--api-key', KEY, '--access-log']);
  const { game } = (await server.post('/stag/games', { pack: 'default' }, bearer(KEY))).json;
  await server.post(`/stag/command?game=${game}`, 'Ann: look');
  await server.get(`/stag/games/${game}/events`);
  await server.get(`/stag/games/${game}/typo`);
  const metrics = (await server.get('/metrics', {}, bearer(KEY))).text;
  await eventually(() => server.log().includes('GET /metrics 200'));
  assert.match(server.log(), /127\.0\.0\.1 GET \/stag\/games\/\{\w+\}\/events 200 \d+ [\d.]+ms/);
  for (const secret of [game, KEY]) assert.ok(!(server.log() + metrics).includes(secret));
  for (const words of [['serve', `--api-kye=${KEY}`], [`--api-key=${KEY}`, 'serve']]) {
    assert.ok(!cli(words).stderr.includes(KEY));
  }
});

test('metrics count by route, and pass promtool', async (t) => {
  const server = await serverFor(t);
  for (const target of ['/loot', '/loot', '/loot?count=0', '/nowhere']) await server.get(target);
  await server.post('/stag/games', { pack: 'default' });
  const { text } = await server.get('/metrics');
  for (const line of [
    'delvekit_requests_total{route="/loot",status="200"} 2',
    'delvekit_errors_total{route="/loot"} 1',
    'delvekit_errors_total{route="none"} 1',
    'delvekit_request_duration_seconds_bucket{route="/loot",le="+Inf"} 3',
    'delvekit_queue_depth 0',
    'delvekit_store_up 1',
  ]) assert.ok(text.includes(`${line}\n`), line);
  assert.match(text, /^delvekit_games [1-9]/m);
  const lint = spawnSync('promtool', ['check', 'metrics'], { input: text, encoding: 'utf8' });
  await t.test('promtool', { skip: !process.env.CI && lint.error?.code === 'ENOENT' && 'it is not installed' },
    () => assert.equal(lint.status, 0, lint.error ?? lint.stderr));
});

/** Sends requests until one is refused, and gives that reply and the number that passed. */
async function exhaust(server, headersOf = () => ({})) {
  for (let passed = 0; passed < 200; passed++) {
    const reply = await server.get('/loot', {}, headersOf(passed));
    if (reply.status !== 200) return { reply, passed };
  }
  return assert.fail('nothing was refused');
}

test('a client over the rate limit gets a 429, and then recovers', async (t) => {
  const server = await serverFor(t, ['--rate-limit', 3]);
  const { reply, passed } = await exhaust(server, (n) => ({ 'X-Forwarded-For': `192.0.2.${n}` }));
  assert.ok(passed >= 3);
  assertProblem(reply, 429, /3 requests a second/);
  assert.equal(reply.headers['retry-after'], '1');
  assert.equal((await server.get('/health')).status, 200);
  await eventually(async () => (await server.get('/loot')).status === 200);
});

test('behind a trusted proxy, each client has its own limit and cannot forge another', async (t) => {
  const server = await serverFor(t, ['--rate-limit', 1, '--trusted-proxy', '127.0.0.0/8,198.51.100.7']);
  for (const client of ['192.0.2.1', '192.0.2.2', '2001:db8::1']) {
    const { reply, passed } = await exhaust(server, (n) => ({ 'X-Forwarded-For': `203.0.113.${n}, ${client}, 198.51.100.7` }));
    assert.deepEqual([reply.status, passed > 0], [429, true]);
  }
});

test('only the listed origins are allowed', async (t) => {
  const server = await serverFor(t, ['--cors-origin', 'https://a.example, https://b.example']);
  for (const [Origin, allowed] of [['https://b.example', true], ['https://b.example.net', false], ['https://b', false]]) {
    const { headers } = await server.get('/loot', {}, { Origin });
    assert.deepEqual([headers['access-control-allow-origin'], headers.vary], [allowed ? Origin : undefined, 'Origin']);
  }
});
