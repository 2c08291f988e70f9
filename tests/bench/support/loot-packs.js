// Variations on the default loot pack.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../support/program.js';

const usual = () => JSON.parse(readFileSync(path.join(ROOT, 'data/loot/default/loot.json'), 'utf8'));
const asObject = (entry) => (typeof entry === 'string' ? { drop: entry } : entry);

/** That many copies side by side, each with names and levels of its own, and without affixes. */
export function enlarged(copies) {
  const { items, named, classes, monsters, max_items, qualities } = usual();
  const each = (list, rename) => Array.from({ length: copies }, (_, copy) =>
    list.map((thing) => rename(thing, (name) => name && `${name} ${copy}`, (level = 0) => level + 40 * copy))).flat();
  const entries = (list, own) => list?.map(asObject).map((entry) => ({ ...entry, drop: own(entry.drop) }));
  return {
    max_items,
    qualities,
    items: each(items, (item, own, higher) => ({ ...item, name: own(item.name), code: own(item.code), level: higher(item.level) })),
    named: each(named, (item, own, higher) =>
      ({ ...item, name: own(item.name), base: own(item.base), monster: own(item.monster), level: higher(item.level) })),
    classes: each(classes, (table, own, higher) => ({
      ...table,
      name: own(table.name),
      group: own(table.group),
      level: higher(table.level),
      always: entries(table.always, own),
      entries: entries(table.entries, own),
      generate: table.generate && { ...table.generate, levels: (table.generate.levels ?? [0, 39]).map((level) => higher(level)) },
    })),
    monsters: each(monsters, (monster, own, higher) => ({ ...monster, name: own(monster.name), class: own(monster.class), level: higher(monster.level) })),
  };
}

/**
 * Every written entry has a condition, and every class one more entry whose weight is `weight`. In
 * the context biome:ice,looting:2 the kills are the default pack's, as long as that weight is 0.
 */
export function conditional(weight) {
  const pack = usual();
  const when = { biome: ['ice', 'reef'], looting: { min: 1 } };
  const entries = (list) => list?.map((entry) => ({ ...asObject(entry), when }));
  return {
    ...pack,
    context: { biome: ['wood', 'ice', 'reef'], looting: { min: 0, max: 3 }, luck: { min: 0, max: 1000000 } },
    classes: pack.classes.map((table) =>
      ({ ...table, always: entries(table.always), entries: [...entries(table.entries) ?? [], { drop: 'Gold', weight }] })),
  };
}
