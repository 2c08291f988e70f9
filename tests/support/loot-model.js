// The rules of loot.json as the manual states them, by a plain walk of every path in exact fractions.
// It shares nothing with the engine. Classes must not form a cycle, and there are two qualities.

const gcd = (a, b) => (b ? gcd(b, a % b) : a);
const reduce = (top, bottom) => { const shared = gcd(top < 0n ? -top : top, bottom); return [top / shared, bottom / shared]; };
export const times = ([a, b], [c, d]) => reduce(a * c, b * d);
export const plus = ([a, b], [c, d]) => reduce(a * d + c * b, b * d);
export const decimal = ([top, bottom]) => Number((top << 80n) / bottom) / 2 ** 80;
export const whole = (number) => [BigInt(number), 1n];
const [ZERO, ONE] = [whole(0), whole(1)];
const minus = (a, [c, d]) => plus(a, [-c, d]);
const over = (a, [c, d]) => times(a, [d, c]);
const least = (a, b) => (minus(a, b)[0] < 0n ? a : b);

/** A number with at most four decimals, a fraction, or `base` and `per`. */
function numberOf(written, context) {
  if (typeof written === 'number') return reduce(BigInt(Math.round(written * 1e4)), 10000n);
  if (typeof written === 'string') return reduce(...written.split('/').map(BigInt));
  const sum = Object.entries(written.per).reduce(
    (so, [name, per]) => plus(so, times(numberOf(per), whole(context[name]))), numberOf(written.base));
  return sum[0] < 0n ? ZERO : sum;
}

function holds(when, context) {
  const allows = (value) => (test) => (typeof test === 'object' ? value >= (test.min ?? -Infinity) && value <= (test.max ?? Infinity) : test === value);
  return [when ?? {}].flat().some((clause) => Object.entries(clause).every(([name, tests]) => [tests].flat().some(allows(context[name]))));
}

/** A spread maps the JSON of each state of a kill to its chance. */
function addTo(spread, other, factor = ONE) {
  for (const [key, chance] of factor[0] ? other : []) spread.set(key, plus(spread.get(key) ?? ZERO, times(chance, factor)));
  return spread;
}

/** The tables in one context, with some exclusions. */
function tablesOf(pack, context, exclude) {
  const find = (list, name) => list?.find((thing) => thing.name === name);
  const isExcluded = (name) => exclude.includes(name) || exclude.includes(find(pack.named, name)?.base);
  const live = (entries) => [entries ?? []].flat().map((entry) => (typeof entry === 'string' ? { drop: entry } : entry))
    .map((entry) => ({ ...entry, weight: numberOf(entry.weight ?? 1, context), chance: least(numberOf(entry.chance ?? 1, context), ONE) }))
    .filter(({ drop, when, weight, chance }) => !isExcluded(drop) && holds(when, context) && weight[0] && chance[0]);

  function partsOf(table) {
    const [always, entries, [otherwise]] = [table.always, table.entries, table.otherwise].map(live);
    const [fewest, most = fewest] = [table.picks ?? 1].flat();
    if (most >= 0) return { always, entries: most ? entries : [], otherwise: most ? otherwise : undefined, fewest, most };
    const ordered = entries.flatMap((entry) => Array(Number(entry.weight[0])).fill(entry));
    return { always: [...always, ...[...ordered, ...Array(otherwise ? -most : 0).fill(otherwise)].slice(0, -most)], entries: [], fewest: 0, most: 0 };
  }

  /** Every name that rolling `name` can come to. */
  function reach(name) {
    const table = find(pack.classes, name);
    if (!table) return [name];
    const { always, entries, otherwise, most } = partsOf(table);
    const runsOut = otherwise && (!entries.length || (table.distinct && most > entries.length));
    return [...always, ...entries, ...runsOut ? [otherwise] : []].flatMap(({ drop }) => reach(drop));
  }

  /** Each way in which an item can drop, with its chance. */
  function formsOf(name, sureOfQuality) {
    const [named, item] = [find(pack.named, name), find(pack.items, name)];
    if (named) return [[{ base: named.base, quality: named.quality, name }, ONE]];
    if (!item.kind) return [[{ base: name }, ONE]];
    const [best, rest] = pack.qualities;
    const fitting = live(pack.named.filter(({ base, level = 0 }) => base === name && level <= context.level).map((each) => ({ ...each, drop: each.name })));
    const total = fitting.reduce((sum, { weight }) => plus(sum, weight), ZERO);
    const won = !fitting.length ? ZERO : [1n, sureOfQuality ? 1n : BigInt(best.one_in)];
    return [[{ base: name, quality: rest.name }, minus(ONE, won)],
      ...fitting.map(({ drop, weight }) => [{ base: name, quality: best.name, name: drop }, times(won, over(weight, total))])];
  }

  const onceNames = (drop) => [find(pack.items, drop.base), find(pack.named, drop.name)].filter((thing) => thing?.once).map(({ name }) => name);
  return { find, live, partsOf, reach, formsOf, onceNames };
}

