// A dungeon in words: a line of totals, and the key that says what each room holds.
import { h } from '../../lib/dom.js';
import { capitalised, counted } from '../../lib/format.js';
import { itemLabel } from '../../lib/loot/items.js';
/** @import { Dungeon, Entity, LootPack } from '../../lib/api/types.js' */

const MAX_ROOMS_LISTED = 120;

/** @param {Dungeon} dungeon */
export function summary({ width, height, rooms, entities }) {
  const count = (/** @type {string} */ kind) => counted(entities.filter((entity) => entity.kind === kind).length, kind);
  const parts = [counted(rooms.filter((room) => !room.cap).length, 'room'), count('monster'), count('chest'), count('trap')];
  return [`${width} × ${height}`, ...parts].join(' · ');
}

/** @param {Entity} entity */
function entityName({ kind, name, type, lock }) {
  return capitalised(name ?? [type ?? lock, kind].filter(Boolean).join(' '));
}

/** @param {Entity} entity */
const isNotable = ({ kind, items }) => kind !== 'light' && (kind !== 'furniture' || Boolean(items?.length));

/**
 * Each room of the floor that holds something, under the number that the picture gives it.
 * @param {Dungeon} dungeon
 * @param {number} floor
 * @param {LootPack | undefined} pack
 */
export function roomKey({ rooms, entities }, floor, pack) {
  const notable = entities.filter((entity) => entity.z === floor && isNotable(entity));
  const held = new Set(notable.map((entity) => entity.room));
  if (!held.size) return h('p', { class: 'muted' }, 'Nothing but dust.');
  const listed = rooms.filter((room) => held.has(room.id)).slice(0, MAX_ROOMS_LISTED);
  return h('ul', { class: 'room-key' },
    listed.map((room) => h('li', {},
      h('h3', {}, !room.template && 'Room', h('b', {}, room.id), capitalised(room.template ?? ''), room.hidden && h('em', {}, 'hidden')),
      notable.filter((entity) => entity.room === room.id).map((entity) =>
        h('p', {}, h('strong', {}, entityName(entity)), entity.items?.map((item) => itemLabel(item, pack)))))),
    held.size > listed.length && h('li', { class: 'muted' }, `The JSON has ${counted(held.size - listed.length, 'more room')}.`));
}
