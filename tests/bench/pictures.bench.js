// The processor time, size and memory of pictures and atlases.
import { readFileSync, readdirSync } from 'node:fs';
import { withServer } from './support/http.js';
import { figure, ratioOfPairs, skipped } from './support/measure.js';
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

/** Both start from the request for a dungeon and end with a PNG of the same size. */
async function againstResvg(server) {
  const { Resvg } = await import('@resvg/resvg-js').catch(() => ({}));
  if (!Resvg) return skipped('Pictures, against resvg', '@resvg/resvg-js cannot be loaded');
  return ratioOfPairs('Processor time of a prefab dungeon as PNG, against resvg drawing its SVG', { atMost: 0.25, unit: 'ms' }, async (round) => {
    const [png, svg] = [await costOf(server, `${PREFAB}&format=png&seed=${round}`), await costOf(server, `${PREFAB}&format=svg&seed=${round}`)];
    const before = process.cpuUsage();
    new Resvg(svg.body, { font: { loadSystemFonts: false } }).render().asPng();
    const { user, system } = process.cpuUsage(before);
    return [png.time, svg.time + (user + system) / 1000];
  });
}

async function atlases(server) {
  const atlas = (side, seed) => costOf(server, `/map?format=atlas&overlay=hex&width=${side}&height=${side}&seed=${seed}`);
  const small = [];
  await ratioOfPairs('Processor time of a 2048 x 2048 atlas for each cell, against 256 x 256', { atMost: 1, unit: 'ns' }, async (round) => {
    small.push(await atlas(256, round));
    return [(await atlas(2048, round)).time * 1e6 / 2048 ** 2, small[round].time * 1e6 / 256 ** 2];
  });
  await figure('Size of a 256 x 256 atlas with hexes', { atMost: 2, unit: 'MB' }, () => small.pop().size / 1e6);
}

export default async function () {
  await withServer(STORE, async (ours) => {
    await costOf(ours, '/map?seed=1&width=8&height=8&format=png');
    const before = peakBytes(ours);
    const { size } = await costOf(ours, '/map?seed=1&width=256&height=256&format=png');
    await ratioOfPairs('Memory for a 256 x 256 map as PNG, against its file', { atMost: 2, unit: 'bytes', rounds: 1 },
      () => [peakBytes(ours) - before, size]);
    await againstResvg(ours);
    await atlases(ours);

    if (release.skip) return skipped(`Pictures, against ${release.name}`, release.skip);
    return withServer(STORE, async (theirs) => {
      await againstRelease('a prefab dungeon as PNG', `${PREFAB}&format=png`, [ours, theirs]);
      await againstRelease('a Universal VTT file', `${PREFAB}&format=uvtt`, [ours, theirs]);
      await againstRelease('a 64 x 64 map as PNG', '/map?format=png', [ours, theirs]);
    }, { binary: release.binary });
  });
}
