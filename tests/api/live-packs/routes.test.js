// Publishing, reading, checking and trying packs on one server.
import assert from 'node:assert/strict';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT, cli, tempFolder } from '../../support/program.js';
import { assertProblem, eventually, serverFor } from '../../support/server.js';
import { KEY, WITH_KEY, dropOf, filesOf, packOf, publish, put, read, remove } from './support.js';

const data = tempFolder({ 'loot/local/loot.json': packOf('Local')['loot.json'] });
const server = await serverFor(null, ['--api-key', KEY, '--data', data]);
const BROKEN = { 'loot.json': packOf('Bone')['loot.json'].replace('"drop": "Bone"', '"drop": "Boen"') };

test('a pack is published, replaced, pinned, rolled back and withdrawn', async () => {
  const first = await put(server, 'loot/mine', { files: packOf('Bone') });
  assert.deepEqual([first.status, first.json.warnings, await dropOf(server, 'mine')], [201, [], 'Bone']);
  const second = await put(server, 'loot/Mine', { files: packOf('Fang') });
  const [old, latest] = [first.json.hash, second.json.hash];
  assert.deepEqual([second.status, await dropOf(server, 'mine'), await dropOf(server, `mine@${old}`)], [200, 'Fang', 'Bone']);
  const { json } = await read(server, `loot/mine@${old.slice(0, 12)}`);
  assert.deepEqual([json.hash, json.files, json.revisions.map(({ hash }) => hash)], [old, packOf('Bone'), [latest, old]]);
  assert.ok(Math.abs(Date.parse(json.revisions[0].published) - Date.now()) < 60_000);

  assert.equal((await put(server, 'loot/mine', { hash: old })).status, 200);
  assert.equal(await dropOf(server, 'mine'), 'Bone');
  assert.deepEqual((await read(server, 'loot/mine')).json.revisions.map(({ hash }) => hash), [old, latest]);
  assert.deepEqual((await server.get('/packs')).json.loot.filter(({ name }) => /mine/i.test(name)).map(({ hash }) => hash), [old]);
  assertProblem(await put(server, 'loot/mine', { hash: '0'.repeat(12) }), 404, /other content/);

  assertProblem(await remove(server, `loot/mine@${old}`), 409, /in use/);
  assert.equal((await remove(server, `loot/mine@${latest}`)).status, 204);
  assert.deepEqual([await dropOf(server, 'mine'), await dropOf(server, `mine@${latest}`)], ['Bone', 404]);
  assert.equal((await remove(server, 'loot/mine')).status, 204);
  assert.deepEqual([await dropOf(server, 'mine'), await dropOf(server, `mine@${old}`)], [404, 404]);
  assertProblem(await remove(server, 'loot/mine'), 404, /no loot pack/);
});

test('a published pack outranks a folder, through a reload, until it is withdrawn', async () => {
  const { hash } = (await read(server, 'loot/local')).json;
  assert.equal((await put(server, 'loot/local', { files: packOf('Live') }, { 'If-Match': `"${hash}"` })).status, 200);
  server.signal('SIGHUP');
  await eventually(() => server.log().includes('packs reloaded'));
  assert.deepEqual([await dropOf(server, 'local'), await dropOf(server, `local@${hash}`)], ['Live', 'Local']);
  assert.equal((await remove(server, 'loot/local')).status, 204);
  assert.equal(await dropOf(server, 'local'), 'Local');
  assertProblem(await remove(server, 'loot/local'), 404, /data folder/);
  assertProblem(await remove(server, 'loot/default'), 404, /part of the program/);
});

test('every kind of pack is published with the hash and the results of its folder', async () => {
  const listed = (await server.get('/packs')).json;
  for (const [kind, target] of Object.entries({
    loot: '/loot?seed=1&count=20&format=text&pack=',
    rooms: '/dungeon?seed=1&style=prefab&format=text&kit=',
    tiles: '/map?seed=1&format=png&tileset=',
    prose: '/adventure?seed=1&prose=',
    stag: null,
  })) {
    const { json } = await put(server, `${kind}/copy`, { files: filesOf(path.join(ROOT, 'data', kind, 'default')) });
    assert.equal(json.hash, listed[kind].find(({ name }) => name === 'default').hash, kind);
    const { files } = (await read(server, `${kind}/copy`)).json;
    assert.equal((await put(server, `${kind}/again`, { files })).json.hash, json.hash, kind);
    if (target) assert.ok((await server.get(`${target}copy`)).bytes.equals((await server.get(`${target}default`)).bytes), kind);
  }
  assert.equal((await server.post('/stag/games', { pack: 'copy' }, WITH_KEY)).status, 201);
});

