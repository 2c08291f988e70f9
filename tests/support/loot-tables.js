// Small random loot packs with every feature, and requests for them.

let state = 2024;
export function random(low, high) {
  state = state * 48271 % 2147483647;
  return low + state % (high - low + 1);
}
const oneOf = (...choices) => choices[random(0, choices.length - 1)];
const sometimes = (oneIn, make) => (random(1, oneIn) === 1 ? make() : undefined);
const listOf = (length, make) => Array.from({ length }, (_, i) => make(i));

export const THINGS = ['a', 'b', 'c', 'g', 'x', 'y'];

const clause = () => oneOf({ flag: true }, { flag: false, biome: ['ice', 'sea'] }, { biome: 'ice' }, { luck: { min: 1 } },
  { luck: [0, 2] }, { level: { max: 2 } }, { level: { min: 2 }, luck: { max: 1 } });
const condition = () => sometimes(4, () => oneOf(clause(), [clause(), clause()]));
const scaled = () => ({ base: oneOf(-0.5, '1/3', 1), per: { [oneOf('luck', 'level')]: oneOf(0.5, '-1/4', '2/3') } });

/** Class i leads only to later classes. */
function randomClass(i, count) {
  const drop = () => (i + 1 < count && !random(0, 2) ? `k${random(i + 1, count - 1)}` : oneOf('a', 'b', 'c', 'g', 'g', 'x'));
  const picks = oneOf(1, 1, 2, 3, [0, 2], [1, 3], -2, -3);
  const weight = () => (picks < 0 ? oneOf(0, 1, 2, { base: 0, per: { luck: 1 } }) : oneOf(0, 1, 1, 1, 1.5, '2/3', scaled()));
  return {
    name: `k${i}`, picks, no_drop: oneOf(0, 0, 2, '1/2'), distinct: !random(0, 2), otherwise: sometimes(2, drop),
    always: sometimes(3, () => [{ drop: drop(), chance: oneOf(undefined, 0.25, '1/3', scaled()), when: condition() }]),
    entries: listOf(random(1, 3), () => ({ drop: drop(), weight: weight(), when: condition() })),
  };
}

export function randomPack() {
  const count = random(1, 3);
  const once = () => !random(0, 2);
  const anything = () => oneOf(`k${random(0, count - 1)}`, ...THINGS);
  const rate = () => oneOf({ hard: 3 }, { soft: 1, step: 0.25, hard: 4 }, { soft: 0, step: '1/3' });
  const featured = () => sometimes(2, () => ({ drop: anything(), chance: oneOf(0.5, '1/3', 0), guarantee: oneOf(1, 2, undefined) }));
  return {
    max_items: random(1, 4),
    context: { flag: false, biome: ['wood', 'ice', 'sea'], luck: { min: 0, max: oneOf(2, 1000000) } },
    qualities: [{ name: 'relic', one_in: 3, named: true }, { name: 'plain' }],
    items: [{ name: 'a', once: once() }, { name: 'b', once: once() }, { name: 'c' }, { name: 'g', kind: 'gear', once: !random(0, 5) }],
    named: [{ name: 'x', base: 'g', quality: 'relic', once: once() },
      { name: 'y', base: 'g', quality: 'relic', once: once(), weight: oneOf(1, 1, '1/2'), level: oneOf(0, 0, 2) }],
    classes: listOf(count, (i) => randomClass(i, count)),
    monsters: [{ name: 'm', class: 'k0', level: 1 }, { name: 'n', class: `k${count - 1}`, level: 3, weight: oneOf(undefined, 0, '5/2', scaled()) }],
    pity: [{ ...oneOf({ drop: anything() }, { drop: 'g', quality: 'relic' }), ...rate(), from: ['m'] },
      ...sometimes(2, () => [{ drop: anything(), ...rate() }]) ?? []],
    banners: [{
      name: 'star',
      tiers: [{ name: 'top', chance: oneOf(0, 0.1), ...rate(), drop: anything(), featured: featured() },
        { name: 'mid', chance: '1/4', ...rate(), reset_by_better: !random(0, 1), drop: anything(), featured: featured() },
        { name: 'low', drop: anything() }],
    }],
  };
}

export function randomRequest() {
  const misses = oneOf(undefined, 0, 1, 5);
  return {
    ...oneOf({ misses }, { misses, monster: 'm' }, { banner: 'star', counters: { top: random(0, 3), mid: random(0, 2) } }),
    level: sometimes(4, () => random(0, 4)),
    context: { flag: !random(0, 1), biome: oneOf('wood', 'ice', 'sea'), luck: random(0, 2) },
    exclude: THINGS.filter(() => !random(0, 7)),
  };
}
