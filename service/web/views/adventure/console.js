// The transcript of a game, the suggested commands and the line to type on.
import { fill, form, h, singleClick } from '../../lib/dom.js';
import { displayName } from '../../lib/format.js';
import { icon } from '../../lib/ui/icons.js';
/** @import { Move, Reply, Scene } from '../../lib/api/types.js' */
/** @import { Unsent } from './outbox.js' */

/** Of a long transcript, so many are drawn at a time. */
const ENTRIES_A_PAGE = 300;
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
 * @param {Pick<Reply, 'text' | 'location'>} reply
 */
function narrate({ text, location }) {
  const start = text.indexOf(`${location.name}: ${location.description}`);
  if (start < 0) return [h('p', {}, text)];
  const before = text.slice(0, start).trim();
  return [before && h('p', {}, before), ...describe(location)];
}

/**
 * What one turn or answer looks like.
 * @param {Move & {ok?: boolean, location?: Scene | string}} entry
 * @param {boolean} isOwn
 */
function article(entry, isOwn) {
  const kinds = [!isOwn && 'friend', entry.died && 'fatal', entry.ok === false && 'refused'].filter(Boolean);
  const { text, location } = entry;
  return h('article', { class: kinds.join(' ') },
    isOwn && entry.command && h('p', { class: 'command' }, entry.command),
    typeof location === 'object' ? narrate({ text, location }) : h('p', {}, text));
}

/** @param {string} text */
const banner = (text) => h('article', { class: 'announcement' }, icon('spark'), text);

export class Console {
  #unsent = h('ol', { class: 'unsent', 'aria-label': 'Not sent yet' });
  #hasWon = false;
  #log = h('div', { class: 'transcript', role: 'log', tabindex: 0, 'aria-label': 'Transcript' });
  #suggestions = h('div', { class: 'chips suggestions', role: 'group', 'aria-label': 'Commands' });
  #input = h('input', {
    class: 'mono', 'aria-label': 'Command', placeholder: 'Try “help”', autocomplete: 'off', autocapitalize: 'off',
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
    this.element = h('section', { class: 'console panel', 'aria-label': 'Console' }, this.#log, this.#unsent, status, this.#suggestions,
      form({ class: 'row' }, () => this.#submit(), this.#input,
        h('button', { type: 'button', onclick: () => this.#speak() }, 'Say'),
        h('button', { class: 'primary square', 'aria-label': 'Send' }, icon('arrow'))));
  }

  /** On a touch screen the keyboard would cover the story, so the input is not focused there. */
  focusInput() {
    if (matchMedia('(pointer: fine)').matches) this.#input.focus({ preventScroll: true });
  }

  /**
   * @param {Move & {ok?: boolean, location?: Scene | string}} entry
   * @param {boolean} isOwn
   */
  show(entry, isOwn) {
    this.#add(isOwn, this.#articles(entry, isOwn));
  }

  /**
   * What the player read on earlier visits.
   * @param {Move[]} entries
   * @param {string} player
   */
  showTranscript(entries, player) {
    this.#hasWon = false;
    const earlier = entries.flatMap((entry) => this.#articles(entry, entry.player === player));
    const showMore = () => {
      more.after(...earlier.splice(-ENTRIES_A_PAGE));
      more.hidden = !earlier.length;
    };
    /** @type {HTMLElement} */
    const more = h('button', { class: 'chip', onclick: showMore }, 'Show earlier turns');
    fill(this.#log, more);
    showMore();
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  /**
   * @param {Unsent[]} unsent
   * @param {(command: Unsent) => void} withdraw
   */
  showUnsent(unsent, withdraw) {
    fill(this.#unsent, unsent.map((each, i) => h('li', {}, h('code', {}, each.command), h('span', {}, 'not sent yet'),
      // The first may have arrived, with only its reply lost.
      i > 0 && h('button', { class: 'chip', 'aria-label': `Cancel ${each.command}`, onclick: () => withdraw(each) }, 'Cancel'))));
  }

  /** @param {string} text */
  announce(text) {
    this.#add(true, [banner(text)]);
  }

  /** @param {HTMLElement} element */
  note(element) {
    this.#add(true, [h('article', {}, element)]);
  }

  /** @param {string[]} possible */
  suggest(possible) {
    const commands = [...possible].sort((a, b) => rank(a) - rank(b));
    const buttons = [...this.#suggestions.children];
    if (String(buttons.map((button) => button.textContent)) === String(commands)) return;
    const focused = buttons.findIndex((button) => button === document.activeElement);
    const suggestions = commands.map((command) =>
      h('button', { class: 'chip', 'data-verb': verbOf(command), onclick: singleClick(() => this.#play(command)) }, command));
    fill(this.#suggestions, suggestions);
    if (focused >= 0) suggestions[Math.min(focused, suggestions.length - 1)]?.focus();
  }

  /**
   * @param {Move} entry
   * @param {boolean} isOwn
   */
  #articles(entry, isOwn) {
    const wins = isOwn && entry.won && !this.#hasWon;
    this.#hasWon ||= Boolean(wins);
    return [article(entry, isOwn), ...wins ? [banner('You have won.')] : []];
  }

  /**
   * @param {boolean} alwaysScroll Otherwise a reader who has scrolled back is left there.
   * @param {HTMLElement[]} articles
   */
  #add(alwaysScroll, articles) {
    const log = this.#log;
    const wasAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 120;
    log.append(...articles);
    if (alwaysScroll || wasAtEnd) log.scrollTop = articles[0].offsetTop - 8;
  }

  /** Says what has been typed, or else begins the command. */
  #speak() {
    const words = this.#input.value.trim().replace(/^say\b\s*/i, '');
    this.#input.value = `say ${words}`;
    if (words) this.#submit();
    this.#input.focus();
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
