// What the views of maps share: their heading, and the settings of the world.
import { capitalised } from '../format.js';
import { menu, seedField, slider, versionField } from '../ui/controls.js';
import { heading, tabs } from '../ui/layout.js';
/** @import { State } from '../state.js' */
/** @import { Context } from '../view.js' */

export const worldDefaults = { seed: '43', version: '', preset: 'continents', scale: '1', sea_level: '' };
export const usualTileset = 'blob';

/** @type {Record<string, number>} What each preset has when `sea_level` is left out. */
const SEA_LEVELS = { continents: 0.5, islands: 0.74, highlands: 0.18, desert: 0.25, arctic: 0.5, tropics: 0.55 };

/**
 * @param {State} state
 * @param {string} view
 * @param {string} blurb
 */
export function mapHeading(state, view, blurb) {
  const world = [...Object.keys(worldDefaults), 'x', 'y'];
  const shared = (/** @type {string} */ other) => ([view, other].includes('paint') ? [] : world).concat([view, other].includes('atlas') ? [] : 'tileset');
  return heading('Map', blurb, tabs(state, view, { map: 'Explore', atlas: 'Atlas', paint: 'Paint' }, shared));
}

/** @param {Context} context */
export function worldControls(context) {
  const { state, catalog } = context;
  const presets = menu(state, 'preset', 'World', () => catalog.choices('/map', 'preset').map((preset) => [preset, capitalised(preset)]));
  presets.select.addEventListener('input', () => state.set({ sea_level: '' }));
  return [
    seedField(state),
    presets,
    slider(state, 'scale', 'Scale', { min: 0.25, max: 4, step: 0.25, unit: '×' }),
    slider(state, 'sea_level', 'Sea level', { min: 0, max: 1, step: 0.01, usual: () => SEA_LEVELS[state.get('preset')] ?? 0.5 }),
    versionField(context, '/map'),
  ];
}
