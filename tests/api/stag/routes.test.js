// What the adventure routes take and refuse, whatever the store.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { assertProblem, serverFor } from '../../support/server.js';
import { GAME, create, expect, gameWithHall, play, remove, send, snapshot, times } from './support.js';

const server = await serverFor(null);

test('a command is JSON or plain text, and its game is `default` unless named', async () => {
  const json = expect(200, await server.post('/stag/command', { player: 'Ann', command: 'look' }));
  assert.equal(json.game, 'default');
  for (const body of ['Ann: look', 'Ann:look\r\n', '\ufeff ann : LOOK\n']) {
    assert.deepEqual(expect(200, await server.post('/stag/command', body)), json);
  }
  const game = await create(server);
  assert.equal(expect(200, await server.post(`/stag/command?game=${game}`, 'Ann: get lamp')).turn, 1);
});

test('a command that the game refuses is a 200 with a reason', async () => {
  const game = await create(server);
  const refusals = [['Ann', '', 'empty_command'], ['Ann', 'goto moon', 'no_path'], ['A?', 'look', 'bad_player'],
    ['', 'look', 'bad_player'], ['x'.repeat(65), 'look', 'bad_player']];
  for (const [player, command, reason] of refusals) {
    const reply = await play(server, game, player, command);
    assert.deepEqual([reply.ok, reply.reason, reply.turn], [false, reason, 0]);
  }
  assert.equal(expect(200, await server.post('/stag/command', 'Ann:')).reason, 'empty_command');
});

test('a request that is no command is a 400 that says what is wrong', async () => {
  assertProblem(await server.post('/stag/command'), 400, /player is required/);
  assertProblem(await server.post('/stag/command', { player: 'Ann' }), 400, /command is required/);
  assertProblem(await server.post('/stag/command', 'look'), 400, /NAME: COMMAND/);
  assertProblem(await server.post('/stag/command?player=Bo', 'Ann: look'), 400, /not both/);
  for (const key of ['x'.repeat(256), 'clé']) {
    assertProblem(await send(server, 'default', 'Ann', 'look', key), 400, /Idempotency-Key must be/);
  }
  const headers = { Accept: 'text/event-stream', 'Last-Event-ID': 'soon' };
  assertProblem(await server.get('/stag/games/default/events', {}, headers), 400, /Last-Event-ID/);
});

test('a command may be 1 KiB long, in either form', async () => {
  for (const body of [(command) => ({ player: 'Ann', command }), (command) => `Ann: ${command}\n`]) {
    assert.equal(expect(200, await server.post('/stag/command', body('look '.padEnd(1024, 'x')))).ok, true);
    assertProblem(await server.post('/stag/command', body('look '.padEnd(1025, 'x'))), 400, /at most 1024 bytes/);
  }
});

test('include=commands lists commands that succeed', async () => {
  const game = await create(server);
  const { commands } = expect(200, await server.post(`/stag/command?include=commands&game=${game}`, 'Ann: look'));
  assert.ok(commands.includes('get lamp') && commands.includes('goto yard'), String(commands));
  for (const command of commands) assert.ok((await play(server, await create(server), 'Ann', command)).ok, command);
});

test('a game comes from one source, by default the pack `default`', async () => {
  const reply = await server.post('/stag/games');
  assert.equal(reply.headers.location, `/stag/games/${expect(201, reply).game}`);
  assert.equal((await snapshot(server, reply.json.game)).entities, (await snapshot(server, 'default')).entities);
  assertProblem(await server.post('/stag/games', { ...GAME, pack: 'default' }), 400, /only one of/);
  assertProblem(await server.post('/stag/games', { entities: GAME.entities }), 400, /actions is required/);
  assertProblem(await server.post('/stag/games', { pack: 'nowhere' }), 404, /nowhere/);
});

test('an upload gets its errors and warnings by line', async () => {
  const broken = await server.post('/stag/games', { ...GAME, entities: GAME.entities.replace('lamp [', 'lamp [=') });
  assertProblem(broken, 400, /entities.*5/);
  assert.deepEqual([broken.json.problems[0].file, broken.json.problems[0].line], ['entities', 5]);
  const actions = '{"actions":[\n{"triggers":["rub"],"subjects":["genie"]}]}';
  const { warnings } = expect(201, await server.post('/stag/games', { ...GAME, actions }));
  assert.deepEqual([warnings[0].file, warnings[0].line], ['actions', 2]);
  assert.match(warnings[0].message, /genie/);
});

