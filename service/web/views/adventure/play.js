// A game in progress: keeps the console, the map and the panels in step with the server.
import { isTemporary } from '../../lib/api/client.js';
import { fill, h, narrowScreen, reveal } from '../../lib/dom.js';
import { displayName } from '../../lib/format.js';
import { linkTo } from '../../lib/state.js';
import { sessionStore } from '../../lib/storage.js';
import { heading, panel } from '../../lib/ui/layout.js';
import { problemList, Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { Console } from './console.js';
import { GameClient } from './game-client.js';
import { Hint } from './hint.js';
import { Outbox } from './outbox.js';
import { invitation, playerPanel } from './panels.js';
import { SeenMap } from './seen-map.js';
/** @import { FileProblem, GameEvent, Reply } from '../../lib/api/types.js' */
/** @import { Context } from '../../lib/view.js' */
/** @import { Unsent } from './outbox.js' */

class PlayScreen {
  #snippet = new Snippet();
  #playerPanel = h('section', { class: 'panel', 'aria-label': 'You' });
  #playerList = h('p', { class: 'players' });
  /** @type {Set<string>} */
  #players = new Set();
  /** @type {Set<string>} */
  #winners = new Set();
  /** @type {GameEvent[]} Streamed, and not yet shown. */
  #events = [];
  /** @type {Set<string>} Turn and command of each reply shown, so that the stream does not repeat it. */
  #shown = new Set();
  #isOpen = false;
  #isWorking = false;
  /** Something has come up since the work in hand began, so a failure of that is worth another try. */
  #hasNews = false;
  #turn = 0;
  #location = '';
  #hasReachedGoal = false;
  #signal;
  #game;
  #progress;
  #console;
  #outbox;
  #map;
  #hint;

  /** @param {Context} context */
  constructor(context) {
    const { state, signal } = context;
    const play = (/** @type {string} */ command) => this.#play(command);
    this.#signal = signal;
    this.#game = new GameClient(state.get('game'), state.get('player'), signal);
    const owner = `${this.#game.id} ${this.#game.player}`;
    this.#progress = new Progress(signal);
    this.#console = new Console(play, this.#progress.element);
    this.#outbox = new Outbox(owner, (unsent) => this.#console.showUnsent(unsent, (command) => this.#outbox.remove(command)));
    this.#map = new SeenMap(owner, play);
    this.#hint = new Hint(context, this.#game, play);
    this.element = h('div', { class: 'page' },
      heading('Adventure', 'Click a command, or type what you would do.', h('a', { class: 'button', href: linkTo('adventure') }, 'New game')),
      h('div', { class: 'play' },
        this.#console.element,
        h('div', { class: 'side-panels' },
          this.#playerPanel,
          panel('Places seen', this.#map.element),
          h('div', { class: 'panel' }, this.#hint.element),
          panel('Invite a friend', invitation(this.#game.id), this.#playerList))),
      this.#snippet.element);
    this.#snippet.show(this.#game.commandCall('look'));
    this.#work();
  }

  /** @param {string} command */
  #play(command) {
    this.#snippet.show(this.#game.commandCall(command));
    this.#outbox.add(command);
    this.#work();
  }

  /** Does all that is waiting, one thing at a time. After a failure it all waits on, in order. */
  async #work() {
    this.#hasNews = this.#isWorking;
    if (this.#isWorking) return;
    this.#isWorking = true;
    this.#progress.clear();
    this.#progress.busy('Waiting for the server');
    try {
      if (!this.#isOpen) await this.#open();
      while (this.#outbox.all.length || this.#events.length) {
        const [unsent] = this.#outbox.all;
        if (unsent) this.#showReply(unsent.command, await this.#send(unsent));
        else await this.#showEvent();
      }
      this.#progress.clear();
    } catch (error) {
      if (!this.#signal.aborted) this.#progress.fail(error, () => this.#work());
    }
    this.#isWorking = false;
    if (this.#hasNews && !this.#signal.aborted) this.#work();
  }

  /**
   * @param {Unsent} unsent
   * @returns {Promise<Reply | string>} The reply, or why the server will never take the command.
   */
  async #send(unsent) {
    const reply = await this.#game.play(unsent.command, unsent.key).catch((error) => {
      if (isTemporary(error) || error.status === 401) throw error;
      return `Not played: ${error.message}`;
    });
    this.#outbox.remove(unsent);
    return reply;
  }

  async #open() {
    const look = await this.#game.play('look');
    const { goal, players } = await this.#game.snapshot();
    const { entries, turn } = await this.#game.transcript();
    this.#game.player = look.player;
    this.#hint.setGameGoal(goal ?? '');
    for (const { name } of players) this.#players.add(name);
    this.#winners = new Set(players.filter(({ won }) => won).map(({ name }) => name));
    // What was left unsent may have been played after all, and is then here already.
    for (const { turn: at, player, command } of entries) if (player === look.player) this.#shown.add(`${at} ${command}`);
    const isNew = entries.length === 1 && turn === look.turn;
    this.#console.showTranscript(isNew ? [] : entries, look.player);
    /** @type {FileProblem[]} */
    const warnings = sessionStore.getJson(`warnings ${this.#game.id}`, []);
    if (warnings.length) this.#console.note(problemList(warnings));
    this.#console.show({ ...look, text: isNew ? entries[0].text : look.text, command: undefined }, true);
    this.#update(look);
    this.#console.focusInput();
    this.#isOpen = true;
    this.#follow(turn);
  }

  /** @param {number} after */
  async #follow(after) {
    const onConnection = (/** @type {boolean} */ live) => {
      this.#playerList.classList.toggle('live', live);
      if (live) this.#work();
    };
    const onEvent = (/** @type {GameEvent} */ event) => {
      this.#events.push(event);
      this.#work();
    };
    try {
      await this.#game.follow(after, onEvent, onConnection);
      onConnection(false);
      this.#console.announce('This game has been deleted.');
    } catch (error) {
      if (!this.#signal.aborted) throw error;
    }
  }

  /**
   * @param {string} command
   * @param {Reply | string} reply
   */
  #showReply(command, reply) {
    if (typeof reply === 'string') {
      this.#console.show({ turn: this.#turn, player: this.#game.player, command, text: reply, ok: false }, true);
      return;
    }
    const name = `${reply.turn} ${command}`;
    if (reply.isRepeat && this.#shown.has(name)) return;
    this.#shown.add(name);
    if (reply.turn !== this.#turn) this.#hint.worldChanged(command);
    if (reply.turn >= this.#turn) this.#update(reply);
    this.#console.show({ ...reply, command }, true);
    // On a phone, the hint and the map are a screen away from it.
    if (narrowScreen.matches) reveal(this.#console.element);
    if (this.#hint.isReached(reply) && !this.#hasReachedGoal) this.#console.announce(`You have reached your goal: ${displayName(this.#hint.goal)}.`);
    this.#hasReachedGoal = this.#hint.isReached(reply);
  }

  async #showEvent() {
    const [event] = this.#events;
    const isOwn = event.player === this.#game.player;
    const here = this.#location;
    if (isOwn && this.#shown.has(`${event.turn} ${event.command}`)) {
      this.#events.shift();
      return;
    }
    this.#players.add(event.player);
    this.#hint.worldChanged();
    // An event says what was done and not what is left, so the player looks round again.
    if (event.turn > this.#turn) this.#update(await this.#game.play('look'));
    this.#events.shift();
    const seen = [event, event.elsewhere].find((sight) => sight?.location === here)?.seen;
    const news = event.died ? `Somewhere, ${event.player} has died.` : undefined;
    const text = isOwn ? event.text : seen ?? news;
    if (text) this.#console.show({ ...event, text }, isOwn);
    if (!isOwn && event.won && !this.#winners.has(event.player)) this.#console.announce(`${event.player} has won.`);
    if (event.won) this.#winners.add(event.player);
  }

  /** @param {Reply} reply */
  #update(reply) {
    this.#turn = reply.turn;
    this.#location = reply.location.name;
    for (const name of reply.location.players) this.#players.add(name);
    const others = [...this.#players].filter((name) => name !== reply.player);
    this.#playerList.textContent = others.length ? `Playing with ${others.join(', ')}.` : 'What they do near you will show as it happens.';
    fill(this.#playerPanel, playerPanel(reply));
    this.#console.suggest(reply.commands);
    this.#map.visit(reply.location);
  }
}

/** @param {Context} context */
export const playScreen = (context) => new PlayScreen(context).element;
