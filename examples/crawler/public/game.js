// The rules: a turn for the hero, and then one for each monster that can see them.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {kind: string, index: number, name?: string, level?: number, boss?: boolean, life: number, fullLife: number}} Thing
 * @typedef {{life: number, fullLife: number, attack: number, defense: number}} Hero
 */

export const STEPS = [[0, -1], [1, 0], [0, 1], [-1, 0]];
export const SIGHT = 7;
const SOLID = ['monster', 'chest', 'furniture', 'npc'];

/** @returns {Hero} */
export const newHero = () => ({ life: 40, fullLife: 40, attack: 4, defense: 0 });

export class Floor {
  /** @type {Set<string>} */
  seen = new Set();

  /**
   * @param {{floors: {tiles: string[]}[], start: Point, entities: any[]}} dungeon As /dungeon gives it.
   * @param {Hero} hero
   */
  constructor({ floors, start, entities }, hero) {
    this.tiles = floors[0].tiles;
    this.at = { x: start.x, y: start.y };
    this.hero = hero;
    /** @type {Thing[]} */
    this.things = entities.map((entity, index) => {
      const life = (4 + 2 * (entity.level ?? 1)) * (entity.boss ? 2 : 1);
      return { ...entity, index, life, fullLife: life };
    });
    this.#look();
  }

  /** @param {Point} point */
  isOpen({ x, y }) {
    return '.+'.includes(this.tiles[y]?.[x] ?? '#');
  }

  /** @param {Point} point */
  solidAt({ x, y }) {
    return this.things.find((thing) => thing.x === x && thing.y === y && SOLID.includes(thing.kind));
  }

  /** @param {Point} point */
  canSee({ x, y }) {
    const [dx, dy] = [x - this.at.x, y - this.at.y];
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    const isClear = (/** @type {number} */ bias) => Array.from({ length: steps - 1 }, (_, i) => (i + 1) / steps)
      .every((part) => this.isOpen({ x: Math.round(this.at.x + dx * part + bias), y: Math.round(this.at.y + dy * part + bias) }));
    return Math.hypot(dx, dy) <= SIGHT && (isClear(0.01) || isClear(-0.01));
  }

  /**
   * The first step of a shortest way, or undefined if there is none. Monsters are fought, not walked round.
   * @param {Point} from
   * @param {Point} goal
   */
  stepTowards(from, goal) {
    const queue = [goal];
    const reached = new Set([`${goal.x},${goal.y}`]);
    for (const here of queue) {
      for (const next of STEPS.map(([dx, dy]) => ({ x: here.x + dx, y: here.y + dy }))) {
        if (next.x === from.x && next.y === from.y) return here;
        if (reached.has(`${next.x},${next.y}`) || !this.isOpen(next) || (this.solidAt(next)?.kind ?? 'monster') !== 'monster') continue;
        reached.add(`${next.x},${next.y}`);
        queue.push(next);
      }
    }
    return undefined;
  }

  /**
   * Walks there, or attacks or opens what stands there.
   * @param {Point} to
   * @returns {{news: string, won?: Thing, descends?: boolean}}
   */
  turn(to) {
    const thing = this.solidAt(to);
    if (thing?.kind === 'monster') thing.life -= this.hero.attack;
    if (!thing && this.isOpen(to)) this.at = { x: to.x, y: to.y };
    const won = thing && (thing.kind === 'chest' || thing.life <= 0) ? thing : undefined;
    if (won) won.kind = won.kind === 'chest' ? 'emptied' : 'bones';
    this.#look();
    const deed = won ? (won.name ? `The ${won.name} falls.` : 'The lid creaks open.') : thing?.kind === 'monster' ? `You strike the ${thing.name}.` : '';
    const descends = this.things.some(({ kind, x, y }) => kind === 'exit' && x === this.at.x && y === this.at.y);
    return { news: `${deed} ${this.#monstersAct()}`.trim(), won, descends };
  }

  #monstersAct() {
    const { hero } = this;
    const awake = this.things.filter((thing) => thing.kind === 'monster' && this.canSee(thing));
    let harm = 0;
    for (const monster of awake) {
      const next = this.stepTowards(monster, this.at);
      if (next?.x === this.at.x && next.y === this.at.y) harm += Math.max(1, Math.round((monster.level ?? 1) / 2 - hero.defense / 8));
      else if (next && !this.solidAt(next)) Object.assign(monster, next);
    }
    hero.life = Math.min(hero.fullLife, hero.life - harm + (awake.length ? 0 : 1));
    return harm ? `You lose ${harm} life.` : '';
  }

  #look() {
    for (let y = this.at.y - SIGHT; y <= this.at.y + SIGHT; y++) {
      for (let x = this.at.x - SIGHT; x <= this.at.x + SIGHT; x++) {
        if (!this.isOpen({ x, y }) || !this.canSee({ x, y })) continue;
        for (const dx of [-1, 0, 1]) for (const dy of [-1, 0, 1]) this.seen.add(`${x + dx},${y + dy}`);
      }
    }
  }
}
