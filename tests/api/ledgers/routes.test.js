// Who may do what to a ledger, its grants, its limits, and a pack that changes under it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { startPostgres } from '../../support/postgres.js';
import { ROOT, tempFolder } from '../../support/program.js';
import { assertProblem, eventually, serverFor } from '../../support/server.js';
import { expect, newSqliteFile, times } from '../stag/support.js';
import { KEY, PACK, WITH_KEY, dataWith, ledgerOn, newLedger, packIn, rollSome, verify } from './support.js';

const postgres = await startPostgres();
const server = await serverFor(null, ['--data', dataWith(), '--api-key', KEY, '--access-log']);

test('with only the id, one can spend what was granted, and choose nothing', async () => {
  const ledger = await newLedger(server);
  const { grant } = expect(201, await ledger.grant({ monster: 'Imp' }));
  expect(401, await server.post('/loot/ledgers', {}));
  expect(401, await server.post(`${ledger.route}/grants`, {}));
  expect(401, await server.request('DELETE', ledger.route));
  for (const body of [{}, { monster: 'Ogre' }, { grant: null }]) assertProblem(await ledger.roll(body), 401, /give a grant/);
  for (const name of ['monster', 'magic_find', 'exclude']) assertProblem(await ledger.roll({ grant, [name]: '1' }), 400, new RegExp(`^${name} cannot be given with grant`));
  assertProblem(await server.post(`${ledger.route}/rolls?context=biome:ice`, { grant }), 400, /^context cannot/);
  for (const name of ['seed', 'misses', 'counters', 'first', 'pack']) {
    assertProblem(await ledger.roll({ grant, [name]: '1' }), 400, /unknown parameter/);
    assertProblem(await ledger.grant({ [name]: '1' }), 400, /unknown parameter/);
  }
  assertProblem(await ledger.roll({ grant: 2 }), 404, /no grant 2/);
  assertProblem(await ledger.roll({ grant, count: 2 }), 409, /has 1 left, not 2/);
  assert.equal(expect(200, await ledger.roll({ grant })).rolls[0].kill.monster, 'Imp');
  const [direct] = expect(200, await server.post(`${ledger.route}/rolls`, { class: 'hoard' }, WITH_KEY)).rolls;
  assert.deepEqual([direct.number, direct.grant, direct.kill.class], [1, null, 'hoard']);
  assert.ok(Math.abs(Date.parse(direct.time) - Date.now()) < 60_000);
  for (const id of ['new', 'default', ledger.id.toUpperCase(), '0'.repeat(32)]) assertProblem(await ledgerOn(server, id).roll({ grant }), 404, /no such ledger/);
});

test('a mistake in a grant is refused when it is made', async () => {
  const ledger = await newLedger(server);
  assertProblem(await ledger.grant({ monster: 'Orge' }), 404, /did you mean "Ogre"/);
  assertProblem(await ledger.grant({ banner: 'novva' }), 404, /did you mean "nova"/);
  assertProblem(await ledger.grant({ context: { biome: 'lava' } }), 400, /lava/);
  assertProblem(await server.post('/loot/ledgers', { pack: 'mien' }, WITH_KEY), 404, /no loot pack/);
  assert.deepEqual((await ledger.read()).grants, []);
});

test('a grant refills, to no more than its count, and expires', async () => {
  const ledger = await newLedger(server);
  await ledger.grant({ count: 2, every: 1 });
  await ledger.grant({ ttl: 1 });
  await ledger.grant({ every: 86_400 });
  const [first] = expect(200, await ledger.roll({ grant: 3 })).rolls;
  assertProblem(await ledger.roll({ grant: 3 }), 409, /full again in 86\d+ s/);
  expect(200, await ledger.roll({ grant: 1 }));
  const { grants } = await eventually(async () => {
    const state = await ledger.read();
    return state.grants[0].left === 2 && state;
  });
  assert.deepEqual(grants.map(({ grant, left }) => [grant, left]), [[1, 2], [3, 0]]);
  assert.equal(Date.parse(grants[1].full_at) - Date.parse(first.time), 86_400_000);
  assertProblem(await ledger.roll({ grant: 2 }), 409, /expired/);
  expect(409, await ledger.roll({ grant: 1, count: 3 }));
  expect(200, await ledger.roll({ grant: 1, count: 2 }));
});

