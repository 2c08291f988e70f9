// Single requests, with which a benchmark sets up its load and checks what that did.
import assert from 'node:assert/strict';

/** A GET, or with a body a POST. Gives the reply's JSON. */
export async function call(server, route, body) {
  const reply = await fetch(server.url + route, body && { method: 'POST', body: JSON.stringify(body) });
  assert.ok(reply.ok, `${route} gave ${reply.status}`);
  return reply.json();
}
