// How the playground's files are served.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';

const FOLDER = path.join(ROOT, 'service/web');
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const server = await serverFor(null, ['--rate-limit', 1, '--api-key', 'sesame']);

const FILES = readdirSync(FOLDER, { recursive: true }).filter((name) => path.extname(name));

/** The status for a path that is sent just as it is: a URL would resolve its dots. */
async function statusOf(rawPath) {
  const [reply] = await once(http.get(server.url, { path: rawPath, agent: false }), 'response');
  return reply.resume().statusCode;
}

test('every file is served as it is, needs no key, is not rate-limited, and revalidates', async () => {
  for (const name of FILES) {
    const url = name === 'index.html' ? '/' : `/web/${encodeURIComponent(name)}`;
    const reply = await server.get(url);
    assert.equal(reply.type, TYPES[path.extname(name)], name);
    assert.deepEqual(reply.bytes, readFileSync(path.join(FOLDER, name)));
    assert.equal(reply.headers['cache-control'], 'public, no-cache');
    assert.equal((await server.get(url, {}, { 'If-None-Match': reply.headers.etag })).status, 304);
  }
});

test('a file in a folder is at its plain path too, and the icon is where the API description says', async () => {
  for (const name of ['views/loot/view.js', 'styles/theme.css', 'icon.svg']) assert.equal(await statusOf(`/web/${name}`), 200, name);
});

test('the page may load nothing inline and nothing from elsewhere', async () => {
  const policy = (await server.get('/')).headers['content-security-policy'];
  assert.match(policy, /^default-src 'none'; script-src 'self'; style-src 'self';/);
  assert.doesNotMatch(policy, /unsafe|\*|https?:/);
});

test('nothing else is served from there', async () => {
  for (const name of ['absent.js', 'main', 'index.html', 'lib', 'lib/', 'lib/absent.js']) {
    assertProblem(await server.get(`/web/${encodeURIComponent(name)}`), 404, /the playground has no file/);
  }
});

test('no path leads out of the folder, or round inside it', async () => {
  const names = ['../../openapi/openapi.json', '../../eslint.config.js', '..%2F..%2Feslint.config.js', '%2e%2e/web/main.js',
    '../web/main.js', 'lib/../main.js', './main.js', '/main.js', 'main.js/', ''];
  for (const name of names) assert.equal(await statusOf(`/web/${name}`), 404, name);
});

test('the placeholders of other routes take one segment', async (t) => {
  assertProblem(await (await serverFor(t)).get('/tiles/a/default.png'), 404, /there is no route/);
});

test('a link that has picked up a tracking tag still opens', async () => {
  assert.equal((await server.get('/', { utm_source: 'chat' })).type, 'text/html');
});
