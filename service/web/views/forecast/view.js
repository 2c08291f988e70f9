// The Forecast view: how long one drop takes to get, and where it drops best.
import { sendForJson } from '../../lib/api/client.js';
import { fill, h } from '../../lib/dom.js';
import { percent, rounded, whole } from '../../lib/format.js';
import { killControls, killDefaults, killQuery, lootHeading } from '../../lib/loot/kill-settings.js';
import { linkTo } from '../../lib/state.js';
import { menu, slider } from '../../lib/ui/controls.js';
import { Downloads } from '../../lib/ui/downloads.js';
import { panel, sidebarLayout } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { forecastChart } from './chart.js';
/** @import { BannerSource, Forecast, Odds, Source } from '../../lib/api/types.js' */
/** @import { Context } from '../../lib/view.js' */

export const title = 'Forecast';
export const section = 'loot';
export const route = '/loot/forecast';
export const defaults = { ...killDefaults, item: '', name: '', quality: '', copies: '1' };

const SOURCES_LISTED = 12;
const MOST_KILLS_CHARTED = 10_000;

/**
 * @param {Forecast} forecast
 * @param {string} noun
 */
function headlines({ mean, median, p90, p99, sure }, noun) {
  const figure = (/** @type {number | null} */ kills, /** @type {string} */ label, none = '–') =>
    h('div', {}, h('dd', {}, kills === null ? none : rounded(kills)), h('dt', {}, label));
  return h('dl', { class: 'headlines' },
    figure(mean, `${noun}s on average`), figure(median, 'for half of players'), figure(p90, 'for 9 in 10'), figure(p99, 'for 99 in 100'),
    figure(sure, 'for certain', 'Never'));
}

/**
 * @param {string[]} labels
 * @param {HTMLElement[]} rows
 */
function figures(labels, rows) {
  return h('table', { class: 'figures' },
    h('thead', {}, h('tr', {}, labels.map((label) => h('th', { scope: 'col' }, label)))),
    h('tbody', {}, rows));
}

/**
 * @param {Context} context
 * @param {Source[]} sources
 */
function sourceTable({ state }, sources) {
  if (!sources.length) return h('p', { class: 'muted' }, 'No monster drops it.');
  const row = (/** @type {Source} */ { monster, level, chance, difficulty = '', area = '' }) => h('tr', {},
    h('td', {}, h('a', { href: linkTo('forecast', { ...state.settings, monster, difficulty, area, banner: '', class: '', counters: '' }) }, monster),
      h('small', { class: 'muted' }, ` ${difficulty} ${area}`)),
    [whole(level), percent(chance), rounded(1 / chance)].map((text) => h('td', {}, text)));
  return figures(['Monster', 'Level', 'Chance', 'One in'], sources.map(row));
}

/**
 * @param {Context} context
 * @param {BannerSource[]} banners
 */
function bannerTable({ state }, banners) {
  const row = (/** @type {BannerSource} */ { banner, chance, long_run: { chance: longRun } }) => h('tr', {},
    h('td', {}, h('a', { href: linkTo('forecast', { ...state.settings, banner, monster: killDefaults.monster, class: '', counters: '', misses: '' }) }, banner)),
    [percent(chance), percent(longRun), rounded(1 / longRun)].map((text) => h('td', {}, text)));
  return figures(['Banner', 'First pull', 'Long run', 'One in'], banners.map(row));
}

/** @param {Context} context */
export function mount(context) {
  const { state, catalog } = context;
  const [wait, places] = [h('div', { class: 'stack' }), h('div', { class: 'stack' })];
  const progress = new Progress(context.signal, wait);
  const searching = new Progress(context.signal, places);
  const listing = new Progress(context.signal);
  const snippet = new Snippet();
  const downloads = new Downloads();
  const target = () => state.pick('item', 'name', 'quality');
  const call = (more = {}) => catalog.get(route, { ...killQuery(context), ...target(), copies: state.get('copies'), ...more });
  /** @type {{name: string[], base: string[]}} What this monster or banner can give, the rarest first. */
  let offered = { name: [], base: [] };

  const uniques = menu(state, 'name', 'Unique to wait for', () => [['', 'None'], ...offered.name]);
  const items = menu(state, 'item', 'Or any such item', () => [['', 'None'], ...offered.base]);
  uniques.select.addEventListener('input', () => state.set({ item: '', quality: '' }));
  items.select.addEventListener('input', () => state.set({ name: '', quality: '' }));
  const qualities = menu(state, 'quality', 'Quality', () => [['', 'Any'], ...catalog.lootPack(state.get('pack'))?.qualities.map(({ name }) => name) ?? []]);

  /** @param {AbortSignal} signal */
  async function listDrops(signal) {
    const [named, bases] = await Promise.all(['name', 'base'].map((by) => sendForJson(catalog.get('/loot/odds', { ...killQuery(context), by }), signal)));
    const names = (/** @type {Odds[]} */ rows, /** @type {'name' | 'base'} */ key) => [...new Set(rows.flatMap((row) => row[key] ?? []))].reverse();
    offered = { name: names(named.items, 'name'), base: names(bases.items, 'base') };
    [uniques, items].forEach((field) => field.redraw());
    if (state.get('item') || state.get('name')) return;
    const featured = bases.tiers?.[0].featured?.drop;
    if (offered.base.includes(featured)) state.set({ item: featured });
    else state.set(offered.name.length ? { name: offered.name.at(-1) ?? '' } : { item: offered.base[0] ?? '' });
  }

  /** @param {AbortSignal} signal */
  async function forecast(signal) {
    const noun = killQuery(context).banner ? 'pull' : 'kill';
    /** @type {Forecast} */
    const brief = await sendForJson(call({ kills: 1 }), signal);
    const kills = Math.min(MOST_KILLS_CHARTED, 4 * Math.ceil((Math.min(brief.sure ?? Infinity, 1.2 * (brief.p99 ?? Infinity))) / 4));
    const { within } = await sendForJson(call({ kills }), signal);
    fill(wait, within.at(-1) > 0 || brief.mean !== null
      ? [headlines(brief, noun), forecastChart({ ...brief, within }, noun)] : h('p', { class: 'muted' }, 'It never comes from here.'));
  }

  /** @param {AbortSignal} signal */
  async function findSources(signal) {
    const anyMonster = { monster: '', class: '', banner: '', counters: '', limit: SOURCES_LISTED };
    const { sources, banners = [] } = await sendForJson(catalog.get('/loot/sources', { ...killQuery(context), ...target(), ...anyMonster }), signal);
    fill(places, [banners.length ? bannerTable(context, banners) : [], sourceTable(context, sources)].flat());
  }

  let pack = state.get('pack');
  state.watch(Object.keys(killDefaults), () => {
    if (pack !== (pack = state.get('pack'))) state.set({ item: '', name: '', quality: '' });
    listing.run('Listing the drops', listDrops);
  });
  state.watch([], () => {
    if (!state.get('item') && !state.get('name')) return;
    snippet.show(call());
    downloads.show([['JSON', 'forecast.json', call()], ['Text', 'forecast.txt', call({ format: 'text' })]]);
    progress.run('Working it out', forecast);
    searching.run('Searching', findSources);
  });

  return sidebarLayout({
    heading: lootHeading(context, 'forecast', 'How long until I get it? Computed, with pity and counters included.'),
    controls: [uniques, items, qualities, slider(state, 'copies', 'Copies', { min: 1, max: 7 }), killControls(context), downloads.element],
    result: [listing.element, h('div', { class: 'page' },
      panel('The wait', progress.element, wait), panel('Where it drops best', searching.element, places))],
    snippet,
  });
}
