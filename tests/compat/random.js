// The choices that a run makes. They are new each time, unless DELVEKIT_TEST_SEED repeats a run.
import { createHash, randomBytes } from 'node:crypto';

export const SEED = process.env.DELVEKIT_TEST_SEED || randomBytes(4).toString('hex');

/**
 * A stream of its own for each name, so that a test makes the same choices when it runs alone.
 * @param {string} name
 */
export function randomFor(name) {
  let draws = 0;
  const fraction = () => createHash('sha256').update(`${SEED} ${name} ${draws++}`).digest().readUIntBE(0, 6) / 2 ** 48;
  const between = (min, max) => min + Math.floor(fraction() * (max - min + 1));
  const pick = (list) => list[between(0, list.length - 1)];
  return {
    fraction,
    between,
    pick,
    chance: (share) => fraction() < share,
    /** From `min` to `max`, with each order of magnitude as likely as the next. */
    spread: (min, max) => Math.min(max, min + Math.floor((max - min + 2) ** fraction()) - 1),
    seed: () => pick(['', '', 'seed ', 'é🐉']) + between(0, 1e9),
  };
}
