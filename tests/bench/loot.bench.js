// The loot engine alone, by CPU time.
import path from 'node:path';
import { outsideData } from '../support/program.js';
import { figure, program, skipped } from './support/measure.js';

export default async function () {
  await figure('One default kill, rolled and written as JSON', { atMost: 1000, unit: 'ns' },
    () => program('loot_speed', 'reply', 'data/loot/default'));
  await figure('Simulation, default pack', { unit: 'kills/s' },
    () => program('loot_speed', 'simulate', 'data/loot/default'));

  const sets = outsideData('loot/data');
  if (sets.skip) return skipped('Loot on real tables', sets.skip);
  const full = path.join(sets.path, 'd2-1.12a');
  await figure('Simulation, large classic set', { atLeast: 20e6, unit: 'kills/s' },
    () => program('loot_speed', 'simulate', path.join(sets.path, 'upenn-large')));
  await figure("Loading the full game's tables", { atMost: 200, unit: 'ms' },
    () => program('loot_speed', 'load', full));
  await figure("Loading Resurrected's tables", { atMost: 200, unit: 'ms' },
    () => program('loot_speed', 'load', path.join(sets.path, 'd2r-1.0')));
  await figure("Every item's odds, slowest monster of the full tables", { atMost: 50, unit: 'ms', rounds: 1 },
    () => program('loot_speed', 'odds', full));
}
