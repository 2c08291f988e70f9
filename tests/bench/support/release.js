// The latest release, which `make bench` builds from the history, as a peer.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { BUILD } from '../../support/program.js';
import { withServer, wrkInTurns } from './http.js';
import { pinned, program, ratio, ratioOfPairs, skipped } from './measure.js';

const listed = readFileSync(new URL('../../compat/releases', import.meta.url), 'utf8');
const [, name, commit] = [...listed.matchAll(/^(\d\S*) +(\w+)$/gm)].at(-1);
const build = path.join(BUILD, 'compat', commit, 'build');

/** `skip` says why it cannot be measured, if it cannot. */
export const release = {
  name,
  binary: path.join(build, 'delvekit'),
  skip: !existsSync(path.join(build, '../bench-built')) && 'the history lacks the release',
};

/** Rounds differ by a few hundredths, so only a ratio below this counts as slower. */
const NO_SLOWER = 0.95;

/** A row for the rate that a benchmark program prints, against the release's own copy of it. */
export async function programAgainstRelease(what, unit, benchmark, ...words) {
  const row = `${what}, against ${name}`;
  if (release.skip) return skipped(row, release.skip);
  return ratio(row, { atLeast: NO_SLOWER, unit },
    () => program(benchmark, ...words), () => pinned(path.join(build, 'tests/bench', benchmark), ...words));
}

/**
 * A row for a rate over HTTP. `words(side)` gives the options of server 0, which is ours, and of
 * server 1. `prepare(server)` gives the `target` and `options` of its load.
 */
export async function serverAgainstRelease(what, words, prepare) {
  const row = `${what}, against ${name}`;
  if (release.skip) return skipped(row, release.skip);
  return withServer(words(0), (ours) => withServer(words(1), async (theirs) => {
    const loads = await Promise.all([ours, theirs].map(async (server) => ({ server, ...await prepare(server) })));
    await ratioOfPairs(row, { atLeast: NO_SLOWER, unit: 'requests/s' },
      async () => (await wrkInTurns(...loads)).map(({ rate }) => rate));
  }, { binary: release.binary }));
}