test('a secret is in nothing that the server says until it is revealed, and then the manual checks it', async () => {
  const ledger = await newLedger(server);
  const said = [ledger.made, await rollSome(ledger, 3), (await ledger.roll({ grant: 1 })).text, await ledger.rolls()];
  const { secret: first, ...rest } = expect(200, await ledger.reveal({ client_seed: 'mine' }));
  const [roll] = await rollSome(ledger, 1);
  assert.ok(!JSON.stringify(said).includes(first));
  said.push(rest, roll, await ledger.read(), (await server.get('/metrics', {}, WITH_KEY)).text);
  const later = [expect(200, await ledger.reveal()).secret, expect(200, await ledger.reveal()).secret];
  for (const secret of later) assert.ok(!JSON.stringify(said).includes(secret));
  for (const text of [first, ...later, ledger.id]) assert.ok(!server.log().includes(text));
  assert.deepEqual((await ledger.read()).secrets.map(({ secret }) => secret), [first, ...later]);
  assert.equal(roll.client_seed, 'mine');

  const [commands] = readFileSync(path.join(ROOT, 'docs/ledgers.md'), 'utf8').match(/^printf[^`]*/m);
  const printed = execFileSync('bash', ['--norc', '-ec', commands], { env: { PATH: process.env.PATH, secret: first, client_seed: ledger.made.client_seed } });
  assert.deepEqual(printed.toString().match(/[0-9a-f]{64}/g), [ledger.made.commitment, said[1][0].seed]);
});

test('a reveal or a roll that the store refuses shows nothing, even to a read in its batch', async (t) => {
  const database = postgres.newDatabase();
  const own = await serverFor(t, ['--store', database.url, '--data', dataWith()]);
  const ledger = await newLedger(own);
  await ledger.grant({ count: 100 });
  expect(200, await ledger.roll({ grant: 1 }));
  const { master } = JSON.parse(database.sql(`SELECT state FROM delvekit_games WHERE id = '1:${ledger.id}'`));
  database.sql('ALTER TABLE delvekit_games ADD CONSTRAINT refuse CHECK (false) NOT VALID');
  const calls = [() => ledger.reveal(), () => own.get(ledger.route), () => ledger.roll({ grant: 1 }), () => own.get(`${ledger.route}/rolls`)];
  const replies = await times(40, (i) => calls[i % calls.length]());
  assert.deepEqual([replies[0].status, replies[2].status], [503, 503]);
  database.sql('ALTER TABLE delvekit_games DROP CONSTRAINT refuse');

  await eventually(async () => (await own.get(ledger.route)).status === 200);
  const [{ seed, number }] = expect(200, await ledger.roll({ grant: 1 })).rolls;
  const { secret } = expect(200, await ledger.reveal());
  assert.equal(number, 1);
  const said = replies.map(({ text }) => text).join() + own.log();
  for (const hidden of [master, secret, seed]) assert.ok(!said.includes(hidden.slice(0, 12)));
});

test('a ledger goes on when its pack is edited, and its old rolls still verify', async (t) => {
  const data = dataWith();
  const old = tempFolder();
  cpSync(packIn(data), old, { recursive: true });
  const own = await serverFor(t, ['--data', data, '--api-key', KEY]);
  async function reload() {
    const before = own.log().split('reloaded').length;
    own.signal('SIGHUP');
    await eventually(() => own.log().split('reloaded').length > before);
  }
  const ledger = await newLedger(own);
  const [{ request, kill }] = await rollSome(ledger, 40);
  await rollSome(ledger, 7, { banner: 'nova' });
  const pinned = await newLedger(own, { pack: request.pack });
  const { grant } = expect(201, await ledger.grant({ monster: 'Imp' }));

  const edited = JSON.stringify({ ...PACK, monsters: PACK.monsters.slice(0, 1) }).replaceAll('Crown', 'Tiara').replaceAll('five', 'six');
  writeFileSync(path.join(packIn(data), 'loot.json'), edited);
  await reload();
  assertProblem(await ledger.roll({ grant }), 422, /does not fit the pack.*nothing was spent.*Imp/);
  assert.equal((await rollSome(pinned, 1, { monster: 'Imp' }))[0].request.pack, request.pack);
  assert.deepEqual(expect(200, await own.post('/loot', request)).kills, [kill]);
  const [fresh] = await rollSome(ledger, 40);
  await rollSome(ledger, 7, { banner: 'nova' });
  assert.deepEqual([fresh.number, fresh.request.pack === request.pack, fresh.request.exclude], [47, false, undefined]);
  await ledger.reveal();
  const history = [await ledger.read(), { rolls: await ledger.rolls() }];
  assert.deepEqual([history[0].owned, history[0].grants[0].left], [['Crown', 'Tiara'], 1]);
  const saved = tempFolder({ 'old.json': (await own.get(`/packs/loot/${request.pack}`, {}, WITH_KEY)).text });
  assert.match(verify(history, path.join(saved, 'old.json'), packIn(data)).stdout, /^94 rolls verified$/m);
  assert.match(verify(history, path.join(old, 'loot.json')).stderr, /--pack takes a pack's folder/);
  assert.match(verify(history, packIn(data), old).stdout, /^94 rolls verified$/m);
  assert.match(verify(history, old).stderr, /roll 47 needs the pack mine@[0-9a-f]{64}/);

  rmSync(packIn(data), { recursive: true });
  await reload();
  assertProblem(await ledger.roll({ grant }), 422, /pack has gone/);
  cpSync(old, packIn(data), { recursive: true });
  await reload();
  assert.deepEqual(expect(200, await ledger.roll({ grant })).rolls[0].request.exclude, ['Crown']);
});

test('counters go by names as the pack reads them, and an item that is no longer `once` drops again', async (t) => {
  const own = await serverFor(t, ['--api-key', KEY]);
  const publish = (text) => own.request('PUT', '/packs/loot/mine', { headers: WITH_KEY, body: { files: { 'loot.json': text } } });
  const text = JSON.stringify(PACK).replaceAll('0.05', '0.000000001').replace('stars', 'STARS');
  expect(201, await publish(text));
  const ledger = await newLedger(own);
  await rollSome(ledger, 60);
  await rollSome(ledger, 2, { banner: 'nova' });
  await rollSome(ledger, 3, { banner: 'pulsar' });
  assert.deepEqual(Object.values((await ledger.read()).counters), [{ five: 5, 'five.lost': 0 }]);
  expect(200, await publish(text.replaceAll('five', 'Five').replace(',"once":true', '')));
  const [{ request }] = await rollSome(ledger, 1, { banner: 'nova' });
  assert.deepEqual([request.counters, request.exclude], [{ Five: 5, 'Five.lost': 0 }, undefined]);
});

test('a ledger that is pinned to a revision has it from the start', async (t) => {
  const store = newSqliteFile();
  const first = await serverFor(t, ['--store', store, '--data', dataWith(), '--api-key', KEY]);
  const pack = `mine@${expect(200, await first.get('/packs/loot/mine', {}, WITH_KEY)).hash}`;
  const made = await times(3, () => first.post('/loot/ledgers', { pack }, { ...WITH_KEY, 'Idempotency-Key': 'once' }));
  const ids = new Set(made.map((reply) => expect(201, reply).ledger));
  assert.equal(ids.size, 1);
  await first.stop();
  const [roll] = await rollSome(ledgerOn(await serverFor(t, ['--store', store]), [...ids][0]), 1);
  assert.equal(roll.request.pack, pack);
});

test('a published revision that was rolled from outlasts its name and a restart, on every replica', async (t) => {
  const { url } = postgres.newDatabase();
  const start = () => serverFor(t, ['--store', url, '--api-key', KEY, '--private']);
  const pair = await times(2, start);
  const publish = (text) => pair[0].request('PUT', '/packs/loot/mine', { headers: WITH_KEY, body: { files: { 'loot.json': text } } });
  expect(201, await publish(JSON.stringify(PACK)));
  const { id, grant } = await newLedger(pair[0]);
  await grant({ count: 1000 });
  await eventually(async () => (await pair[1].get('/loot?pack=mine', {}, WITH_KEY)).status === 200);
  const rollOn = async (i) => expect(200, await ledgerOn(pair[i % 2], id).roll({ grant: 1 })).rolls[0];
  const rolls = [];
  for (const name of ['Tiara', 'Diadem', 'Circlet']) {
    const [, made] = await Promise.all([publish(JSON.stringify(PACK).replaceAll('Crown', name)), times(8, rollOn)]);
    rolls.push(...made, await rollOn(0));
  }
  assert.ok(new Set(rolls.map((roll) => roll.request.pack)).size >= 3);
  expect(204, await pair[1].request('DELETE', '/packs/loot/mine', { headers: WITH_KEY }));
  const later = await start();
  for (const { request, kill } of rolls) assert.deepEqual(expect(200, await later.post('/loot', request, WITH_KEY)).kills, [kill]);
  assertProblem(await ledgerOn(later, id).roll({ grant: 1 }), 422, /pack has gone/);
  expect(401, await later.post('/loot', rolls[0].request));
});

test('each limit holds, and a request past one changes nothing', async (t) => {
  const store = newSqliteFile();
  const names = Array.from({ length: 40 }, (_, i) => `${i} ${'long '.repeat(30)}name`);
  const heavy = { name: 'Tome', data: 'x'.repeat(15_000) };
  const data = dataWith({
    ...PACK,
    items: [...PACK.items, heavy, ...names.map((name) => ({ name }))],
    classes: [...PACK.classes, { name: 'shelf', entries: [{ drop: 'Tome' }] }],
  });
  const start = () => serverFor(t, ['--store', store, '--data', data, '--max-ledgers', 3]);
  let own = await start();
  const [ledger, old, damaged] = await times(3, () => newLedger(own));
  assertProblem(await own.post('/loot/ledgers', {}), 422, /at most 3 ledgers \(--max-ledgers\)/);
  assertProblem(await ledger.grant({ exclude: names }), 422, /at most 4096 bytes/);
  assertProblem(await ledger.reveal({ client_seed: 'x'.repeat(129) }), 400, /at most 128 bytes/);
  for (const reply of await times(256, () => ledger.grant({ class: 'shelf', count: 100 }))) expect(201, reply);
  assertProblem(await ledger.grant({}), 422, /at most 256 open grants/);
  assertProblem(await ledger.roll({ grant: 1, count: 101 }), 400, /count must be from 1 to 100/);
  assertProblem(await ledger.roll({ grant: 1, count: 100 }), 422, /more than 1048576 bytes/);
  for (let i = 0; i < 6; i++) expect(200, await ledger.roll({ grant: 1 + (i >> 1), count: 50 }));
  expect(201, await ledger.grant({}));
  const page = expect(200, await own.get(`${ledger.route}/rolls`));
  assert.deepEqual([page.more, page.rolls[0].number, (await ledger.rolls()).length], [true, 0, 300]);

  await own.stop();
  const master = execFileSync('sqlite3', [store, `
    UPDATE games SET state = json_set(state, '$.revealed', 9999, '$.rolls', 9007199254740990) WHERE id = '1:${old.id}';
    SELECT json_extract(state, '$.master') FROM games WHERE id = '1:${damaged.id}';
    UPDATE games SET state = replace(state, '"master":"', '"master":x') WHERE id = '1:${damaged.id}'`]).toString();
  own = await start();
  const aged = ledgerOn(own, old.id);
  expect(200, await aged.reveal());
  assertProblem(await aged.reveal(), 422, /at most 10000 secrets/);
  assert.equal((await aged.read()).secrets.length, 10_000);
  assertProblem(await aged.roll({ count: 2 }), 422, /at most 9007199254740991 rolls/);
  expect(200, await aged.roll({}));
  const refusal = await own.get(damaged.route);
  assertProblem(refusal, 500, /stored ledger cannot be read: its state is damaged$/);
  assert.ok(!own.log().includes(master.slice(0, 8)));
  expect(204, await ledgerOn(own, damaged.id).remove());
});
