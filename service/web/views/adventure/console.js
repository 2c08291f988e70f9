// The transcript of a game, the suggested commands and the line to type on.
import { fill, form, h } from '../../lib/dom.js';
import { displayName } from '../../lib/format.js';
import { icon } from '../../lib/ui/icons.js';
/** @import { Move, Reply, Scene } from '../../lib/api/types.js' */
/** @import { Child } from '../../lib/dom.js' */

const MAX_ENTRIES = 300;
/** The story's own actions are suggested first, and then these. */
const BUILT_IN_VERBS = ['get', 'goto', 'look', 'inventory', 'health', 'drop'];

/** @param {string} command */
const verbOf = (command) => command.split(' ')[0];

/** @param {string} command */
const rank = (command) => BUILT_IN_VERBS.indexOf(verbOf(command));

/** @param {Scene} scene */
function describe(scene) {
  const things = [...scene.characters, ...scene.artefacts, ...scene.furniture];
  return [
    h('h3', {}, displayName(scene.name)),
    h('p', {}, scene.description),
    things.length > 0 && h('ul', {}, things.map(({ name, description }) => h('li', {}, h('b', {}, name), ` ${description}`))),
    scene.players.length > 0 && h('p', { class: 'muted' }, `Also here: ${scene.players.join(', ')}.`),
  ];
}

/**
 * A reply that describes the place is laid out from its fields, after whatever it says first.
 * @param {Reply} reply
 */
function narrate({ text, location }) {
  const start = text.indexOf(`${location.name}: ${location.description}`);
  if (start < 0) return [h('p', {}, text)];
  const before = text.slice(0, start).trim();
  return [before && h('p', {}, before), ...describe(location)];
}

export class Console {
  #log = h('div', { class: 'transcript', role: 'log', tabindex: 0, 'aria-label': 'Transcript' });
  #suggestions = h('div', { class: 'chips suggestions', role: 'group', 'aria-label': 'Commands' });
  #input = h('input', {
    class: 'mono', 'aria-label': 'Command', placeholder: 'What do you do?', autocomplete: 'off', autocapitalize: 'off',
    spellcheck: 'false', enterkeyhint: 'send', onkeydown: (event) => this.#recall(event),
  });
  /** @type {string[]} */
  #typed = [];
  #recalled = 0;
  #play;

  /**
   * @param {(command: string) => void} play
   * @param {HTMLElement} status Shown above the commands.
   */
  constructor(play, status) {
    this.#play = play;
    this.element = h('section', { class: 'console panel', 'aria-label': 'Console' }, this.#log, status, this.#suggestions,
      form({ class: 'row' }, () => this.#submit(), this.#input, h('button', { class: 'primary square', 'aria-label': 'Send' }, icon('arrow'))));
  }

  /** On a touch screen the keyboard would cover the story, so the input is not focused there. */
  focusInput() {
    if (matchMedia('(pointer: fine)').matches) this.#input.focus({ preventScroll: true });
  }

  /**
   * @param {string} command Empty for the look with which a visit begins.
   * @param {Reply} reply
   */
  showReply(command, reply) {
    const kind = reply.died ? 'fatal' : reply.ok ? '' : 'refused';
    this.#add(kind, true, command && h('p', { class: 'command' }, command), ...narrate(reply));
  }

  /**
   * @param {Move} move
   * @param {boolean} isOwn
   */
  showMove({ player, command, text }, isOwn) {
    this.#add(isOwn ? '' : 'friend', false,
      h('p', { class: 'command' }, !isOwn && h('b', {}, player), command), h('p', {}, text.split('\n')[0]));
  }

  /** @param {string} text */
  announce(text) {
    this.#add('announcement', true, icon('spark'), text);
  }

  /** @param {string[]} possible */
  suggest(possible) {
    const commands = [...possible].sort((a, b) => rank(a) - rank(b));
    const buttons = [...this.#suggestions.children];
    if (String(buttons.map((button) => button.textContent)) === String(commands)) return;
    const focused = buttons.findIndex((button) => button === document.activeElement);
    const suggestions = commands.map((command) =>
      h('button', { class: 'chip', 'data-verb': verbOf(command), onclick: () => this.#play(command) }, command));
    fill(this.#suggestions, suggestions);
    if (focused >= 0) suggestions[Math.min(focused, suggestions.length - 1)]?.focus();
  }

  /**
   * @param {string} kind
   * @param {boolean} alwaysScroll Otherwise a reader who has scrolled back is left there.
   * @param {...Child} children
   */
  #add(kind, alwaysScroll, ...children) {
    const log = this.#log;
    const wasAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 120;
    const entry = h('article', { class: kind }, children);
    log.append(entry);
    if (log.childElementCount > MAX_ENTRIES) log.firstElementChild?.remove();
    if (alwaysScroll || wasAtEnd) log.scrollTop = entry.offsetTop - 8;
  }

  #submit() {
    const command = this.#input.value.trim();
    if (!command) return;
    this.#recalled = this.#typed.push(command);
    this.#input.value = '';
    this.#play(command);
  }

  /** @param {KeyboardEvent} event */
  #recall(event) {
    const index = this.#recalled + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? NaN);
    if (!(index >= 0 && index <= this.#typed.length)) return;
    event.preventDefault();
    this.#recalled = index;
    this.#input.value = this.#typed[index] ?? '';
  }
}
