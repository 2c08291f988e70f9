// The generators against the latest release's, on requests that both understand.
import { programAgainstRelease, serverAgainstRelease } from './support/release.js';

export default async function () {
  for (const target of ['/loot', '/dungeon', '/map?width=32&height=32']) {
    await serverAgainstRelease(`\`${target}\``, () => ['--store', 'memory'], () => ({ target }));
  }
  await programAgainstRelease('Simulation, default pack', 'kills/s', 'loot_speed', 'simulate', 'data/loot/default');
  await programAgainstRelease('Cave dungeons', 'dungeons/s', 'dungeon_speed', 'cave');
  await programAgainstRelease('Prefab dungeons of 100 rooms', 'dungeons/s', 'dungeon_speed', 'prefab', 100);
  await programAgainstRelease('A 256 x 256 window', 'cells/s', 'terrain_speed', 'window', 256);
  await programAgainstRelease('Adventure commands inside the engine', 'a second', 'stag_speed', 'commands');
}
