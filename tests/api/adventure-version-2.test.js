import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT, cli, tempFolder } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const prose = JSON.parse(read('data/prose/tales/prose.json'));
const leastProse = read('tests/fuzz/seeds/prose/tales').replace(/^[^{]*/, '');
const server = await serverFor(null, ['--data', tempFolder({ 'prose/least/prose.json': leastProse })]);

async function adventure(query) {
  const reply = await server.get('/adventure', { version: 2, ...query });
  assert.equal(reply.status, 200, reply.text);
  return { ...reply.json, actions: JSON.parse(reply.json.actions).actions };
}

async function start(query) {
  const created = await server.post('/stag/games', { adventure: { version: 2, ...query } });
  assert.deepEqual(created.json.warnings, []);
  return async (player, command) => {
    const reply = (await server.post('/stag/command', { game: created.json.game, player, command })).json;
    assert.ok(reply.ok, `${command}: ${reply.text}`);
    return reply;
  };
}

const games = [];
for (let seed = 1; seed <= 100; seed++) games.push(await adventure({ seed }));
const verbOf = (command) => command.split(' ')[0];

test('100 seeds open in at least 60 ways, and have every quest', (t) => {
  const openings = new Set(games.map(({ walkthrough }) => walkthrough.slice(0, 8).map(verbOf).join()));
  t.diagnostic(`${openings.size} runs of the first eight verbs`);
  assert.ok(openings.size >= 60, `${openings.size}`);
  const quests = ['rescues', 'thefts', 'mysteries', 'escapes', 'rites'].flatMap((kind) => prose[kind]);
  assert.deepEqual(new Set(games.map(({ goal }) => goal)), new Set(quests.map(({ ending }) => ending.name)));
});

test('every path has a direction', () => {
  for (const { entities } of games) {
    const paths = entities.match(/^ +"[^"]+" -> .*/gm);
    assert.deepEqual(paths.filter((line) => !line.includes('direction')), []);
  }
});

test('no obstacle names what overcomes it, and each has two solutions', () => {
  const obstacles = [prose.gates, prose.hoards].flatMap(Object.values).flat();
  for (const { text, study, ways } of obstacles) {
    for (const { name } of ways) assert.doesNotMatch(`${text} ${study}`, new RegExp(`\\b${name.replace('-', '.')}\\b`));
  }
  const studies = obstacles.map(({ study }) => study);
  for (const { actions } of games) {
    for (const { subjects: [obstacle] } of actions.filter(({ narration }) => studies.some((text) => narration.startsWith(text)))) {
      assert.equal(actions.filter(({ consumed }) => consumed?.includes(obstacle)).length, 2, obstacle);
    }
  }
});

test('an obstacle in the dungeon can seldom be walked round, and one that may be forced may be attacked', () => {
  const gates = prose.gates.below.map(({ name }) => name);
  let count = 0, idle = 0;
  for (const { entities, actions } of games) {
    const paths = [...entities.matchAll(/"([^"]+)" -> "([^"]+)"/g)];
    const clusters = entities.split('subgraph cluster');
    for (const gate of gates) {
      const solution = actions.find(({ consumed }) => consumed?.includes(gate));
      if (!solution) continue;
      const reached = new Set([clusters.find((text) => text.includes(`"${gate}" [`)).match(/"([^"]+)"/)[1]]);
      for (const place of reached) for (const [, from, to] of paths) if (from === place) reached.add(to);
      count++;
      idle += solution.produced.some((name) => reached.has(name));
    }
    for (const { triggers } of actions) if (triggers[0] === 'force') assert.ok(triggers.includes('attack'));
  }
  assert.ok(count >= 100 && idle <= count / 20, `${idle} of ${count}`);
});

test('a riddle has one clue, which the walkthrough reads in another place', () => {
  let riddles = 0;
  for (const { actions, walkthrough } of games) {
    for (const { name, clue } of prose.riddles.any.flatMap(({ choices }) => choices)) {
      const answered = walkthrough.findIndex((command) => command.endsWith(` ${name}`));
      if (answered < 0) continue;
      const [note, ...others] = actions.filter(({ narration }) => narration.includes(clue));
      const learnt = walkthrough.findIndex((command) => command.endsWith(` ${note.subjects[0]}`));
      assert.deepEqual(others, []);
      assert.ok(learnt >= 0 && walkthrough.slice(learnt, answered).map(verbOf).includes('goto'), name);
      riddles++;
    }
  }
  assert.ok(riddles > 50);
});

test('a fight is free to one who reads the monster, and costs one who does not', async () => {
  const isCounter = (command) => /^(dodge|parry) /.test(command);
  const { seed, walkthrough } = games.find((game) => game.walkthrough.some(isCounter));
  const at = walkthrough.findIndex(isCounter);
  const [right, wounded] = walkthrough[at].split(' ');
  const healthAfter = async (command) => {
    const play = await start({ seed });
    for (const earlier of walkthrough.slice(0, at)) await play('Ada', earlier);
    return (await play('Ada', command)).health;
  };
  assert.equal(await healthAfter(right), 3);
  assert.equal(await healthAfter(right === 'dodge' ? 'parry' : 'dodge'), 2);
  assert.equal(await healthAfter(`attack ${wounded.replace('wounded-', '')}`), 2);
});

test('a party has a weapon and a task each, and all can reach the ending', async () => {
  const { actions, walkthrough } = await adventure({ seed: 'party', players: 3 });
  const weapons = actions.filter(({ triggers }) => triggers[0] === 'attack').map(({ subjects }) => subjects[1]);
  assert.equal(new Set(weapons.filter(Boolean)).size, 3);
  assert.equal(actions.filter(({ produced }) => produced?.[0].endsWith('-glow')).length, 3);
  const play = await start({ seed: 'party', players: 3 });
  let last;
  for (const command of walkthrough) {
    await play('Ada', command);
    if (verbOf(command) === 'goto') last = await play('Bo', command);
  }
  assert.equal(last.won, true);
});

test('the least prose and other packs make games that can be won', async () => {
  for (const query of [{ seed: 1, prose: 'least', players: 2 }, { seed: 2, prose: 'least' }, { seed: 3, loot: 'classic', kit: 'default' }]) {
    const play = await start(query);
    let last;
    for (const command of (await adventure(query)).walkthrough) last = await play('Ada', command);
    assert.equal(last.won, true);
  }
});

test("the dungeon is version 2's", async () => {
  const alone = await server.get('/dungeon', { version: 2, seed: 1, style: 'prefab', rooms: 10, locks: 2, boss: 'none' });
  assert.deepEqual({ seed: '1', ...games[0].dungeon }, alone.json);
  assert.match((await adventure({ seed: 1, boss: 'Grey Wolf' })).entities, /The Grey Wolf, /);
});

test('what needs the other version says so', async () => {
  assertProblem(await server.get('/adventure', { players: 2 }), 400, /players needs version 2/);
  assertProblem(await server.get('/adventure', { version: 2, prose: 'default' }), 422, /for version 1/);
  assertProblem(await server.get('/adventure', { prose: 'tales' }), 422, /for version 2/);
});

test('faults in the new sections are named', () => {
  const broken = JSON.parse(leastProse);
  broken.caches.any[0].verb = 'juggle';
  broken.gates.any[0].ways.pop();
  delete broken.tells;
  const { stdout, stderr } = cli(['check', tempFolder({ 'prose.json': JSON.stringify(broken) })]);
  for (const cause of [/juggle/, /ways must have from 2 to 4/, /tells/]) assert.match(stdout + stderr, cause);
});
