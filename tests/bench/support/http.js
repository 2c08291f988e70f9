// Servers on the measured core, and load on them from the other. Loopback only.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { launch } from '../../support/launch.js';
import { nginxCommand } from '../../support/nginx.js';
import { freePort, portOpens } from '../../support/ports.js';
import { BUILD } from '../../support/program.js';
import { ON_MEASURED_CORE, ON_OTHER_CORE } from './measure.js';

const SECONDS = Number(process.env.BENCH_SECONDS ?? 1);
const TURN_MILLISECONDS = 50;

/** Runs `use(server)` against delvekit with one event loop. */
export async function withServer(words, use, options) {
  const server = await launch(['--threads', 1, ...words], { prefix: ON_MEASURED_CORE, ...options });
  try {
    return await use(server);
  } finally {
    await server.stop();
  }
}

/** Runs `use({url, pid})` against a program that serves HTTP on `port`. */
export async function withPeer(words, port, use) {
  const [command, ...args] = [...ON_MEASURED_CORE, ...words];
  const peer = spawn(command, args, { stdio: 'inherit' });
  const ended = once(peer, 'close');
  try {
    await portOpens(port);
    return await use({ url: `http://127.0.0.1:${port}`, pid: peer.pid, isPeer: true });
  } finally {
    peer.kill();
    await ended;
  }
}

/** Runs `use()` while a program on each core sweeps the caches, as other tenants of a host do. */
export async function withNeighbours(use) {
  const neighbours = [ON_MEASURED_CORE, ON_OTHER_CORE].map(([command, ...args]) =>
    spawn(command, [...args, path.join(BUILD, 'tests/bench/cache_sweeper'), '600']));
  try {
    return await use();
  } finally {
    neighbours.forEach((neighbour) => neighbour.kill());
  }
}

/** nginx takes at most 4 KiB in one word of its configuration, so a longer body is a cached file. */
function nginxReply(body, folder) {
  if (body.length < 3500) return `return 200 '${body.replaceAll('$', 'S').replace(/['\\]/g, '\\$&')}';`;
  writeFileSync(path.join(folder, 'body'), body);
  return `root ${folder}; open_file_cache max=8; try_files /body =404;`;
}

/** Runs `use({url, pid})` against one nginx process that answers every request with `body`. */
export async function withNginx(body, use) {
  const port = await freePort();
  return withPeer(nginxCommand((folder) => `
    access_log off; keepalive_requests 1000000000; default_type application/json;
    server { listen 127.0.0.1:${port} backlog=4096; location / { ${nginxReply(String(body), folder)} } }`), port, use);
}

function startWrk(url, { connections = 64, seconds = SECONDS, script, words = [] } = {}) {
  const [command, ...args] = [...ON_OTHER_CORE, 'prlimit', '--nofile=4096:', 'wrk', '-t1', `-c${connections}`,
    `-d${seconds}s`, '--latency', ...script ? ['-s', script] : [], url, '--', ...words];
  return promisify(execFile)(command, args);
}

/** wrk counts a reply that took over two seconds as an error. From a peer, that is only slowness. */
function readWrk({ stdout }, { isPeer } = {}) {
  const failure = isPeer ? /Non-2xx|Socket errors: (?!connect 0, read 0, write 0,)/ : /Non-2xx|Socket errors/;
  if (failure.test(stdout)) throw new Error(`requests failed:\n${stdout}`);
  const [, p99, unit] = stdout.match(/99%\s+([\d.]+)(us|ms|s)/);
  return { requests: Number(stdout.match(/(\d+) requests in/)[1]), p99: p99 * { us: 1e-3, ms: 1, s: 1e3 }[unit] };
}

/**
 * Gives `{requests, p99}`, the latter in milliseconds. Any failed request is an error. The options
 * are `connections`, `seconds`, a Lua `script`, `words` to pass to it, and `isPeer`.
 */
export async function wrk(url, options) {
  return readWrk(await startWrk(url, options), options);
}

/** Lets a server and its wrk run for one turn, or until wrk ends. */
async function takeTurn(side) {
  const began = performance.now();
  process.kill(side.server.pid, 'SIGCONT');
  side.load ??= startWrk(side.server.url + side.target, { ...side.options, seconds: 2 * SECONDS });
  side.load.child.kill('SIGCONT');
  side.result = await Promise.race([side.load, sleep(TURN_MILLISECONDS)]);
  side.load.child.kill('SIGSTOP');
  process.kill(side.server.pid, 'SIGSTOP');
  side.seconds += (performance.now() - began) / 1000;
}

/**
 * Loads each `{server, target, options}` in short turns, with the others frozen, so that all meet
 * the same drift in the machine's speed. Gives `{rate, requests}` for each, by the time that it ran.
 */
export async function wrkInTurns(...loads) {
  const sides = loads.map((load) => ({ ...load, seconds: 0 }));
  try {
    while (sides.some((side) => !side.result)) {
      for (const side of sides) if (!side.result) await takeTurn(side);
    }
  } finally {
    for (const { server, load } of sides) {
      process.kill(server.pid, 'SIGCONT');
      load?.child.kill('SIGKILL');
    }
  }
  return sides.map(({ server, result, seconds }) => {
    const { requests } = readWrk(result, server);
    return { requests, rate: requests / seconds };
  });
}
