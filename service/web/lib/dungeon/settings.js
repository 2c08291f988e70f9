// What the views of dungeons share: who lives there, how it is drawn, and the heading.
import { h } from '../dom.js';
import { capitalised } from '../format.js';
import { contextControls } from '../loot/context-controls.js';
import { menu, segments, textField, versionField } from '../ui/controls.js';
import { heading, tabs } from '../ui/layout.js';
import { previewDefaults } from './preview.js';
/** @import { Choice } from '../ui/controls.js' */
/** @import { Context } from '../view.js' */

export const contentDefaults = {
  seed: '6', version: '', loot: '', min_level: '', max_level: '', boss: '', monster_types: '', context: '', title: '',
};

/**
 * @param {Context} context
 * @param {string} view
 * @param {string} blurb
 */
export function dungeonHeading({ state }, view, blurb) {
  return heading('Dungeon', blurb, tabs(state, view, { dungeon: 'Generate', flow: 'Plan' }, [...Object.keys(contentDefaults), 'kit', 'theme']));
}

/** @param {Context} context */
export const kitMenu = ({ state, catalog }) => menu(state, 'kit', 'Kit of rooms', () => [['', 'The version’s own'], ...catalog.packNames('rooms')]);

/** @param {Context} context */
export function contentControls(context) {
  const { state, catalog } = context;
  const pack = () => catalog.lootPack(state.get('loot') || 'default');
  const packMenu = menu(state, 'loot', 'Loot pack', () => [['', 'The version’s own'], ...catalog.packNames('loot')]);
  packMenu.select.addEventListener('input', () => state.set({ min_level: '', max_level: '', boss: '', monster_types: '', context: '' }));
  const level = { type: 'number', min: 0, placeholder: 'Usual' };
  /** @returns {Choice[]} */
  const bosses = () => [['', 'As usual'], ['auto', 'The strongest that fits'], ['none', 'None'],
    ...pack()?.monsters.map(({ name, level: at, boss }) => /** @type {Choice} */ ([name, `${name} · ${at}${boss ? ' ★' : ''}`])) ?? []];
  const rare = ['loot', 'monster_types', 'context', 'title', 'theme'];
  return [
    h('div', { class: 'row' }, textField(state, 'min_level', 'From level', level), textField(state, 'max_level', 'To level', level)),
    menu(state, 'boss', 'Boss', bosses),
    versionField(context, '/dungeon'),
    h('details', { class: 'more', open: Object.keys(state.nonDefault(rare)).length > 0 }, h('summary', {}, 'More'),
      h('div', { class: 'stack' },
        textField(state, 'title', 'Title'),
        segments(state, 'theme', 'Theme', catalog.choices('/dungeon', 'theme').map((theme) => [theme, capitalised(theme)])),
        packMenu,
        textField(state, 'monster_types', 'Monster types', { placeholder: 'Any; or such as undead, beast' }),
        contextControls(state, 'loot', pack))),
  ];
}

export const sharedDefaults = { ...contentDefaults, ...previewDefaults, kit: '' };
