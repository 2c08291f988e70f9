// The API calls of one player in one game.
import { pause, Problem, send, sendForJson } from '../../lib/api/client.js';
/** @import { Call } from '../../lib/api/client.js' */
/** @import { GameEvent, Move, Reply, Solution } from '../../lib/api/types.js' */

const RECONNECT_MS = 2000;

/**
 * The messages of a stream of server-sent events. EventSource cannot send the API key.
 * @param {Response} response
 */
async function* messages(response) {
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (unfinished + chunk.value).split('\n\n');
    unfinished = blocks.pop() ?? '';
    for (const block of blocks) {
      const field = (/** @type {string} */ name) =>
        block.split('\n').find((line) => line.startsWith(`${name}:`))?.slice(name.length + 1).trim();
      yield { type: field('event'), data: field('data') };
    }
  }
}

/** Resolves when the tab is next shown or hidden. */
const visibilityChange = () => new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));

export class GameClient {
  #signal;
  #path;

  /**
   * @param {string} id
   * @param {string} player
   * @param {AbortSignal} signal
   */
  constructor(id, player, signal) {
    this.id = id;
    this.player = player;
    this.#signal = signal;
    this.#path = `/stag/games/${encodeURIComponent(id)}`;
  }

  /**
   * @param {Call} call
   * @returns {Call}
   */
  #withKey(call) {
    return { ...call, withoutKey: this.id !== 'default' };
  }

  /**
   * @param {string} command
   * @param {object} [more]
   */
  commandCall(command, more) {
    return this.#withKey({ path: '/stag/command', body: { game: this.id, player: this.player, command, ...more } });
  }

  /**
   * @param {string} command
   * @param {string} [key] With the same one, trying again acts only once. The page's own looks round
   *   have none, and are read strictly, so that they leave the player's `it` and `again` alone.
   * @returns {Promise<Reply>}
   */
  async play(command, key) {
    const call = this.commandCall(command, { include: ['commands'], ...key ? {} : { strict: true } });
    const response = await send({ ...call, headers: key ? { 'Idempotency-Key': key } : {} }, this.#signal);
    const reply = { ...await response.json(), isRepeat: response.headers.has('Idempotent-Replayed') };
    if (!reply.location) throw new Problem(400, { detail: reply.text });
    return reply;
  }

  /** @returns {Promise<{goal?: string, players: {name: string, won?: boolean}[]}>} */
  snapshot() {
    return sendForJson(this.#withKey({ path: this.#path }), this.#signal);
  }

  /**
   * All that this player has read, and the turn that it goes up to.
   * @returns {Promise<{entries: Move[], turn: number}>}
   */
  async transcript() {
    /** @type {Move[]} */
    let entries = [];
    for (let after; ;) {
      const page = await sendForJson(this.#withKey({ path: '/stag/transcript', body: { game: this.id, player: this.player, after } }), this.#signal);
      entries = entries.concat(page.entries);
      after = page.turn;
      if (!page.more) return { entries, turn: page.turn };
    }
  }

  /**
   * @param {string} goal
   * @param {AbortSignal} signal
   * @returns {Promise<Solution>}
   */
  solve(goal, signal) {
    return sendForJson(this.#withKey({ path: '/stag/solve', body: { game: this.id, player: this.player, goal } }), signal);
  }

  /**
   * Reports each move after that turn, once and in order, and resolves if the game is deleted. A
   * hidden tab hangs up and later catches up, since a browser has only six connections to a server.
   * @param {number} after
   * @param {(event: GameEvent) => void} onMove
   * @param {(live: boolean) => void} onConnection
   */
  async follow(after, onMove, onConnection) {
    for (;;) {
      if (document.hidden) await visibilityChange();
      const hidden = new AbortController();
      visibilityChange().then(() => hidden.abort());
      try {
        const call = this.#withKey({ path: `${this.#path}/events`, query: { after }, headers: { Accept: 'text/event-stream' } });
        const response = await send(call, AbortSignal.any([this.#signal, hidden.signal]));
        onConnection(true);
        for await (const { type, data } of messages(response)) {
          if (type === 'end') return;
          if (!data) continue;
          const move = JSON.parse(data);
          after = move.turn;
          onMove(move);
        }
      } catch (error) {
        if (error instanceof Problem && error.status === 404) return;
      }
      onConnection(false);
      await pause(hidden.signal.aborted ? 0 : RECONNECT_MS, this.#signal);
    }
  }
}
