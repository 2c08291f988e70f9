// The conformance cases, over HTTP and over TCP.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { outsideData } from '../../support/program.js';
import { serverFor } from '../../support/server.js';
import { create, expect, remove, say } from './support.js';

const { path: folder, skip } = outsideData('stag');
const cases = skip ? [] : JSON.parse(readFileSync(path.join(folder, 'cases.json'), 'utf8'));

function filesOf(game) {
  const home = path.join(folder, 'games', game);
  return ['entities', 'actions'].map((kind) => path.join(home, readdirSync(home).find((name) => name.startsWith(kind))));
}

const describeStep = (name, step) => `${name}: ${step.player}: ${step.command}`;

function assertText(text, step, where) {
  const holds = (part) => text.toLowerCase().includes(part.toLowerCase());
  assert.notEqual(text.trim(), '', where);
  assert.deepEqual(step.has.filter((part) => !holds(part)), [], `${where} is missing something in: ${text}`);
  assert.deepEqual(step.lacks.filter(holds), [], `${where} says too much in: ${text}`);
}

test('every case passes over HTTP', { skip }, async (t) => {
  const server = await serverFor(t);
  assert.ok(cases.length);
  for (const { name, game: source, steps } of cases) {
    const [entities, actions] = filesOf(source).map((file) => readFileSync(file, 'utf8'));
    const game = await create(server, { entities, actions });
    for (const step of steps) {
      const where = describeStep(name, step);
      const reply = expect(200, await server.post('/stag/command', { game, player: step.player, command: step.command, strict: true }));
      assert.equal(reply.ok, step.ok, where);
      assertText(reply.text, step, where);
      if ('location' in step) assert.equal(reply.location.name, step.location, where);
      if ('health' in step) assert.equal(reply.health, step.health, where);
      if ('inventory' in step) {
        assert.deepEqual(reply.inventory.map((thing) => thing.name).sort(), [...step.inventory].sort(), where);
      }
    }
  }
});

test('every case passes over TCP', { skip }, async (t) => {
  const servers = {};
  assert.ok(cases.length);
  for (const { name, game, steps } of cases) {
    servers[game] ??= await serverFor(t, [...filesOf(game), '--stag-port', 0, '--strict']);
    expect(204, await remove(servers[game], 'default'));
    for (const step of steps) {
      const text = await say(servers[game], `${step.player}: ${step.command}\n`);
      assert.ok(text.endsWith('\n'));
      assertText(text, step, describeStep(name, step));
    }
  }
});
