// HTTP itself: compression, caching, and requests of an unusual form.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { ROOT, tempFolder } from '../support/program.js';
import { eventually, serverFor } from '../support/server.js';
import { connect, httpGet } from '../support/socket.js';

const server = await serverFor(null);
const GZIP = { 'Accept-Encoding': 'gzip, deflate, br' };

/** The bytes as they were sent. */
async function raw(target, headers, method = 'GET') {
  const reply = await new Promise((resolve, reject) => {
    http.request(server.url + target, { method, headers, agent: false }, resolve).on('error', reject).end();
  });
  return { status: reply.statusCode, headers: reply.headers, bytes: await buffer(reply) };
}

const ask = async (request) => (await connect(server.port, request)).ended;

test('text is compressed for a client that asks, whatever its size, and has a tag of its own', async () => {
  for (const target of ['/dungeon?seed=1', '/dungeon?seed=1&style=prefab&format=svg', '/web/main.js',
    '/map?seed=1&width=700&height=700', '/loot?seed=1&count=120', '/loot/odds?format=csv']) {
    const [plain, packed, head] = [await raw(target), await raw(target, GZIP), await raw(target, GZIP, 'HEAD')];
    assert.deepEqual([plain.headers['content-encoding'], packed.headers['content-encoding']], [undefined, 'gzip'], target);
    assert.ok(gunzipSync(packed.bytes).equals(plain.bytes), target);
    assert.ok(packed.bytes.length < plain.bytes.length / 2, target);
    assert.equal(Number(head.headers['content-length']), packed.bytes.length);
    for (const { headers } of [plain, packed]) assert.equal(headers.vary, 'Accept-Encoding');
    if (!plain.headers.etag) continue;
    assert.notEqual(packed.headers.etag, plain.headers.etag);
    const held = { 'If-None-Match': packed.headers.etag };
    const again = await raw(target, { ...GZIP, ...held });
    assert.deepEqual([again.status, again.headers.etag, again.headers.vary], [304, packed.headers.etag, 'Accept-Encoding']);
    assert.equal((await raw(target, held)).status, 200);
  }
});

test('a drop, a picture, and a client that declines get no compression', async () => {
  for (const target of ['/loot?seed=1', '/map?format=png']) {
    assert.equal((await raw(target, GZIP)).headers['content-encoding'], undefined);
  }
  for (const [codings, expected] of Object.entries({
    'GZIP': true, 'br;q=1.0, gzip;q=0.001': true, '*': true, 'gzip ; q=0.5': true, '*;q=0, gzip': true,
    'identity': false, 'gzip;q=0': false, 'gzip; Q=0.000, *': false, '*;q=0': false, 'gzipped, br': false, ';,;': false,
  })) {
    assert.equal('content-encoding' in (await raw('/dungeon', { 'Accept-Encoding': codings })).headers, expected, codings);
  }
});

test('a reply is kept for good only if its URL pins the version and every pack that it uses', async () => {
  const packs = (await server.get('/packs')).json;
  const pin = (kind) => `default@${packs[kind].find(({ name }) => name === 'default').hash}`;
  const [forGood, checked] = ['public, max-age=31536000, immutable', 'public, no-cache'];
  for (const [target, expected] of [
    [`/loot?seed=1&pack=${pin('loot')}`, forGood],
    [`/loot?seed=1&pack=${pin('loot')}&version=Latest`, checked],
    [`/loot?pack=${pin('loot')}`, 'no-store'],
    ['/loot?seed=a@b', checked],
    [`/dungeon?seed=1&loot=${pin('loot')}`, forGood],
    [`/dungeon?seed=1&style=prefab&loot=${pin('loot')}`, checked],
    [`/dungeon?seed=1&format=markdown&loot=${pin('loot')}`, checked],
    [`/dungeon?seed=1&style=prefab&loot=${pin('loot')}&kit=${pin('rooms')}`, forGood],
    [`/tiles/${pin('tiles')}.png`, forGood],
    ['/tiles/default.png', checked],
    [`/loot?seed=1&pack=${pin('loot')}&monster=nobody`, 'no-store'],
  ]) {
    const { headers } = await raw(target);
    assert.equal(headers['cache-control'], expected, target);
    if (headers.etag) assert.equal((await raw(target, { 'If-None-Match': headers.etag })).headers['cache-control'], expected);
    // A cache may give this same reply to a page.
    assert.equal(headers['access-control-allow-origin'], headers.etag && '*');
  }
  const withBody = await server.request('GET', '/loot?seed=1', { body: '{"count":2}', headers: { 'Content-Length': 11 } });
  assert.equal(withBody.headers['cache-control'], 'no-store');
});