/** Rolls names onto spreads of states `{placed, drops, owned, hit}`. */
function rollerOf(pack, tables, cap, isHit, sureOfQuality) {
  function place(key, drop) {
    const state = JSON.parse(key);
    if (state.placed >= cap) return key;
    const once = tables.onceNames(drop);
    const kept = !once.some((name) => state.owned.includes(name));
    return JSON.stringify({
      placed: cap === Infinity ? 0 : state.placed + 1,
      drops: kept ? [...state.drops, JSON.stringify(drop)].sort() : state.drops,
      owned: kept ? [...state.owned, ...once].sort() : state.owned,
      hit: state.hit || isHit(drop),
    });
  }

  function pick(table, parts, entries, left, spread) {
    if (!left) return spread;
    if (!entries.length) return parts.otherwise ? pick(table, parts, entries, left - 1, roll(parts.otherwise.drop, spread)) : spread;
    const nothing = numberOf(table.no_drop ?? 0);
    const total = entries.reduce((sum, { weight }) => plus(sum, weight), nothing);
    const onwards = (rest, after) => (table.distinct ? pick(table, parts, rest, left - 1, after) : after);
    const out = nothing[0] ? addTo(new Map(), onwards(entries, spread), over(nothing, total)) : new Map();
    for (const entry of entries) addTo(out, onwards(entries.filter((e) => e !== entry), roll(entry.drop, spread)), over(entry.weight, total));
    return table.distinct ? out : pick(table, parts, entries, left - 1, out);
  }

  function roll(name, spread) {
    const table = tables.find(pack.classes, name);
    const out = new Map();
    if (!table) {
      for (const [drop, share] of tables.formsOf(name, sureOfQuality)) addTo(out, [...spread].map(([key, chance]) => [place(key, drop), chance]), share);
      return out;
    }
    const parts = tables.partsOf(table);
    const start = parts.always.reduce((so, { drop, chance }) => addTo(addTo(new Map(), so, minus(ONE, chance)), roll(drop, so), chance), spread);
    for (let picks = parts.fewest; picks <= parts.most; picks++) {
      addTo(out, pick(table, parts, parts.entries, picks, start), [1n, BigInt(parts.most - parts.fewest + 1)]);
    }
    return out;
  }
  return roll;
}

const NOTHING_YET = new Map([[JSON.stringify({ placed: 0, drops: [], owned: [], hit: false }), ONE]]);

function rateOf({ chance = 0, soft, step, hard = Infinity }, counter) {
  const steps = step ? Math.max(0, counter - soft + 1) : 0;
  return counter + 1 >= hard ? ONE : least(plus(numberOf(chance), times(numberOf(step ?? 0), whole(steps))), ONE);
}

function* pullsOf(pack, { banner, context, level = 1, exclude, counters }, cap) {
  const tables = tablesOf(pack, { ...context, level }, exclude);
  const roll = rollerOf(pack, tables, cap, () => false, false);
  const give = (drop) => (tables.live(drop).length ? roll(drop, NOTHING_YET) : NOTHING_YET);
  const { tiers } = tables.find(pack.banners, banner);
  let left = ONE;
  for (const [given, { name, drop, featured }] of tiers.entries()) {
    const share = given === tiers.length - 1 ? left : least(rateOf(tiers[given], counters[name] ?? 0), left);
    left = minus(left, share);
    const next = { ...counters };
    for (const [i, tier] of tiers.slice(0, -1).entries()) {
      next[tier.name] = i === given || (given < i && tier.reset_by_better) ? 0 : (counters[tier.name] ?? 0) + 1;
    }
    if (!featured || !tables.live(featured.drop).length) {
      yield [give(drop), share, () => ({ counters: next })];
      continue;
    }
    const lost = counters[`${name}.lost`] ?? 0;
    const won = lost >= featured.guarantee ? ONE : numberOf(featured.chance);
    yield [give(featured.drop), times(share, won), () => ({ counters: { ...next, [`${name}.lost`]: 0 } })];
    yield [give(drop), times(share, minus(ONE, won)), () => ({ counters: { ...next, [`${name}.lost`]: lost + 1 } })];
  }
}

function* killsOf(pack, { monster: named, context, level, exclude, misses }, cap) {
  const contextOf = (monster) => ({ ...context, level: level ?? monster.level });
  const weightOf = (monster) => (named ? whole(monster.name === named) : numberOf(monster.weight ?? 1, contextOf(monster)));
  const total = pack.monsters.map(weightOf).reduce(plus);
  for (const monster of pack.monsters.filter((each) => weightOf(each)[0])) {
    const tables = tablesOf(pack, contextOf(monster), exclude);
    const rule = misses === undefined ? undefined : pack.pity?.find(({ from }) => !from || from.includes(monster.name));
    const hits = rule ? tables.reach(rule.drop) : [];
    const isHit = (drop) => (rule?.quality ? drop.quality === rule.quality : hits.includes(drop.base) || hits.includes(drop.name));
    const roll = rollerOf(pack, tables, cap, isHit, false);
    const after = ({ hit }) => (rule ? { misses: hit ? 0 : misses + 1 } : {});
    const [share, paid] = [over(weightOf(monster), total), rule && tables.live(rule.drop).length ? rateOf(rule, misses) : ZERO];
    yield [roll(monster.class, NOTHING_YET), times(share, minus(ONE, paid)), after];
    if (paid[0]) yield [roll(monster.class, rollerOf(pack, tables, cap, isHit, !!rule.quality)(rule.drop, NOTHING_YET)), times(share, paid), after];
  }
}

/**
 * Every outcome of one kill: its `chance`, its `drops`, and the request for the `next` kill.
 * @param {object} request As for `/loot`, with all of the context, and `exclude` and `counters` given.
 */
export function outcomesOf(pack, request) {
  const cap = (request.cap !== false && pack.max_items) || Infinity;
  return [...(request.banner ? pullsOf : killsOf)(pack, request, cap)].filter(([, share]) => share[0])
    .flatMap(([spread, share, after]) => [...spread].map(([key, chance]) => {
      const state = JSON.parse(key);
      const next = { ...request, ...after(state), exclude: [...request.exclude, ...state.owned].sort() };
      return { chance: times(chance, share), drops: state.drops.map((drop) => JSON.parse(drop)), next };
    }));
}
