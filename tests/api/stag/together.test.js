// Playing naturally and together: over HTTP, on the adventure port, with `delvekit play`, and through the chat bot.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { BINARY, ROOT } from '../../support/program.js';
import { assertProblem, eventually, serverFor } from '../../support/server.js';
import { GAME, create, events, expect, gameFiles, listen, newSqliteFile, play, say, send, snapshot, times } from './support.js';

const WITH_GOAL = { ...GAME, actions: JSON.stringify({ goal: 'cellar', ...JSON.parse(GAME.actions) }) };

const claim = (server, game, player) => server.post(`/stag/games/${game}/players`, { player });
const transcript = (server, body) => server.post('/stag/transcript', body);
const lines = ({ entries }) => entries.map(({ turn, command, text }) => `${turn} ${command ?? '-'}: ${text.split('\n')[0]}`);

async function playAll(server, game, moves) {
  for (const move of moves) assert.ok((await play(server, game, ...move.split(': '))).ok, move);
}

test('a request chooses its reading, and --strict sets the default', async (t) => {
  for (const [words, byDefault] of [[[], true], [['--strict'], false]]) {
    const server = await serverFor(t, [...gameFiles(), '--stag-port', 0, ...words]);
    const examine = async (more) => (await server.post('/stag/command', { player: 'Ann', command: 'x lamp', ...more })).json.ok;
    assert.deepEqual([await examine(), await examine({ strict: true }), await examine({ strict: false })], [byDefault, false, true]);
    assert.equal((await say(server, 'Ann: x lamp\n')).includes('A tin lamp'), byDefault);
  }
});

test('events say where, what was seen, and who died or won', async (t) => {
  const server = await serverFor(t);
  const game = await create(server, WITH_GOAL);
  const stream = await listen(t, server, game);
  await playAll(server, game, ['Bo: x lamp', 'Ann: go to the yard', 'Ann: take crowbar', 'Ann: back', 'Ann: open hatch',
    'Ann: say I will drop it', 'Ann: cellar', 'Bo: poke hornet', 'Bo: again', 'Bo: g']);
  const all = await events(server, game);
  assert.deepEqual(all.map(({ location, seen }) => `${location}: ${seen}`).slice(0, 6), ['yard: Ann arrives from the hall.',
    'yard: Ann picks up the crowbar.', 'hall: Ann arrives from the yard.', 'hall: Ann opens the hatch with the crowbar.',
    'hall: Ann says, "I will drop it"', 'cellar: Ann arrives from the hall.']);
  assert.deepEqual(all[0].elsewhere, { location: 'hall', seen: 'Ann leaves for the yard.' });
  assert.deepEqual(all.filter((event) => event.won).map((event) => event.turn), [6]);
  assert.deepEqual(all.filter((event) => event.died).map((event) => event.turn), [9]);
  await stream.reaches(9);
  assert.deepEqual(stream.events, all);
  assert.equal((await play(server, game, 'Ann', 'back')).won, true);
  assert.equal((await play(server, game, 'Bo', 'look')).won, undefined);
});

test('a claim, a question and a transcript outlast a restart, and the token is kept nowhere', async (t) => {
  const file = newSqliteFile();
  const first = await serverFor(t, ['--store', file, '--access-log']);
  const game = await create(first);
  const { player, token } = expect(201, await claim(first, game, ' j.doe '));
  assert.equal(player, 'j.doe');
  const as = (server, command, key) => server.post('/stag/command', { game, player, token, command }, key ? { 'Idempotency-Key': key } : {});
  expect(200, await as(first, 'x hornet', 'k'));
  await playAll(first, game, ['Bo: say hello', 'Bo: goto yard', 'Bo: get crowbar']);
  expect(200, await as(first, 'examine the lamp'));
  assert.equal((await as(first, 'take')).json.reason, 'missing_subject');
  await first.stop();
  assert.ok(!first.log().includes(token) && !readFileSync(file).includes(token));

  const server = await serverFor(t, ['--store', file]);
  assertProblem(await send(server, game, 'J.Doe', 'look'), 403, /token/);
  assertProblem(await server.post('/stag/command', { game, player, command: 'look', token: '0'.repeat(48) }), 403, /token/);
  assertProblem(await send(server, game, player, 'x hornet', 'k'), 422, /Idempotency-Key/);
  assertProblem(await claim(server, game, 'J.DOE'), 409, /claimed already/);
  assertProblem(await claim(server, game, 'a:b'), 400, /player must/);
  assertProblem(await transcript(server, { game, player }), 403, /token/);
  assertProblem(await transcript(server, { game, player: 'Cy' }), 404, /no player/);
  assert.equal((await as(server, 'lamp')).json.text, 'You pick up the lamp.');
  await as(server, 'x hatch');
  const whole = expect(200, await transcript(server, { game, player, token }));
  assert.deepEqual(lines(whole), ['0 -: hall: A cold hall', '0 x hornet: hornet: A cross hornet', '1 -: Bo says, "hello"',
    '2 -: Bo leaves for the yard.', '3 examine the lamp: lamp: A tin lamp', '4 lamp: You pick up the lamp.',
    '4 x hatch: hatch: A hatch in the floor']);
  const paged = [];
  for (let page = { turn: 0, more: true }; page.more; paged.push(...page.entries)) {
    page = expect(200, await transcript(server, { game, player, token, after: page.turn, limit: 1 }));
  }
  assert.deepEqual(paged, whole.entries);

  const saved = await snapshot(server, game);
  assert.ok(!JSON.stringify([saved, await events(server, game)]).includes(token));
  const fork = await create(server, { snapshot: saved });
  assertProblem(await server.post('/stag/command', { game: fork, player, command: 'look', token: saved.players[0].token_hash }), 403, /token/);
  expect(200, await server.post('/stag/command', { game: fork, player, token, command: 'look' }));
});

