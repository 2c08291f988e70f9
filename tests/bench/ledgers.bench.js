// Ledgers: rolls a second on each store, a long history, and the memory of many.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { startPostgres } from '../support/postgres.js';
import { BUILD, ROOT } from '../support/program.js';
import { startProxy } from '../support/proxy.js';
import { withNginx, withServer, wrk, wrkInTurns } from './support/http.js';
import { figure, ratio, ratioOfPairs } from './support/measure.js';
import { call } from './support/requests.js';

const LEDGERS = 64;
const MILLION = 1_000_000;
const script = path.join(ROOT, 'tests/bench/ledger_rolls.lua');

const newLedgers = (server, length) => Promise.all(Array.from({ length }, async () => {
  const { ledger } = await call(server, '/loot/ledgers', {});
  await call(server, `/loot/ledgers/${ledger}/grants`, { count: 1e9 });
  return ledger;
}));

const rollsOf = (ledgers, count = 1) => ({ connections: LEDGERS, script, words: [count, ...ledgers] });

async function totalRolls(server, ledgers) {
  const states = await Promise.all(ledgers.map((ledger) => call(server, `/loot/ledgers/${ledger}`)));
  return states.reduce((sum, state) => sum + state.rolls, 0);
}

async function rollsAgainstNginx(name, atLeast, server) {
  const ledgers = await newLedgers(server, LEDGERS);
  const samples = await Promise.all(ledgers.map((ledger) => call(server, `/loot/ledgers/${ledger}/rolls`, { grant: 1 })));
  const body = samples.map((sample) => JSON.stringify(sample)).sort((a, b) => a.length - b.length)[LEDGERS / 2];
  const row = `Rolls in ${LEDGERS} ledgers, ${name}, against nginx`;
  await withNginx(body, (nginx) => ratioOfPairs(row, { atLeast, unit: 'requests/s' }, async () => {
    const before = await totalRolls(server, ledgers);
    const [ours, theirs] = await wrkInTurns({ server, target: '/', options: rollsOf(ledgers) },
      { server: nginx, target: '/', options: { connections: LEDGERS } });
    assert.ok(await totalRolls(server, ledgers) - before >= ours.requests, 'every request must roll');
    return [ours.rate, theirs.rate];
  }));
}

async function oldAgainstNew(server) {
  const old = await newLedgers(server, 1);
  while (await totalRolls(server, old) < MILLION) await wrk(server.url, { ...rollsOf(old, 100), connections: 4 });
  const rate = async (ledgers) => (await wrk(server.url, { ...rollsOf(ledgers), seconds: 1 })).requests;
  await ratio('Rolls in a ledger past its millionth, against a new one, SQLite', { atLeast: 0.9, unit: 'requests/s' },
    () => rate(old), async () => rate(await newLedgers(server, 1)));
}

/** The million are copies of one, made while no server runs. */
async function megabytesForIdleLedgers(file) {
  const memory = () => withServer(['--store', file], (server) => server.memory());
  await withServer(['--store', file], (server) => newLedgers(server, 1));
  const before = await memory();
  execFileSync('sqlite3', [file, `INSERT INTO games SELECT printf('1:%032x', value), rules, stamp, turn, last_event, state, used, ttl, check_at
    FROM (SELECT * FROM games), generate_series(1, ${MILLION})`]);
  return (await memory() - before) / 1e6;
}

async function rollsAgainstMoves(server) {
  const ledgers = await newLedgers(server, LEDGERS);
  const rules = {
    entities: 'digraph { subgraph locations { subgraph cluster1 { hall } } }',
    actions: JSON.stringify({ actions: [{ triggers: ['stumble'], consumed: ['health'] }] }),
  };
  const games = await Promise.all(ledgers.map(async () => (await call(server, '/stag/games', rules)).game));
  const rate = async (options) => (await wrk(server.url, { ...options, seconds: 1 })).requests;
  await ratio(`Rolls in ${LEDGERS} ledgers against moves in ${LEDGERS} games, PostgreSQL 3 ms away`, { atLeast: 0.8, unit: 'requests/s' },
    () => rate(rollsOf(ledgers)), () => rate({ script: path.join(ROOT, 'tests/bench/stag_moves.lua'), words: ['stumble', ...games] }));
}

export default async function () {
  // Not in the temporary folder, which is often in memory, where a sync costs nothing.
  const folder = mkdtempSync(path.join(BUILD, 'ledgers-'));
  try {
    const file = path.join(folder, 'rolls.db');
    await withServer(['--store', 'memory'], (server) => rollsAgainstNginx('memory', 0.6, server));
    await withServer(['--store', file], (server) => rollsAgainstNginx('SQLite', 0.3, server));
    await withServer(['--store', file], oldAgainstNew);
    rmSync(file);
    await figure('Memory added by a million idle ledgers, SQLite', { atMost: 5, unit: 'MB', rounds: 1 }, () => megabytesForIdleLedgers(file));
  } finally {
    rmSync(folder, { recursive: true });
  }
  const postgres = await startPostgres();
  const distant = await startProxy(postgres, 3);
  await withServer(['--store', distant.urlOf(postgres.newDatabase())], rollsAgainstMoves);
}
