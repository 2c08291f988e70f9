// The adventure port, and `delvekit play`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../support/ports.js';
import { BINARY, cli } from '../../support/program.js';
import { serverFor } from '../../support/server.js';
import { GAME, dial, events, gameFiles, gameWithHall, newSqliteFile, play, range, say, times, turnsOf } from './support.js';

const start = (t, ...words) => serverFor(t, [...gameFiles(), '--stag-port', 0, ...words]);
const server = await start(null);

test('the port and HTTP are two ways into one game', async (t) => {
  const own = await start(t, '--store', newSqliteFile());
  assert.match(await say(own, 'Ann: get lamp\n'), /lamp.*\n$/);
  assert.equal(await say(own, 'Ann: inv\n'), `${(await play(own, 'default', 'ann', 'inv')).text}\n`);
  await times(100, (i) => (i % 2 ? say(own, 'Bo: poke hornet\n') : play(own, 'default', 'Cy', 'poke hornet')));
  assert.deepEqual(turnsOf(await events(own, 'default')), range(101, 1));
});

test('a line ends at a line feed or at the end of the stream, however it arrives', async () => {
  const expected = await say(server, 'Ann: look\n');
  assert.match(expected, /A cold hall/);
  assert.equal(await say(server, 'Ann: look\r\n'), expected);
  assert.equal(await say(server, `Ann: look\nAnn: goto yard\n${'x'.repeat(200_000)}`), expected);
  const { socket, reply } = await dial(server);
  socket.setNoDelay().write('Ann');
  await sleep(20);
  socket.end(': look');
  assert.equal(await reply, expected);
});

test('a bad line gets a refusal', async () => {
  for (const line of ['look', '', 'Ann:', '?: look', 'Ann: lo\0ok', 'Ann: look \xff', 'Ann: \x04']) {
    const reply = await say(server, Buffer.from(`${line}\n`, 'latin1'));
    assert.match(reply, /\S.*\n$/);
    assert.ok(!reply.includes('\x04') && !reply.includes('A cold hall'), reply);
  }
});

test('a line may be 4096 bytes long', async () => {
  const line = (size) => 'Ann: look'.padStart(size);
  for (const end of ['\n', '\r\n']) {
    assert.match(await say(server, line(4096) + end), /A cold hall/);
    assert.match(await say(server, line(4097) + end), /at most 4096 bytes/);
  }
  assert.match(await say(server, line(100_000)), /at most 4096 bytes/);
});

test('a client that says nothing, or too little, is closed with no reply', async (t) => {
  const own = await start(t, '--timeout', 1);
  const [gone, silent, halting] = await times(3, () => dial(own));
  gone.socket.end();
  halting.socket.write('Ann: lo');
  assert.match(await say(own, 'Bo: look\n'), /A cold hall/);
  assert.deepEqual(await Promise.all([gone.reply, silent.reply, halting.reply]), ['', '', '']);
});

test('when the port is full, the longest silent client makes room', async (t) => {
  const own = await start(t, '--max-connections', 8);
  const silent = [];
  while (silent.length < 8) silent.push(await dial(own));
  assert.match(await say(own, 'Ann: look\n'), /A cold hall/);
  assert.equal(await silent[0].reply, '');
  silent[7].socket.write('Bo: look\n');
  assert.match(await silent[7].reply, /A cold hall/);
});

test('a long reply arrives whole, and a client that leaves early harms no one', async (t) => {
  const narration = 'Ow! '.repeat(200_000).trim();
  const files = gameFiles({ ...GAME, actions: GAME.actions.replace('It stings.', narration) });
  const own = await serverFor(t, [...files, '--stag-port', 0, '--store', newSqliteFile()]);
  await times(10, async (i) => {
    const { socket } = await dial(own);
    socket.write(`p${i}: poke hornet\n`, () => socket.destroy());
  });
  assert.ok((await say(own, 'Ann: poke hornet\n')).includes(narration));
});

test('files that do not load stop the start', async (t) => {
  const files = gameFiles({ ...GAME, actions: '{"actions":\n7}' });
  await assert.rejects(serverFor(t, [...files, '--stag-port', 0]), { status: 1, log: /actions\.json:2: error/ });
});

test('delvekit play sends each line and prints each reply', async () => {
  const run = cli(['play', 'Di Vine', '--host', '127.0.0.1', '--port', server.stagPort], { input: 'goto yard\n\r\nget crowbar' });
  assert.equal(run.status, 0, run.stderr);
  const moves = (await events(server, 'default')).filter((event) => event.player === 'Di Vine');
  assert.equal(moves.length, 2);
  assert.equal(run.stdout, moves.map((event) => `${event.text}\n`).join(''));
});

test('delvekit play says what is wrong', async () => {
  const words = ['--host', '127.0.0.1', '--port', await freePort()];
  const run = cli(['play', 'Ann', ...words], { input: 'look\n' });
  assert.equal(run.status, 1);
  assert.match(run.stderr, /cannot connect to 127.0.0.1 port \d+/);
  assert.equal(cli(['play', ...words]).status, 2);
  assert.match(cli(['play', 'a:b', ...words]).stderr, /colon/);
});

test('at a terminal, delvekit play looks round first and wraps long lines', async (t) => {
  const hall = 'A hall so cold that the café in its corner sells only ice, and sells it by the yard';
  const own = await serverFor(t, [...gameFiles(gameWithHall(hall)), '--stag-port', 0]);
  const command = `stty cols 30; '${BINARY}' play Ann --host 127.0.0.1 --port ${own.stagPort}`;
  const shown = execFileSync('script', ['-qec', command, '/dev/null'], { input: '\x04', encoding: 'utf8' });
  const lines = shown.slice(0, shown.indexOf('Try look')).split('\r\n');
  assert.ok(lines.join(' ').includes(hall), shown);
  assert.deepEqual(lines.filter((line) => line.length > 30), []);
});
