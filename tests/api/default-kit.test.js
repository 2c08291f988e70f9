// The bundled kit is varied, can be drawn, and grows as large as a dungeon may be.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { cli, ROOT } from '../support/program.js';

const { rooms } = JSON.parse(readFileSync(path.join(ROOT, 'data/rooms/default/kit.json'), 'utf8'));
const tagged = (tag) => rooms.filter(({ tags }) => tags.includes(tag));

test('it has over 40 rooms, and no plan twice', () => {
  assert.ok(rooms.length - tagged('cap').length > 40);
  assert.equal(new Set(rooms.map(({ plan, plans }) => String(plan ?? plans))).size, rooms.length);
  for (const tag of ['start', 'exit', 'secret', 'cap', 'corridor', 'stairs']) assert.ok(tagged(tag).length >= 3, tag);
});

test('it checks without a warning', () => {
  const { status, stdout, stderr } = cli(['check', 'data/rooms/default']);
  assert.equal(status, 0);
  assert.doesNotMatch(stdout + stderr, /warning:/);
});

test('all its furniture has an icon of its own', () => {
  const manual = readFileSync(path.join(ROOT, 'docs/dungeon-formats.md'), 'utf8');
  const furniture = rooms.flatMap(({ spawns = [] }) => spawns).filter(({ kind }) => kind === 'furniture');
  for (const { name } of furniture) assert.ok(manual.includes(`| \`${name}\` |`), name);
});

test('it grows to 2,000 rooms on one floor, using every kind of room that can appear there', () => {
  const dungeon = JSON.parse(cli(['dungeon', '--style', 'prefab', '--rooms', 2000, '--seed', 1, '--format', 'json']).stdout);
  const used = new Set(dungeon.rooms.map(({ template }) => template));
  assert.equal(dungeon.rooms.filter(({ cap }) => !cap).length, 2000);
  const missing = rooms.filter(({ name, tags }) => !used.has(name) && !tags.some((tag) => /start|exit|stairs/.test(tag)));
  assert.deepEqual(missing.map(({ name }) => name), []);
});
