// Published packs in each store: through restarts, on replicas, and under load.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { startPostgres } from '../../support/postgres.js';
import { tempFolder } from '../../support/program.js';
import { assertProblem, eventually, serverFor } from '../../support/server.js';
import { KEY, dropOf, packOf, publish, put, read, remove } from './support.js';

const postgres = await startPostgres();
const on = (t, store) => serverFor(t, ['--api-key', KEY, '--store', store]);

for (const [name, newStore] of Object.entries({
  SQLite: () => path.join(tempFolder(), 'store.db'),
  PostgreSQL: () => postgres.newDatabase().url,
})) {
  test(`${name}: packs and their revisions outlast a kill, and so does a withdrawal`, async (t) => {
    const store = newStore();
    let server = await on(t, store);
    const hashes = [];
    for (let i = 0; i < 40; i++) hashes.push(await publish(server, 'mine', `Item ${i}`));
    const files = { ...packOf('Item 39'), 'odd/bytes': { base64: 'AP/+' }, 'odd/text': "\ufeff'\\ \r\n" };
    await put(server, 'loot/twin', { files: packOf('Item 39') });
    await put(server, 'loot/odd', { files });
    const before = (await read(server, 'loot/mine')).json;
    await server.kill();

    server = await on(t, store);
    assert.deepEqual((await read(server, 'loot/mine')).json, before);
    assert.deepEqual((await read(server, 'loot/odd')).json.files, files);
    assert.equal(await dropOf(server, `mine@${hashes[7]}`), 'Item 7');
    assert.equal((await remove(server, 'loot/mine')).status, 204);
    await publish(server, 'mine', 'Item 3');
    await server.kill();

    server = await on(t, store);
    assert.deepEqual(await Promise.all(['mine', 'twin', `mine@${hashes[7]}`].map((pack) => dropOf(server, pack))),
      ['Item 3', 'Item 39', 404]);
    assert.doesNotMatch(server.log(), /left out/);
  });
}

test('a change reaches every replica, with no failed request and no step back', async (t) => {
  const database = postgres.newDatabase();
  const pair = await Promise.all([on(t, database.url), on(t, database.url)]);
  await publish(pair[0], 'live', 'Item 0');
  await eventually(async () => await dropOf(pair[1], 'live') === 'Item 0');
  let isOver = false;
  const readers = [...pair, ...pair].map(async (server) => {
    for (let last = 0; !isOver;) {
      const number = Number(String(await dropOf(server, 'live')).match(/^Item (\d+)$/)[1]);
      assert.ok(number >= last);
      last = number;
    }
  });
  try {
    for (let i = 1; i <= 10; i++) {
      await publish(pair[i % 2], 'live', `Item ${i}`);
      assert.equal(await dropOf(pair[i % 2], 'live'), `Item ${i}`);
      // Well before the slow check that stands behind the notifications.
      await eventually(async () => await dropOf(pair[1 - i % 2], 'live') === `Item ${i}`, 'the other replica', 5);
    }
  } finally {
    isOver = true;
    await Promise.all(readers);
  }
  const { hash } = (await read(pair[0], 'loot/live')).json;
  const raced = await Promise.all(pair.map((server, i) => put(server, 'loot/live', { files: packOf(`R${i}`) }, { 'If-Match': hash })));
  assert.deepEqual(raced.map(({ status }) => status).sort(), [200, 412]);
  await remove(pair[0], 'loot/live');
  await eventually(async () => await dropOf(pair[1], 'live') === 404);
  assert.equal(database.sql("SELECT count(*) FROM delvekit_rules WHERE hash LIKE 'pack:%'").trim(), '0');
});

test('while the database is down, packs are served and changes refused', async (t) => {
  const server = await on(t, postgres.newDatabase().url);
  await publish(server, 'live', 'Bone');
  await postgres.crash();
  assertProblem(await put(server, 'loot/live', { files: packOf('Fang') }), 503, /store/);
  assert.equal(await dropOf(server, 'live'), 'Bone');
  await postgres.start();
  await eventually(async () => (await put(server, 'loot/live', { files: packOf('Fang') })).status === 200);
});
