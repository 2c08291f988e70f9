// Starting, reloading and stopping, with many threads at work.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { SANITIZED, cli, tempFolder } from '../support/program.js';
import { eventually, serverFor, startServer } from '../support/server.js';
import { connect, httpGet } from '../support/socket.js';

const packOf = (item, drop = item) => JSON.stringify({
  items: [{ name: item }],
  classes: [{ name: 'all', entries: [{ drop, weight: 1 }] }],
  monsters: [{ name: 'Rat', level: 1, class: 'all' }],
}, null, 1);

test('many threads give the bytes that one does', async (t) => {
  const [one, many] = [await serverFor(t, ['--threads', 1]), await serverFor(t, ['--threads', 8])];
  const targets = ['/loot?count=20', '/loot?format=svg', '/loot/simulate?kills=20000', '/dungeon?locks=1',
    '/dungeon?style=prefab', '/dungeon?style=cave&format=svg', '/map?width=160', '/adventure?version=1']
    .flatMap((target) => [1, 2, 3].map((seed) => `${target}&seed=${seed}`));
  const expected = [];
  for (const target of targets) expected.push(await one.get(target));
  await Promise.all([0, 1, 2].flatMap(() => targets.map(async (target, i) => {
    const reply = await many.get(target);
    assert.equal(reply.status, 200, target);
    assert.ok(reply.bytes.equals(expected[i].bytes), target);
  })));
});

test('SIGHUP reloads under load with no failed request, and keeps the old packs on error', async (t) => {
  const data = tempFolder({ 'loot/mine/loot.json': packOf('Item 0') });
  const server = await serverFor(t, ['--data', data, '--threads', 4]);
  const dropped = async (count = 1) => {
    const reply = await server.get('/loot', { pack: 'mine', count });
    assert.equal(reply.status, 200, reply.text);
    return reply.json.kills.at(-1).items[0].name;
  };
  const reload = async (text, said) => {
    const before = server.log().length;
    writeFileSync(path.join(data, 'loot/mine/loot.json'), text);
    server.signal('SIGHUP');
    await eventually(() => said.test(server.log().slice(before)));
  };
  let loaded = true;
  const load = Promise.all([1, 1, 1, 1, 5000].map(async (count) => {
    while (loaded) assert.match(await dropped(count), /^Item \d$/);
  }));
  try {
    for (let round = 1; round <= 5; round++) {
      await reload(packOf(`Item ${round}`), /packs reloaded/);
      assert.equal(await dropped(), `Item ${round}`);
    }
    await reload(packOf('Item 6', 'Itme 6'), /loot\.json:\d+: error: [^]*old packs stay/);
    assert.equal(await dropped(), 'Item 5');
  } finally {
    loaded = false;
    await load;
  }
});

test('SIGTERM finishes what is in flight, ends streams, and exits with 0', async () => {
  const server = await startServer();
  const idle = await connect(server.port);
  const stream = await connect(server.port, httpGet('/stag/games/default/events', 'Accept: text/event-stream\r\n'));
  const upload = await connect(server.port,
    'POST /loot HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\nContent-Length: 12\r\n\r\n');
  const kills = SANITIZED ? 50000 : 1000000; // Slow work, but well within the grace.
  const slow = await connect(server.port, httpGet('/health') + httpGet(`/loot/simulate?kills=${kills}`));
  await eventually(() => [stream, upload, slow].every((client) => client.heard()));
  const stopped = server.stop();
  await eventually(() => stream.heard().endsWith('\r\n0\r\n\r\n'));
  upload.write('{"seed":"7"}');
  assert.match(await upload.ended, /200 OK[^]*"seed":"7"/);
  assert.match(await slow.ended, new RegExp(`"kills":${kills}`));
  await Promise.all([stopped, idle.ended]);
});

test('a broken pack stops the start, with the messages of check', async () => {
  const data = tempFolder({ 'loot/mine/loot.json': packOf('Cap', 'Cpa') });
  const checked = cli(['check', data]);
  assert.equal(checked.status, 1);
  assert.match(checked.stdout, /loot\/mine\/loot\.json:\d+: error: .*did you mean "Cap"/);
  await assert.rejects(startServer(['--data', data]),
    (error) => error.status === 1 && error.log.includes(checked.stdout.match(/.*error.*/)[0]));
});

test('bad settings stop the start, and say why', async (t) => {
  const { port } = await serverFor(t);
  for (const [words, env, said] of [
    [['--port', port], {}, /cannot listen on 127.0.0.1 port \d+: Address already in use/],
    [[], { DELVEKIT_THREADS: 'lots' }, /threads must be a whole number/],
    [['--data', 'no/such/folder'], {}, /no\/such\/folder.*No such file/],
    [['--cors-origin', 'https://a.example/'], {}, /with no path/],
    [['--trusted-proxy', '10.0.0.0/33'], {}, /trusted_proxy must be/],
    [['--api-key', ''], {}, /must not be empty/],
    [['only.dot'], {}, /two files/],
  ]) await assert.rejects(startServer(words, { env }), said);
});

test('a later data folder replaces a pack of the same name, the bundled ones too', async (t) => {
  const folders = ['First', 'Second'].map((item) => tempFolder({ 'loot/default/loot.json': packOf(item) }));
  const server = await serverFor(t, [], { env: { DELVEKIT_DATA: folders.join(':') } });
  assert.equal((await server.get('/loot')).json.kills[0].items[0].name, 'Second');
});

test('an idle server takes under 20 MB', { skip: SANITIZED && 'sanitizers add their own' }, async (t) => {
  const server = await serverFor(t, [], { defaultStore: true });
  assert.ok(server.memory() < 20e6, `${server.memory()} bytes`);
});
