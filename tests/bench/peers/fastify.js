// The classic loot job in Node.js with Fastify, written to be fast: tables compiled to indexes at
// start, a seeded stream for each kill, and replies through Fastify's compiled serialiser.
//
//   node fastify.js PACK-FOLDER PORT
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import Fastify from 'fastify';

const [folder, port] = process.argv.slice(2);
const rows = (name) => readFileSync(path.join(folder, name), 'utf8').trim().split('\n').slice(1).map((line) => line.split('\t'));

const affixes = (file, kind) => rows(file).map(([name, stat, min, max]) => ({ kind, name, stat, min: +min, max: +max }));
const prefixes = affixes('MagicPrefix.txt', 'prefix');
const suffixes = affixes('MagicSuffix.txt', 'suffix');
const nodes = new Map([
  ...rows('armor.txt').map(([name, min, max]) => [name, { name, kind: 'armor', min: +min, max: +max }]),
  ...rows('weapons.txt').map(([name, min, max, wclass]) =>
    [name, { name, kind: 'weapon', damage: { min: +min, max: +max, hands: wclass.includes('1') ? 1 : 2 } }]),
  ...rows('TreasureClassEx.txt').map(([name, ...entries]) => [name, { entries }]),
]);
for (const node of nodes.values()) node.entries &&= node.entries.map((name) => nodes.get(name));
const monsters = rows('monstats.txt').map(([name, , level, start]) => ({ name, level: +level, start: nodes.get(start) }));

let state = 0;

function below(bound) {
  state = (state + 0x9e3779b9) | 0;
  let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return ((mixed ^ (mixed >>> 15)) >>> 0) % bound;
}

const between = (min, max) => min + below(max - min + 1);

function rollAffix(list, rolled) {
  if (below(2)) return undefined;
  const { kind, name, stat, min, max } = list[below(list.length)];
  rolled.push({ kind, name, stat, value: between(min, max) });
  return name;
}

function rollKill(key, index) {
  state = Math.imul(key ^ index, 0x85ebca6b);
  const monster = monsters[below(monsters.length)];
  let base = monster.start;
  while (base.entries) base = base.entries[below(3)];
  const defense = base.damage ? undefined : between(base.min, base.max);
  const rolled = [];
  const prefix = rollAffix(prefixes, rolled);
  const suffix = rollAffix(suffixes, rolled);
  const name = `${prefix ? `${prefix} ` : ''}${base.name}${suffix ? ` ${suffix}` : ''}`;
  const item = { name, base: base.name, kind: base.kind, defense, damage: base.damage, affixes: rolled };
  return { index, monster: monster.name, level: monster.level, items: [item] };
}

const [text, integer] = [{ type: 'string' }, { type: 'integer' }];
const object = (properties) => ({ type: 'object', properties });
const list = (properties) => ({ type: 'array', items: object(properties) });
const schema = {
  querystring: object({ pack: text, seed: text, count: { ...integer, minimum: 1, maximum: 10000, default: 1 } }),
  response: {
    200: object({
      seed: text, version: integer, pack: text,
      kills: list({
        index: integer, monster: text, level: integer,
        items: list({
          name: text, base: text, kind: text, defense: integer,
          damage: object({ min: integer, max: integer, hands: integer }),
          affixes: list({ kind: text, name: text, stat: text, value: integer }),
        }),
      }),
    }),
  },
};

const app = Fastify();
app.get('/loot', { schema }, ({ query }, reply) => {
  const seed = query.seed ?? randomUUID().slice(-16);
  let key = 0;
  for (let i = 0; i < seed.length; i++) key = Math.imul(key ^ seed.charCodeAt(i), 0x01000193);
  const kills = [];
  for (let index = 0; index < query.count; index++) kills.push(rollKill(key, index));
  reply.header('Cache-Control', 'no-store')
    .send({ seed, version: 1, pack: 'classic', kills });
});
await app.listen({ host: '127.0.0.1', port: Number(port) });
