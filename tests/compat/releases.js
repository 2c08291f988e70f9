// The releases that `make test-compat` has built, and servers to set beside each other.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { PACKS } from '../catalog/catalog.js';
import { difference } from '../catalog/result.js';
import { BINARY, BUILD, ROOT, environment } from '../support/program.js';
import { serverFor } from '../support/server.js';
import { SEED } from './random.js';

/**
 * @typedef {object} Build
 * @property {string} binary
 * @property {string} source The top of its source tree.
 * @property {string} prefix Where it is installed.
 */

/** @type {Build} */
export const present = { binary: BINARY, source: ROOT, prefix: path.join(BUILD, 'compat/present') };

const listed = [...readFileSync(new URL('releases', import.meta.url), 'utf8').matchAll(/^(\d\S*) +(\w+)$/gm)];
assert.ok(listed.length, 'tests/compat/releases lists no release');

/** @type {(Build & {name: string, packs: string[]})[]} `packs` names the catalog's folders that it can read. */
export const releases = listed.map(([, name, commit], index) => {
  const source = path.join(BUILD, 'compat', commit);
  assert.ok(existsSync(path.join(source, 'built')), `release ${name} is not built: run make test-compat`);
  const packs = listed.slice(0, index + 1).map((row) => row[1]).filter((folder) => existsSync(path.join(PACKS, folder)));
  const prefix = path.join(source, 'installed');
  return { name, packs, source, prefix, binary: path.join(prefix, 'bin/delvekit') };
});

/** What a program prints. It fails if the program does. */
export const output = (program, words, { env, ...options } = {}) =>
  execFileSync(program, words, { encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 26, env: environment(env), ...options });

/** @param {Build} build */
export const routesOf = (build) => JSON.parse(output(build.binary, ['routes']));

/**
 * A server that stops when the test `t` ends.
 * @param {Build} build
 */
export const serve = (t, build, words = []) =>
  serverFor(t, words, { binary: build.binary, described: build === present });

// A refused command keeps its `reason`. Its wording, like an error's, is free to improve.
const unworded = (result) => ({ ...result, transcript: result.transcript?.replace(/^(\[\w+\]) .*/gm, '$1') });

/** Fails unless the present build's result is the release's, but for added members. */
export function assertKept(was, is, what) {
  const fault = difference(unworded(was), unworded(is));
  assert.ok(!fault, `${what.slice(0, 2000)}\n${fault}\n(DELVEKIT_TEST_SEED=${SEED})`);
}
