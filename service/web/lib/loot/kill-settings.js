// What the views of loot share: the settings of a kill, and the heading.
import { h } from '../dom.js';
import { menu, slider, textField, versionField, when } from '../ui/controls.js';
import { heading, tabs } from '../ui/layout.js';
import { contextControls } from './context-controls.js';
/** @import { LootPack } from '../api/types.js' */
/** @import { Choice } from '../ui/controls.js' */
/** @import { Context } from '../view.js' */

/** These make sense in one pack only. */
const ofPack = {
  monster: 'strongest', banner: '', class: '', counters: '', misses: '', context: '', exclude: '', difficulty: '', rank: '', area: '',
};
const selectors = { pack: 'default', players: '1', party: '', level: '', magic_find: '0', ...ofPack };
export const killDefaults = { seed: '19', version: '', ...selectors };

/**
 * The parameters that choose a kill. The monster `strongest` stands for the pack's last, so that any
 * pack opens on something worth seeing.
 * @param {Context} context
 */
export function killQuery({ state, catalog }) {
  const query = state.pick('version', ...Object.keys(selectors));
  if (query.monster === killDefaults.monster) {
    const pack = catalog.lootPack(query.pack);
    query.monster = query.class || query.banner ? '' : pack?.monsters.at(-1)?.name ?? '';
    if (!query.monster && !query.class) query.banner ||= pack?.banners?.[0]?.name ?? '';
  }
  return { ...query, ...state.extras };
}

/**
 * @param {Context} context
 * @param {string} view
 * @param {string} blurb
 */
export function lootHeading({ state }, view, blurb) {
  const labels = { loot: 'Fight', odds: 'Odds', forecast: 'Forecast', ledger: 'Ledger' };
  return heading('Loot', blurb, tabs(state, view, labels, Object.keys(killDefaults)));
}

/**
 * @param {LootPack['monsters']} monsters
 * @returns {Choice[]}
 */
function monsterChoices(monsters) {
  return monsters.map(({ name, level, boss }, i) =>
    [i === monsters.length - 1 ? killDefaults.monster : name, `${name} · ${level}${boss ? ' ★' : ''}`]);
}

/**
 * @param {Context} context
 * @param {{hasCounters?: boolean}} [options] A ledger keeps its own counters.
 */
export function killControls(context, { hasCounters = true } = {}) {
  const { state, catalog } = context;
  const pack = () => catalog.lootPack(state.get('pack'));
  const isBanner = () => Boolean(killQuery(context).banner);
  const packMenu = menu(state, 'pack', 'Pack', () => catalog.packNames('loot'));
  packMenu.select.addEventListener('input', () => state.set(ofPack));
  const bannerMenu = menu(state, 'banner', 'Banner', () => [['', 'None: fight instead'], ...pack()?.banners?.map(({ name }) => name) ?? []]);
  bannerMenu.select.addEventListener('input', () => state.set({ monster: killDefaults.monster, class: '', counters: '', misses: '' }));
  const classField = textField(state, 'class', 'Treasure class', { placeholder: 'Such as a shop or a chest' });
  classField.addEventListener('input', () => state.set({ monster: killDefaults.monster, banner: '' }));
  const rare = ['class', 'level', 'party', 'exclude'];
  return [
    packMenu,
    ...when(state, () => Boolean(pack()?.banners?.length || state.get('banner')), bannerMenu),
    ...when(state, () => !isBanner() && !state.get('class'),
      menu(state, 'monster', 'Monster', () => [['', 'Any, at random'], ...monsterChoices(pack()?.monsters ?? [])])),
    ...when(state, () => Boolean(pack()?.difficulties.length),
      menu(state, 'difficulty', 'Difficulty', () => [['', 'usual'], ...pack()?.difficulties ?? []]),
      menu(state, 'rank', 'Rank', () => [['', 'usual'], ...catalog.choices('/loot', 'rank')]),
      menu(state, 'area', 'Area', () => [['', 'usual'], ...pack()?.areas ?? []])),
    contextControls(state, 'pack', pack),
    slider(state, 'magic_find', 'Magic find', { min: 0, max: 1000, step: 25, unit: '%' }),
    slider(state, 'players', 'Players', { min: 1, max: 8 }),
    ...when(state, () => hasCounters && Boolean(state.get('misses') || (pack()?.pity && !isBanner())),
      textField(state, 'misses', 'Pity counter', { type: 'number', min: 0, placeholder: 'Off; 0 turns pity on' })),
    ...when(state, () => hasCounters && Boolean(state.get('counters') || isBanner()),
      textField(state, 'counters', 'Counters', { class: 'mono', placeholder: 'All 0' })),
    h('details', { class: 'more', open: Object.keys(state.nonDefault(rare)).length > 0 }, h('summary', {}, 'More'),
      h('div', { class: 'stack' },
        classField,
        textField(state, 'level', 'Level', { type: 'number', min: 0, placeholder: 'Its own' }),
        textField(state, 'party', 'In the party', { type: 'number', min: 1, max: 8, placeholder: '1' }),
        textField(state, 'exclude', 'Already owned', { placeholder: 'Items, with commas between' }))),
    versionField(context, '/loot'),
  ];
}
