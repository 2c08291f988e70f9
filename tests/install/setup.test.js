// scripts/setup on systems that lack something, played by stand-ins for apt and the rest.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT, tempFolder } from '../support/program.js';

const wanted = readFileSync(path.join(ROOT, 'scripts/packages'), 'utf8').split('\n')
  .filter((line) => / (libspng-dev|libjansson-dev|nodejs|chromium) /.test(line));

/** Runs the script where apt has only `offers`, and Node.js is at `node`. */
function setUp({ offers, node, chromium = '/nowhere' }, ...groups) {
  const folder = tempFolder({
    packages: `${wanted.join('\n')}\n`,
    id: '#!/bin/sh\necho 0',
    node: `#!/bin/sh\necho ${node}`,
    'apt-get': '#!/bin/sh\n[ "$1" = update ] || echo "$@" > installed',
    'apt-cache': `#!/bin/sh\ncase " ${offers} " in *" $2 "*) echo '  Candidate: 1.0' ;; *) echo '  Candidate: (none)' ;; esac`,
    'pkg-config': '#!/bin/sh\ngrep -q "$2" installed',
  });
  copyFileSync(path.join(ROOT, 'scripts/setup'), path.join(folder, 'setup'));
  for (const name of readdirSync(folder)) chmodSync(path.join(folder, name), 0o755);
  const { status, stderr } = spawnSync('./setup', groups,
    { cwd: folder, env: { PATH: `${folder}:${process.env.PATH}`, CHROMIUM: chromium }, encoding: 'utf8' });
  const log = path.join(folder, 'installed');
  return { status, stderr, installed: existsSync(log) ? readFileSync(log, 'utf8') : '' };
}

test('what apt has is installed, and the rest is named with what to do', () => {
  const { status, stderr, installed } = setUp({ offers: 'libjansson-dev nodejs', node: 'v12.22.9' }, 'build', 'test');
  assert.equal(status, 1);
  assert.match(installed, /recommends libjansson-dev nodejs\n/);
  assert.match(stderr, /libspng-dev: install the library yourself[^]*nodejs: .*18\.18[^]*chromium: .*not a snap[^]*Debian 12/);
  assert.doesNotMatch(stderr, /jansson/);
});

test('where apt has it all, nothing is said to be missing', () => {
  const { status, stderr } = setUp({ offers: 'libjansson-dev libspng-dev', node: 'v12.22.9' }, 'build');
  assert.deepEqual([status, stderr], [0, '']);
});

test('a Node.js and a browser that came from elsewhere will do', () => {
  for (const node of ['v18.18.0', 'v22.1.0']) {
    assert.deepEqual(setUp({ offers: '', node, chromium: '/bin/sh' }, 'test'), { status: 0, stderr: '', installed: '' });
  }
});
