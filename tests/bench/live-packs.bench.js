// How long a published pack takes to reach another replica.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { startPostgres } from '../support/postgres.js';
import { ROOT } from '../support/program.js';
import { startProxy } from '../support/proxy.js';
import { withServer } from './support/http.js';
import { figure } from './support/measure.js';
import { call } from './support/requests.js';

const KEY = 'bench';
const EDITS = 10;
const GIVE_UP_MILLISECONDS = 30_000;
const tables = JSON.parse(readFileSync(path.join(ROOT, 'data/loot/default/loot.json'), 'utf8'));

/** The default tables, with one more monster. */
async function publish(server, monster) {
  const monsters = [...tables.monsters, { ...tables.monsters[0], name: monster }];
  const body = JSON.stringify({ files: { 'loot.json': JSON.stringify({ ...tables, monsters }) } });
  const reply = await fetch(`${server.url}/packs/loot/default`, { method: 'PUT', body, headers: { Authorization: `Bearer ${KEY}` } });
  assert.ok(reply.ok, await reply.text());
}

/** From sending the edit to one replica until the other rolls from it. Any failed roll meanwhile fails the row. */
async function delayOf(one, other, monster) {
  const began = performance.now();
  const isLive = async () => {
    await call(other, '/loot');
    const reply = await fetch(`${other.url}/loot?monster=${monster}`);
    await reply.text();
    assert.ok(reply.ok || reply.status === 404, `a roll gave ${reply.status}`);
    return reply.ok;
  };
  const arrival = async () => {
    while (!await isLive()) assert.ok(performance.now() - began < GIVE_UP_MILLISECONDS, 'the edit never came');
    return performance.now() - began;
  };
  return (await Promise.all([arrival(), publish(one, monster)]))[0];
}

export default async function () {
  const postgres = await startPostgres();
  const words = ['--api-key', KEY, '--store', (await startProxy(postgres, 3)).urlOf(postgres.newDatabase())];
  let edits = 0;
  await withServer(words, (one) => withServer(words, (other) =>
    figure(`Longest of ${EDITS} edits to the default tables to reach a second replica, PostgreSQL 3 ms away`,
      { atMost: 1000, unit: 'ms', rounds: 5 }, async () => {
        const delays = [];
        while (delays.length < EDITS) delays.push(await delayOf(one, other, `newcomer${++edits}`));
        return Math.max(...delays);
      })));
}
