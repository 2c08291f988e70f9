// The keyed dungeon on one core, against the plain SVGs of the same floors.
import { program, ratio } from './support/measure.js';

export default async function () {
  for (const style of ['rogue', 'prefab', 'cave']) {
    const time = (form) => () => 1e6 / program('keyed_speed', style, form);
    await ratio(`Keyed ${style} dungeon of 3 floors, the time of its HTML against its SVGs`,
      { atMost: 2, unit: 'µs' }, time('html'), time('svg'));
  }
}
