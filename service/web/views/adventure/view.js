// The Adventure view: a choice of games, a way into a friend's game, or the game itself.
import { joinForm, lobby } from './lobby.js';
import { playScreen } from './play.js';
/** @import { Context } from '../../lib/view.js' */

export const title = 'Adventure';
export const section = 'adventure';
export const defaults = { seed: '42', version: '', game: '', player: '', goal: '' };

/** @param {Context} context */
export function mount(context) {
  if (!context.state.get('game')) return lobby(context);
  return context.state.get('player') ? playScreen(context) : joinForm(context);
}
