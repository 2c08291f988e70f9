// Odds on random tables, against a plain walk of every path in exact fractions.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tempFolder } from '../support/program.js';
import { serverFor } from '../support/server.js';

const ITEMS = ['a', 'b', 'c'];

const gcd = (a, b) => (b ? gcd(b, a % b) : a);
const reduce = (top, bottom) => [top / gcd(top, bottom), bottom / gcd(top, bottom)];
const times = ([a, b], [c, d]) => reduce(a * c, b * d);
const plus = ([a, b], [c, d]) => reduce(a * d + c * b, b * d);

let state = 2024;
function random(low, high) {
  state = state * 48271 % 2147483647;
  return low + state % (high - low + 1);
}

/** Class i leads only to later classes. Weights are halves. */
function randomPack() {
  const count = random(1, 3);
  const classes = Array.from({ length: count }, (_, i) => {
    const drop = () => (i + 1 < count && random(0, 1) ? `k${random(i + 1, count - 1)}` : ITEMS[random(0, 2)]);
    const picks = random(0, 4) ? random(1, 3) : -random(1, 3);
    return {
      name: `k${i}`, picks, no_drop: random(0, 1) * random(1, 4), distinct: !random(0, 2),
      always: random(0, 3) ? [] : [drop()],
      entries: Array.from({ length: random(1, 4) }, () => ({ drop: drop(), weight: picks < 0 ? random(1, 2) : random(1, 6) / 2 })),
    };
  });
  return { max_items: random(1, 4), items: ITEMS.map((name) => ({ name })), classes, monsters: [{ name: 'm', class: 'k0' }] };
}

/** A spread maps each list of dropped items, as a sorted string, to its chance. */
function addTo(spread, other, factor = [1n, 1n]) {
  for (const [items, chance] of other) spread.set(items, plus(spread.get(items) ?? [0n, 1n], times(chance, factor)));
  return spread;
}

function walker(pack, cap) {
  function pick(table, entries, left, spread) {
    if (!left || !entries.length) return spread;
    const total = BigInt(2 * entries.reduce((sum, { weight }) => sum + weight, table.no_drop));
    const share = (weight) => reduce(BigInt(2 * weight), total);
    const out = new Map();
    if (table.no_drop) addTo(out, table.distinct ? pick(table, entries, left - 1, spread) : spread, share(table.no_drop));
    for (const entry of entries) {
      const after = roll(entry.drop, spread);
      addTo(out, table.distinct ? pick(table, entries.filter((e) => e !== entry), left - 1, after) : after, share(entry.weight));
    }
    return table.distinct ? out : pick(table, entries, left - 1, out);
  }

  function roll(name, spread) {
    const table = pack.classes.find((candidate) => candidate.name === name);
    if (!table) {
      const grown = [...spread].map(([items, chance]) => [items.length < cap ? [...items, name].sort().join('') : items, chance]);
      return addTo(new Map(), grown);
    }
    const ordered = table.entries.flatMap(({ drop, weight }) => (table.picks < 0 ? Array(weight).fill(drop) : []));
    const sure = [...table.always, ...ordered.slice(0, -table.picks)];
    return pick(table, table.entries, Math.max(table.picks, 0), sure.reduce((so, drop) => roll(drop, so), spread));
  }
  return roll('k0', new Map([['', [1n, 1n]]]));
}

const packs = Array.from({ length: 150 }, randomPack);
const files = packs.map((pack, i) => [`loot/p${i}/loot.json`, JSON.stringify(pack)]);
const server = await serverFor(null, ['--data', tempFolder(Object.fromEntries(files))]);
const decimal = ([top, bottom]) => Number((top << 80n) / bottom) / 2 ** 80;

test('chances, fractions and means match', async () => {
  for (const [i, pack] of packs.entries()) {
    const cap = pack.classes.length > 2 || i % 3 > 0;
    const spread = [...walker(pack, cap ? pack.max_items : Infinity)];
    for (const item of ITEMS) {
      const sum = (worth) => spread.reduce((so, [items, chance]) => plus(so, times(chance, [BigInt(worth(items)), 1n])), [0n, 1n]);
      const chance = sum((items) => items.includes(item));
      const [row] = (await server.get('/loot/odds', { pack: `p${i}`, item, cap })).json.items;
      const about = `${item} in ${JSON.stringify(pack)}`;
      assert.equal(row.fraction, chance[1] < 1n << 64n ? chance.join('/') : undefined, about);
      assert.ok(Math.abs(row.chance - decimal(chance)) < 1e-14, about);
      assert.ok(Math.abs(row.expected - decimal(sum((items) => items.split(item).length - 1))) < 1e-13, about);
    }
  }
});
