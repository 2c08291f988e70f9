// The adventure engine by itself, with no server round it.
import { outsideData } from '../support/program.js';
import { figure, program, skipped } from './support/measure.js';

const engine = (...words) => () => program('stag_speed', ...words);

export default async function () {
  await figure('Adventure commands inside the engine', { atLeast: 2e6, unit: 'a second' }, engine('commands'));
  await figure('The same, with each reply as JSON', { unit: 'a second' }, engine('replies'));
  await figure('Adventure commands as people type them', { atLeast: 2e6, unit: 'a second' }, engine('natural'));
  await figure('State of one finished default game', { atMost: 10000, unit: 'bytes', rounds: 1 }, engine('bytes'));

  const extended = outsideData('stag/games/extended-xml');
  const name = 'Solving the extended STAG game';
  if (extended.skip) skipped(name, extended.skip);
  else await figure(name, { atMost: 100, unit: 'ms' }, engine('solve', extended.path, 'gold'));
  await figure('Solving the default game', { unit: 'ms' }, engine('solve', 'data/stag/default', 'homecoming'));
  await figure('Solving a maze of 60 rooms and 8 locks', { unit: 'ms', rounds: 1 }, engine('maze', 60, 8));
}