test('a broken pack changes nothing, and its problems have their lines', async () => {
  await publish(server, 'sound', 'Bone');
  const refused = await put(server, 'loot/sound', { files: BROKEN });
  assertProblem(refused, 400, /Boen/);
  assert.equal(await dropOf(server, 'sound'), 'Bone');
  const line = BROKEN['loot.json'].split('\n').findIndex((text) => text.includes('Boen')) + 1;
  const { json } = await server.post('/packs/check', { kind: 'loot', files: BROKEN });
  assert.deepEqual([json.ok, json.problems[0].file, json.problems[0].line], [false, 'loot.json', line]);
  assert.deepEqual(refused.json.problems, json.problems);
  assert.deepEqual((await server.post('/packs/check', { kind: 'loot', files: packOf('A') })).json, { ok: true, problems: [] });
});

test('of writers that race from one hash, one wins', async () => {
  const hash = await publish(server, 'raced', 'Start');
  const { etag } = (await read(server, 'loot/raced')).headers;
  const replies = await Promise.all(Array.from({ length: 12 }, (_, i) =>
    put(server, 'loot/raced', { files: packOf(`Item ${i}`) }, { 'If-Match': i % 2 ? etag : hash })));
  assert.deepEqual(replies.map(({ status }) => status).sort(), [200, ...Array(11).fill(412)]);
  assert.equal(await dropOf(server, 'raced'), `Item ${replies.findIndex(({ status }) => status === 200)}`);
  assertProblem(await remove(server, 'loot/raced', { 'If-Match': etag }), 412, /now has the hash/);
  assertProblem(await put(server, 'loot/raced', { hash }, { 'If-None-Match': '*' }), 412, /If-None-Match/);
  assertProblem(await put(server, 'loot/unheard', { files: packOf('A') }, { 'If-Match': '*' }), 412, /does not exist/);
});

test('a mistake in an upload is named', async () => {
  const withFile = (name, content = '') => ({ files: { ...packOf('A'), [name]: content } });
  const many = Object.fromEntries(Array.from({ length: 1001 }, (_, i) => [`f${i}`, '']));
  for (const [where, body, status, detail] of [
    ['loot/x', withFile('../../etc/passwd'), 400, /starts with a dot/],
    ['loot/x', withFile('/etc/passwd'), 400, /inside the pack/],
    ['loot/x', withFile('a//b'), 400, /inside the pack/],
    ['loot/x', withFile(''), 400, /inside the pack/],
    ['loot/x', withFile('pictures\\a.png'), 400, /backslash/],
    ['loot/x', withFile('a\nb'), 400, /control character/],
    ['loot/x', withFile('n'.repeat(256)), 400, /255 bytes/],
    ['loot/x', withFile('a.png', { base64: 'not*base64' }), 400, /"a.png" is not base64/],
    ['loot/x', withFile('loot.json', { items: [] }), 400, /text as a string/],
    ['loot/x', { files: many }, 413, /1000 files/],
    ['loot/x', { files: [] }, 400, /must be an object/],
    ['loot/x', { files: {} }, 400, /loot\.json/],
    ['loot/x', {}, 400, /either files/],
    ['loot/x@0123456789ab', withFile('a'), 400, /no @/],
    ['kits/x', withFile('a'), 404, /loot, rooms/],
  ]) {
    assertProblem(await put(server, where, body), status, detail);
  }
  assert.equal(await dropOf(server, 'x'), 404);
});

test('only bundled packs are open to all, and a server with no key takes no change', async (t) => {
  const keyless = await serverFor(t, ['--data', data]);
  for (const [which, status] of [[server, 401], [keyless, 403]]) {
    assert.equal((await which.get('/packs/loot/default')).json.files['loot.json'],
      readFileSync(path.join(ROOT, 'data/loot/default/loot.json'), 'utf8'));
    assertProblem(await which.get('/packs/loot/local'), status, /key/);
    assertProblem(await which.request('PUT', '/packs/loot/x', { body: { files: packOf('A') } }), status, /key/);
    assertProblem(await which.request('DELETE', '/packs/loot/local'), status, /key/);
  }
});

