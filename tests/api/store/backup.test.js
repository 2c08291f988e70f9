// The commands that the manual gives for a backup and a restore, run on a busy server.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { program, startPostgres } from '../../support/postgres.js';
import { ROOT, tempFolder } from '../../support/program.js';
import { serverFor } from '../../support/server.js';
import { create, events, play, range, snapshot, times, turnsOf } from '../stag/support.js';

const blocks = [...readFileSync(path.join(ROOT, 'docs/stores.md'), 'utf8').matchAll(/^```bash\n([^]*?)^```/gm)];

/** Runs the manual's block that has this text. */
const run = (text, cwd, env) => promisify(execFile)('bash', ['--norc', '-ec', blocks.find(([, block]) => block.includes(text))[1]],
  { cwd, env: { PATH: `${path.dirname(program('pg_dump'))}:${process.env.PATH}`, ...env } });

/** Leaves the server killed. Gives the game, and the turn that the backup must have reached. */
async function backUpInMidPlay(t, store, backUp) {
  const server = await serverFor(t, ['--store', store]);
  const game = await create(server);
  await times(50, (i) => play(server, game, 'Ann', 'poke hornet', `k${i}`));
  let isOver = false;
  await Promise.all([backUp().finally(() => { isOver = true; }), times(4, async () => {
    while (!isOver) await play(server, game, 'Bo', 'poke hornet');
  })]);
  const { turn } = await play(server, game, 'Ann', 'poke hornet');
  await server.kill();
  return { game, turn };
}

async function assertRestored(t, store, { game, turn: later }) {
  const server = await serverFor(t, ['--store', store]);
  const { turn } = await snapshot(server, game);
  assert.ok(turn >= 50 && turn < later, `turn ${turn}`);
  assert.deepEqual(turnsOf(await events(server, game)), range(turn, 1));
  assert.ok((await play(server, game, 'Ann', 'poke hornet', 'k7')).turn <= 50);
  assert.equal((await play(server, game, 'Ann', 'poke hornet')).turn, turn + 1);
}

const assertPrivate = (...parts) => assert.equal(statSync(path.join(...parts)).mode & 0o777, 0o600);

test('SQLite', async (t) => {
  const folder = tempFolder();
  const store = path.join(folder, 'games.db');
  const played = await backUpInMidPlay(t, store, () => run('VACUUM INTO', folder));
  await run('games.db-shm', folder);
  for (const name of ['backup.db', 'games.db']) assertPrivate(folder, name);
  await assertRestored(t, store, played);
});

test('PostgreSQL', async (t) => {
  const postgres = await startPostgres();
  const folder = tempFolder();
  const [first, second] = [postgres.newDatabase(), postgres.newDatabase()];
  const played = await backUpInMidPlay(t, first.url, () => run('pg_dump', folder, { DELVEKIT_STORE: first.url }));
  assertPrivate(folder, 'backup.dump');
  await run('pg_restore', folder, { DELVEKIT_STORE: second.url });
  await assertRestored(t, second.url, played);
});
