// The chance of having a drop by each kill, as a rising curve.
import { h, svg } from '../../lib/dom.js';
import { percent, whole } from '../../lib/format.js';
/** @import { Forecast } from '../../lib/api/types.js' */

const MAX_POINTS = 600;

/**
 * The curve is stretched to its box, and the words round it are ordinary text, so they are never small.
 * @param {Forecast} forecast
 * @param {string} noun Kill or pull.
 */
export function forecastChart({ within, median, p90, sure }, noun) {
  const count = within.length;
  const stride = Math.ceil(count / MAX_POINTS);
  const points = within.flatMap((chance, i) => (i % stride && i < count - 1 ? [] : `${100 * (i + 1) / count},${100 - 100 * chance}`));
  const say = (/** @type {number} */ kill) => `${percent(within[kill - 1])} by ${noun} ${whole(kill)}`;
  const shownFirst = Math.min(median ?? count, count);
  const readout = h('figcaption', {}, say(shownFirst));
  const cursor = h('i', { class: 'cursor-line', '--at': shownFirst / count });
  const onpointermove = (/** @type {PointerEvent} */ event) => {
    const box = plot.getBoundingClientRect();
    const kill = Math.max(1, Math.min(count, Math.round(count * (event.clientX - box.left) / box.width)));
    readout.textContent = say(kill);
    cursor.style.setProperty('--at', String(kill / count));
  };
  const marks = [median, p90, sure].flatMap((kill) => (kill && kill <= count
    ? h('i', { class: 'mark', title: say(kill), '--at': kill / count, '--chance': within[kill - 1] }) : []));
  /** @type {HTMLElement} */
  const plot = h('div', { class: 'plot', role: 'img', 'aria-label': `The chance rises to ${say(count)}`, onpointermove },
    svg('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
      svg('path', { class: 'area', d: `M0,100L${points.join('L')}V100Z` }),
      svg('path', { class: 'curve', d: `M0,100L${points.join('L')}` })),
    cursor, marks);
  const quarters = [0, 1, 2, 3, 4];
  return h('figure', { class: 'forecast-chart' }, readout,
    h('div', { class: 'chances', 'aria-hidden': 'true' }, quarters.map((i) => h('span', {}, `${25 * i}%`))),
    plot,
    h('div', { class: 'axis', 'aria-hidden': 'true' }, quarters.map((i) => h('span', {}, whole(count * i / 4)))));
}
