// The processor time, size and memory of pictures, against the latest release's and resvg's.
import { readFileSync, readdirSync } from 'node:fs';
import { withServer } from './support/http.js';
import { ratioOfPairs, skipped } from './support/measure.js';
import { release } from './support/release.js';

const STORE = ['--store', 'memory'];
const PREFAB = '/dungeon?style=prefab';

/** Milliseconds that a server's threads have run for, in the kernel too. */
function processorTime({ pid }) {
  return readdirSync(`/proc/${pid}/task`)
    .reduce((sum, task) => sum + parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8')) / 1e6, 0);
}

const peakBytes = ({ pid }) => 1024 * readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1];

/** Gives a reply's `body` and `size`, and the processor `time` that it took. */
async function costOf(server, target) {
  const before = processorTime(server);
  const reply = await fetch(server.url + target, { headers: { 'accept-encoding': 'identity' } });
  const body = Buffer.from(await reply.arrayBuffer());
  if (!reply.ok) throw new Error(`${target} gave ${reply.status}: ${body}`);
  return { body, size: body.length, time: processorTime(server) - before };
}

/** Each round has a seed of its own. */
async function againstRelease(what, target, servers) {
  const rounds = [];
  await ratioOfPairs(`Processor time of ${what}, against ${release.name}`, { atMost: 1 / 3, unit: 'ms' }, async (round) => {
    rounds.push([await costOf(servers[0], `${target}&seed=${round}`), await costOf(servers[1], `${target}&seed=${round}`)]);
    return rounds[round].map(({ time }) => time);
  });
  await ratioOfPairs(`Size of ${what}, against ${release.name}`, { atMost: 1.15, unit: 'bytes' },
    (round) => rounds[round].map(({ size }) => size));
}

export default async function () {
  await withServer(STORE, async (ours) => {
    await costOf(ours, '/map?seed=1&width=8&height=8&format=png');
    const before = peakBytes(ours);
    const { size } = await costOf(ours, '/map?seed=1&width=256&height=256&format=png');
    await ratioOfPairs('Memory for a 256 x 256 map as PNG, against its file', { atMost: 1.5, unit: 'bytes', rounds: 1 },
      () => [peakBytes(ours) - before, size]);

    if (release.skip) return skipped(`Pictures, against ${release.name}`, release.skip);
    return withServer(STORE, async (theirs) => {
      await againstRelease('a prefab dungeon as PNG', `${PREFAB}&format=png`, [ours, theirs]);
      await againstRelease('a Universal VTT file', `${PREFAB}&format=uvtt`, [ours, theirs]);
      await againstRelease('a 64 x 64 map as PNG', '/map?format=png', [ours, theirs]);
    }, { binary: release.binary });
  });
}
