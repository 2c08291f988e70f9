// What a player has, and whom they play with.
import { h } from '../../lib/dom.js';
import { linkTo } from '../../lib/state.js';
import { copyButton } from '../../lib/ui/clipboard.js';
import { icon } from '../../lib/ui/icons.js';
/** @import { Reply } from '../../lib/api/types.js' */

const USUAL_HEALTH = 3;
const MAX_HEARTS = 8;

/** @param {number} health */
function hearts(health) {
  const shown = health > MAX_HEARTS ? 1 : Math.max(USUAL_HEALTH, health);
  return h('span', { class: 'hearts', role: 'img', 'aria-label': `Health ${health}` },
    Array.from({ length: shown }, (_, i) => h('span', { class: i < health && 'full' }, icon('heart'))),
    health > MAX_HEARTS && health);
}

/** @param {Reply} reply */
export function playerPanel({ player, health, inventory }) {
  return [
    h('div', { class: 'row spread' }, h('h2', {}, player), hearts(health)),
    h('ul', { class: 'chips inventory', 'aria-label': 'Inventory' },
      inventory.map(({ name, description }) => h('li', { title: description }, name)),
      !inventory.length && h('li', { class: 'empty' }, 'Your hands are empty.')),
  ];
}

/**
 * The link has no player in it, so whoever opens it is asked for a name.
 * @param {string} game
 */
export function invitation(game) {
  const link = h('code', {}, new URL(linkTo('adventure', { game }), document.baseURI).href);
  return h('div', { class: 'invitation' }, icon('link'), link, copyButton(link, 'the invitation'));
}
