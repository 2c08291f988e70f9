// Servers on the measured core, and load on them from the other. Loopback only.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { launch } from '../../support/launch.js';
import { nginxCommand } from '../../support/nginx.js';
import { freePort, portOpens } from '../../support/ports.js';
import { ON_MEASURED_CORE, ON_OTHER_CORE } from './measure.js';

const SECONDS = Number(process.env.BENCH_SECONDS ?? 1);

/** Runs `use(server)` against delvekit with one event loop. */
export async function withServer(words, use, options) {
  const server = await launch(['--threads', 1, ...words], { prefix: ON_MEASURED_CORE, ...options });
  try {
    return await use(server);
  } finally {
    await server.stop();
  }
}

/** Runs `use(url)` against a program that serves HTTP on `port`. */
export async function withPeer(words, port, use) {
  const [command, ...args] = [...ON_MEASURED_CORE, ...words];
  const peer = spawn(command, args, { stdio: 'inherit' });
  const ended = once(peer, 'close');
  try {
    await portOpens(port);
    return await use(`http://127.0.0.1:${port}`);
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

/** Runs `use(url)` against one nginx process that answers every request with `body`. */
export async function withNginx(body, use) {
  const port = await freePort();
  return withPeer(nginxCommand((folder) => `
    access_log off; keepalive_requests 1000000000; default_type application/json;
    server { listen 127.0.0.1:${port} backlog=4096; location / { ${nginxReply(String(body), folder)} } }`), port, use);
}

/**
 * Gives `{rate, requests, p99}` (requests a second, their number, milliseconds). Any failed request
 * is an error. `script` is a Lua file, and `words` are passed to it.
 */
export async function wrk(url, { connections = 64, seconds = SECONDS, script, words = [] } = {}) {
  const [command, ...args] = [...ON_OTHER_CORE, 'prlimit', '--nofile=4096:', 'wrk', '-t1', `-c${connections}`,
    `-d${seconds}s`, '--latency', ...script ? ['-s', script] : [], url, '--', ...words];
  const { stdout } = await promisify(execFile)(command, args);
  if (/Socket errors|Non-2xx/.test(stdout)) throw new Error(`requests failed:\n${stdout}`);
  const [, p99, unit] = stdout.match(/99%\s+([\d.]+)(us|ms|s)/);
  return {
    rate: Number(stdout.match(/Requests\/sec:\s+([\d.]+)/)[1]),
    requests: Number(stdout.match(/(\d+) requests in/)[1]),
    p99: p99 * { us: 1e-3, ms: 1, s: 1e3 }[unit],
  };
}
