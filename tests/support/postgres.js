// A PostgreSQL cluster of the test's own, reached only through a socket in its own folder.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const DEBIAN_FOLDER = '/usr/lib/postgresql';
const PORT = '5432'; // Only part of the socket's name.
// Syncing guards against a power cut, not a killed process, and would only make the tests slow.
const SETTINGS = ['listen_addresses=', 'shared_buffers=16MB', 'fsync=off'];

/** The path of one of PostgreSQL's programs. */
export function program(name) {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => b - a) : [];
  return versions.map((version) => path.join(DEBIAN_FOLDER, version, 'bin', name)).find(existsSync) ?? name;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/**
 * Starts a cluster that ends with the process. Gives `socket`, its path; `newDatabase(options)`,
 * which gives `{name, url, sql(text)}`; `crash()`, which stops it with no checkpoint; `start()`;
 * `requireStandby(isRequired)`, after which commits wait for one; and `startStandby(port)`, which
 * starts one that reaches the cluster through a proxy, and gives a function that stops it.
 */
export async function startPostgres() {
  const folder = mkdtempSync(path.join(tmpdir(), 'delvekit-pg-'));
  const data = path.join(folder, 'data');
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('PG')));
  const as = { ...owner(), cwd: folder, env };
  if (as.uid !== undefined) chownSync(folder, as.uid, as.gid);
  let server;
  let databases = 0;
  process.on('exit', () => {
    server?.kill('SIGQUIT');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  const sql = (database, text) => execFileSync(program('psql'),
    ['-XAtq', '-h', folder, '-p', PORT, '-U', 'games', '-d', database, '-c', text],
    { ...as, encoding: 'utf8', stdio: 'pipe' }).trim();

  async function start() {
    const settings = SETTINGS.flatMap((setting) => ['-c', setting]);
    server = spawn(program('postgres'), ['-D', data, '-k', folder, '-p', PORT, ...settings], { ...as, stdio: 'ignore' });
    server.unref();
    for (const deadline = Date.now() + 60_000; ; await sleep(50)) {
      try {
        return sql('postgres', 'SELECT 1');
      } catch (error) {
        if (Date.now() > deadline || server.exitCode !== null) throw error;
      }
    }
  }

  async function crash() {
    server.ref();
    server.kill('SIGQUIT');
    await once(server, 'exit');
  }

  function requireStandby(isRequired) {
    sql('postgres', `ALTER SYSTEM SET synchronous_standby_names = '${isRequired ? '*' : ''}'`);
    sql('postgres', 'SELECT pg_reload_conf()');
    sql('postgres', 'CHECKPOINT'); // It is the checkpointer that puts this setting in force.
  }

  function startStandby(port) {
    const log = mkdtempSync(path.join(folder, 'standby-'));
    if (as.uid !== undefined) chownSync(log, as.uid, as.gid);
    const standby = spawn(program('pg_receivewal'),
      ['--synchronous', '--no-loop', '-D', log, '-h', '127.0.0.1', '-p', port, '-U', 'games'], { ...as, stdio: 'ignore' });
    return () => standby.kill('SIGKILL');
  }

  function newDatabase(options = '') {
    const name = `games${++databases}`;
    sql('postgres', `CREATE DATABASE ${name} ${options}`);
    const url = `postgresql://games@${encodeURIComponent(folder)}:${PORT}/${name}`;
    return { name, url, sql: (text) => sql(name, text) };
  }

  execFileSync(program('initdb'),
    ['-D', data, '-U', 'games', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'], { ...as, stdio: 'pipe' });
  await start();
  return { socket: path.join(folder, `.s.PGSQL.${PORT}`), newDatabase, crash, start, requireStandby, startStandby };
}
