// The Odds view: the computed chance of each drop, beside a simulation of the same kills.
import { sendForJson } from '../../lib/api/client.js';
import { fill, h } from '../../lib/dom.js';
import { counted } from '../../lib/format.js';
import { killControls, killDefaults, killQuery, lootHeading } from '../../lib/loot/kill-settings.js';
import { linkTo } from '../../lib/state.js';
import { seedField, segments } from '../../lib/ui/controls.js';
import { Downloads } from '../../lib/ui/downloads.js';
import { panel, sidebarLayout } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { oddsChart } from './chart.js';
import { joinRows } from './rows.js';
import { OddsTable } from './table.js';
/** @import { Call } from '../../lib/api/client.js' */
/** @import { Context } from '../../lib/view.js' */

export const title = 'Odds';
export const section = 'loot';
export const route = '/loot/odds';
export const defaults = { ...killDefaults, by: 'base', kills: '1000', sort: '-chance', find: '' };

/** @param {Context} context */
export function mount(context) {
  const { state, catalog } = context;
  const progress = new Progress(context.signal);
  const snippet = new Snippet();
  const downloads = new Downloads();
  const chart = h('div');
  const table = new OddsTable(state, {
    onShown: (rows) => fill(chart, rows && oddsChart(rows)),
    linkOf: ({ drop: { base, name, quality = '' } }) =>
      linkTo('forecast', { ...state.nonDefault(Object.keys(killDefaults)), ...name ? { name } : { item: base, ...quality && { quality } } }),
  });
  const call = (more = {}) => catalog.get('/loot/odds', { ...killQuery(context), by: state.get('by'), ...more });
  const simulation = (/** @type {string} */ by) => catalog.get('/loot/simulate', { ...killQuery(context), by, ...state.pick('seed', 'kills') });
  /** A search looks among the uniques and the base items too, whichever the table lists. */
  const groupings = () => [...new Set([state.get('by'), ...state.get('find') ? ['name', 'base'] : []])];
  let loaded = '';

  /** @param {AbortSignal} signal */
  async function compare(signal) {
    const pack = catalog.lootPack(state.get('pack'));
    const itemsOf = (/** @type {Call[]} */ calls) => Promise.all(calls.map(async (each) => (await sendForJson(each, signal)).items));
    const simulations = groupings().map(simulation);
    table.show([]);
    const odds = await itemsOf(groupings().map((by) => call({ by })));
    table.show(odds.map((list) => joinRows(list, undefined, pack)));
    const counts = await itemsOf(simulations);
    table.show(odds.map((list, i) => joinRows(list, counts[i], pack)));
  }

  state.watch([], () => {
    const wanted = JSON.stringify(groupings().map(simulation));
    if (wanted === loaded) return;
    loaded = wanted;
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
