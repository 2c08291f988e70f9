// Dropped items, as text and as elements.
import { h } from '../dom.js';
import { whole } from '../format.js';
/** @import { Drop, Item, Kill, LootPack, Stat } from '../api/types.js' */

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

/** @param {Drop} drop A row of odds. */
export const dropName = ({ base, quality, name }) => name ?? (quality ? `${base} (${quality})` : base);

/** @param {Kill} kill */
export const sourceOf = (kill) => kill.monster ?? kill.banner ?? kill.class ?? '';

/**
 * @param {Stat[]} stats
 * @returns {string[]}
 */
const statLines = (stats = []) => stats.flatMap(({ stat, value, stats: more }) => [...stat ? [`${stat} ${value}`] : [], ...statLines(more)]);

/**
 * All that its card says of an item, as text.
 * @param {Item} item
 */
export function itemFacts({ name, base, damage, defense, stats, affixes }) {
  return [
    base && !name.includes(base) && base,
    damage && `Damage ${damage.min}–${damage.max}`,
    defense !== undefined && `Defense ${defense}`,
    ...statLines(stats), ...statLines(affixes),
  ].filter(Boolean).join(' · ');
}

/**
 * An entry of a `kill-list`.
 * @param {Kill} kill
 * @param {LootPack | undefined} pack
 * @param {{number?: number, href?: string}} [options]
 */
export function killEntry(kill, pack, { number = kill.index, href } = {}) {
  const marks = [kill.featured && 'featured', kill.tier, kill.pity && 'pity', `#${number}`].filter(Boolean);
  return h('li', {},
    h('h3', {}, href ? h('a', { href }, sourceOf(kill)) : sourceOf(kill), h('span', { class: 'muted' }, marks.join(' · '))),
    kill.items.length ? kill.items.map((item) => itemLabel(item, pack)) : h('span', { class: 'item muted' }, 'Nothing'));
}

/** @param {[string, number | string][]} counters */
export const counterList = (counters) =>
  h('ul', { class: 'chips counters', 'aria-label': 'Counters' }, counters.map(([name, count]) => h('li', {}, `${name} `, h('b', {}, count))));
