// A rolling upgrade: a replica of each release beside the present build, on one database.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { create, events, expect, listen, play, range, remove, send, times, turnsOf } from '../api/stag/support.js';
import { nginxCommand } from '../support/nginx.js';
import { freePort, portOpens } from '../support/ports.js';
import { startPostgres } from '../support/postgres.js';
import { ROOT, tempFolder } from '../support/program.js';
import { eventually } from '../support/server.js';
import { connect, httpGet } from '../support/socket.js';
import { present, releases, serve } from './releases.js';

const postgres = await startPostgres();

/** nginx with docker/nginx.conf, at fixed addresses. Gives its `url`, and `pointAt(replicas)`, which reloads it. */
async function startNginx(t, first) {
  const port = await freePort();
  const site = path.join(tempFolder(), 'site.conf');
  const write = (replicas) => writeFileSync(site, readFileSync(path.join(ROOT, 'docker/nginx.conf'), 'utf8')
    .replace(/resolver [\d.]+.*/, '')
    .replace(/replica(\d):8080 resolve/g, (_, n) => `127.0.0.1:${replicas[n - 1].port}`)
    .replace('listen 8000;', `listen 127.0.0.1:${port};`));
  write(first);
  const [command, ...args] = nginxCommand(() => `include ${site};`, { reloads: true });
  const nginx = spawn(command, args, { stdio: 'inherit' });
  t.after(() => nginx.kill() && once(nginx, 'close'));
  await portOpens(port);
  return {
    url: `http://127.0.0.1:${port}`,
    async pointAt(replicas) {
      // The old worker hangs up on an idle client when it stops taking requests.
      const idle = await connect(port, httpGet('/health'));
      await eventually(() => idle.heard());
      write(replicas);
      nginx.kill('SIGHUP');
      await once(idle, 'close');
    },
  };
}

for (const release of releases) {
  test(`${release.name}: the manual's switch from its replicas loses no move`, async (t) => {
    const words = ['--store', postgres.newDatabase().url];
    const old = await times(2, () => serve(t, release, words));
    const game = await create(old[0]);
    const nginx = await startNginx(t, old);
    const body = JSON.stringify({ game, player: 'Ann', command: 'poke hornet' });
    const refusals = [];
    let [moves, stage, fresh] = [0, 'before'];
    async function move(key) {
      const reply = await fetch(`${nginx.url}/stag/command`, { method: 'POST', body, headers: { 'Idempotency-Key': key, Connection: 'close' } });
      await reply.arrayBuffer();
      if (!reply.ok) refusals.push(`${reply.status} ${stage}`);
      return reply.ok;
    }
    async function upgrade() {
      fresh = await times(2, () => serve(t, present, words));
      for (const replica of fresh) expect(200, await replica.get('/health'));
      await sleep(300);
      stage = 'at the reload';
      await nginx.pointAt(fresh);
      await sleep(300);
      stage = 'after';
      await Promise.all(old.map((replica) => replica.stop()));
      await sleep(300);
    }
    await Promise.all([upgrade().finally(() => { stage = 'over'; }), times(8, async () => {
      while (stage !== 'over') for (const key = `move ${++moves}`; !await move(key) && stage !== 'over';);
    })]);
    assert.deepEqual(refusals.filter((refusal) => refusal !== '503 at the reload'), []);
    assert.deepEqual(turnsOf(await events(fresh[0], game)), range(moves, 1));
  });

  test(`${release.name}: its replica plays on through the migration, and then works or stops cleanly`, async (t) => {
    const database = postgres.newDatabase();
    const old = await serve(t, release, ['--store', database.url]);
    const game = await create(old);
    let fresh;
    await Promise.all([serve(t, present, ['--store', database.url]).then((server) => { fresh = server; }), times(4, async () => {
      while (!fresh) await Promise.all([play(old, game, 'Ann', 'poke hornet'), create(old)]);
    })]);
    const stream = await listen(t, fresh, game);
    const { turn } = await play(old, game, 'Bo', 'poke hornet');
    await stream.reaches(turn);
    assert.deepEqual(stream.ids, range(turn, 1));
    assert.equal(database.sql('SELECT games = (SELECT count(*) FROM delvekit_games) FROM delvekit_store'), 't');

    // Its moves count as use.
    database.sql("UPDATE delvekit_games SET used = now() - interval '1 day'");
    await play(old, game, 'Ann', 'poke hornet');
    assert.equal(database.sql("SELECT id FROM delvekit_games WHERE used > now() - interval '1 hour'"), game);

    // It can begin `default` again while the last one's history is being erased.
    const [way] = (await play(old, 'default', 'Ann', 'look')).location.paths;
    database.sql(`UPDATE delvekit_games SET turn = 100000 WHERE id LIKE 'default:%';
      INSERT INTO delvekit_events SELECT id, generate_series(1, turn), '{}' FROM delvekit_games WHERE id LIKE 'default:%'`);
    expect(204, await remove(fresh, 'default'));
    await play(old, 'default', 'Ann', `goto ${way}`);
    assert.deepEqual(turnsOf(await events(fresh, 'default')), [1]);

    // Once the present build has saved a game, it either still works or says that the store is down.
    const saved = await play(fresh, game, 'Ann', 'poke hornet');
    for (const reply of await times(10, () => send(old, game, 'Ann', 'look'))) {
      if (reply.status === 200) continue;
      assert.deepEqual([reply.json.code, (await old.get('/health')).status], ['store_unavailable', 503]);
    }
    assert.deepEqual(turnsOf(await events(fresh, game)), range(saved.turn, 1));
  });
}
