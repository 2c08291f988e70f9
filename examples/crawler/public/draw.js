// Draws the part of the floor round the hero, by torchlight.
import { SIGHT } from './game.js';
/** @import { Floor, Thing } from './game.js' */

export const TILE = 16;

/** @type {Record<string, string>} */
const INKS = { k: '#1a1422', w: '#e9e2d0', s: '#e8b088', b: '#3f6fc4', g: '#9aa3b5', y: '#ffd25e', o: '#ff8a2a', n: '#8a5a2e', d: '#553519', p: '#8f6ad0' };

/** @type {Record<string, string>} Eight rows of eight inks. */
const SPRITES = {
  hero: '..ggg..y .ggggg.o .gsksk.n ..sss..n .bbybbsn sbbbbb.. .nn.nn.. .dd.dd..',
  chest: '........ .nnnnnn. nnnnnnnn yyyyyyyy ddnyyndd dnnnnnnd dddddddd ........',
  emptied: '.dddddd. .nnnnnn. .kkkkkk. ykkkkkky ddnnnndd dnnnnnnd dddddddd ........',
  furniture: '........ ..dddd.. .dnnnnd. .gggggg. .nndnnn. .nndnnn. .gggggg. ..dddd..',
  bones: '........ ........ ..www... .wkwkw.. ..www..w ..w.w.w. .....w.. ........',
  exit: 'kkkkkkkk kggggggk kkkkkkkk kkggggkk kkkkkkkk kkkggkkk kkkkkkkk kkkkkkkk',
  light: '........ ...y.... ..yoy... ..ooo... ...n.... ...n.... ........ ........',
  npc: '...pp... ..pppp.. ..skks.. ..wwww.. .ppwwpp. .pppppp. .pppppp. .pp..pp.',
};

/** @param {string} text */
const hashOf = (text) => [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619) >>> 0, 2166136261);

/**
 * Each kind of monster gets a shape of its own from its name, with two eyes and mirrored sides.
 * @param {Thing} monster
 */
function monsterSprite({ name = '' }) {
  const bits = hashOf(name);
  return ['??..', '?###', '?#w#', '?###', '??##', '??#?', '.?#?', '.?#.'].map((pattern, row) => {
    const half = [...pattern].map((mark, column) => (mark !== '?' ? mark : bits >> (row * 4 + column) & 1 ? '#' : '.'));
    return [...half, ...half.toReversed()].join('');
  }).join(' ');
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} color
 * @param {number[]} box
 */
function paint(pen, color, [x, y, width, height]) {
  pen.fillStyle = color;
  pen.fillRect(x, y, width, height);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} sprite
 * @param {{x: number, y: number}} at
 * @param {string} [body] The colour of `#`.
 */
function stamp(pen, sprite, { x, y }, body = '') {
  sprite.split(' ').forEach((row, down) => [...row].forEach((ink, across) =>
    ink !== '.' && paint(pen, INKS[ink] ?? body, [x * TILE + 2 * across, y * TILE + 2 * down, 2, 2])));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Floor} floor
 * @param {number} x
 * @param {number} y
 */
function drawTile(pen, floor, x, y) {
  const [left, top, wear] = [x * TILE, y * TILE, hashOf(`${x},${y}`) % 7];
  if (floor.isOpen({ x, y })) {
    paint(pen, '#3a2f33', [left, top, TILE, TILE]);
    paint(pen, floor.tiles[y][x] === '+' ? '#7a5230' : `hsl(26 17% ${27 + wear}%)`, [left + 1, top + 1, TILE - 1, TILE - 1]);
    if (!wear) paint(pen, '#3a2f33', [left + 4, top + 9, 4, 1]);
  } else if (floor.isOpen({ x, y: y + 1 })) {
    paint(pen, '#2c2440', [left, top, TILE, TILE]);
    for (const [across, down, width] of [[0, 6, 7], [8, 6, 7], [0, 11, 3], [4, 11, 7], [12, 11, 4]]) {
      paint(pen, `hsl(255 16% ${36 + wear}%)`, [left + across, top + down, width, 4]);
    }
    paint(pen, '#6a628c', [left, top, TILE, 5]);
  } else {
    paint(pen, '#4a4368', [left, top, TILE, TILE]);
    for (const [across, down] of [[0, 0], [8, 0], [0, 8], [8, 8]]) paint(pen, `hsl(252 18% ${43 + (wear + across + down / 4) % 6}%)`, [left + across, top + down, 7, 7]);
  }
}

/**
 * The tile at the top left corner of the picture.
 * @param {HTMLCanvasElement} canvas
 * @param {Floor} floor
 */
export const cornerOf = ({ width, height }, { at }) => ({ x: at.x - Math.floor(width / TILE / 2), y: at.y - Math.floor(height / TILE / 2) });

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Floor} floor
 */
export function draw(canvas, floor) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const corner = cornerOf(canvas, floor);
  const known = [...floor.seen].map((place) => place.split(',').map(Number));
  pen.reset();
  pen.translate(-corner.x * TILE, -corner.y * TILE);
  for (const [x, y] of known) drawTile(pen, floor, x, y);
  for (const thing of floor.things) if (SPRITES[thing.kind] && floor.seen.has(`${thing.x},${thing.y}`)) stamp(pen, SPRITES[thing.kind], thing);
  for (const [x, y] of known) {
    const dark = floor.canSee({ x, y }) ? 0.55 * (Math.hypot(x - floor.at.x, y - floor.at.y) / SIGHT) ** 1.5 : 0.6;
    paint(pen, `rgb(255 160 60 / ${0.25 * (0.6 - dark)})`, [x * TILE, y * TILE, TILE, TILE]);
    paint(pen, `rgb(11 9 18 / ${dark})`, [x * TILE, y * TILE, TILE, TILE]);
  }
  for (const monster of floor.things.filter((thing) => thing.kind === 'monster' && floor.canSee(thing))) {
    stamp(pen, monsterSprite(monster), monster, monster.boss ? '#ff4d5e' : `hsl(${hashOf(monster.name ?? '') % 360} 60% 55%)`);
    if (monster.life < monster.fullLife) paint(pen, '#ff4d5e', [monster.x * TILE, monster.y * TILE - 2, Math.ceil(TILE * monster.life / monster.fullLife), 1]);
  }
  stamp(pen, SPRITES.hero, floor.at);
}
