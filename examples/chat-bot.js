// A chat bot that hosts one adventure for a channel, and tells each player what they see.
//
//   delvekit serve
//   node examples/chat-bot.js [SERVER] [GAME]
//
// The chat here is the terminal: type `ann: look`, `bo: say hello` or `ann: !transcript`. For a real
// one, call onMessage() from its library and rewrite tell() and announce(). It needs only Node.js 18.
import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';

const [server = 'http://localhost:8080', existingGame] = process.argv.slice(2);
const key = process.env.DELVEKIT_API_KEY;
/** @type {Record<string, string>} */
const authorization = key ? { Authorization: `Bearer ${key}` } : {};

/** @type {(user: string, text: string) => void} A private message. */
const tell = (user, text) => console.log(text.replace(/^/gm, `[${user}] `));

/** @type {(text: string) => void} A message to the whole channel. */
const announce = (text) => console.log(`[all] ${text}`);

/** @type {(path: string, body?: object, headers?: object) => Promise<any>} A POST if there is a body. */
async function request(path, body, headers = {}) {
  const reply = await fetch(server + path, { method: body ? 'POST' : 'GET', body: JSON.stringify(body), headers: { ...authorization, ...headers } });
  const json = await reply.json();
  if (!reply.ok) throw new Error(json.detail);
  return json;
}

const game = existingGame ?? (await request('/stag/games', {})).game;

/** @type {Map<string, {player: string, token: string, location?: string, won?: boolean}>} By chat user. A real bot stores these. */
const seats = new Map();

/** @type {(user: string, message: string) => Promise<void>} */
async function onMessage(user, message) {
  // The token keeps anyone else who has the game's id from playing as this user.
  const seat = seats.get(user) ?? await request(`/stag/games/${game}/players`, { player: user });
  seats.set(user, seat);
  const { player, token } = seat;
  if (message === '!transcript') {
    for (let page = { turn: 0, more: true, entries: [] }; page.more;) {
      page = await request('/stag/transcript', { game, player, token, after: page.turn });
      for (const { command, text } of page.entries) tell(user, command ? `> ${command}\n${text}` : text);
    }
    return;
  }
  // With the same key, a second try cannot play the command twice.
  const headers = { 'Idempotency-Key': randomUUID() };
  const send = () => request('/stag/command', { game, player, token, command: message }, headers);
  const reply = await send().catch(send);
  tell(user, reply.text);
  await catchUp();
  seat.location = reply.location.name;
}

/** @type {(event: any) => void} */
function onEvent(event) {
  for (const [user, seat] of seats) {
    if (seat.player !== event.player) {
      for (const sight of [event, event.elsewhere]) if (sight && sight.location === seat.location) tell(user, sight.seen);
      continue;
    }
    if (event.died) announce(`${event.player} has died at the ${event.location}.`);
    if (event.won && !seat.won) announce(`${event.player} has won!`);
    seat.won = event.won;
  }
}

// Events also bring the moves of those who play the same game from elsewhere, such as the playground.
let turn = 0;
async function catchUp() {
  for (let more = true; more;) {
    const page = await request(`/stag/games/${game}/events?after=${turn}`);
    for (const event of page.events) {
      turn = event.turn;
      onEvent(event);
    }
    more = page.more;
  }
}

// One thing at a time, so that each event finds the players where they then stood.
let queue = catchUp();
/** @type {(work: () => Promise<void>, onError: (text: string) => void) => Promise<void>} */
const enqueue = (work, onError) => (queue = queue.then(work).catch((error) => onError(error.message)));
setInterval(() => enqueue(catchUp, console.error), 1000).unref();

announce(`Game ${game} has begun. Type NAME: COMMAND, and start with "look".`);
for await (const line of createInterface({ input: process.stdin })) {
  const [, user, message] = line.match(/^\s*([^:]+?)\s*:\s*(.*)/) ?? [];
  if (user) await enqueue(() => onMessage(user, message), (text) => tell(user, text));
  else announce('Type NAME: COMMAND.');
}
