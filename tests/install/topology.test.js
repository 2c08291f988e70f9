// The compose file's topology as local processes: nginx with its configuration, two replicas and
// PostgreSQL. No container runs here.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import YAML from 'yaml';
import { create, snapshot, times } from '../api/stag/support.js';
import { startDns } from '../support/dns.js';
import { nginxCommand } from '../support/nginx.js';
import { freePort, portOpens } from '../support/ports.js';
import { startPostgres } from '../support/postgres.js';
import { BUILD, ROOT } from '../support/program.js';
import { eventually, serverFor } from '../support/server.js';
import { connect, httpGet } from '../support/socket.js';

const KEY = 'topology-key';
const compose = (env) => execFileSync('docker-compose', ['-f', 'docker/compose.yaml', 'config'],
  { cwd: ROOT, env: { PATH: process.env.PATH, ...env }, encoding: 'utf8', stdio: 'pipe' });
const { services } = YAML.parse(compose({ POSTGRES_PASSWORD: 'unused', DELVEKIT_API_KEY: KEY }));

test('docker-compose accepts the file, but not without a password', () => {
  assert.deepEqual(Object.keys(services).sort(), ['nginx', 'postgres', 'replica1', 'replica2']);
  assert.deepEqual(Object.keys(services).filter((name) => services[name].ports), ['nginx']);
  assert.throws(() => compose({}), /choose a password/);
});

// `make test-install` fetches an nginx as new as the compose file's, if it can.
const NEW_NGINX = path.join(BUILD, 'nginx/bin/nginx');
const lacksNewNginx = !existsSync(NEW_NGINX) && 'needs micromamba, to fetch nginx 1.30';
const postgres = await startPostgres();

/** Only the addresses in the configuration are changed. With no `dnsPort` they are fixed ones. */
async function startNginx(t, replicas, dnsPort) {
  const port = await freePort();
  const site = readFileSync(path.join(ROOT, 'docker/nginx.conf'), 'utf8')
    .replace(/resolver [\d.]+(.*)/, dnsPort ? `resolver 127.0.0.1:${dnsPort}$1` : '')
    .replace(/replica(\d):8080 resolve/g, (_, n) =>
      (dnsPort ? `replica${n}:${replicas[n - 1].port} resolve` : `127.0.0.1:${replicas[n - 1].port}`))
    .replace('listen 8000;', `listen 127.0.0.1:${port};`);
  const [command, ...args] = nginxCommand(() => site, { program: dnsPort && NEW_NGINX });
  const nginx = spawn(command, args, { stdio: 'inherit' });
  t.after(() => nginx.kill() && once(nginx, 'close'));
  await portOpens(port);
  return port;
}

test('behind nginx, either replica serves a game, events flow, and losing one loses no move', async (t) => {
  const { url } = postgres.newDatabase();
  const replicas = [];
  for (const { environment } of [services.replica1, services.replica2]) {
    replicas.push(await serverFor(t, ['--access-log'], { env: { ...environment, DELVEKIT_STORE: url } }));
  }
  const port = await startNginx(t, replicas);
  const post = (target, body, headers) => fetch(`http://127.0.0.1:${port}${target}`, { method: 'POST', body: JSON.stringify(body), headers });

  const files = {
    entities: 'digraph { subgraph locations { subgraph a { hall; subgraph artefacts { lamp } } } }',
    actions: '{"actions":[]}',
  };
  assert.equal((await post('/stag/games', files)).status, 401);
  const { game } = await (await post('/stag/games', files, { Authorization: `Bearer ${KEY}` })).json();
  const listener = await connect(port, httpGet(`/stag/games/${game}/events`, 'Accept: text/event-stream\r\n'));
  t.after(() => listener.destroy());
  const move = async (turn) => {
    const body = { game, player: 'Ann', command: turn % 2 ? 'get lamp' : 'drop lamp' };
    const reply = await eventually(async () => {
      const tried = await post('/stag/command', body, { 'Idempotency-Key': `move-${turn}`, 'X-Forwarded-For': '192.0.2.9' });
      return tried.ok && tried.json();
    });
    assert.deepEqual([reply.ok, reply.turn], [true, turn]);
  };

  for (let turn = 1; turn <= 6; turn++) await move(turn);
  await eventually(() => listener.heard().includes('"turn":6'));
  for (const replica of replicas) await eventually(() => replica.log().includes('127.0.0.1 POST /stag/command 200'));
  assert.equal((await (await post('/loot', ' '.repeat(8 << 20))).json()).code, 'too_large');

  await replicas[0].kill();
  for (let turn = 7; turn <= 12; turn++) await move(turn);
});

