// One row for each drop: its exact odds and, once that has come, its count in the simulation.
import { dropName, itemLabel } from '../../lib/loot/items.js';
/** @import { Count, Drop, LootPack, Odds } from '../../lib/api/types.js' */

/**
 * @typedef {object} Row
 * @property {Drop} drop
 * @property {string} name
 * @property {() => HTMLElement} label
 * @property {number} chance
 * @property {string} [fraction]
 * @property {number} [expected] Drops in all the simulated kills, by the odds.
 * @property {number} [rolled] Drops that the simulation counted.
 */

/** @param {Drop} drop */
const keyOf = ({ base, code, quality, name }) => JSON.stringify([base, code, quality, name]);

/**
 * Different drops may share a name. Both lists have those in the same order.
 * @param {Odds[]} odds
 * @param {Count[] | undefined} counts
 * @param {LootPack | undefined} pack
 * @returns {Row[]}
 */
export function joinRows(odds, counts, pack) {
  const unmatched = Map.groupBy(counts ?? [], keyOf);
  return odds.map((drop) => {
    const name = dropName(drop);
    const { expected, count } = unmatched.get(keyOf(drop))?.shift() ?? {};
    const label = () => itemLabel({ name, quality: drop.quality }, pack);
    return { drop, name, label, chance: drop.chance, fraction: drop.fraction, expected, rolled: count };
  });
}