test('a draft stands in for its kind of pack on every generator, for that request alone', async () => {
  const loot = { kind: 'loot', files: packOf('Drafted') };
  for (const target of ['/loot', '/loot/odds', '/loot/simulate?kills=9', '/loot/sources?item=Drafted', '/dungeon?seed=1']) {
    assert.match((await server.post(target, { draft: loot })).text, /Drafted|Rat/, target);
  }
  assert.doesNotMatch((await server.get('/loot/odds')).text, /Drafted/);
  for (const [kind, target] of [['rooms', '/dungeon?style=prefab'], ['tiles', '/map?format=png'], ['prose', '/adventure?rooms=5']]) {
    const draft = { kind, files: filesOf(path.join(ROOT, 'data', kind, 'default')) };
    assert.ok((await server.post(target, { seed: 1, draft })).bytes.equals((await server.post(target, { seed: 1 })).bytes), kind);
    assert.ok((await server.post(target, { draft: { kind, files: {} } })).json.problems.length, kind);
  }
  const nested = await server.post('/stag/games', { adventure: { draft: { kind: 'loot', files: BROKEN } } }, WITH_KEY);
  assert.match(nested.json.problems[0].message, /Boen/);
  assertProblem(await server.post('/map', { draft: loot }), 400, /uses no loot pack/);
  assertProblem(await server.post('/dungeon', { draft: { kind: 'rooms', files: {} } }), 400, /uses no kit/);
  assertProblem(await server.post('/loot', { draft: { ...loot, name: 'x' } }), 400, /"name"/);
  assertProblem(await server.post('/loot', { draft: 'loot' }), 400, /an object/);
  assertProblem(await server.post('/loot', { draft: { ...loot, files: { a: 'x'.repeat(1 << 20), b: 'y' } } }), 413, /1 MiB/);
});

test('--private keeps browsers from the generators and the packs, but not from their games', async (t) => {
  const closed = await serverFor(t, ['--private', '--api-key', KEY]);
  const generators = JSON.parse(cli(['routes']).stdout).filter(({ params }) => params.some(({ name }) => name === 'draft'));
  assert.ok(generators.length >= 8);
  for (const target of [...generators.map((route) => route.path), '/packs', '/packs/loot/default']) {
    assertProblem(await closed.get(target), 401, /key/);
  }
  assertProblem(await closed.post('/packs/check', {}), 401, /key/);
  assert.equal((await closed.get('/loot?seed=1', {}, WITH_KEY)).headers['cache-control'], 'private, no-cache');
  const { game } = (await closed.post('/stag/games', {}, WITH_KEY)).json;
  assert.equal((await closed.post('/stag/command', { game, player: 'Ann', command: 'look' })).status, 200);
  assert.match(cli(['serve', '--private']).stderr, /needs --api-key/);
});

test('--watch reloads on each save, and keeps the old packs through a broken one', async (t) => {
  const folder = tempFolder({ 'loot/live/loot.json': packOf('One')['loot.json'] });
  const file = path.join(folder, 'loot/live/loot.json');
  const watching = await serverFor(t, ['--watch', '--data', folder]);
  writeFileSync(file, packOf('Two')['loot.json']);
  await eventually(async () => await dropOf(watching, 'live') === 'Two');
  writeFileSync(file, BROKEN['loot.json']);
  await eventually(() => /Boen[^]*old packs stay/.test(watching.log()));
  assert.equal(await dropOf(watching, 'live'), 'Two');
  writeFileSync(path.join(folder, 'saved'), packOf('Six')['loot.json']);
  renameSync(path.join(folder, 'saved'), file);
  await eventually(async () => await dropOf(watching, 'live') === 'Six');
});

test('`delvekit publish` sends a folder, and says what is wrong with it or the server', async () => {
  const folder = path.join(tempFolder({ 'my pack/loot.json': packOf('Sent')['loot.json'], 'my pack/.git/x': '' }), 'my pack');
  const run = (...words) => cli(['publish', folder, '--server', server.url, ...words], { env: { DELVEKIT_API_KEY: KEY } });
  const sent = run();
  assert.deepEqual([sent.status, sent.stdout, await dropOf(server, 'my pack')],
    [0, `${(await read(server, 'loot/my%20pack')).json.hash}\n`, 'Sent']);
  assert.equal(run('--name', 'other').status, 0);
  assert.equal(await dropOf(server, 'other'), 'Sent');
  assert.match(run('--if-match', '0'.repeat(64)).stderr, /412.*now has the hash/);
  assert.match(run('--api-key', 'wrong').stderr, /401/);
  writeFileSync(path.join(folder, 'loot.json'), BROKEN['loot.json']);
  const broken = run();
  assert.equal(broken.status, 1);
  assert.match(broken.stderr, /my pack\/loot\.json:\d+: error: .*Boen/);
  assert.match(cli(['publish', tempFolder(), '--server', server.url]).stderr, /no pack is here/);
  assert.equal(cli(['publish', folder, '--server', 'localhost']).status, 2);
});
