// A small game, and ways to play and watch it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import path from 'node:path';
import { tempFolder } from '../../support/program.js';
import { eventually } from '../../support/server.js';

/** `poke hornet` costs health, so it takes a turn every time, and a doubled one would show. */
export const GAME = {
  entities: `digraph layout {
  subgraph locations {
    subgraph cluster1 {
      hall [description = "A cold hall"]
      subgraph artefacts { lamp [description = "A tin lamp"] }
      subgraph furniture { hatch [description = "A hatch in the floor"] }
      subgraph characters { hornet [description = "A cross hornet"] }
    }
    subgraph cluster2 {
      yard [description = "A muddy yard"]
      subgraph artefacts { crowbar [description = "A bent crowbar"] }
    }
    subgraph cluster3 { cellar [description = "A dry cellar"] }
    subgraph cluster4 { moon [description = "Out of reach"] }
  }
  subgraph paths { hall -> yard -> hall; cellar -> hall }
}
`,
  actions: JSON.stringify({
    actions: [
      { triggers: ['open'], subjects: ['hatch', 'crowbar'], consumed: ['crowbar'], produced: ['cellar'], narration: 'The hatch gives way.' },
      { triggers: ['poke'], subjects: ['hornet'], consumed: ['health'], narration: 'It stings.' },
    ],
  }),
};

/** The same game under other rules. */
export const gameWithHall = (description) => ({ ...GAME, entities: GAME.entities.replace('A cold hall', description) });

export const packFiles = (name, game = GAME) =>
  ({ [`stag/${name}/entities.dot`]: game.entities, [`stag/${name}/actions.json`]: game.actions });

/** The words that make it the game `default` of `delvekit serve`. */
export function gameFiles(game = GAME) {
  const folder = tempFolder({ 'entities.dot': game.entities, 'actions.json': game.actions });
  return [path.join(folder, 'entities.dot'), path.join(folder, 'actions.json')];
}

export const newSqliteFile = () => path.join(tempFolder(), 'games.db');

export function expect(status, reply) {
  assert.equal(reply.status, status, reply.text.slice(0, 500));
  return reply.json;
}

export const create = async (server, body = GAME) => expect(201, await server.post('/stag/games', body)).game;

export const send = (server, game, player, command, key) =>
  server.post('/stag/command', { game, player, command }, key === undefined ? {} : { 'Idempotency-Key': key });

export const play = async (...move) => expect(200, await send(...move));

export const snapshot = async (server, game) => expect(200, await server.get(`/stag/games/${game}`));

export const remove = (server, game) => server.request('DELETE', `/stag/games/${game}`);

export async function events(server, game) {
  const all = [];
  for (let page = { more: true }; page.more; all.push(...page.events)) {
    page = expect(200, await server.get(`/stag/games/${game}/events`, { after: all.at(-1)?.turn ?? 0 }));
  }
  return all;
}

export const range = (count, first = 0) => Array.from({ length: count }, (_, i) => first + i);

export const times = (count, work) => Promise.all(range(count).map(work));

export const turnsOf = (list) => list.map((event) => event.turn);

export async function gauge(server, name) {
  return Number((await server.get('/metrics')).text.match(new RegExp(`^delvekit_${name} ([\\d.]+)`, 'm'))[1]);
}

export const healthBecomes = (server, status) =>
  eventually(async () => (await server.get('/health')).status === status, `/health to be ${status}`);

/** Listens to a game until the test ends. `events` grows; `ended` says that the game was deleted. */
export async function listen(t, server, game, { query = '', headers } = {}) {
  const outgoing = http.get(`${server.url}/stag/games/${game}/events${query}`,
    { headers: { Accept: 'text/event-stream', ...headers }, agent: false });
  const [incoming] = await once(outgoing, 'response');
  t.after(() => outgoing.destroy());
  assert.equal(incoming.statusCode, 200);
  assert.equal(incoming.headers['content-type'], 'text/event-stream');
  const stream = {
    incoming,
    events: [],
    ids: [],
    ended: false,
    reaches: (turn) => eventually(() => stream.events.at(-1)?.turn >= turn, `the event of turn ${turn}`),
  };
  let unread = '';
  incoming.on('error', () => {}).setEncoding('utf8').on('data', (text) => {
    const messages = (unread + text).split('\n\n');
    unread = messages.pop();
    for (const message of messages) {
      const { id, event, data } = Object.fromEntries(message.split('\n').map((line) => line.split(/: (.*)/s)));
      if (event === 'end') stream.ended = true;
      else if (data) {
        stream.events.push(JSON.parse(data));
        stream.ids.push(Number(id));
      }
    }
  });
  return stream;
}

/** Connects to the adventure port. `reply` is all that the server sends before it closes. */
export async function dial(server) {
  const socket = net.connect(server.stagPort, '127.0.0.1');
  await once(socket, 'connect');
  const chunks = [];
  socket.on('data', (chunk) => chunks.push(chunk));
  return { socket, reply: once(socket, 'close').then(() => Buffer.concat(chunks).toString()) };
}

/** Sends bytes to the adventure port, keeping the sending side open as the usual clients do. */
export async function say(server, bytes) {
  const { socket, reply } = await dial(server);
  socket.write(bytes);
  return reply;
}
