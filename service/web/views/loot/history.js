// The kills that have been fought in this tab. They stay as they fell, whatever is changed afterwards.
import { fill, h } from '../../lib/dom.js';
import { killEntry } from '../../lib/loot/items.js';
import { sessionStore } from '../../lib/storage.js';
/** @import { Catalog } from '../../lib/api/catalog.js' */
/** @import { Kill } from '../../lib/api/types.js' */

/** @typedef {{link: string, pack: string, kills: Kill[]}} Round What one press gave, and the link to it. */

const ROUNDS_KEPT = 30;

export class History {
  element = h('ol', { class: 'kill-list' });
  /** @type {Round[]} The latest first. */
  #rounds = sessionStore.getJson('kills', []);
  #catalog;

  /** @param {Catalog} catalog */
  constructor(catalog) {
    this.#catalog = catalog;
    this.#draw();
  }

  /** @param {Round} round */
  add(round) {
    if (this.#rounds.some(({ link }) => link === round.link)) return;
    this.#rounds = [round, ...this.#rounds].slice(0, ROUNDS_KEPT);
    sessionStore.setJson('kills', this.#rounds);
    this.#draw();
  }

  /**
   * The link to the round that was fought before that one, if it is remembered.
   * @param {string} link
   * @returns {string | undefined}
   */
  before(link) {
    const index = this.#rounds.findIndex((round) => round.link === link);
    return index < 0 ? undefined : this.#rounds[index + 1]?.link;
  }

  #draw() {
    fill(this.element,
      this.#rounds.flatMap(({ link, pack, kills }) => kills.toReversed().map((kill) => killEntry(kill, this.#catalog.lootPack(pack), { href: link }))),
      !this.#rounds.length && h('li', { class: 'muted' }, 'Fight again, and each kill is noted here.'));
  }
}
