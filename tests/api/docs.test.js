// The manual tells the truth: its curl examples run, and its links lead somewhere.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { ROOT, cli, tempFolder } from '../support/program.js';
import { serverFor } from '../support/server.js';

const pages = ['README.md', ...readdirSync(path.join(ROOT, 'docs')).filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)];
const read = (page) => readFileSync(path.join(ROOT, page), 'utf8');

// An error status fails the example. A stream never ends, so it only has to begin.
const STRICT_CURL = `set -e -o pipefail
curl() {
  case "$*" in
    *event-stream*) command curl --max-time 1 --fail -sS "$@" || [ $? -eq 28 ] ;;
    *) command curl --max-time 60 --fail -sS "$@" ;;
  esac
}
`;

for (const page of pages) {
  const examples = [...read(page).matchAll(/^```sh\n([^]*?)^```/gm)].map((block) => block[1])
    .filter((block) => /^(\w+=\$\()?curl /m.test(block));
  if (!examples.length) continue;
  test(`${page}: its ${examples.length} curl examples run`, async (t) => {
    const server = await serverFor(t);
    const cwd = tempFolder();
    symlinkSync(path.join(ROOT, 'data'), path.join(cwd, 'data'));
    const script = examples.join('\n').replaceAll('localhost:8080', new URL(server.url).host);
    await promisify(execFile)('bash', ['-c', STRICT_CURL + script], { cwd, maxBuffer: 1 << 28 });
  });
}

test('every link in the manual leads to a file, and the README lists every page', () => {
  for (const page of pages) {
    for (const [, target] of read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
      assert.ok(existsSync(path.join(ROOT, path.dirname(page), target)), `${page} links to ${target}`);
    }
    if (page !== 'README.md') assert.ok(read('README.md').includes(`](${page})`), page);
  }
});

test('the page on operating has every option of serve', () => {
  for (const [, option] of cli(['serve', '--help']).stdout.matchAll(/^ {2}(--[\w-]+)/gm)) {
    assert.ok(read('docs/operating.md').includes(`\`${option}`), option);
  }
});
