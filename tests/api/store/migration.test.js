// A store of format 1 whose migration is cut short is left whole, in one format or the other.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { startPostgres } from '../../support/postgres.js';
import { ROOT, tempFolder } from '../../support/program.js';
import { startProxy } from '../../support/proxy.js';
import { serverFor } from '../../support/server.js';
import { events, gauge } from '../stag/support.js';

const read = (name) => readFileSync(path.join(ROOT, 'tests/fixtures/store/format-1', name));
const games = JSON.parse(read('expected.json'));

async function assertWhole(t, store) {
  const server = await serverFor(t, ['--store', store]);
  assert.equal(await gauge(server, 'games'), games.length);
  for (const { game, history } of games) assert.deepEqual((await events(server, game)).map((event) => event.command), history);
  await server.stop();
}

test('SQLite, killed within each write to its log', async (t) => {
  const [HEADER, FRAME] = [32, 24 + 4096];
  const file = path.join(tempFolder({ 'games.db': read('games.db') }), 'games.db');
  await (await serverFor(t, ['--store', file])).kill();
  const log = readFileSync(`${file}-wal`);
  const written = log.findLastIndex(Boolean);
  assert.ok(written > FRAME, 'the migration is in the log');
  for (let size = HEADER / 2; size < written + FRAME; size += FRAME) {
    const folder = tempFolder({ 'games.db': readFileSync(file), 'games.db-wal': log.subarray(0, size) });
    await assertWhole(t, path.join(folder, 'games.db'));
  }
});

test('PostgreSQL, cut off after every 150 bytes', async (t) => {
  const postgres = await startPostgres();
  const proxy = await startProxy(postgres);
  const database = postgres.newDatabase();
  database.sql(read('games.sql').toString());
  const shape = () => database.sql(`SELECT format, (SELECT count(*) FROM information_schema.columns WHERE table_schema = 'public'),
    (SELECT count(*) FROM pg_proc WHERE proname LIKE 'delvekit%') FROM delvekit_store`);
  const before = shape();
  let cuts = 0;
  for (; shape() === before; cuts++) {
    proxy.cutAfter = 900 + 150 * cuts;
    await assert.rejects(serverFor(t, ['--store', proxy.urlOf(database)]), { status: 1 });
  }
  assert.ok(cuts > 8, `${cuts} cuts`);
  assert.match(shape(), /^2\|/);
  await assertWhole(t, database.url);
});
