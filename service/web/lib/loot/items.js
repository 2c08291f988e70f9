// Dropped items, as text and as elements.
import { h } from '../dom.js';
import { whole } from '../format.js';
/** @import { Item, LootPack } from '../api/types.js' */

/** @param {Item} item */
export const itemName = ({ name, quantity = 1 }) => (quantity > 1 ? `${name} × ${whole(quantity)}` : name);

/**
 * An item's name, in the colour of its quality.
 * @param {Item} item
 * @param {LootPack | undefined} pack
 */
export function itemLabel(item, pack) {
  const color = pack?.qualities.find(({ name }) => name === item.quality)?.color;
  return h('span', { class: color ? 'item has-quality' : 'item', '--quality': color, title: item.quality }, itemName(item));
}
