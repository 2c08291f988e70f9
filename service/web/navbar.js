// The bar above every view: navigation, the API key and the theme.
import { h } from './lib/dom.js';
import { linkTo } from './lib/state.js';
import { localStore } from './lib/storage.js';
import { iconButton } from './lib/ui/controls.js';
import { icon } from './lib/ui/icons.js';
import { askForKey } from './lib/ui/key-dialog.js';
/** @import { IconName } from './lib/ui/icons.js' */

/** @type {[string, string, IconName][]} */
const SECTIONS = [
  ['loot', 'Loot', 'sword'],
  ['dungeon', 'Dungeon', 'door'],
  ['map', 'Map', 'map'],
  ['adventure', 'Adventure', 'lantern'],
  ['studio', 'Studio', 'quill'],
  ['reference', 'Reference', 'book'],
];

function applyTheme() {
  document.documentElement.dataset.theme = localStore.get('theme');
}

/** Choosing the system's own theme goes back to following the system. */
function switchTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (localStore.get('theme') || system) === 'dark' ? 'light' : 'dark';
  localStore.set('theme', next === system ? '' : next);
  applyTheme();
}

export class NavBar {
  #links = new Map(SECTIONS.map(([name, label, picture]) =>
    [name, h('a', { href: linkTo(name) }, icon(picture), label)]));

  /** @param {HTMLElement} main */
  constructor(main) {
    applyTheme();
    main.before(h('header', { class: 'bar' },
      h('button', { class: 'skip', onclick: () => main.focus() }, 'Skip to content'),
      h('a', { class: 'brand', href: linkTo('') }, h('img', { src: 'web/icon.svg', alt: '' }), 'delvekit'),
      h('nav', { 'aria-label': 'Views' }, [...this.#links.values()]),
      iconButton('key', 'API key', askForKey),
      iconButton('contrast', 'Switch between light and dark', switchTheme)));
  }

  /** @param {string} section */
  markCurrent(section) {
    for (const [name, link] of this.#links) link.ariaCurrent = name === section ? 'page' : null;
  }

  /**
   * Makes a section's link lead back to where the user left it.
   * @param {string} section
   * @param {string} link
   */
  remember(section, link) {
    this.#links.get(section)?.setAttribute('href', link);
  }
}