/** Eight clients play through nginx, and never retry, while `upgrade()` runs. */
async function assertNoRequestFails(port, replicas, upgrade) {
  const game = await create(replicas[0]);
  const statuses = {};
  const body = JSON.stringify({ game, player: 'Ann', command: 'poke hornet' });
  let isOver = false;
  await Promise.all([upgrade().finally(() => { isOver = true; }), times(8, async () => {
    while (!isOver) {
      const reply = await fetch(`http://127.0.0.1:${port}/stag/command`, { method: 'POST', body });
      await reply.arrayBuffer();
      statuses[reply.status] = (statuses[reply.status] ?? 0) + 1;
    }
  })]);
  assert.deepEqual(statuses, { 200: (await snapshot(replicas[0], game)).turn });
}

test('replicas that are restarted in quick succession fail no request', async (t) => {
  const { url } = postgres.newDatabase();
  const start = (port) => serverFor(t, ['--store', url, '--port', port]);
  const replicas = await times(2, () => start(0));
  await assertNoRequestFails(await startNginx(t, replicas), replicas, async () => {
    await sleep(200);
    for (const i of [0, 1, 0, 1, 0, 1]) {
      await replicas[i].stop();
      replicas[i] = await start(replicas[i].port);
    }
  });
});

test('nginx finds each replica at its new address', { skip: lacksNewNginx }, async (t) => {
  const { url } = postgres.newDatabase();
  const addresses = { replica1: '127.0.0.1', replica2: '127.0.0.1' };
  const replicas = await times(2, () => serverFor(t, ['--store', url]));
  const port = await startNginx(t, replicas, await startDns(t, addresses));
  await eventually(async () => (await fetch(`http://127.0.0.1:${port}/health`)).ok);
  await assertNoRequestFails(port, replicas, async () => {
    for (const i of [0, 1]) {
      await replicas[i].stop();
      replicas[i] = await serverFor(t, ['--store', url, '--host', '127.0.0.2', '--port', replicas[i].port]);
      addresses[`replica${i + 1}`] = '127.0.0.2';
      await sleep(3000);
    }
  });
});

/** A port where connecting takes for ever, as at the address of a container that has gone. */
async function silentPort(t) {
  const neverAccepts = new Worker(`
    const server = require('node:net').createServer().listen({ host: '127.0.0.1', port: 0, backlog: 1 }, () => {
      require('node:worker_threads').parentPort.postMessage(server.address().port);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    });`, { eval: true, execArgv: [] });
  const [port] = await once(neverAccepts, 'message');
  const backlog = Array.from({ length: 4 }, () => net.connect(port, '127.0.0.1').on('error', () => {}));
  t.after(() => {
    for (const socket of backlog) socket.destroy();
    return neverAccepts.terminate();
  });
  await once(backlog[0], 'connect');
  return port;
}

test('a request that waits at an old address as the name changes is not lost', { skip: lacksNewNginx }, async (t) => {
  const { url } = postgres.newDatabase();
  const addresses = { replica1: '127.0.0.1', replica2: '127.0.0.1' };
  const replicas = [
    await serverFor(t, ['--store', url]),
    await serverFor(t, ['--store', url, '--host', '127.0.0.2', '--port', await silentPort(t)]),
  ];
  const port = await startNginx(t, replicas, await startDns(t, addresses));
  await eventually(async () => (await fetch(`http://127.0.0.1:${port}/health`)).ok);
  await assertNoRequestFails(port, replicas, async () => {
    await sleep(500);
    addresses.replica2 = '127.0.0.2';
    await sleep(3000);
  });
});

test('a POST that reached a replica is not sent again', async (t) => {
  let heard = 0;
  const dying = net.createServer((socket) => socket.once('data', () => {
    heard++;
    socket.destroy();
  })).listen(0, '127.0.0.1');
  await once(dying, 'listening');
  t.after(() => dying.close());
  const port = await startNginx(t, [dying.address(), dying.address()]);
  const reply = await fetch(`http://127.0.0.1:${port}/stag/command`, { method: 'POST', body: '{}' });
  assert.deepEqual([reply.status, heard], [502, 1]);
});
