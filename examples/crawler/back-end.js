// The game's back end. Only it has the API key, so only it can say what a player has earned.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';

/** @type {Record<string, string>} */
const TYPES = { html: 'text/html', css: 'text/css', js: 'text/javascript' };

/** @type {(delvekit: string, key: string) => import('node:http').Server} */
export function backEnd(delvekit, key) {
  /** @type {Map<string, {depth: number, entities: any[]}>} Where each player is, by their ledger. */
  const players = new Map();

  /** @type {(path: string, body: object, headers?: object) => Promise<any>} */
  async function post(path, body, headers) {
    const reply = await fetch(delvekit + path, { method: 'POST', body: JSON.stringify(body), headers: { Authorization: `Bearer ${key}`, ...headers } });
    if (!reply.ok) throw new Error((await reply.json()).detail);
    return reply.json();
  }

  /** @type {(ledger: string, depth: number) => Promise<object>} */
  async function descend(ledger, depth) {
    const levels = { min_level: Math.min(3 * depth - 2, 25), max_level: 3 * depth + 1 };
    const dungeon = await post('/dungeon', { version: 2, width: 48, height: 30, monsters: 9, locks: 0, view: 'player', ...levels });
    players.set(ledger, { depth, entities: dungeon.entities });
    return { delvekit, ledger, depth, dungeon };
  }

  /** @type {(action: string, ledger: string, index: string) => Promise<object>} */
  async function act(action, ledger, index) {
    if (action === 'start') return descend((await post('/loot/ledgers', { pack: 'default', ttl: 86400 })).ledger, 1);
    const { depth = 0, entities = [] } = players.get(ledger) ?? {};
    if (action === 'descend' && depth) return descend(ledger, depth + 1);
    const { kind, name } = entities[Number(index)] ?? {};
    if (kind !== 'monster' && kind !== 'chest') throw new Error('there is nothing there to earn');
    // Asking again for the same monster repeats the key, and so gives the same grant and no new one.
    const earned = kind === 'monster' ? { monster: name } : { class: 'wood chest', level: 3 * depth };
    return post(`/loot/ledgers/${ledger}/grants`, earned, { 'Idempotency-Key': `${depth}-${Number(index)}` });
  }

  return createServer(async (request, response) => {
    const [, first, ledger, index] = String(request.url).split(/[/?]/);
    const [file, extension] = (first || 'index.html').match(/^\w+\.(html|css|js)$/) ?? [];
    try {
      const body = request.method === 'POST' ? JSON.stringify(await act(first, ledger, index)) : await readFile(new URL(`public/${file}`, import.meta.url));
      response.writeHead(200, { 'Content-Type': TYPES[String(extension)] ?? 'application/json' }).end(body);
    } catch (error) {
      response.writeHead(request.method === 'POST' ? 400 : 404).end(JSON.stringify({ detail: request.method === 'POST' ? String(error) : 'not found' }));
    }
  });
}
