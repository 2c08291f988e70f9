// The bundled loot packs keep the promises of docs/loot-bundled.md.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { cli, ROOT } from '../support/program.js';
import { serverFor } from '../support/server.js';

const read = (file, encoding) => readFileSync(path.join(ROOT, 'data/loot', file), encoding);
const pack = JSON.parse(read('default/loot.json', 'utf8'));
const server = await serverFor(null);

for (const name of ['default', 'classic', 'scifi']) {
  test(`check finds nothing to say of ${name}`, () => {
    const run = cli(['check', `data/loot/${name}`]);
    assert.equal(run.status, 0);
    assert.doesNotMatch(run.stdout + run.stderr, /warning:|error:/);
  });
}

test('every item and named item of the default pack can drop', async () => {
  const bases = (await server.get('/loot/odds')).json.items.map((item) => item.base);
  assert.deepEqual(bases.sort(), pack.items.map((item) => item.name).sort());
  const named = (await server.get('/loot/odds', { by: 'name' })).json.items.map((item) => item.name);
  assert.deepEqual(named.sort(), pack.named.map((item) => item.name).sort());
});

test('nearly every kill drops something, and a boss always drops enchanted gear', async () => {
  for (const { name, boss } of pack.monsters) {
    const { kills } = (await server.get('/loot', { monster: name, seed: 'balance', count: 300 })).json;
    const pleasing = kills.filter(({ items }) =>
      items.some((item) => !boss || (item.quality && item.quality !== 'common')));
    assert.ok(pleasing.length >= (boss ? 300 : 280), `${name}: ${pleasing.length}`);
  }
});

test('every item of the scifi pack comes from a monster or a banner', async () => {
  const { items, banners } = JSON.parse(read('scifi/loot.json', 'utf8'));
  const queries = [...['station', 'ice', 'jungle'].map((biome) => ({ context: `biome:${biome},first_kill:true` })),
    ...banners.map(({ name }) => ({ banner: name }))];
  const seen = new Set();
  for (const query of queries) {
    for (const { base } of (await server.get('/loot/odds', { pack: 'scifi', ...query })).json.items) seen.add(base);
  }
  assert.deepEqual([...seen].sort(), items.map(({ name }) => name).sort());
});

test('a scifi boss drops its keycard only on the first kill, and always drops good gear', async () => {
  for (const monster of ['Dockmaster Mech', 'Spore Broodmother', 'The Overmind']) {
    for (const first of [true, false]) {
      const query = { pack: 'scifi', monster, seed: 'boss', count: 100, context: `first_kill:${first}` };
      for (const { items } of (await server.get('/loot', query)).json.kills) {
        assert.equal(items.some(({ base }) => base.endsWith('Keycard')), first);
        assert.ok(items.some(({ quality }) => quality && quality !== 'stock'));
      }
    }
  }
});

test('classic cards show the pictures of images.txt', async () => {
  const files = Object.fromEntries(read('classic/images.txt', 'utf8').trim().split('\n').map((line) => line.split('\t')));
  const query = { pack: 'classic', seed: 'pictures', count: 30 };
  const { kills } = (await server.get('/loot', query)).json;
  const card = (await server.get('/loot', { ...query, format: 'svg' })).text;
  for (const name of kills.flatMap((kill) => [kill.monster, kill.items[0].base])) {
    assert.ok(card.includes(read(`classic/${files[name]}`, 'base64')), name);
  }
  assert.equal(new Set(Object.values(files).map((file) => read(`classic/${file}`, 'base64'))).size, 21);
});
