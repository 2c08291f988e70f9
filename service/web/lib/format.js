// Numbers and names, as people read them.

const LOCALE = 'en';

/** @param {number} value */
export const whole = (value) => value.toLocaleString(LOCALE, { maximumFractionDigits: 0 });

/**
 * Whole when large, and to four digits when small.
 * @param {number} value
 */
export const rounded = (value) =>
  (value >= 1000 ? whole(value) : value.toLocaleString(LOCALE, { maximumSignificantDigits: 4 }));

/**
 * It reads 100% only when certain.
 * @param {number} chance
 */
export const percent = (chance) => `${rounded(100 * (chance < 1 ? Math.min(chance, 0.9999) : chance))}%`;

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * An adventure's one-word name, such as `old_well`, as a heading.
 * @param {string} name
 */
export const displayName = (name) => capitalised(name.replace(/[-_]/g, ' '));

const MOODS = 'amber ashen bitter brass drowned gilded hollow iron mossy pale rusty salt silent thorny wild'.split(' ');
const THINGS = 'anvil barrow candle crow ember fen gate heron lantern moth oak raven spire toad well'.split(' ');

/** A seed that is easy to say aloud. */
export function randomSeed() {
  const below = (/** @type {number} */ limit) => Math.floor(Math.random() * limit);
  return `${MOODS[below(MOODS.length)]}-${THINGS[below(THINGS.length)]}-${below(1000)}`;
}

/**
 * The server ignores case in a name, and reads `_` as a space.
 * @param {string} name
 */
export const foldName = (name) => name.replaceAll('_', ' ').toLowerCase();
