// What the Fight and Odds views share: who is slain, and by whom.
import { menu, slider, when } from '../ui/controls.js';
import { h } from '../dom.js';
import { heading, tabs } from '../ui/layout.js';
import { whole } from '../format.js';
/** @import { Choice } from '../ui/controls.js' */
/** @import { Context } from '../../main.js' */
/** @import { Item, LootPack } from '../api/types.js' */

export const huntDefaults = {
  seed: '19', pack: 'default', monster: 'strongest', players: '1', magic_find: '0', difficulty: '', rank: '', area: '',
};

/**
 * The parameters that choose a kill. The monster `strongest` stands for the pack's last, so that any
 * pack opens on something worth seeing.
 * @param {Context} context
 */
export function huntQuery({ state, catalog }) {
  const query = state.pick('pack', 'monster', 'players', 'magic_find', 'difficulty', 'rank', 'area');
  if (query.monster === huntDefaults.monster) query.monster = catalog.lootPack(query.pack)?.monsters.at(-1)?.name ?? '';
  return query;
}

/**
 * @param {Context} context
 * @param {string} view
 * @param {string} blurb
 */
export function huntHeading({ state }, view, blurb) {
  return heading('Loot', blurb, tabs(state, view, { loot: 'Fight', odds: 'Odds' }, Object.keys(huntDefaults)));
}

/**
 * @param {LootPack['monsters']} monsters
 * @returns {Choice[]}
 */
function monsterChoices(monsters) {
  return monsters.map(({ name, level, boss }, i) =>
    [i === monsters.length - 1 ? huntDefaults.monster : name, `${name} · ${level}${boss ? ' ★' : ''}`]);
}

/** @param {Context} context */
export function huntControls({ state, catalog }) {
  const pack = () => catalog.lootPack(state.get('pack'));
  const packMenu = menu(state, 'pack', 'Pack', () => catalog.packNames('loot'));
  packMenu.addEventListener('input', () => state.set({ monster: huntDefaults.monster, difficulty: '', rank: '', area: '' }));
  return [
    packMenu,
    menu(state, 'monster', 'Monster', () => [['', 'Any, at random'], ...monsterChoices(pack()?.monsters ?? [])]),
    ...when(state, () => Boolean(pack()?.difficulties.length),
      menu(state, 'difficulty', 'Difficulty', () => [['', 'usual'], ...pack()?.difficulties ?? []]),
      menu(state, 'rank', 'Rank', () => [['', 'usual'], ...catalog.choices('/loot', 'rank')]),
      menu(state, 'area', 'Area', () => [['', 'usual'], ...pack()?.areas ?? []])),
    slider(state, 'magic_find', 'Magic find', { min: 0, max: 1000, step: 25, unit: '%' }),
    slider(state, 'players', 'Players', { min: 1, max: 8 }),
  ];
}

/** @param {Item} item */
export const itemName = ({ name, quantity = 1 }) => (quantity > 1 ? `${name} × ${whole(quantity)}` : name);

/**
 * An item's name, in the colour of its quality.
 * @param {Item} item
 * @param {LootPack | undefined} pack
 */
export function itemLabel(item, pack) {
  const color = pack?.qualities.find(({ name }) => name === item.quality)?.color;
  return h('span', { class: color ? 'item fine' : 'item', '--quality': color, title: item.quality }, itemName(item));
}
