// The server beside nginx and Fastify: throughput and memory.
import { freePort } from '../support/ports.js';
import { withNeighbours, withNginx, withPeer, withServer, wrk, wrkInTurns } from './support/http.js';
import { figure, ratioOfPairs } from './support/measure.js';

const bytesOf = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());
const ratesOf = (servers, target, options) => async () =>
  (await wrkInTurns(...servers.map((server) => ({ server, target, options })))).map(({ rate }) => rate);

/** Each request draws its own seed, so nginx gets the reply of middling size out of 51. */
async function typicalReply(url) {
  const replies = [];
  while (replies.length < 51) replies.push(await bytesOf(url));
  return replies.sort((a, b) => a.length - b.length)[25];
}

async function besideNginx(server, target, atLeast, connections = 64, setting = '') {
  const body = await typicalReply(server.url + target);
  await withNginx(body, (nginx) => ratioOfPairs(
    `\`${target}\` (${body.length} bytes), ${connections} connections${setting}, against nginx`, { atLeast, unit: 'requests/s' },
    ratesOf([server, nginx], target, { connections })));
}

async function besideFastify(server) {
  const port = await freePort();
  await withPeer([process.execPath, 'tests/bench/peers/fastify.js', 'data/loot/classic', port], port, async (peer) => {
    for (const [target, atLeast] of [['/loot?pack=classic', 3], ['/loot?pack=classic&count=100', 6]]) {
      await wrk(peer.url + target, peer); // Lets its compiler warm up.
      await ratioOfPairs(`\`${target}\` against Fastify`, { atLeast, unit: 'requests/s' },
        ratesOf([server, peer], target));
    }
  });
}

async function memoryGrowth(server) {
  await wrk(`${server.url}/loot`);
  const before = server.memory();
  for (let sent = 0, runs = 0; sent < 1e7; runs++) {
    if (runs === 100) throw new Error(`only ${sent} requests in 1,000 seconds`);
    sent += (await wrk(`${server.url}/loot`, { seconds: 10 })).requests;
  }
  return (server.memory() - before) / 1e6;
}

export default async function () {
  await withServer([], async (server) => {
    await besideNginx(server, '/health'); // Generates nothing, so it shows what HTTP alone costs.
    await besideNginx(server, '/loot', 0.9);
    await withNeighbours(() => besideNginx(server, '/loot', 0.85, 64, ', with neighbours that sweep the cache'));
    await besideNginx(server, '/loot?pack=classic', 0.9);
    for (const connections of [128, 256, 1000]) await besideNginx(server, '/loot', 0.85, connections);
    await besideNginx(server, '/dungeon', 0.4);
    await besideNginx(server, '/map?width=32&height=32', 0.4);
    await besideFastify(server);
  });
  await withServer(['--max-headers', 4096], async (server) => {
    await besideNginx(server, '/loot', 0.9, 64, ', `--max-headers 4096`');
    await withNeighbours(() => besideNginx(server, '/loot', 0.85, 64, ', `--max-headers 4096`, with those neighbours'));
  });
  await figure('Idle memory, with the SQLite store', { atMost: 20, unit: 'MB' },
    () => withServer([], (server) => server.memory() / 1e6, { defaultStore: true }));
  await figure('Growth of memory over ten million `/loot` requests', { atMost: 1, unit: 'MB', rounds: 1 },
    () => withServer([], memoryGrowth));
}
