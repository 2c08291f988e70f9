// What the Fight and Odds views share: the settings of a kill (monster, party, magic find), and the heading.
import { menu, slider, when } from '../ui/controls.js';
import { heading, tabs } from '../ui/layout.js';
/** @import { LootPack } from '../api/types.js' */
/** @import { Choice } from '../ui/controls.js' */
/** @import { Context } from '../view.js' */

export const killDefaults = {
  seed: '19', pack: 'default', monster: 'strongest', players: '1', magic_find: '0', difficulty: '', rank: '', area: '',
};

/**
 * The parameters that choose a kill. The monster `strongest` stands for the pack's last, so that any
 * pack opens on something worth seeing.
 * @param {Context} context
 */
export function killQuery({ state, catalog }) {
  const query = state.pick('pack', 'monster', 'players', 'magic_find', 'difficulty', 'rank', 'area');
  if (query.monster === killDefaults.monster) query.monster = catalog.lootPack(query.pack)?.monsters.at(-1)?.name ?? '';
  return query;
}

/**
 * @param {Context} context
 * @param {string} view
 * @param {string} blurb
 */
export function lootHeading({ state }, view, blurb) {
  return heading('Loot', blurb, tabs(state, view, { loot: 'Fight', odds: 'Odds' }, Object.keys(killDefaults)));
}

/**
 * @param {LootPack['monsters']} monsters
 * @returns {Choice[]}
 */
function monsterChoices(monsters) {
  return monsters.map(({ name, level, boss }, i) =>
    [i === monsters.length - 1 ? killDefaults.monster : name, `${name} · ${level}${boss ? ' ★' : ''}`]);
}

/** @param {Context} context */
export function killControls({ state, catalog }) {
  const pack = () => catalog.lootPack(state.get('pack'));
  const packMenu = menu(state, 'pack', 'Pack', () => catalog.packNames('loot'));
  packMenu.addEventListener('input', () => state.set({ monster: killDefaults.monster, difficulty: '', rank: '', area: '' }));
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
