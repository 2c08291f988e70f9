// The program under test, and the files around it.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));
export const BUILD = path.resolve(ROOT, process.env.DELVEKIT_TEST_BUILD ?? 'build');
export const BINARY = path.join(BUILD, 'delvekit');
/** Sanitizers change the program's use of memory and time. */
export const SANITIZED = /[at]san$/.test(BUILD);

const scratch = mkdtempSync(path.join(tmpdir(), 'delvekit-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder that goes when the tests end, holding `files` (contents by relative path). */
export function tempFolder(files = {}) {
  const folder = mkdtempSync(path.join(scratch, 'f'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** The environment for the program: none of the user's settings, and none of their stored games. */
export function environment(extra = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('DELVEKIT_'));
  return { ...Object.fromEntries(inherited), XDG_STATE_HOME: tempFolder(), ...extra };
}

/** Runs the program to its end. `bytes` is standard output as a Buffer. */
export function cli(words, { input, env, cwd = ROOT } = {}) {
  const run = spawnSync(BINARY, words.map(String),
    { input, cwd, env: environment(env), maxBuffer: 1 << 30, timeout: 120_000 });
  if (run.error) throw run.error;
  const stderr = run.stderr.toString();
  if (run.signal || /Sanitizer|runtime error:/.test(stderr)) throw new Error(`delvekit crashed (${run.signal}):\n${stderr}`);
  return { status: run.status, bytes: run.stdout, get stdout() { return run.stdout.toString(); }, stderr };
}

/**
 * Outside test data, such as "loot/data": its `path`, and a `skip` that makes it a test's options.
 *
 *     const sets = outsideData('loot/data');
 *     test('loads', { skip: sets.skip }, () => cli(['check', sets.path]));
 */
export function outsideData(name) {
  const found = path.resolve(ROOT, process.env.DELVEKIT_TEST_DATA ?? '../shared', name);
  return { path: found, skip: !existsSync(found) && `the outside test data ${name} is absent` };
}
