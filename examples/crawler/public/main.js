// The page: takes moves, asks the back end for what they earn, and shows the drops.
import { cornerOf, draw, TILE } from './draw.js';
import { Floor, newHero, STEPS } from './game.js';
import { Ledger, post } from './ledger.js';
/** @import { Point, Thing } from './game.js' */

const KEYS = [['ArrowUp', 'w'], ['ArrowRight', 'd'], ['ArrowDown', 's'], ['ArrowLeft', 'a']];
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const make = (/** @type {string} */ tag, properties = {}) => Object.assign(document.createElement(tag), properties);
const askBackEnd = async (/** @type {string} */ path) => (await post(path)).json();

const hero = newHero();
let run = await askBackEnd('start');
const ledger = new Ledger(run.delvekit, run.ledger);
await ledger.reveal();
export let floor = new Floor(run.dungeon, hero);
let isDescending = false;
let walking = 0;
let errands = Promise.resolve();

/** @param {string} [news] */
function show(news) {
  draw(canvas, floor);
  Object.assign(byId('life'), { max: hero.fullLife, value: hero.life });
  byId('status').textContent = `Depth ${run.depth} · Life ${Math.max(0, hero.life)} · Attack ${hero.attack} · Defense ${hero.defense}`;
  if (news !== undefined) byId('news').textContent = hero.life > 0 ? news : 'Your torch goes out. Reload to light another.';
}

/**
 * Calls to the servers are made one at a time.
 * @param {() => Promise<void>} errand
 */
function later(errand) {
  errands = errands.then(errand).catch((error) => show(error.message));
}

/** @param {Thing} thing */
async function collect(thing) {
  const { grant } = await askBackEnd(`earn/${run.ledger}/${thing.index}`);
  const { kill, card } = await ledger.roll(grant);
  const entry = make('li');
  entry.append(make('b', { textContent: thing.name ?? 'A chest' }), kill.items.length ? '' : 'Nothing');
  for (const [i, { name, quality = '', quantity = 1, damage, defense = 0 }] of kill.items.entries()) {
    entry.append(i ? ', ' : '', make('span', { className: quality, textContent: quantity > 1 ? `${name} × ${quantity}` : name }));
    hero.attack = Math.max(hero.attack, damage?.max ?? 0);
    hero.defense = Math.max(hero.defense, defense);
  }
  byId('bag').prepend(entry);
  const picture = make('img', { alt: '', src: URL.createObjectURL(card), onload: () => URL.revokeObjectURL(picture.getAttribute('src') ?? '') });
  byId('card').replaceChildren(picture);
  show();
}

async function descend() {
  run = await askBackEnd(`descend/${run.ledger}`).finally(() => { isDescending = false; });
  hero.fullLife += 10;
  floor = new Floor(run.dungeon, hero);
  show('The air grows colder.');
}

/**
 * @param {Point} to
 * @returns {boolean} Whether nothing happened but a step.
 */
function move(to) {
  if (hero.life <= 0 || isDescending) return false;
  const { news, won, descends = false } = floor.turn(to);
  isDescending = descends;
  show(news);
  if (won) later(() => collect(won));
  if (descends) later(descend);
  return !news && !descends && floor.at.x === to.x && floor.at.y === to.y;
}

/** @param {Point} goal */
function walk(goal) {
  const next = floor.stepTowards(floor.at, goal);
  if (next && move(next) && next !== goal) walking = window.setTimeout(walk, 70, goal);
}

addEventListener('keydown', (event) => {
  const step = STEPS[KEYS.findIndex((keys) => keys.includes(event.key))];
  if (!step || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  clearTimeout(walking);
  move({ x: floor.at.x + step[0], y: floor.at.y + step[1] });
});

canvas.addEventListener('click', ({ offsetX, offsetY }) => {
  const scale = Math.min(canvas.clientWidth / canvas.width, canvas.clientHeight / canvas.height);
  const tile = (/** @type {number} */ offset, /** @type {number} */ shown, /** @type {number} */ whole) =>
    Math.floor(((offset - shown / 2) / scale + whole / 2) / TILE);
  const corner = cornerOf(canvas, floor);
  clearTimeout(walking);
  walk({ x: corner.x + tile(offsetX, canvas.clientWidth, canvas.width), y: corner.y + tile(offsetY, canvas.clientHeight, canvas.height) });
});

byId('verify').addEventListener('click', () => later(async () => {
  const verdict = await ledger.verify().then(
    (count) => ({ className: 'fair', textContent: count ? `Yes. Each of your ${count} rolls came from a secret that was fixed beforehand.` : 'Slay something first.' }),
    (error) => ({ className: '', textContent: error.message }));
  Object.assign(byId('verdict'), verdict);
}));

show('Arrow keys or a click move you. Walk into a thing to fight or open it, and find the stairs down.');
