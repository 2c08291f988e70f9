// The key: what each room of a floor is, and what it holds.
import { fill, h } from '../../lib/dom.js';
import { capitalised, counted } from '../../lib/format.js';
import { itemLabel } from '../../lib/loot/items.js';
/** @import { Dungeon, Entity, LootPack } from '../../lib/api/types.js' */

const MAX_ROOMS_LISTED = 120;

/** @param {Entity} entity */
function entityName({ kind, name, type, lock, boss }) {
  return capitalised(name ?? [type ?? lock, kind].filter(Boolean).join(' ')) + (boss ? ' ★ boss' : '');
}

/** @param {Entity} entity */
const isNotable = ({ kind, items }) => kind !== 'light' && (kind !== 'furniture' || Boolean(items?.length));

/**
 * Each room is under the number that the picture gives it.
 * @param {HTMLElement} element
 * @param {Dungeon} dungeon
 * @param {number} floor
 * @param {LootPack | undefined} pack
 */
export function showRoomKey(element, { rooms, entities }, floor, pack) {
  const held = Map.groupBy(entities.filter((entity) => entity.z === floor && isNotable(entity)), (entity) => entity.room);
  const all = rooms.filter((room) => held.has(room.id) || (room.z === floor && !room.cap));
  fill(element, h('ul', { class: 'room-key' },
    all.slice(0, MAX_ROOMS_LISTED).map((room) => h('li', {},
      h('h3', {}, h('b', {}, room.id), capitalised(room.name ?? room.template ?? 'Room'), room.hidden && h('em', {}, 'hidden')),
      room.description && h('p', { class: 'read-aloud' }, room.description),
      held.get(room.id)?.map((entity) =>
        h('p', {}, h('strong', {}, entityName(entity)), entity.items?.map((item) => itemLabel(item, pack)))))),
    all.length > MAX_ROOMS_LISTED && h('li', { class: 'muted' }, `The keyed page has ${counted(all.length - MAX_ROOMS_LISTED, 'more room')}.`)));
}
