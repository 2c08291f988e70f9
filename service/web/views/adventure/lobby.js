// Starting a game, or joining one.
import { sendForJson } from '../../lib/api/client.js';
import { labelled, seedField } from '../../lib/ui/controls.js';
import { form, h } from '../../lib/dom.js';
import { Game } from './game-client.js';
import { icon } from '../../lib/ui/icons.js';
import { heading } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { linkTo } from '../../lib/state.js';
import { lasting } from '../../lib/storage.js';
import { counted, spoken } from '../../lib/format.js';
/** @import { Call } from '../../lib/api/client.js' */
/** @import { Child } from '../../lib/dom.js' */
/** @import { IconName } from '../../lib/ui/icons.js' */
/** @import { Context } from '../../main.js' */

/** @param {string} value */
const nameInput = (value) => h('input', { value, required: true, maxlength: 64, autocomplete: 'nickname' });

/**
 * The first `look` makes the player, so a name that the game refuses is reported while it can be changed.
 * @param {string} game
 * @param {string} name
 * @param {AbortSignal} signal
 */
async function takeSeat(game, name, signal) {
  const { player } = await new Game(game, name.trim(), signal).play('look');
  lasting.set('player', player);
  location.hash = linkTo('adventure', { game, player });
}

/**
 * @param {object} body
 * @returns {Call}
 */
const newGame = (body) => ({ path: '/stag/games', body, keyed: true });

/**
 * @param {{emblem: IconName, name: string, blurb: string, begin: () => void}} tale
 * @param {...Child} fields
 */
function taleCard({ emblem, name, blurb, begin }, ...fields) {
  return form({ class: `tale panel ${emblem}`, 'aria-label': name }, begin,
    h('div', { class: 'cover' }, icon(emblem)), h('h2', {}, name), h('p', { class: 'quiet' }, blurb), fields,
    h('button', { class: 'primary' }, 'Begin', icon('arrow')));
}

/** @param {(body: object) => void} begin */
function uploadCard(begin) {
  const [entities, actions] = ['.dot,.gv', '.json,.xml'].map((accept) => h('input', { type: 'file', accept, required: true }));
  const read = (/** @type {HTMLInputElement} */ input) => input.files?.[0].text();
  return taleCard({
    emblem: 'book',
    name: 'A tale of your own',
    blurb: 'Play your own two files. Any fault in them is reported by line.',
    begin: async () => begin({ entities: await read(entities), actions: await read(actions) }),
  }, labelled('Entities (DOT)', entities), labelled('Actions (JSON or XML)', actions));
}

/** @param {Context} context */
export function lobby({ state, catalog, signal: leaving }) {
  const progress = new Progress(leaving);
  const snippet = new Snippet();
  const name = nameInput(lasting.get('player') || 'Wanderer');
  const generated = () => ({ adventure: state.pick('seed') });

  /** @param {object} body */
  function begin(body) {
    if (!name.reportValidity()) return;
    progress.run('Setting the scene', async (signal) => {
      const { game } = await sendForJson(newGame(body), signal);
      await takeSeat(game, name.value, signal);
    });
  }

  const page = h('div', { class: 'page' },
    heading('Adventure', 'Text adventures for any number of players. Begin one, then send a friend the link.', labelled('Your name', name)),
    progress.element,
    h('div', { class: 'tales' },
      catalog.packs.stag.map((pack) => taleCard({
        emblem: 'lantern',
        name: pack.name === 'default' ? 'The house tale' : spoken(pack.name),
        blurb: `The pack “${pack.name}”: ${counted(pack.locations, 'place')}, ${counted(pack.things, 'thing')} and `
          + `${counted(pack.actions, 'action')}. It opens at the ${spoken(pack.start).toLowerCase()}.`,
        begin: () => begin({ pack: pack.name }),
      })),
      taleCard({
        emblem: 'die',
        name: 'A tale from a seed',
        blurb: 'A town, the road out of it, a dungeon, and all that lurks there, made from one seed. It can always be won.',
        begin: () => begin(generated()),
      }, seedField(state)),
      uploadCard(begin)),
    snippet.element);
  state.watch(['seed'], () => snippet.show(newGame(generated())));
  return page;
}

/**
 * Where an invitation leads.
 * @param {Context} context
 */
export function gate({ state, signal: leaving }) {
  const progress = new Progress(leaving);
  const name = nameInput('');
  const join = () => progress.run('Joining', (signal) => takeSeat(state.get('game'), name.value, signal));
  queueMicrotask(() => name.focus());
  return form({ class: 'tale panel lantern gate' }, join,
    h('div', { class: 'cover' }, icon('lantern')),
    h('h1', {}, 'You are expected'),
    h('p', { class: 'quiet' }, 'A game is under way. Choose a name of your own to join it, or an earlier one to carry on.'),
    labelled('Your name', name),
    progress.element,
    h('button', { class: 'primary' }, 'Join', icon('arrow')));
}
