// What a ledger does, in each store.
import assert from 'node:assert/strict';
import { createHash, createHmac } from 'node:crypto';
import { describe, test } from 'node:test';
import { startPostgres } from '../../support/postgres.js';
import { startProxy } from '../../support/proxy.js';
import { assertProblem, eventually, serverFor } from '../../support/server.js';
import { connect, httpGet } from '../../support/socket.js';
import { expect, newSqliteFile, range, times } from '../stag/support.js';
import { KEY, WITH_KEY, dataWith, ledgerOn, newLedger, packIn, rollSome, verify } from './support.js';

const data = dataWith();
const postgres = await startPostgres();
const distant = await startProxy(postgres, 3);
const start = (store) => serverFor(null, ['--store', store, '--data', data, '--api-key', KEY, '--game-idle', 1]);
const url = distant.urlOf(postgres.newDatabase());
const STORES = {
  memory: [await start('memory')],
  SQLite: [await start(newSqliteFile())],
  'PostgreSQL, 3 ms from two replicas': [await start(url), await start(url)],
};

const numbersOf = (rolls) => rolls.map((roll) => roll.number);

function testStore(servers) {
  const [server] = servers;
  const through = (ledger, i) => ledgerOn(servers[i % servers.length], ledger.id);

  test('each roll is what its secret, its request and the rolls before it give', async () => {
    const ledger = await newLedger(server, { pack: 'mine', client_seed: 'lucky: é "7"' });
    const made = [];
    for (const [i, selectors] of [{ monster: 'Ogre', context: 'biome:ice,looting:2' }, { banner: 'nova' }, {}, { banner: 'pulsar' }].entries()) {
      made.push(...await rollSome(through(ledger, i), 25, selectors));
    }
    const { secret, commitment } = expect(200, await ledger.reveal());
    assert.equal(createHash('sha256').update(secret).digest('hex'), ledger.made.commitment);
    assert.equal(commitment, ledger.made.next_commitment);
    assert.deepEqual([await through(ledger, 1).rolls(), numbersOf(made)], [made, range(100)]);

    const kept = { misses: 0, counters: { five: 0, 'five.lost': 0 }, exclude: undefined };
    for (const { number, seed, request, kill } of made) {
      assert.equal(seed, createHmac('sha256', secret).update(`lucky: é "7":${number}`).digest('hex'));
      assert.deepEqual([request.seed, request.misses, request.exclude], [seed, kept.misses, kept.exclude]);
      if (request.banner) assert.deepEqual(request.counters, kept.counters);
      const again = expect(200, await server.post('/loot', request));
      assert.deepEqual(again.kills, [kill]);
      Object.assign(kept, { misses: again.misses, counters: again.counters ?? kept.counters }, again.exclude.length && { exclude: again.exclude });
    }
    const dropped = (name) => made.flatMap((roll) => roll.kill.items).filter((item) => item.name === name).length;
    assert.deepEqual([dropped('Crown'), dropped('Icicle'), dropped('Gem') >= 5], [1, 25, true]);
    const state = await through(ledger, 1).read();
    assert.deepEqual([state.rolls, state.misses, state.counters, state.owned, state.grants],
      [100, kept.misses, { stars: kept.counters }, ['Crown'], []]);
    assert.match(verify([state, { rolls: made }], packIn(data)).stdout, /^100 rolls verified$/m);
  });

  test('racing clients spend a grant exactly, and all or none', async () => {
    const ledger = await newLedger(server);
    const { grant } = expect(201, await ledger.grant({ count: 31 }));
    const replies = await times(40, (i) => through(ledger, i).roll({ grant, count: 3 }));
    const rolls = replies.flatMap((reply) => reply.json.rolls ?? []).sort((a, b) => a.number - b.number);
    assert.deepEqual(numbersOf(rolls), range(30));
    assert.equal(replies.filter((reply) => reply.status === 409 && reply.json.code === 'grant_spent').length, 30);
    assert.deepEqual(await ledger.rolls(), rolls);
    expect(200, await ledger.roll({ grant }));
    assertProblem(await ledger.roll({ grant }), 409, /grant 1 is spent/);
  });

  test('every POST can be repeated with its key', async () => {
    async function once(send) {
      const replies = await times(6, send);
      assert.equal(new Set(replies.map(({ status, text, headers }) => `${status} ${text} ${headers.location}`)).size, 1);
      assert.equal(replies.filter((reply) => !reply.headers['idempotent-replayed']).length, 1);
      return replies[0].json;
    }
    const made = await once((i) => servers[i % servers.length].post('/loot/ledgers', { pack: 'mine' }, { ...WITH_KEY, 'Idempotency-Key': 'a' }));
    const ledger = ledgerOn(server, made.ledger);
    const { grant } = await once((i) => through(ledger, i).grant({ count: 9 }, 'a'));
    await once((i) => through(ledger, i).roll({ grant }, 'b'));
    await once((i) => through(ledger, i).reveal({}, 'c'));
    // A player's keys cannot take the back end's.
    await once((i) => servers[i % servers.length].post(`${ledger.route}/rolls`, { monster: 'Imp' }, { ...WITH_KEY, 'Idempotency-Key': 'c' }));
    assertProblem(await ledger.grant({ count: 8 }, 'a'), 422, /for another request/);
    assertProblem(await ledger.reveal({}, 'a\ta'), 400, /printable/);
    assertProblem(await ledger.roll({ grant, count: 2 }, 'b'), 422, /for another request/);
    assertProblem(await ledger.reveal({}, 'b'), 422, /for another request/);
    const { grants, secrets } = await ledger.read();
    assert.deepEqual([grants.map(({ left }) => left), secrets.length], [[8], 1]);
  });

  test('a stream has each roll from the first, and ends with its ledger', async (t) => {
    const ledger = await newLedger(server);
    const listen = async (headers = '') => {
      const stream = await connect(servers.at(-1).port, httpGet(`${ledger.route}/rolls`, `Accept: text/event-stream\r\n${headers}`));
      t.after(() => stream.destroy());
      await eventually(() => stream.heard().includes('retry:'));
      return Object.assign(stream, { ids: () => [...stream.heard().matchAll(/^id: (\d+)\ndata/gm)].map((found) => Number(found[1])) });
    };
    const early = await listen();
    await rollSome(ledger, 2);
    const resumed = await listen('Last-Event-ID: 0\r\n');
    await rollSome(ledger, 2);
    await eventually(() => early.ids().includes(3) && resumed.ids().includes(3));
    assert.deepEqual([early.ids(), resumed.ids()], [[0, 1, 2, 3], [1, 2, 3]]);
    expect(204, await ledger.remove());
    await eventually(() => early.heard().includes('event: end'));
    assertProblem(await through(ledger, 1).roll({ grant: 1 }), 404, /no such ledger/);
  });

  test('an idle ledger leaves memory and comes back as it was; one with a ttl expires', async () => {
    const gauge = async (name) => Number((await server.get('/metrics', {}, WITH_KEY)).text.match(`\ndelvekit_${name} (\\d+)`)[1]);
    const ledger = await newLedger(server);
    await rollSome(ledger, 30);
    await rollSome(ledger, 5, { banner: 'nova' });
    const selectors = { monster: 'Imp', level: 3, players: 2, party: 2, magic_find: 50, cap: false, context: { biome: 'ice', looting: 1 }, exclude: ['Scrap'] };
    const { grant } = expect(201, await ledger.grant({ ...selectors, count: 2, every: 600, ttl: 900 }));
    await Promise.all([ledger.roll({ grant }), ledger.reveal({ client_seed: 'new' })]);
    const before = await ledger.read();
    assert.deepEqual(before.grants[0].selectors, selectors);
    const count = await gauge('ledgers');
    const brief = await newLedger(server, { ttl: 1 });
    await eventually(async () => await gauge('ledgers_in_memory') === 0 && await gauge('ledgers') === count);
    assert.deepEqual(await ledger.read(), before);
    expect(404, await server.get(brief.route));
    expect(404, await server.get(`/stag/games/${ledger.id}`));
  });
}

describe('ledgers', { concurrency: true }, () => {
  for (const [name, servers] of Object.entries(STORES)) describe(name, { concurrency: false }, () => testStore(servers));
});
