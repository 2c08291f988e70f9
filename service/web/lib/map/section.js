// What other views share with the Map view: its heading, and the world that it opens on.
import { heading, tabs } from '../ui/layout.js';
/** @import { State } from '../state.js' */

export const worldDefaults = { seed: '43', preset: 'continents', scale: '1', sea_level: '', tileset: 'blob' };

/**
 * @param {State} state
 * @param {string} view
 * @param {string} blurb
 */
export function mapHeading(state, view, blurb) {
  return heading('Map', blurb, tabs(state, view, { map: 'Explore', paint: 'Paint' }, ['tileset']));
}
