// A game in progress: keeps the console, the map and the panels in step with the server.
import { fill, h } from '../../lib/dom.js';
import { displayName } from '../../lib/format.js';
import { linkTo } from '../../lib/state.js';
import { heading, panel } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { Console } from './console.js';
import { GameClient, newIdempotencyKey } from './game-client.js';
import { Hint } from './hint.js';
import { invitation, playerPanel } from './panels.js';
import { SeenMap } from './seen-map.js';
/** @import { Move, Reply } from '../../lib/api/types.js' */
/** @import { Context } from '../../lib/view.js' */

const MOVES_RECALLED = 40;

class PlayScreen {
  #snippet = new Snippet();
  #playerPanel = h('section', { class: 'panel', 'aria-label': 'You' });
  #playerList = h('p', { class: 'players' });
  /** @type {Set<string>} */
  #players = new Set();
  /** @type {Set<string>} Turn and command of each reply shown, so that the stream does not repeat it. */
  #shown = new Set();
  /** Commands and streamed moves are handled one at a time, in the order that they came. */
  #queue = Promise.resolve();
  /** The command whose reply has not come. */
  #unanswered = '';
  #turn = 0;
  #hasWon = false;
  #signal;
  #game;
  #progress;
  #console;
  #map;
  #hint;

  /** @param {Context} context */
  constructor(context) {
    const { state, signal } = context;
    const play = (/** @type {string} */ command) => this.#play(command);
    this.#signal = signal;
    this.#game = new GameClient(state.get('game'), state.get('player'), signal);
    this.#progress = new Progress(signal);
    this.#console = new Console(play, this.#progress.element);
    this.#map = new SeenMap(`${this.#game.id} ${this.#game.player}`, play);
    this.#hint = new Hint(context, this.#game, play);
    this.element = h('div', { class: 'page' },
      heading('Adventure', 'Click a command or type your own.', h('a', { class: 'button', href: linkTo('adventure') }, 'New game')),
      h('div', { class: 'play' },
        this.#console.element,
        h('div', { class: 'side-panels' },
          this.#playerPanel,
          panel('Places seen', this.#map.element),
          h('div', { class: 'panel' }, this.#hint.element),
          panel('Invite a friend', invitation(this.#game.id), this.#playerList))),
      this.#snippet.element);
    this.#snippet.show(this.#game.commandCall('look'));
    this.#enqueue(() => this.#open());
  }

  /** @param {() => Promise<void>} work */
  #enqueue(work) {
    this.#queue = this.#queue.then(async () => {
      this.#progress.busy('Waiting for the server');
      try {
        await work();
        this.#progress.busy('');
      } catch (error) {
        if (this.#signal.aborted) return;
        this.#progress.fail(error, () => {
          this.#progress.clear();
          this.#enqueue(work);
        });
      }
    });
  }

  async #open() {
    const reply = await this.#game.play('look');
    const { goal, players } = await this.#game.snapshot();
    const earlier = await this.#game.moves(Math.max(0, reply.turn - MOVES_RECALLED), reply.turn);
    this.#game.player = reply.player;
    if (goal) this.#hint.setGameGoal(goal);
    for (const { name } of players) this.#players.add(name);
    this.#update(reply);
    for (const move of earlier) this.#console.showMove(move, move.player === reply.player);
    this.#console.showReply('', reply);
    this.#console.focusInput();
    this.#follow(reply.turn);
  }

  /** @param {number} after */
  async #follow(after) {
    const onConnection = (/** @type {boolean} */ live) => this.#playerList.classList.toggle('live', live);
    try {
      await this.#game.follow(after, (move) => this.#enqueue(() => this.#onStreamedMove(move)), onConnection);
      onConnection(false);
      this.#console.announce('This game has been deleted.');
    } catch (error) {
      if (!this.#signal.aborted) throw error;
    }
  }

  /** @param {string} command */
  #play(command) {
    const key = newIdempotencyKey();
    this.#progress.clear();
    this.#snippet.show(this.#game.commandCall(command));
    this.#enqueue(async () => {
      this.#unanswered = command;
      const reply = await this.#game.play(command, key);
      this.#unanswered = '';
      this.#shown.add(`${reply.turn} ${command}`);
      if (reply.turn !== this.#turn) this.#hint.worldChanged(command);
      this.#update(reply);
      this.#console.showReply(command, reply);
      if (this.#hint.isReached(reply) && !this.#hasWon) this.#console.announce(`You have reached your goal: ${displayName(this.#hint.goal)}.`);
      this.#hasWon = this.#hint.isReached(reply);
    });
  }

  /** @param {Move} move */
  async #onStreamedMove(move) {
    const isOwn = move.player === this.#game.player;
    if (this.#shown.delete(`${move.turn} ${move.command}`) && isOwn) return;
    // Its reply was lost, but the move was made, so there is nothing to try again.
    if (isOwn && move.command === this.#unanswered) this.#progress.clear();
    this.#players.add(move.player);
    this.#hint.worldChanged();
    // A move says what was done and not what is left, so the player looks round again.
    if (move.turn > this.#turn) this.#update(await this.#game.play('look'));
    this.#console.showMove(move, isOwn);
  }

  /** @param {Reply} reply */
  #update(reply) {
    this.#turn = reply.turn;
    for (const name of reply.location.players) this.#players.add(name);
    const others = [...this.#players].filter((name) => name !== reply.player);
    this.#playerList.textContent = others.length ? `Playing with ${others.join(', ')}.` : 'Their moves will show here as they happen.';
    fill(this.#playerPanel, playerPanel(reply));
    this.#console.suggest(reply.commands);
    this.#map.visit(reply.location);
  }
}

/** @param {Context} context */
export const playScreen = (context) => new PlayScreen(context).element;