test('an upload may be 1 MiB', async () => {
  const sized = (size) => ({ ...GAME, entities: GAME.entities.padEnd(size - GAME.actions.length) });
  const game = await create(server, sized(1 << 20));
  await create(server, { snapshot: await snapshot(server, game) });
  assertProblem(await server.post('/stag/games', sized((1 << 20) + 1)), 413, /at most 1048576 bytes/);
});

test('broken uploads spoil none that come with them or after them', async () => {
  const broken = ['', 'digraph {', `digraph ${'{'.repeat(5000)}`, 'digraph { "open', 'digraph { /* open', 'digraph { a -> <b'];
  await times(48, async (i) => {
    expect(400, await server.post('/stag/games', { ...GAME, entities: broken[i % broken.length] }));
    const game = await create(server, gameWithHall(`Hall ${i}`));
    assert.equal((await play(server, game, 'Ann', 'look')).location.description, `Hall ${i}`);
  });
});

test('a snapshot holds no id, and a newer or damaged one is refused', async () => {
  const game = await create(server);
  const taken = await snapshot(server, game);
  assert.ok(!JSON.stringify(taken).includes(game));
  const newer = await server.post('/stag/games', { snapshot: { format: taken.format + 1 } });
  assertProblem(newer, 422, /format/);
  assert.equal(newer.json.code, 'newer_format');
  assertProblem(await server.post('/stag/games', { snapshot: { ...taken, store: ['lamp'] } }), 400, /lamp/);
  assertProblem(await server.post('/stag/games', { snapshot: 7 }), 400, /snapshot/);
});

test('the solver starts from where the game is, and leaves it there', async () => {
  const game = await create(server);
  await play(server, game, 'Ann', 'goto yard');
  const solve = (more) => server.post('/stag/solve', { game, player: 'Ann', ...more });
  const { solvable, commands } = expect(200, await solve({ goal: 'cellar' }));
  assert.deepEqual([solvable, commands.length], [true, 4]);
  assert.equal(expect(200, await solve({ goal: 'moon' })).solvable, false);
  assert.equal(expect(200, await solve({ goal: 'cellar', budget: 1 })).solvable, null);
  assertProblem(await solve({ goal: 'sun' }), 404, /sun/);
  assertProblem(await solve({ goal: 'hatch' }), 422, /hatch/);
  for (const command of commands) assert.ok((await play(server, game, 'Ann', command)).ok, command);
  assert.deepEqual((await snapshot(server, game)).players[0].location, 'cellar');
});

test('Graphviz draws the present world', async () => {
  const game = await create(server);
  await play(server, game, 'Wilhelmina', 'get lamp');
  const { status, text } = await server.get(`/stag/games/${game}/graph`);
  assert.equal(status, 200);
  assert.match(execFileSync('dot', ['-Tsvg'], { input: text, encoding: 'utf8' }), /Wilhelmina/);
});

test('with an API key, an id is enough to play, and all else needs the key', async (t) => {
  const guarded = await serverFor(t, ['--api-key', 'sesame', '--access-log']);
  const headers = { Authorization: 'Bearer sesame' };
  const uses = (game) => [
    ['POST', '/stag/command', { game, player: 'Ann', command: 'look' }],
    ['POST', '/stag/solve', { game, budget: 1, goal: game === 'default' ? undefined : 'yard' }],
    ['GET', `/stag/games/${game}`], ['GET', `/stag/games/${game}/events`], ['GET', `/stag/games/${game}/graph`],
  ];
  assertProblem(await guarded.post('/stag/games', GAME), 401, /API key/);
  const { game } = expect(201, await guarded.post('/stag/games', GAME, headers));
  for (const [method, path, body] of uses(game)) expect(200, await guarded.request(method, path, { body }));
  for (const [method, path, body] of uses('default')) {
    assertProblem(await guarded.request(method, path, { body }), 401, /API key/);
    expect(200, await guarded.request(method, path, { body, headers }));
  }
  assertProblem(await guarded.post('/stag/command', 'Ann: look'), 401, /API key/);
  for (const alias of ['Default', 'default:', `${game}0`]) expect(404, await send(guarded, alias, 'Ann', 'look'));
  assertProblem(await remove(guarded, game), 401, /API key/);
  expect(204, await guarded.request('DELETE', `/stag/games/${game}`, { headers }));

  const metrics = (await guarded.get('/metrics', {}, headers)).text;
  await guarded.stop();
  assert.match(guarded.log(), /DELETE \/stag\/games/);
  assert.ok(!(guarded.log() + metrics).includes(game));
});