test('a 304 does no generating, and says nothing false of the reply that it stands for', async (t) => {
  const target = '/loot/simulate?seed=1&kills=1500000';
  const full = await server.get(target);
  const frugal = await serverFor(t, ['--max-work', 0.01]);
  assert.equal((await frugal.get(target)).status, 422);
  const client = await connect(frugal.port,
    httpGet(target, `If-None-Match: ${full.headers.etag}\r\n`) + httpGet('/health', 'Connection: close\r\n'));
  const [head, next] = (await client.ended).split('\r\n\r\n');
  assert.match(head, /^HTTP\/1.1 304/);
  assert.deepEqual(head.match(/Content-.*/g), [`Content-Length: ${full.bytes.length}`]);
  assert.match(next, /^HTTP\/1.1 200/);
});

test('a reloaded pack changes the tag of the replies that use it', async (t) => {
  const data = tempFolder();
  const file = path.join(data, 'loot/mine/loot.json');
  cpSync(path.join(ROOT, 'data/loot/default'), path.dirname(file), { recursive: true });
  const own = await serverFor(t, ['--data', data]);
  const targets = ['/loot?seed=1&pack=mine', '/dungeon?seed=1&loot=mine', '/loot?seed=1'];
  const tags = await Promise.all(targets.map(async (target) => (await own.get(target)).headers.etag));
  writeFileSync(file, `${readFileSync(file)}\n`);
  own.signal('SIGHUP');
  await eventually(() => own.log().includes('packs reloaded'));
  const statuses = await Promise.all(targets.map(async (target, i) =>
    (await own.get(target, {}, { 'If-None-Match': tags[i] })).status));
  assert.deepEqual(statuses, [200, 200, 304]);
});

test('a POST is answered in full, whatever If-None-Match says', async () => {
  const first = await server.post('/loot', { seed: 1 });
  for (const held of [first.headers.etag, '*']) {
    assert.equal((await server.post('/loot', { seed: 1 }, { 'If-None-Match': held })).text, first.text);
  }
  assert.notEqual((await server.post('/loot', { seed: 2 })).headers.etag, first.headers.etag);
  assert.equal((await server.get('/loot?seed=1', {}, { 'If-None-Match': '*' })).status, 304);
  assert.equal((await server.get('/loot?seed=1&monster=nobody', {}, { 'If-None-Match': '*' })).status, 404);
});

test('a target may be a whole URL', async () => {
  const { text } = await server.get('/loot?seed=7');
  for (const origin of ['http://test', 'HTTPS://test:8443']) {
    assert.ok((await ask(httpGet(`${origin}/loot?seed=7`, 'Connection: close\r\n'))).endsWith(Buffer.from(text).toString('latin1')));
  }
  assert.match(await ask(httpGet('http://test', 'Connection: close\r\n')), /^HTTP\/1.1 200[^]*text\/html/);
});

test('a stray percent sign is itself, and a blank seed is a seed', async () => {
  for (const [sent, seed] of [['100%', '100%'], ['%zz%41', '%zzA'], ['', '']]) {
    assert.equal(JSON.parse((await raw(`/loot?seed=${sent}`)).bytes).seed, seed);
  }
  assert.match(String((await raw('/loot?seed=a%00b')).bytes), /NUL/);
});

test('with cookies of any size, a move is either answered or refused and not made', async () => {
  const { game } = (await server.post('/stag/games', {})).json;
  const body = JSON.stringify({ game, player: 'Ann', command: 'look' });
  let answered = 0;
  for (const count of [1, 30]) {
    const statuses = new Set();
    for (let size = 6500; size < 9000; size += 29) {
      const cookies = Array.from({ length: count }, (_, i) => `c${i}=`.padEnd(size / count, 'x')).join('; ');
      const command = body.replace('look', answered % 2 ? 'drop kelp' : 'get kelp');
      const reply = await ask(`POST /stag/command HTTP/1.1\r\nHost: test\r\nConnection: close\r\nCookie: ${cookies}\r\n` +
        `Content-Length: ${command.length}\r\n\r\n${command}`);
      const status = reply.slice(9, 12);
      statuses.add(status);
      if (status === '200') answered++;
      if (count === 1 && size < 7900) assert.equal(status, '200', `${size} bytes`);
    }
    // Well past the limit, the library may run out of room for its own refusal, and hang up.
    assert.deepEqual([...statuses].slice(0, 2), ['200', '431']);
  }
  assert.equal((await server.get(`/stag/games/${game}/events`)).json.events.length, answered);
});

test('--max-headers sets that limit, and leaves bodies and replies as they are', async (t) => {
  const lean = await serverFor(t, ['--max-headers', 4096]);
  const status = async (size) => (await (await connect(lean.port,
    httpGet('/loot', `Connection: close\r\nX-Long: ${'x'.repeat(size)}\r\n`))).ended).slice(9, 12);
  assert.deepEqual([await status(3600), await status(4200)], ['200', '431']);
  const body = '{"seed":1,"count":500}'.padEnd(100_000);
  assert.equal((await lean.post('/loot', body)).text, (await server.post('/loot', body)).text);
});
