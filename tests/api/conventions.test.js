// What holds for every route.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cli } from '../support/program.js';
import { assertProblem, eventually, serverFor } from '../support/server.js';
import { connect, httpGet } from '../support/socket.js';

const server = await serverFor(null);
const routes = JSON.parse(cli(['routes']).stdout);
const generators = routes.filter((route) => route.seeded);

test('the generators are all here', () => {
  for (const path of ['/loot', '/dungeon', '/map', '/adventure']) assert.ok(generators.some((route) => route.path === path), path);
});

for (const { path, params } of generators) {
  const formats = params.find(({ name }) => name === 'format')?.choices ?? [];

  test(`${path}: a query, a body and the two together give the same bytes`, async () => {
    const reply = await server.get(path, { seed: 42, version: 1 });
    assert.deepEqual([reply.json.seed, reply.json.version], ['42', 1]);
    const form = { 'Content-Type': 'application/x-www-form-urlencoded' };
    for (const [target, body] of [
      [path, { seed: 42 }], [path, ' {"seed":42.0,"version":null,"_x":1}'], [`${path}?seed=42&_=9`, { version: 1 }],
    ]) assert.equal((await server.post(target, body, form)).text, reply.text);
    assert.notEqual((await server.get(path, { seed: 43 })).text, reply.text);
  });

  test(`${path}: a drawn seed is echoed, and gives the result again`, async () => {
    const [first, second] = [await server.get(path), await server.get(path)];
    assert.notEqual(first.json.seed, second.json.seed);
    assert.deepEqual([first.headers['cache-control'], first.headers.etag], ['no-store', undefined]);
    assert.equal((await server.get(path, { seed: first.json.seed })).text, first.text);
  });

  test(`${path}: a seeded reply has an ETag, and honours it`, async () => {
    const { headers: { etag } } = await server.get(path, { seed: 'a' });
    for (const held of [etag, `W/${etag}`, `"other", ${etag}`]) {
      const again = await server.get(path, { seed: 'a' }, { 'If-None-Match': held });
      assert.deepEqual([again.status, again.headers.etag], [304, etag]);
    }
    assert.equal((await server.get(path, { seed: 'b' }, { 'If-None-Match': etag })).status, 200);
  });

  for (const format of formats) {
    test(`${path}: the command line gives the same ${format}`, async () => {
      const seed = 'é "x"\r\n<';
      const reply = await server.get(path, { seed, format });
      assert.equal(reply.status, 200);
      assert.ok(cli([...path.slice(1).split('/'), '--seed', seed, '--format', format]).bytes.equals(reply.bytes));
      if (['json', 'css', 'sheet'].includes(format)) return;
      assert.equal(decodeURIComponent(reply.headers['delvekit-seed']), seed);
      assert.equal(reply.headers['delvekit-version'], '1');
    });
  }
}

test('every number is refused just outside its range, by name', async () => {
  for (const { path, params } of routes.filter((route) => route.methods.includes('get'))) {
    for (const { name, min, max } of params.filter((param) => 'min' in param)) {
      for (const value of [BigInt(Math.ceil(min)) - 1n, BigInt(max) + 1n, 'many']) {
        assertProblem(await server.get(path.replace(/\{\w+\}/, 'x'), { [name]: value }), 400, new RegExp(`^${name} must be`));
      }
    }
  }
});

test('a seed is any text of up to 128 bytes', async () => {
  for (const seed of ['', 'é'.repeat(64), '🐉 & = ?']) assert.equal((await server.get('/loot', { seed })).json.seed, seed);
  assert.equal((await server.get('/loot', { seed: '', format: 'text' })).headers['delvekit-seed'], '');
  assert.equal((await server.post('/loot', '{"seed":18446744073709551616}')).json.seed, '18446744073709551616');
  assertProblem(await server.get('/loot', { seed: `${'é'.repeat(64)}x` }), 400, /seed must be at most 128 bytes/);
  assertProblem(await server.get('/loot?seed=%ff'), 400, /UTF-8/);
  assertProblem(await server.get('/loot?seed=a%00b'), 400, /NUL/);
  assertProblem(await server.post('/loot', { seed: [1] }), 400, /seed must be text, got an array/);
});

test('a mistake is named, with what is allowed', async () => {
  assertProblem(await server.get('/loot?sede=1'), 400, /"sede"; did you mean "seed"/);
  assertProblem(await server.post('/loot', { xylophone: 1 }), 400, /takes .*count/);
  assertProblem(await server.get('/loot?format=gif'), 400, /json, text, svg or png/);
  assertProblem(await server.get('/loot?version=2'), 400, /version must be 1/);
  assertProblem(await server.post('/loot?count=1', { count: 2 }), 400, /count is given twice/);
  assertProblem(await server.post('/loot', '{\n"seed": }'), 400, /line 2, column \d+: bad JSON/);
  assertProblem(await server.post('/loot', '// mine\n{}'), 400, /JSON has no comments/);
  assertProblem(await server.post('/loot', '{"seed": 1,}'), 400, /comma after the last member/);
  assertProblem(await server.post('/loot', 'seed=1'), 400, /JSON object/);
  assertProblem(await server.get('/loot?pack=defualt'), 404, /did you mean "default"/);
  assertProblem(await server.get('/dungeons'), 404, /did you mean "\/dungeon"/);
  assert.equal((await server.get('/loot?pack=DEFAULT')).json.pack, 'default');
});

test('a wrong method is a 405 that lists the right ones', async () => {
  const reply = await server.request('PUT', '/loot');
  assertProblem(reply, 405, /GET/);
  assert.equal(reply.headers.allow, 'GET, HEAD, POST, OPTIONS');
  assert.equal((await server.get('/stag/command')).headers.allow, 'POST, OPTIONS');
});

test('HEAD gives the headers of GET', async () => {
  for (const target of ['/loot?seed=1', '/map?seed=1&format=png', '/packs', '/nowhere']) {
    const [head, get] = [await server.request('HEAD', target), await server.get(target)];
    assert.deepEqual([head.status, head.headers.etag, Number(head.headers['content-length']), head.text],
      [get.status, get.headers.etag, get.bytes.length, '']);
  }
});

test('every route answers a preflight, and errors can be read across origins', async () => {
  for (const { path } of routes) {
    const { status, headers } = await server.request('OPTIONS', path.replace(/\{\w+\}/, 'x'), {
      headers: { Origin: 'https://example.com', 'Access-Control-Request-Headers': 'idempotency-key' },
    });
    assert.deepEqual([status, headers['access-control-allow-origin'], headers['access-control-allow-headers']],
      [204, '*', 'idempotency-key']);
  }
  assert.equal((await server.get('/nowhere', {}, { Origin: 'https://game.example' })).headers['access-control-allow-origin'], '*');
  assert.match((await server.get('/loot?format=text', {}, { Origin: 'https://game.example' })).headers['access-control-expose-headers'], /Delvekit-Seed/);
});

test('one connection serves good, bad and slow requests in order', async () => {
  const targets = ['/loot', '/nowhere', '/map?width=512&height=512&format=bin', '/loot?count=0', '/health'];
  const client = await connect(server.port, targets.map((target) => httpGet(target)).join(''));
  await eventually(() => client.heard().includes('"release"'));
  assert.deepEqual([...client.heard().matchAll(/HTTP\/1\.1 (\d+)/g)].map((found) => found[1]),
    ['200', '404', '200', '400', '200']);
  client.destroy();
});

test('each kind has a pack named default', async () => {
  for (const [kind, packs] of Object.entries((await server.get('/packs')).json)) {
    assert.ok(packs.some(({ name }) => name === 'default'), kind);
  }
});
