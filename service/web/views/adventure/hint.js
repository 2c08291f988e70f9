// The goal of a game, and the solver's next step towards it.
import { fill, h } from '../../lib/dom.js';
import { counted } from '../../lib/format.js';
import { textField } from '../../lib/ui/controls.js';
import { icon } from '../../lib/ui/icons.js';
import { Progress } from '../../lib/ui/progress.js';
/** @import { Reply, Solution } from '../../lib/api/types.js' */
/** @import { Context } from '../../lib/view.js' */
/** @import { GameClient } from './game-client.js' */

export class Hint {
  #answer = h('div', { class: 'hint', role: 'status' });
  /** @type {Solution | undefined} Kept while the player follows it, so that hints never lead in circles. */
  #plan;
  /** Counts changes to the world, to tell a plan that was out of date when it came. */
  #changes = 0;
  #gameGoal = '';
  #state;
  #game;
  #play;
  #progress;

  /**
   * @param {Context} context
   * @param {GameClient} game
   * @param {(command: string) => void} play
   */
  constructor({ state, signal }, game, play) {
    this.#state = state;
    this.#game = game;
    this.#play = play;
    this.#progress = new Progress(signal);
    const field = textField(state, 'goal', 'Goal', { placeholder: 'A place or a thing' });
    field.append(h('button', { onclick: () => this.#ask() }, icon('spark'), 'Hint'));
    this.element = h('div', {}, field, this.#progress.element, this.#answer);
    state.watch(['goal'], () => this.worldChanged());
  }

  get goal() {
    return this.#state.get('goal') || this.#gameGoal;
  }

  /** @param {string} goal The game's own, used unless the player names another. */
  setGameGoal(goal) {
    this.#gameGoal = goal;
    this.element.querySelector('input')?.setAttribute('placeholder', goal);
  }

  /** @param {Reply} reply */
  isReached({ location, inventory }) {
    return [location, ...inventory].some(({ name }) => name.toLowerCase() === this.goal.toLowerCase());
  }

  /** @param {string} [command] The player's own move that changed it. */
  worldChanged(command) {
    const [next, ...rest] = this.#plan?.commands ?? [];
    this.#plan = this.#plan && command && command === next ? { ...this.#plan, commands: rest } : undefined;
    this.#changes++;
    fill(this.#answer);
  }

  #ask() {
    this.#progress.run('Thinking', async (signal) => {
      while (!this.#plan) {
        const changes = this.#changes;
        const plan = await this.#game.solve(this.goal, signal);
        if (changes === this.#changes) this.#plan = plan;
      }
      fill(this.#answer, this.#describePlan(this.#plan));
    });
  }

  /** @param {Solution} plan */
  #describePlan({ goal, solvable, commands = [], shortest }) {
    if (solvable === null) return 'The solver gave up before it found a way. Try a nearer goal.';
    if (!solvable) return `There is no way to ${goal} from here.`;
    if (!commands.length) return 'You have done it already.';
    return [
      h('button', { class: 'chip', onclick: () => this.#play(commands[0]) }, commands[0]),
      `${shortest ? '' : 'At most '}${counted(commands.length, 'move')} to go.`,
    ];
  }
}
