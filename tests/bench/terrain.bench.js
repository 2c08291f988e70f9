import { figure, program, ratio } from './support/measure.js';

const speed = (...args) => () => program('terrain_speed', ...args);

export default async function () {
  await ratio('Masks, 4096 x 4096, against memcpy', { atLeast: 0.5, unit: 'bytes/s' },
    speed('masks'), speed('memcpy'));
  await ratio("Noise, 6 octaves, against libtcod's simplex fBm", { atLeast: 4, unit: 'samples/s' },
    speed('noise'), speed('libtcod'));
  await figure('A 256 x 256 window with rivers, roads and masks', { atLeast: 10e6, unit: 'cells/s' },
    speed('window', 256));
  // The first window is chosen to have land, so a near one that is not the first is the fair match.
  await ratio('A window a billion cells out, against one nearby', { atLeast: 0.9, unit: 'cells/s' },
    speed('window', 256, -1e9), speed('window', 256, -1024));
  // The large one also pays the kernel for fresh pages.
  await ratio('A 4096 x 4096 window, against 256 x 256', { atLeast: 0.7, unit: 'cells/s' },
    speed('window', 4096), speed('window', 256));
  await figure('Memory of a 4096 x 4096 window', { atMost: 2.5, unit: 'bytes a cell', rounds: 1 },
    speed('memory', 4096));
  await figure('A 32 x 32 window and its JSON', { unit: 'µs' }, () => 1e6 * 32 * 32 / speed('json', 32)());
}