test('of many who claim one name at once, one gets it', async (t) => {
  const server = await serverFor(t);
  const game = await create(server);
  const statuses = (await times(20, () => claim(server, game, 'Ann'))).map((reply) => reply.status);
  assert.deepEqual(statuses.sort(), [201, ...Array(19).fill(409)]);
});

test('a stored snapshot with a claimed name and a winner opens', async (t) => {
  const server = await serverFor(t);
  const { token, snapshot: saved } = JSON.parse(readFileSync(path.join(ROOT, 'tests/fixtures/snapshots/claimed.json'), 'utf8'));
  const game = await create(server, { snapshot: saved });
  assertProblem(await send(server, game, 'j.doe', 'look'), 403, /token/);
  assert.equal(expect(200, await server.post('/stag/command', { game, player: 'j.doe', token, command: 'look' })).won, true);
});

test('conversation with no turn keeps only its newest part', async (t) => {
  const server = await serverFor(t);
  const actions = JSON.stringify({ actions: [{ triggers: ['muse'], narration: 'Hm. '.repeat(10_000) }] });
  const game = await create(server, { ...GAME, actions });
  for (let i = 0; i < 6; i++) await play(server, game, 'Ann', `muse ${i}`);
  const { entries } = expect(200, await transcript(server, { game, player: 'Ann' }));
  assert.deepEqual(entries.map((entry) => entry.command), ['muse 3', 'muse 4', 'muse 5']);
});

test('hints come from the solver, which says who holds what is needed', async (t) => {
  const server = await serverFor(t);
  const game = await create(server, WITH_GOAL);
  const hints = await times(8, (i) => play(server, game, `p${i}`, 'hint', `key-${i}`));
  assert.deepEqual(new Set(hints.map((reply) => reply.text)), new Set(['Try "goto yard".']));
  await playAll(server, game, ['Bo: yard', 'Bo: take crowbar']);
  assert.deepEqual(await play(server, game, 'p0', 'hint', 'key-0'), hints[0]);
  assert.match((await play(server, game, 'Ann', 'hint')).text, /Bo has the crowbar/);
  const { solvable, blocked_by: blockers } = expect(200, await server.post('/stag/solve', { game, player: 'Ann' }));
  assert.deepEqual([solvable, blockers], [false, [{ player: 'Bo', thing: 'crowbar' }]]);
});

test('the adventure port claims, hears and transcribes', async (t) => {
  const server = await serverFor(t, [...gameFiles(WITH_GOAL), '--stag-port', 0]);
  const [ann] = (await say(server, '/claim Ann\n')).match(/Ann#\w+/);
  assert.match(await say(server, 'Ann: look\n'), /claimed/);
  assert.match(await say(server, '/transcript Ann\n'), /claimed/);
  assert.match(await say(server, '/heard soon Ann\n'), /a line is/);
  assert.equal(await say(server, `${ann}: hint\n`), 'Try "goto yard".\n');
  await say(server, 'Bo: pick up the lamp\n');
  await say(server, 'Bo: give it to ann\n');
  await say(server, `${ann}: say thanks\n`);
  assert.equal(await say(server, `/heard 1 ${ann}\n`), 'turn 3\nBo gives the lamp to Ann.\n');
  assert.match(await say(server, `/transcript ${ann}\n`), /^hall: A cold hall\n[^]*\n\nBo picks up the lamp.\n\nBo gives the lamp to Ann.\n\n> say thanks\nYou say, "thanks"\n$/);
});

test('delvekit play claims a name, and at a terminal prints what others say', async (t) => {
  const server = await serverFor(t, [...gameFiles(), '--stag-port', 0]);
  const words = ['play', '--host', '127.0.0.1', '--port', String(server.stagPort), 'Ann'];
  const said = execFileSync(BINARY, words, { input: '/claim\ntake lamp\n/transcript\n', encoding: 'utf8' });
  assert.match(said, /> take lamp\nYou pick up the lamp.\n$/);
  const env = { ...process.env, DELVEKIT_TOKEN: said.match(/DELVEKIT_TOKEN=(\w+)/)[1] };
  // `script` gives the program a terminal.
  const terminal = spawn('script', ['-qec', [BINARY, ...words].join(' '), '/dev/null'], { env });
  t.after(() => terminal.kill());
  let screen = '';
  terminal.stdout.on('data', (text) => (screen += text));
  await eventually(() => screen.includes('Ann> '), 'the prompt');
  await say(server, 'Bo: say Who has the lamp?\n');
  await eventually(() => screen.includes('Bo says, "Who has the lamp?"'), 'the speech');
  terminal.stdin.end();
});

test('the chat bot tells each room what it sees', async (t) => {
  const server = await serverFor(t);
  const game = await create(server, WITH_GOAL);
  const input = ['ann: look', 'bo: yard', 'ann: say anyone?', 'bo: take all', 'bo: back', 'bo: give crowbar to ann',
    'ann: open hatch', 'ann: cellar', 'a*n: look', 'bo: !transcript'].join('\n');
  const chat = execFileSync(process.execPath, [path.join(ROOT, 'examples/chat-bot.js'), server.url, game], { input, encoding: 'utf8' });
  for (const line of ['[ann] bo leaves for the yard.', '[ann] bo gives the crowbar to ann.', '[bo] ann leaves for the cellar.',
    '[all] ann has won!', '[bo] > take all', '[a*n] player must be']) assert.ok(chat.includes(line), `${line} in\n${chat}`);
  assert.ok(!chat.includes('[bo] ann says') && !chat.includes('[ann] bo picks up'));
});
