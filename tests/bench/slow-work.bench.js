// Slow requests and quick ones on one core, and how soon slow work stops.
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, httpGet } from '../support/socket.js';
import { withServer, wrk } from './support/http.js';
import { figure, program, ratio } from './support/measure.js';

const PICTURE = '/map?seed=1&width=128&height=128&format=png';
const ENDLESS = '/loot/simulate?kills=100000000&monster=ember_dragon_queen&players=8&party=8';

/** The largest request of each kind. */
const LARGEST = [
  '/loot/simulate?kills=500000&monster=ember_dragon_queen&players=8&party=8',
  '/loot?count=10000&monster=ember_dragon_queen&players=8&party=8',
  '/map?width=2048&height=2048&include=tiles',
  '/map?width=256&height=256&format=png',
  '/dungeon?style=cave&width=1024&height=1024&floors=16',
  '/dungeon?width=1024&height=1024&floors=16&include=navmesh',
  '/dungeon?version=2&width=1024&height=1024&floors=16',
  '/dungeon?style=prefab&rooms=2000&format=svg',
  '/dungeon?version=2&width=1024&height=1024&floors=2&format=html',
  '/dungeon?style=cave&width=400&height=400&format=uvtt',
];

/** In milliseconds. HEAD does all the work, and spares the load's core from reading the reply. */
async function timeOf(server, target) {
  const began = performance.now();
  const { status } = await fetch(server.url + target, { method: 'HEAD' });
  if (status !== 200) throw new Error(`${target} gave ${status}`);
  return performance.now() - began;
}

/** Asks for each target again and again until `load` is over; gives its result and their mean time. */
async function alongside(server, targets, load) {
  let isOver = false;
  const times = [];
  const asking = Promise.all(targets.map(async (target) => {
    while (!isOver) times.push([await timeOf(server, target), isOver]);
  }));
  const result = await load.finally(() => { isOver = true; });
  await asking;
  const whole = times.filter(([, wasCut]) => !wasCut).map(([time]) => time);
  return { ...result, time: whole.reduce((sum, time) => sum + time, 0) / whole.length };
}

async function sharingACore(server) {
  const drops = (seconds) => wrk(`${server.url}/loot`, { seconds });
  await ratio('A picture under `/loot` load, against its time when idle', { atMost: 6, unit: 'ms' },
    async () => (await alongside(server, [PICTURE], drops(2))).time,
    async () => (await alongside(server, [PICTURE], sleep(500))).time);
  for (const [what, targets] of [
    ['that picture is', [PICTURE]],
    ['the largest maps are', ['/map?width=2048&height=2048', '/map?width=266&height=266&format=png']],
  ]) {
    await ratio(`p99 of \`/loot\` while ${what} drawn, against its usual`, { atMost: 3, unit: 'ms' },
      async () => (await alongside(server, targets, drops())).p99, async () => (await drops()).p99);
  }
}

async function timeToStop(server) {
  const isBusy = async () => !(await (await fetch(`${server.url}/metrics`)).text()).includes('workers_busy 0');
  const client = await connect(server.port, httpGet(ENDLESS));
  await sleep(200 + 20 * Math.random());
  const began = performance.now();
  client.destroy();
  while (await isBusy()) await sleep(1);
  return performance.now() - began;
}

const longestStretch = () => Math.max(...LARGEST.map((target) =>
  program('stop_speed', ...`${target}&seed=1`.split(/[?&=]/))));

export default async function () {
  await withServer([], async (server) => {
    await sharingACore(server);
    await figure('From a client leaving to its simulation stopping', { atMost: 100, unit: 'ms' }, () => timeToStop(server));
  });
  await figure('The slowest of the largest requests to stop, once it is told to',
    { atMost: 80, unit: 'ms', rounds: 1 }, longestStretch);
}
