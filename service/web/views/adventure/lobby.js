// Starting a game, or joining one.
import { sendForJson } from '../../lib/api/client.js';
import { form, h } from '../../lib/dom.js';
import { bytesOf, decodeText } from '../../lib/files.js';
import { counted, displayName } from '../../lib/format.js';
import { linkTo } from '../../lib/state.js';
import { localStore, sessionStore } from '../../lib/storage.js';
import { labelled, seedField, versionField } from '../../lib/ui/controls.js';
import { icon } from '../../lib/ui/icons.js';
import { heading } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { GameClient } from './game-client.js';
/** @import { Call } from '../../lib/api/client.js' */
/** @import { Child } from '../../lib/dom.js' */
/** @import { IconName } from '../../lib/ui/icons.js' */
/** @import { Context } from '../../lib/view.js' */

/** @param {string} value */
const nameInput = (value) => h('input', { value, required: true, maxlength: 64, autocomplete: 'nickname' });

/**
 * The first `look` makes the player, so a name that the game refuses is reported while it can be changed.
 * @param {string} game
 * @param {string} name
 * @param {AbortSignal} signal
 */
async function joinGame(game, name, signal) {
  const { player } = await new GameClient(game, name.trim(), signal).play('look');
  localStore.set('player', player);
  location.hash = linkTo('adventure', { game, player });
}

/**
 * @param {object} body
 * @returns {Call}
 */
const newGame = (body) => ({ path: '/stag/games', body });

/**
 * @param {{iconName: IconName, name: string, blurb: string, begin: () => void}} card
 * @param {...Child} fields
 */
function gameCard({ iconName, name, blurb, begin }, ...fields) {
  return form({ class: `game-card panel ${iconName}`, 'aria-label': name }, begin,
    h('div', { class: 'cover' }, icon(iconName)), h('h2', {}, name), h('p', { class: 'muted' }, blurb), fields,
    h('button', { class: 'primary' }, 'Begin', icon('arrow')));
}

/** @param {(body: () => Promise<object>) => void} begin */
function uploadCard(begin) {
  const [entities, actions] = ['.dot,.gv', '.json,.xml'].map((accept) => h('input', { type: 'file', accept, required: true }));
  const read = async (/** @type {HTMLInputElement} */ input) => decodeText(await bytesOf(input.files?.[0] ?? new File([], '')).catch((error) => {
    input.value = '';
    throw error;
  }));
  return gameCard({
    iconName: 'book',
    name: 'A tale of your own',
    blurb: 'Play your own two files. Any fault in them is reported by line.',
    begin: () => begin(async () => ({ entities: await read(entities), actions: await read(actions) })),
  }, labelled('Entities (DOT)', entities), labelled('Actions (JSON or XML)', actions));
}

/** @param {Context} context */
export function lobby(context) {
  const { state, catalog, signal: leaving } = context;
  if (!Object.keys(state.settings).length) state.set({ version: catalog.latestVersion('/adventure') });
  const progress = new Progress(leaving);
  const snippet = new Snippet();
  const name = nameInput(localStore.get('player') || 'Wanderer');
  const generated = () => ({ adventure: { seed: state.get('seed'), version: Number(state.get('version') || 1) } });

  /** @param {object | (() => Promise<object>)} body */
  function begin(body) {
    if (!name.reportValidity()) return;
    progress.run('Setting the scene', async (signal) => {
      const { game, warnings } = await sendForJson(newGame(body instanceof Function ? await body() : body), signal);
      if (warnings.length) sessionStore.setJson(`warnings ${game}`, warnings);
      await joinGame(game, name.value, signal);
    });
  }

  const page = h('div', { class: 'page' },
    heading('Adventure', 'Text adventures for any number of players. Begin one, then send a friend the link.', labelled('Your name', name)),
    progress.element,
    h('div', { class: 'game-cards' },
      catalog.packs.stag.map((pack) => gameCard({
        iconName: 'lantern',
        name: pack.name === 'default' ? 'The house tale' : displayName(pack.name),
        blurb: `The pack “${pack.name}”: ${counted(pack.locations, 'place')}, ${counted(pack.things, 'thing')} and `
          + `${counted(pack.actions, 'action')}. It opens at the ${displayName(pack.start).toLowerCase()}.`,
        begin: () => begin({ pack: pack.name }),
      })),
      gameCard({
        iconName: 'die',
        name: 'A tale from a seed',
        blurb: 'A town, the road out of it, a dungeon, and all that lurks there, made from one seed. It can always be won.',
        begin: () => begin(generated()),
      }, seedField(state), versionField(context, '/adventure')),
      uploadCard(begin)),
    snippet.element);
  state.watch(['seed', 'version'], () => snippet.show(newGame(generated())));
  return page;
}

/**
 * Where an invitation leads.
 * @param {Context} context
 */
export function joinForm({ state, signal: leaving }) {
  const progress = new Progress(leaving);
  const name = nameInput('');
  const join = () => progress.run('Joining', (signal) => joinGame(state.get('game'), name.value, signal));
  queueMicrotask(() => name.focus());
  return form({ class: 'game-card panel lantern join' }, join,
    h('div', { class: 'cover' }, icon('lantern')),
    h('h1', {}, 'You are expected'),
    h('p', { class: 'muted' }, 'A game is under way. Choose a name of your own to join it, or an earlier one to carry on.'),
    labelled('Your name', name),
    progress.element,
    h('button', { class: 'primary' }, 'Join', icon('arrow')));
}
