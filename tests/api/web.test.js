// How the playground's files are served.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';

const FOLDER = path.join(ROOT, 'service/web');
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const server = await serverFor(null, ['--rate-limit', 1, '--api-key', 'sesame']);

test('every file is served as it is, needs no key, is not rate-limited, and revalidates', async () => {
  for (const name of readdirSync(FOLDER)) {
    const url = name === 'index.html' ? '/' : `/web/${name}`;
    const reply = await server.get(url);
    assert.equal(reply.type, TYPES[path.extname(name)], name);
    assert.deepEqual(reply.bytes, readFileSync(path.join(FOLDER, name)));
    assert.equal(reply.headers['cache-control'], 'no-cache');
    assert.equal((await server.get(url, {}, { 'If-None-Match': reply.headers.etag })).status, 304);
  }
});

test('the page may load nothing inline and nothing from elsewhere', async () => {
  const policy = (await server.get('/')).headers['content-security-policy'];
  assert.match(policy, /^default-src 'none'; script-src 'self'; style-src 'self';/);
  assert.doesNotMatch(policy, /unsafe|\*|https?:/);
});

test('nothing else is served from there', async () => {
  for (const name of ['absent.js', 'main', 'index.html']) {
    assertProblem(await server.get(`/web/${name}`), 404, /the playground has no file/);
  }
});

test('a link that has picked up a tracking tag still opens', async () => {
  assert.equal((await server.get('/', { utm_source: 'chat' })).type, 'text/html');
});
