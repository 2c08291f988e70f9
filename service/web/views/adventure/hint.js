// The goal of a game, and the solver's next step towards it.
import { fill, h, singleClick } from '../../lib/dom.js';
import { counted } from '../../lib/format.js';
import { textField } from '../../lib/ui/controls.js';
import { icon } from '../../lib/ui/icons.js';
import { Progress } from '../../lib/ui/progress.js';
/** @import { Reply, Solution } from '../../lib/api/types.js' */
/** @import { Context } from '../../lib/view.js' */
/** @import { GameClient } from './game-client.js' */

export class Hint {
  #answer = h('div', { class: 'hint', role: 'status' });
  #button = h('button', { disabled: true, onclick: () => this.#ask() }, icon('spark'), 'Hint');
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
    field.append(this.#button);
    this.element = h('div', {}, field, this.#progress.element, this.#answer);
    state.watch(['goal'], () => this.worldChanged());
  }

  get goal() {
    return this.#state.get('goal') || this.#gameGoal;
  }

  /** @param {string} goal The game's own, or '', used unless the player names another. No hint is given before this. */
  setGameGoal(goal) {
    this.#gameGoal = goal;
    this.#button.disabled = false;
    if (goal) this.element.querySelector('input')?.setAttribute('placeholder', goal);
  }

  /**
   * Whether the player has what they named as a goal of their own.
   * @param {Reply} reply
   */
  isReached({ location, inventory }) {
    const goal = this.#state.get('goal').toLowerCase();
    return goal !== this.#gameGoal.toLowerCase() && [location, ...inventory].some(({ name }) => name.toLowerCase() === goal);
  }

  /** @param {string} [command] The player's own move that changed it. */
  worldChanged(command) {
    const [next, ...rest] = this.#plan?.commands ?? [];
    this.#plan = this.#plan && command && command === next ? { ...this.#plan, commands: rest } : undefined;
    this.#changes++;
    if (this.#answer.contains(document.activeElement)) this.#button.focus();
    fill(this.#answer);
  }

  #ask() {
    if (!this.goal) {
      fill(this.#answer, 'This game has no goal of its own. Name a place or a thing to aim for.');
      this.element.querySelector('input')?.focus();
      return;
    }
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
  #describePlan({ goal, solvable, commands = [], shortest, blocked_by: held = [] }) {
    if (solvable === null) return 'The solver gave up before it found a way. Try a nearer goal.';
    if (!solvable) return `There is no way to ${goal} from here.${held.map(({ player, thing }) => ` ${player} has the ${thing}.`).join('')}`;
    if (!commands.length) return 'You have done it already.';
    return [
      h('button', { class: 'chip', onclick: singleClick(() => this.#play(commands[0])) }, commands[0]),
      `${shortest ? '' : 'At most '}${counted(commands.length, 'move')} to go.`,
    ];
  }
}
