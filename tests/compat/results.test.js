// Fresh seeds and options give what each release gave, from bundled packs and from users' folders.
import assert from 'node:assert/strict';
import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { packWords } from '../catalog/catalog.js';
import { perform, resultOf } from '../catalog/result.js';
import { tempFolder } from '../support/program.js';
import { randomFor } from './random.js';
import { assertKept, output, present, releases, routesOf, serve } from './releases.js';
import { drawMoves, drawRequest } from './requests.js';

const RESULTS_PER_FORMAT = 12;

/** A user's folder with copies of the release's bundled packs, under names that no bundled one has. */
function copyOfData(release) {
  const [data, folder] = [path.join(release.source, 'data'), tempFolder()];
  for (const kind of readdirSync(data)) {
    for (const name of readdirSync(path.join(data, kind))) {
      cpSync(path.join(data, kind, name), path.join(folder, kind, `copy-of-${name}`), { recursive: true });
    }
  }
  return folder;
}

async function compareRoute(t, route, { was, is, packs, random }) {
  let refusals = 0;
  const { choices: formats } = route.params.find(({ name }) => name === 'format');
  for (const format of formats) {
    for (let results = 0, tries = 0; results < RESULTS_PER_FORMAT; tries++) {
      assert.ok(tries < 40 * RESULTS_PER_FORMAT, `the release refuses nearly every request for ${format}`);
      const request = await drawRequest(route, format, { random, server: was, packs });
      const [before, after] = await Promise.all([was, is].map((server) => perform(server, { request })));
      assertKept(before, after, request);
      if (before.refusal) refusals++;
      else results++;
    }
  }
  t.diagnostic(`${formats.length * RESULTS_PER_FORMAT} results and ${refusals} refusals`);
}

async function compareGames({ was, is, packs, random }) {
  const adventure = () => ({
    seed: random.seed(),
    rooms: random.between(4, 10),
    kit: random.pick(packs.rooms).name,
    loot: random.pick(packs.loot).name,
    prose: random.pick(packs.prose).name,
  });
  for (const start of [...packs.stag.map(({ name }) => ({ pack: name })), { adventure: adventure() }, { adventure: adventure() }]) {
    const started = await was.post('/stag/games', start);
    const snapshot = started.status === 201 && (await was.get(`/stag/games/${started.json.game}`)).json;
    const steps = snapshot ? await drawMoves(was, snapshot, 60, random) : [];
    steps.splice(random.between(0, steps.length), 0, '/solve {"player":"Ann","budget":2000000}', '/graph', '/fork');
    const entry = { request: `PLAY ${JSON.stringify(start)}`, steps };
    assertKept(await perform(was, entry), await perform(is, entry), [entry.request, ...steps].join('\n> '));
  }
}

async function comparePacks({ was, is, packs }) {
  const listed = (await is.get('/packs')).json;
  for (const [kind, list] of Object.entries(packs)) {
    for (const pack of list) {
      const kept = listed[kind]?.find(({ name }) => name === pack.name);
      assertKept({ json: pack }, { json: kept }, `${kind}/${pack.name} in /packs`);
    }
  }
  for (const target of packs.tiles.flatMap(({ name }) => [`/tiles/${name}.json`, `/tiles/${name}.png`])) {
    assertKept(resultOf(await was.get(target)), resultOf(await is.get(target)), target);
  }
}

for (const release of releases) {
  const generators = routesOf(release).filter(({ params }) => params?.some(({ name }) => name === 'format'));
  const bundled = JSON.parse(output(release.binary, ['packs']));

  for (const isBundled of [true, false]) {
    test(`${release.name}: the same results from ${isBundled ? 'the bundled packs' : 'its packs in a user\'s folder'}`, async (t) => {
      const words = isBundled ? [] : ['--data', copyOfData(release), ...packWords(release.packs)];
      const [was, is] = [await serve(t, release, words), await serve(t, present, words)];
      const packs = Object.fromEntries(Object.entries((await was.get('/packs')).json).map(([kind, list]) =>
        [kind, list.filter((pack) => isBundled === bundled[kind].some(({ name }) => name === pack.name))]));
      const context = (part) => ({ was, is, packs, random: randomFor(`${t.name} ${part}`) });

      await t.test('/packs and /tiles', () => comparePacks(context('packs')));
      for (const route of generators) await t.test(route.path, (part) => compareRoute(part, route, context(route.path)));
      await t.test('games', () => compareGames(context('games')));
    });
  }

  test(`${release.name}: the same errors`, async (t) => {
    const [was, is] = [await serve(t, release), await serve(t, present)];
    const requests = ['/nowhere', '/stag/command', '/stag/games/none', '/loot?sede=1', '/loot?pack=none', '/loot?monster=none',
      '/loot?count=many', '/loot?version=0', '/dungeon?format=none', '/dungeon?seed=1&style=cave&locks=1', 'POST /loot {"seed":',
      'POST /loot?seed=1 {"seed":2}', 'POST /map {"grid":["g?"]}', 'PLAY {"entities":"digraph {","actions":"{}"}',
      'PLAY {"snapshot":{"format":1000000}}'];
    for (const request of requests) {
      const before = await perform(was, { request });
      assert.ok(before.refusal, request);
      assertKept(before, await perform(is, { request }), request);
    }
  });

  test(`${release.name}: the same text from the command line`, (t) => {
    const random = randomFor(t.name);
    const seeded = generators.filter((route) => route.seeded && route.command).map((route) => route.path.slice(1).split('/'));
    for (const command of [...seeded, ['fight']]) {
      const words = [...command, '--seed', random.seed()];
      const [before, after] = [release, present].map(({ binary }) => output(binary, words, { input: 'y\ny\nn\n' }))
        .map((text) => (text.startsWith('{') ? { json: JSON.parse(text) } : { bytes: Buffer.from(text) }));
      assertKept(before, after, `delvekit ${words.join(' ')}`);
    }
  });
}
