// Odds and forecasts on random tables with every feature, against a plain walk of every path.
// DELVEKIT_TEST_TABLES sets how many tables, for a longer run.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decimal, outcomesOf, plus, times, whole } from '../support/loot-model.js';
import { random, randomPack, randomRequest } from '../support/loot-tables.js';
import { tempFolder } from '../support/program.js';
import { serverFor } from '../support/server.js';

const FILTERS = [{ item: 'a' }, { item: 'c' }, { item: 'g' }, { item: 'g', quality: 'plain' }, { item: 'g', quality: 'relic' }, { name: 'x' }];
const copiesIn = (drops, { item, quality, name }) =>
  drops.filter((drop) => (name ? drop.name === name : drop.base === item && (!quality || drop.quality === quality))).length;

const packs = Array.from({ length: Number(process.env.DELVEKIT_TEST_TABLES ?? 100) }, randomPack);
const files = packs.map((pack, i) => [`loot/p${i}/loot.json`, JSON.stringify(pack)]);
const server = await serverFor(null, ['--data', tempFolder(Object.fromEntries(files))]);

/** Without the cap, the paths of three classes are too many to walk. */
const requestFor = (pack) => ({ ...randomRequest(), cap: pack.classes.length > 1 || !random(0, 1) });

function assertNear(actual, expected, tolerance, about) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}: ${about}`);
}

test('chances, fractions and means match', async () => {
  for (const [i, pack] of packs.entries()) {
    const request = requestFor(pack);
    const outcomes = outcomesOf(pack, request);
    for (const filter of FILTERS) {
      const sum = (worth) => outcomes.reduce((so, { drops, chance }) => plus(so, times(chance, whole(worth(copiesIn(drops, filter))))), whole(0));
      const chance = sum((copies) => copies > 0);
      const about = JSON.stringify({ filter, request, pack });
      const reply = await server.post('/loot/odds', { pack: `p${i}`, ...request, ...filter });
      assert.equal(reply.status, 200, reply.text + about);
      const [row] = reply.json.items;
      assert.equal(row.fraction, chance[1] < 1n << 64n ? chance.join('/') : undefined, about);
      assertNear(row.chance, decimal(chance), 1e-14, about);
      assertNear(row.expected, decimal(sum((copies) => copies)), 1e-13, about);
    }
  }
});

/** The states that a player can be in, each with its outcomes. No rule here tells 4 from more. */
function statesOf(pack, request) {
  const [states, indexes] = [[], new Map()];
  function indexOf({ misses, counters, ...rest }) {
    const capped = counters && Object.entries(counters).filter(([, n]) => n).sort().map(([name, n]) => [name, Math.min(n, name.endsWith('lost') ? 2 : 4)]);
    const state = { ...rest, misses: misses && Math.min(misses, 4), counters: capped && Object.fromEntries(capped) };
    const key = JSON.stringify([state.exclude, state.misses, capped]);
    if (!indexes.has(key)) indexes.set(key, states.push({ request: state }) - 1);
    return indexes.get(key);
  }
  indexOf(request);
  for (const state of states) {
    state.outcomes = outcomesOf(pack, state.request).map(({ chance, drops, next }) => ({ chance: decimal(chance), drops, to: indexOf(next) }));
  }
  return states;
}

/** The chance of having the copies by each kill, and the kill after which nobody is still waiting. */
function follow(states, filter, copies, kills) {
  const steps = states.map(({ outcomes }) => outcomes.map(({ chance, drops, to }) => [chance, copiesIn(drops, filter), to]));
  const result = { within: [], sure: null };
  let [waiting, done] = [new Map([[0, 1]]), 0];
  while (result.within.length < kills) {
    const next = new Map();
    for (const [cell, share] of waiting) {
      for (const [chance, gain, to] of steps[Math.floor(cell / copies)]) {
        const have = cell % copies + gain;
        if (have >= copies) done += share * chance;
        else next.set(to * copies + have, (next.get(to * copies + have) ?? 0) + share * chance);
      }
    }
    result.within.push(done);
    if (!(waiting = next).size) result.sure ??= result.within.length;
  }
  return result;
}

test('forecasts match', async () => {
  const KILLS = 150;
  const seen = { means: 0, guarantees: 0, hopeless: 0 };
  for (const [i, pack] of packs.slice(0, packs.length * 0.6).entries()) {
    const request = requestFor(pack);
    const states = statesOf(pack, request);
    for (const filter of FILTERS) {
      const copies = random(1, 3);
      const about = JSON.stringify({ filter, copies, request, pack });
      const { within, sure } = follow(states, filter, copies, KILLS);
      const { json, text } = await server.post('/loot/forecast', { pack: `p${i}`, ...request, ...filter, copies, kills: KILLS });
      assert.equal(json.within?.length, KILLS, text + about);
      within.forEach((chance, kill) => assertNear(json.within[kill], chance, 1e-11, about));
      assert.equal(json.sure > KILLS ? null : json.sure, sure, about);
      for (const [name, share] of [['median', 0.5], ['p90', 0.9], ['p99', 0.99]]) {
        const kills = within.findIndex((chance) => chance >= share - 1e-13) + 1;
        if (kills && within.at(-1) > share + 1e-9) assert.equal(json[name], kills, about);
      }
      if (within.at(-1) > 1 - 1e-12) assertNear(json.mean, within.reduce((sum, chance) => sum + 1 - chance, 1), 1e-8, about);
      if (within.at(-1) < 0.99 && within.at(-1) === within.at(-50)) assert.equal(json.mean, null, about);
      seen.means += json.mean !== null;
      seen.guarantees += sure !== null;
      seen.hopeless += json.mean === null && within.at(-1) > 0;
    }
  }
  assert.ok(seen.means > 50 && seen.guarantees > 10 && seen.hopeless > 3, JSON.stringify(seen));
});
