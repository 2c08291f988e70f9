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
    return await use({ url: `http://127.0.0.1:${port}`, pid: peer.pid });
  } finally {
    peer.kill();
    await ended;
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

function readWrk({ stdout }) {
  if (/Socket errors|Non-2xx/.test(stdout)) throw new Error(`requests failed:\n${stdout}`);
  const [, p99, unit] = stdout.match(/99%\s+([\d.]+)(us|ms|s)/);
  return { requests: Number(stdout.match(/(\d+) requests in/)[1]), p99: p99 * { us: 1e-3, ms: 1, s: 1e3 }[unit] };
}

/**
 * Gives `{requests, p99}`, the latter in milliseconds. Any failed request is an error. The options
 * are `connections`, `seconds`, a Lua `script`, and `words` to pass to it.
 */
export async function wrk(url, options) {
  return readWrk(await startWrk(url, options));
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
  return sides.map(({ result, seconds }) => {
    const { requests } = readWrk(result);
    return { requests, rate: requests / seconds };
  });
}
