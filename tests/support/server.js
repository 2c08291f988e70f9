// Starts servers on loopback ports of their own, and calls them.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertDescribed } from './contract.js';
import { launch } from './launch.js';

/** Calls `probe` until it gives something truthy, and returns that. */
export async function eventually(probe, what = String(probe), seconds = 30) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(20)) {
    const found = await probe();
    if (found) return found;
  }
  return assert.fail(`timed out waiting for ${what}`);
}

async function exchange(url, options, body) {
  const outgoing = http.request(url, options);
  outgoing.end(body);
  const [incoming] = await once(outgoing, 'response');
  outgoing.on('error', () => {});
  const chunks = [];
  for await (const chunk of incoming) chunks.push(chunk);
  const bytes = Buffer.concat(chunks);
  const type = incoming.headers['content-type']?.split(';')[0];
  return {
    status: incoming.statusCode,
    headers: incoming.headers,
    type,
    bytes,
    get text() { return bytes.toString(); },
    json: type?.endsWith('json') && bytes.length
      ? JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)) : undefined,
  };
}

/**
 * Starts `delvekit serve` with these words; the store is in memory unless they or `options.env`
 * name one, or `options.defaultStore` is set. The result is launch()'s, with:
 *
 * - `get(path, query, headers)`, `post(path, body, headers)`, `request(method, path, {query, body,
 *   headers})`. A body that is no string or Buffer is sent as JSON. Each gives `{status, headers,
 *   type, bytes, text, json}`, and fails if the API description does not allow that reply. For a
 *   build of another release, turn that check off with `options.described: false`.
 */
export async function startServer(words = [], options = {}) {
  const server = await launch(words, options);
  const agent = new http.Agent({ keepAlive: true });
  server.exited.then(() => agent.destroy());

  async function request(method, path, { query, body, headers } = {}) {
    const url = new URL(path, server.url);
    for (const [name, value] of Object.entries(query ?? {})) url.searchParams.append(name, value);
    const isRaw = body === undefined || typeof body === 'string' || Buffer.isBuffer(body);
    const reply = await exchange(url, { method, headers, agent }, isRaw ? body : JSON.stringify(body));
    if (options.described ?? true) assertDescribed(method, url.pathname, reply);
    return reply;
  }

  return Object.assign(server, {
    request,
    get: (path, query, headers) => request('GET', path, { query, headers }),
    post: (path, body, headers) => request('POST', path, { body, headers }),
  });
}

/**
 * The same, stopped when the test `t` ends; or, with a `t` of null at the top of a file, when the
 * file's tests have. A server that does not stop cleanly fails them.
 */
export async function serverFor(t, words, options) {
  const server = await startServer(words, options);
  if (t) t.after(() => server.stop());
  else after(() => server.stop());
  return server;
}

/** Fails unless the reply is that error, with a detail that matches. */
export function assertProblem(reply, status, detail) {
  assert.equal(reply.status, status, reply.text.slice(0, 500));
  assert.equal(reply.type, 'application/problem+json');
  assert.equal(reply.json.status, status);
  assert.match(reply.json.detail, detail);
}
