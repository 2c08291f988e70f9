// A pair of bars for each drop: how many the odds expect, and how many were rolled.
import { h } from '../../lib/dom.js';
import { rounded, whole } from '../../lib/format.js';
/** @import { Row } from './rows.js' */

const MAX_BARS = 14;

/**
 * The least round number of which four steps reach the largest value.
 * @param {number} largest
 */
function axisStep(largest) {
  const power = 10 ** Math.floor(Math.log10(largest / 4));
  return power * ([1, 1.5, 2, 2.5, 3, 4, 5, 7.5].find((factor) => 4 * factor * power >= largest) ?? 10);
}

/** @param {Row[]} all Only the first few are drawn. */
export function oddsChart(all) {
  if (all.some(({ rolled }) => rolled === undefined)) return h('p', { class: 'muted' }, 'The dice are still rolling.');
  const rows = all.slice(0, MAX_BARS).map(({ expected = 0, rolled = 0, ...rest }) => ({ expected, rolled, ...rest }));
  if (!rows.length) return h('p', { class: 'muted' }, 'No drop matches.');
  const step = axisStep(Math.max(...rows.flatMap(({ expected, rolled }) => [expected, rolled])));
  const tick = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
  const bar = (/** @type {string} */ kind, /** @type {number} */ value) => h('i', { class: kind, '--share': value / (4 * step) });
  return h('figure', { class: 'chart' },
    h('figcaption', {}, h('span', { class: 'expected' }, 'Expected'), h('span', { class: 'rolled' }, 'Rolled')),
    rows.map(({ name, label, expected, rolled }) => {
      const summary = `${name}: ${rounded(expected)} expected, ${whole(rolled)} rolled`;
      return h('div', { class: 'pair', role: 'img', 'aria-label': summary, title: summary },
        label(), h('div', { class: 'bars' }, bar('expected', expected), bar('rolled', rolled)));
    }),
    h('div', { class: 'pair', 'aria-hidden': 'true' },
      h('span', { class: 'muted' }, 'Drops'),
      h('div', { class: 'axis' }, [0, 1, 2, 3, 4].map((i) => h('span', {}, tick.format(i * step))))));
}
