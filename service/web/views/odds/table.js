// The odds as a table that sorts and filters.
import { fill, h } from '../../lib/dom.js';
import { counted, percent, rounded, whole } from '../../lib/format.js';
import { bound } from '../../lib/ui/controls.js';
/** @import { Child } from '../../lib/dom.js' */
/** @import { State } from '../../lib/state.js' */
/** @import { Row } from './rows.js' */

const MAX_ROWS = 400;

/** @type {Record<string, {label: string, cell: (row: Row) => Child[], compare: (a: Row, b: Row) => number}>} */
const COLUMNS = {
  name: { label: 'Item', cell: (row) => [row.label()], compare: (a, b) => a.name.localeCompare(b.name) },
  chance: {
    label: 'Chance',
    cell: (row) => [percent(row.chance), h('small', { title: row.fraction }, row.fraction)],
    compare: (a, b) => a.chance - b.chance,
  },
  one_in: { label: 'One in', cell: (row) => [rounded(1 / row.chance)], compare: (a, b) => b.chance - a.chance },
  expected: { label: 'Expected', cell: ({ expected }) => [expected === undefined ? '…' : rounded(expected)], compare: (a, b) => (a.expected ?? 0) - (b.expected ?? 0) },
  rolled: { label: 'Rolled', cell: ({ rolled }) => [rolled === undefined ? '…' : whole(rolled)], compare: (a, b) => (a.rolled ?? 0) - (b.rolled ?? 0) },
};

/** The setting `sort` is a column's name, with `-` first for descending. `find` is part of an item's name. */
export class OddsTable {
  /** @type {Row[][]} */
  #lists = [];
  #body = h('tbody');
  #count = h('span', { class: 'muted', role: 'status' });
  #state;
  #owner;

  /**
   * @param {State} state
   * @param {object} owner
   * @param {(rows: Row[] | undefined) => void} owner.onShown Gets the rows that match, in order.
   * @param {(row: Row) => string} owner.linkOf Where to learn more of a drop.
   */
  constructor(state, owner) {
    this.#state = state;
    this.#owner = owner;
    const find = h('input', { type: 'search', placeholder: 'Find an item', 'aria-label': 'Find an item' });
    this.element = h('div', { class: 'stack' },
      h('div', { class: 'row' }, bound(state, 'find', find), this.#count),
      h('div', { class: 'table-scroll', tabindex: 0, role: 'group', 'aria-label': 'Table of odds' },
        h('table', { class: 'figures' }, h('thead', {}, h('tr', {}, Object.keys(COLUMNS).map((name) => this.#header(name)), h('th', { 'aria-label': 'Sources' }))), this.#body)));
    state.watch(['sort', 'find'], () => this.#draw());
  }

  /** @param {Row[][]} lists The first that has a match for `find` is shown. With none, the table is emptied. */
  show(lists) {
    this.#lists = lists;
    this.#draw();
  }

  /** @param {string} name */
  #header(name) {
    const [first, second] = name === 'name' ? [name, `-${name}`] : [`-${name}`, name];
    const onclick = () => this.#state.set({ sort: this.#state.get('sort') === first ? second : first });
    const cell = h('th', { scope: 'col' }, h('button', { onclick }, COLUMNS[name].label));
    this.#state.watch(['sort'], () => {
      const sort = this.#state.get('sort');
      cell.ariaSort = sort === name ? 'ascending' : sort === `-${name}` ? 'descending' : null;
    });
    return cell;
  }

  #draw() {
    const sort = this.#state.get('sort');
    const name = sort.replace(/^-/, '');
    const { compare } = COLUMNS[Object.hasOwn(COLUMNS, name) ? name : 'chance'];
    const wanted = this.#state.get('find').toLowerCase();
    const matches = this.#lists.map((list) => list.filter((row) => row.name.toLowerCase().includes(wanted)));
    const rows = (matches.find((list) => list.length) ?? []).sort(sort === name ? compare : (a, b) => compare(b, a));
    fill(this.#body, rows.slice(0, MAX_ROWS).map((row) =>
      h('tr', {}, Object.values(COLUMNS).map(({ cell }) => h('td', {}, cell(row))),
        h('td', {}, h('a', { href: this.#owner.linkOf(row), 'aria-label': `Where does ${row.name} drop best?` }, 'Where?')))));
    const hasRows = this.#lists.length > 0;
    fill(this.#count, hasRows && (rows.length > MAX_ROWS ? `${MAX_ROWS} of ` : '') + counted(rows.length, 'row'));
    this.#owner.onShown(hasRows ? rows : undefined);
  }
}
