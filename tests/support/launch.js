// A server's process.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { BINARY, ROOT, environment } from './program.js';

const running = new Set();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/**
 * Starts `delvekit serve` and waits for its port. `options`: `env`, `cwd`, `binary`, `defaultStore`,
 * and `prefix`, a command that then runs the program in its own place, such as `['taskset', '-c', '0']`.
 * Rejects, with `status` and `log` on the error, if the server ends first.
 *
 * Gives `url`, `port`, `stagPort`, `pid`, `log()`, `memory()` in bytes, `signal(name)`, `exited`,
 * `stop()`, which fails unless the exit is clean, and `kill()`.
 */
export async function launch(words = [], { env, cwd = ROOT, binary = BINARY, prefix = [], defaultStore } = {}) {
  const [command, ...args] = [...prefix, binary, 'serve', ...words.map(String)];
  const settings = { DELVEKIT_PORT: '0', DELVEKIT_THREADS: '2', DELVEKIT_STORE: defaultStore ? '' : 'memory' };
  const child = spawn(command, args,
    { cwd, env: environment({ ...settings, ...env }), stdio: ['ignore', 'ignore', 'pipe'] });
  running.add(child);
  let log = '';
  let killed = false;
  const exited = new Promise((resolve) => {
    child.on('close', (status, signal) => {
      running.delete(child);
      resolve(status ?? signal);
    });
  });
  const url = await new Promise((resolve, reject) => {
    child.on('error', reject);
    child.stderr.setEncoding('utf8').on('data', (text) => {
      log += text;
      const found = log.match(/listening on (\S+)\n/);
      if (found) resolve(found[1]);
    });
    exited.then((status) => reject(Object.assign(new Error(`the server ended (${status}):\n${log}`), { status, log })));
  });
  // A test file ends when its tests do, even if one failed before it could stop its server.
  const hold = (held) => [child, child.stderr].forEach((handle) => (held ? handle.ref() : handle.unref()));
  hold(false);

  async function end(signal) {
    hold(true);
    child.kill(signal);
    return exited;
  }

  return {
    url,
    port: Number(new URL(url).port),
    stagPort: Number(log.match(/TCP port (\d+)/)?.[1]),
    pid: child.pid,
    exited,
    log: () => log,
    memory: (field = 'VmRSS') =>
      1024 * Number(readFileSync(`/proc/${child.pid}/status`, 'utf8').match(`${field}:\\s+(\\d+)`)[1]),
    signal: (name) => child.kill(name),
    async stop() {
      const status = await end('SIGTERM');
      if (!killed) assert.equal(status, 0, `the server did not stop cleanly:\n${log}`);
    },
    async kill() {
      killed = true;
      await end('SIGKILL');
    },
  };
}
