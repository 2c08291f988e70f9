// The Odds view: the computed chance of each drop, beside a simulation of the same kills.
import { sendForJson } from '../../lib/api/client.js';
import { fill, h } from '../../lib/dom.js';
import { counted } from '../../lib/format.js';
import { killControls, killDefaults, killQuery, lootHeading } from '../../lib/loot/kill-settings.js';
import { Downloads, seedField, segments } from '../../lib/ui/controls.js';
import { panel, sidebarLayout } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { oddsChart } from './chart.js';
import { joinRows } from './rows.js';
import { OddsTable } from './table.js';
/** @import { Context } from '../../lib/view.js' */

export const title = 'Odds';
export const section = 'loot';
export const defaults = { ...killDefaults, by: 'base', kills: '1000', sort: '-chance', find: '' };

/** @param {Context} context */
export function mount(context) {
  const { state, catalog } = context;
  const progress = new Progress(context.signal);
  const snippet = new Snippet();
  const downloads = new Downloads();
  const chart = h('div');
  const table = new OddsTable(state, (rows) => fill(chart, oddsChart(rows)));
  const query = () => ({ ...killQuery(context), by: state.get('by') });
  const call = (more = {}) => catalog.get('/loot/odds', { ...query(), ...more });

  /** @param {AbortSignal} signal */
  async function compare(signal) {
    const [odds, simulation] = await Promise.all([
      sendForJson(call(), signal),
      sendForJson(catalog.get('/loot/simulate', { ...query(), ...state.pick('seed', 'kills') }), signal),
    ]);
    table.show(joinRows(odds.items, simulation, catalog.lootPack(state.get('pack'))));
  }

  state.watch([...Object.keys(killDefaults), 'by', 'kills'], () => {
    snippet.show(call());
    downloads.show([
      ['Page', 'odds.html', call({ format: 'html' })],
      ['CSV', 'odds.csv', call({ format: 'csv' })],
      ['JSON', 'odds.json', call()],
    ]);
    progress.run(`Rolling ${counted(state.number('kills'), 'kill')}`, compare);
  });

  return sidebarLayout({
    heading: lootHeading(context, 'odds', 'Computed, never sampled. Roll more kills, and watch the dice close in on the odds.'),
    controls: [
      seedField(state),
      killControls(context),
      segments(state, 'by', 'A row for each', [['base', 'Item'], ['quality', 'Quality'], ['name', 'Unique']]),
      segments(state, 'kills', 'Kills to roll', [['100', '100'], ['1000', '1k'], ['100000', '100k'], ['10000000', '10M']]),
      downloads.element,
    ],
    result: [progress.element, h('div', { class: 'odds' }, panel('Exact odds', table.element), panel('Odds against dice', chart))],
    snippet,
  });
}
