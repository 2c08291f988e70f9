// What a draft of loot tables drops, and how its odds differ from those of the pack on the server.
import { Problem, sendForJson } from '../../lib/api/client.js';
import { fill, h } from '../../lib/dom.js';
import { counted, percent, rounded } from '../../lib/format.js';
import { dropName, killEntry } from '../../lib/loot/items.js';
import { menu } from '../../lib/ui/controls.js';
import { panel } from '../../lib/ui/layout.js';
/** @import { Kill, LootPack, Odds } from '../../lib/api/types.js' */
/** @import { Choice } from '../../lib/ui/controls.js' */
/** @import { Context } from '../../lib/view.js' */
/** @import { Draft } from './draft.js' */

const KILLS_SHOWN = 4;
const ROWS_SHOWN = 200;

/**
 * What the draft itself says of its monsters, banners and qualities, as far as that can be read here.
 * @param {Draft} draft
 * @param {LootPack | undefined} onServer
 * @returns {LootPack}
 */
function outline(draft, onServer) {
  try {
    return { monsters: [], qualities: [], ...JSON.parse(draft.text('loot.json')) };
  } catch {
    return onServer ?? { name: '', pity: false, monsters: [], qualities: [], difficulties: [], areas: [] };
  }
}

/**
 * The rows that changed come first, the largest change at the top.
 * @param {Odds[]} now
 * @param {Odds[] | undefined} before
 */
function changeTable(now, before) {
  const chances = (/** @type {Odds[]} */ rows) => new Map(rows.map((row) => [dropName(row) + (row.code ? ` [${row.code}]` : ''), row.chance]));
  const [is, was] = [chances(now), chances(before ?? now)];
  const rows = [...new Set([...is.keys(), ...was.keys()])].map((name) => {
    const [chance, old] = [is.get(name) ?? 0, was.get(name) ?? 0];
    return { name, chance, old, change: Math.abs(chance - old) > 1e-12 * old ? chance - old : 0 };
  }).sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const changed = rows.filter(({ change }) => change).length;
  const arrow = (/** @type {typeof rows[0]} */ { chance, old, change }) =>
    (!old ? 'new' : !chance ? 'gone' : `${change > 0 ? '▲' : '▼'} ${rounded(100 * Math.abs(change) / old)}%`);
  return [
    h('p', { class: 'muted', role: 'status' }, before ? `${counted(changed, 'drop')} changed from the pack on the server.` : 'The server has nothing to compare this with.'),
    h('table', { class: 'figures' },
      h('thead', {}, h('tr', {}, ['Item', 'Was', 'Chance', 'Change'].map((label) => h('th', { scope: 'col' }, label)))),
      h('tbody', {}, rows.slice(0, ROWS_SHOWN).map((row) => h('tr', {},
        h('td', {}, row.name), h('td', { class: 'muted' }, row.change !== 0 && percent(row.old)), h('td', {}, percent(row.chance)),
        h('td', { class: row.change > 0 ? 'good' : 'bad' }, row.change !== 0 && arrow(row)))))),
  ];
}

export class LootPreview {
  #kills = h('ol', { class: 'kill-list' });
  #odds = h('div', { class: 'odds-changes' });
  outputs = [this.#kills, this.#odds];
  /** @type {Choice[]} */
  #subjects = [];
  #context;
  #menu;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#menu = menu(context.state, 'subject', 'Monster or banner', () => [['', 'Any monster'], ...this.#subjects]);
    this.element = h('div', { class: 'page' }, panel('Odds', this.#menu, this.#odds), panel('Sample drops', this.#kills));
  }

  /**
   * @param {Draft} draft
   * @param {AbortSignal} signal
   */
  async show(draft, signal) {
    const { state, catalog } = this.#context;
    const onServer = catalog.lootPack(draft.name);
    const pack = outline(draft, onServer);
    this.#subjects = [
      ...pack.monsters.map(({ name }) => /** @type {Choice} */ ([`monster:${name}`, name])),
      ...pack.banners?.map(({ name }) => /** @type {Choice} */ ([`banner:${name}`, `Banner: ${name}`])) ?? []];
    this.#menu.redraw();
    const [, kind, name] = (state.get('subject') || (pack.monsters.length ? '' : this.#subjects[0]?.[0] ?? '')).match(/^(\w+):(.*)/) ?? [];
    const subject = kind ? { [kind]: name } : {};
    const body = { ...subject, draft: { kind: 'loot', files: draft.files } };
    const missing = (/** @type {unknown} */ error) => (error instanceof Problem && error.status < 500 ? undefined : Promise.reject(error));
    const [{ kills }, now, before] = await Promise.all([
      sendForJson({ path: '/loot', body: { ...body, seed: state.get('seed'), count: KILLS_SHOWN } }, signal),
      sendForJson({ path: '/loot/odds', body }, signal),
      onServer && sendForJson({ path: '/loot/odds', query: { ...subject, pack: draft.name } }, signal).catch(missing),
    ]);
    fill(this.#kills, kills.map((/** @type {Kill} */ kill) => killEntry(kill, pack)));
    fill(this.#odds, changeTable(now.items, before?.items));
  }
}
