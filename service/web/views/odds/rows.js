// One row for each drop: its exact odds beside its count in the simulation.
import { itemLabel } from '../../lib/loot/items.js';
/** @import { Drop, LootPack, Odds, Simulation } from '../../lib/api/types.js' */

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {() => HTMLElement} label
 * @property {number} chance
 * @property {string} [fraction]
 * @property {number} expected Drops in all the simulated kills, by the odds.
 * @property {number} rolled Drops that the simulation counted.
 */

/** @param {Drop} drop */
const keyOf = ({ base, code, quality, name }) => JSON.stringify([base, code, quality, name]);

/**
 * @param {Odds[]} odds
 * @param {Simulation} simulation
 * @param {LootPack | undefined} pack
 * @returns {Row[]}
 */
export function joinRows(odds, simulation, pack) {
  const counts = new Map(simulation.items.map((drop) => [keyOf(drop), drop.count]));
  return odds.map((drop) => {
    const name = drop.name ?? (drop.quality ? `${drop.base} (${drop.quality})` : drop.base);
    return {
      name,
      label: () => itemLabel({ name, quality: drop.quality }, pack),
      chance: drop.chance,
      fraction: drop.fraction,
      expected: drop.expected * simulation.kills,
      rolled: counts.get(keyOf(drop)) ?? 0,
    };
  });
}
