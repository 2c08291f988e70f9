// C written for a release compiles against the present headers and archive, and does the same.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { tempFolder } from '../support/program.js';
import { randomFor } from './random.js';
import { assertKept, output, present, releases } from './releases.js';

/** Runs gcc in a folder, with the flags that the installed build's pkg-config file gives. */
function gcc({ prefix }, cwd, words) {
  const env = { PKG_CONFIG_PATH: [path.join(prefix, 'lib/pkgconfig'), process.env.PKG_CONFIG_PATH ?? ''].join(':') };
  const flags = output('pkg-config', ['--cflags', '--libs', 'delvekit'], { env }).trim().split(/\s+/);
  return output('gcc', ['-std=c11', '-Wall', '-Werror', ...words, ...flags], { cwd });
}

/** Links these C files, and gives the program's path. */
function link(build, files) {
  const folder = tempFolder(files);
  gcc(build, folder, [...Object.keys(files), '-o', 'program']);
  return path.join(folder, 'program');
}

const include = (header) => `#include <delvekit/${header}>\n`;
const headersOf = ({ prefix }) => readdirSync(path.join(prefix, 'include/delvekit'));

/** The functions that a header declares, inline ones too, as gcc lists them: `{returns, name, parameters}`. */
function prototypesIn(build, header) {
  const folder = tempFolder({ 'header.c': include(header) });
  gcc(build, folder, ['-fsyntax-only', '-aux-info', 'prototypes', 'header.c']);
  return readFileSync(path.join(folder, 'prototypes'), 'utf8').split('\n')
    .filter((line) => line.includes(`/delvekit/${header}:`))
    .map((line) => line.match(/\*\/ (?:extern|static) (?<returns>.*?)(?<name>\w+) (?<parameters>\(.*?\));/).groups);
}

/** The names of the types, constants, macros and variables that including a header brings. */
const namesIn = (build, header) =>
  new Set(gcc(build, tempFolder({ 'header.c': include(header) }), ['-E', '-dD', '-P', 'header.c']).match(/\b(dk|DK)_\w+/g));

for (const release of releases) {
  test(`${release.name}: its example compiles unchanged, and prints the same`, (t) => {
    const [, example] = readFileSync(path.join(release.source, 'docs/library.md'), 'utf8').match(/^```c\n(.*?)^```/ms);
    const programs = [release, present].map((build) => link(build, { 'example.c': example }));
    for (const words of [[], [randomFor(t.name).seed()]]) {
      const [before, after] = programs.map((program) => ({ bytes: Buffer.from(output(program, words)) }));
      assert.ok(before.bytes.length);
      assertKept(before, after, `example ${words}`);
    }
  });

  // A pointer of the old type to each function: a changed prototype does not compile, and a missing
  // function does not link.
  test(`${release.name}: each header has the same functions, with the same prototypes`, (t) => {
    const files = { 'main.c': 'int main(void) { return 0; }\n' };
    let count = 0;
    for (const header of headersOf(release)) {
      files[`${header}.c`] = include(header) + prototypesIn(release, header)
        .map(({ returns, name, parameters }) => `${returns}(*kept_${count++})${parameters} = ${name};\n`).join('');
    }
    assert.ok(count, 'gcc listed no function');
    link(present, files);
    t.diagnostic(`${count} functions`);
  });

  test(`${release.name}: each header has the same types, constants and macros`, () => {
    for (const header of headersOf(release)) {
      const kept = namesIn(present, header);
      assert.deepEqual([...namesIn(release, header)].filter((name) => !kept.has(name)), [], header);
    }
  });
}
