// Small packs, and calls to publish them.
import { readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';

export const KEY = 'open sesame';
export const WITH_KEY = { Authorization: `Bearer ${KEY}` };

/** The files of a loot pack whose one monster always drops `item`. */
export const packOf = (item) => ({
  'loot.json': JSON.stringify({
    items: [{ name: item }],
    classes: [{ name: 'c', entries: [{ drop: item }] }],
    monsters: [{ name: 'Rat', class: 'c' }],
  }, null, 1),
});

/** A folder's files, all in base64. */
export const filesOf = (folder) => Object.fromEntries(readdirSync(folder, { recursive: true })
  .filter((name) => statSync(path.join(folder, name)).isFile())
  .map((name) => [name, { base64: readFileSync(path.join(folder, name)).toString('base64') }]));

export const put = (server, where, body, headers) =>
  server.request('PUT', `/packs/${where}`, { body, headers: { ...WITH_KEY, ...headers } });
export const read = (server, where) => server.get(`/packs/${where}`, {}, WITH_KEY);
export const remove = (server, where, headers) =>
  server.request('DELETE', `/packs/${where}`, { headers: { ...WITH_KEY, ...headers } });

/** Publishes packOf(item) and gives its hash. */
export async function publish(server, name, item) {
  const reply = await put(server, `loot/${name}`, { files: packOf(item) });
  if (reply.status > 201) throw new Error(reply.text);
  return reply.json.hash;
}

/** What the pack's monster drops, or else the status. */
export async function dropOf(server, pack) {
  const { status, json } = await server.get('/loot', { pack });
  return status === 200 ? json.kills[0].items[0].name : status;
}
