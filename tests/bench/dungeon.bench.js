// The generators on one core. Ours also place doors, monsters and loot; rot-js makes tiles alone.
import { figure, pinned, program, ratio } from './support/measure.js';

const ours = (...words) => () => program('dungeon_speed', ...words);
const rot = (style) => () => pinned(process.execPath, 'tests/bench/rot_speed.js', style);

export default async function () {
  const unit = 'dungeons/s';
  await ratio('Rogue, 100 x 25, against Rogue of rot-js', { atLeast: 5, unit }, ours('rogue'), rot('rogue'));
  await ratio('Cave, 100 x 25, against Cellular and connect of rot-js', { atLeast: 50, unit },
    ours('cave'), rot('cave'));
  await ratio('Prefab, the time of 1,000 rooms against 100', { atMost: 15, unit },
    ours('prefab', 100), ours('prefab', 1000));
  for (const [style, atMost] of [['rogue', 8], ['cave', 4], ['prefab', 4]]) {
    await ratio(`The time of the latest version against version 1, ${style}`, { atMost, unit },
      ours(style), ours(style, 'latest'));
  }
  await figure('The default dungeon with its JSON, in the core', { unit: 'µs' },
    () => 1e6 / ours('rogue', 'json')());
}
