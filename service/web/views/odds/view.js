// The Odds view: the computed chance of each drop, beside a simulation of the same kills.
import { sendForJson } from '../../lib/api/client.js';
import { Downloads, seedField, segments } from '../../lib/ui/controls.js';
import { fill, h } from '../../lib/dom.js';
import { huntControls, huntDefaults, huntHeading, huntQuery, itemLabel } from '../../lib/loot/kill-settings.js';
import { panel, workbench } from '../../lib/ui/layout.js';
import { oddsChart } from './chart.js';
import { OddsTable } from './table.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { counted } from '../../lib/format.js';
/** @import { Context } from '../../main.js' */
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

export const title = 'Odds';
export const section = 'loot';
export const defaults = { ...huntDefaults, by: 'base', kills: '1000', sort: '-chance', find: '' };

/** @param {Drop} drop */
const keyOf = ({ base, code, quality, name }) => JSON.stringify([base, code, quality, name]);

/**
 * @param {Odds[]} odds
 * @param {Simulation} simulation
 * @param {LootPack | undefined} pack
 * @returns {Row[]}
 */
function join(odds, simulation, pack) {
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

/** @param {Context} context */
export function mount(context) {
  const { state, catalog } = context;
  const progress = new Progress(context.signal);
  const snippet = new Snippet();
  const downloads = new Downloads();
  const chart = h('div');
  const table = new OddsTable(state, (rows) => fill(chart, oddsChart(rows)));
  const query = () => ({ ...huntQuery(context), by: state.get('by') });
  const call = (more = {}) => catalog.get('/loot/odds', { ...query(), ...more });

  /** @param {AbortSignal} signal */
  async function compare(signal) {
    const [odds, simulation] = await Promise.all([
      sendForJson(call(), signal),
      sendForJson(catalog.get('/loot/simulate', { ...query(), ...state.pick('seed', 'kills') }), signal),
    ]);
    table.show(join(odds.items, simulation, catalog.lootPack(state.get('pack'))));
  }

  state.watch([...Object.keys(huntDefaults), 'by', 'kills'], () => {
    snippet.show(call());
    downloads.show([
      ['Page', 'odds.html', call({ format: 'html' })],
      ['CSV', 'odds.csv', call({ format: 'csv' })],
      ['JSON', 'odds.json', call()],
    ]);
    progress.run(`Rolling ${counted(state.number('kills'), 'kill')}`, compare);
  });

  return workbench({
    heading: huntHeading(context, 'odds', 'Computed, never sampled. Roll more kills, and watch the dice close in on the odds.'),
    controls: [
      seedField(state),
      huntControls(context),
      segments(state, 'by', 'A row for each', [['base', 'Item'], ['quality', 'Quality'], ['name', 'Unique']]),
      segments(state, 'kills', 'Kills to roll', [['100', '100'], ['1000', '1k'], ['100000', '100k'], ['10000000', '10M']]),
      downloads.element,
    ],
    stage: [progress.element, h('div', { class: 'odds' }, panel('Exact odds', table.element), panel('Odds against dice', chart))],
    snippet,
  });
}
