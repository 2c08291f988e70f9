// The Dungeon view.
import { urlOf } from '../../lib/api/client.js';
import { h } from '../../lib/dom.js';
import { DungeonPreview } from '../../lib/dungeon/preview.js';
import { contentControls, contentDefaults, dungeonHeading, kitMenu, sharedDefaults } from '../../lib/dungeon/settings.js';
import { capitalised, displayName } from '../../lib/format.js';
import { menu, seedField, segments, slider, when } from '../../lib/ui/controls.js';
import { panel, sidebarLayout } from '../../lib/ui/layout.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { showRoomKey } from './room-key.js';
/** @import { Choice } from '../../lib/ui/controls.js' */
/** @import { State } from '../../lib/state.js' */
/** @import { Context } from '../../lib/view.js' */

export const title = 'Dungeon';
export const section = 'dungeon';
export const route = '/dungeon';
export const defaults = { ...sharedDefaults, style: 'prefab', flow_name: '', rooms: '20', width: '80', height: '45', floors: '2', locks: '2' };

/**
 * The settings that apply to the style. A flow has its own rooms, floors and locks.
 * @param {State} state
 */
function shapeSettings(state) {
  const style = state.get('style');
  if (style === 'prefab') return state.get('flow_name') ? ['kit', 'flow_name'] : ['kit', 'rooms', 'floors', 'locks'];
  return ['width', 'height', 'floors', ...style === 'cave' && state.number('version') < 2 ? [] : ['locks']];
}

/** @param {Context} context */
function shapeControls(context) {
  const { state, catalog } = context;
  const flowsOf = (/** @type {string} */ kit) => catalog.packs.rooms.filter(({ name }) => !kit || name === kit)
    .flatMap(({ name, flows = [] }) => flows.map((flow) => ({ kit: name, flow: flow.name })));
  const flows = menu(state, 'flow_name', 'Flow', () =>
    [['', 'None: grow freely'], ...flowsOf(state.get('kit')).map(({ flow }) => /** @type {Choice} */ ([flow, displayName(flow)]))]);
  flows.select.addEventListener('input', () =>
    state.set({ kit: flowsOf(state.get('kit')).find(({ flow }) => flow === state.get('flow_name'))?.kit ?? state.get('kit') }));
  const kits = kitMenu(context);
  kits.select.addEventListener('input', () => state.set({ flow_name: '' }));
  return Object.entries({
    kit: kits,
    flow_name: flows,
    rooms: slider(state, 'rooms', 'Rooms', { min: 4, max: 120 }),
    width: slider(state, 'width', 'Width', { min: 30, max: 200, usual: () => 80 }),
    height: slider(state, 'height', 'Height', { min: 20, max: 120, usual: () => 25 }),
    floors: slider(state, 'floors', 'Floors', { min: 1, max: 6 }),
    locks: slider(state, 'locks', 'Locked doors', { min: 0, max: 8 }),
  }).flatMap(([name, control]) => when(state,
    () => shapeSettings(state).includes(name === 'flow_name' ? 'kit' : name) && (name !== 'flow_name' || flows.select.length > 1), control));
}

/** @param {Context} context */
export function mount(context) {
  const { state, catalog } = context;
  const snippet = new Snippet();
  const key = h('div');
  const keyedPage = h('a', { class: 'link', target: '_blank' }, 'Open the keyed page: every floor, with rumours and wandering monsters, ready to print');
  const preview = new DungeonPreview(context, {
    element: key,
    show: (dungeon, floor) => showRoomKey(key, dungeon, floor, catalog.lootPack(state.get('loot') || 'default')),
  });
  const call = (more = {}) =>
    catalog.get(route, { ...state.pick(...Object.keys(contentDefaults), 'style', ...shapeSettings(state)), ...state.extras, ...more });

  state.watch([], () => {
    snippet.show(call(state.pick('view')));
    keyedPage.href = urlOf(call({ ...state.pick('view', 'theme'), format: 'html' }));
    preview.show(call);
  });
  state.watch(Object.keys(defaults).filter((name) => name !== 'view'), () => preview.resetZoom());

  return sidebarLayout({
    heading: dungeonHeading(context, 'dungeon', 'Every room can be reached, and every key lies before its lock.'),
    controls: [
      seedField(state),
      segments(state, 'style', 'Style', catalog.choices(route, 'style').map((style) => [style, capitalised(style)])),
      shapeControls(context),
      contentControls(context),
      preview.downloads.element,
    ],
    result: [preview.element],
    snippet,
    below: panel('On this floor', keyedPage, key),
  });
}
