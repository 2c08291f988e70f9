import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT, cli, tempFolder } from '../support/program.js';

test('help lists every command, and every option of each', () => {
  const overview = cli(['--help']).stdout;
  for (const route of JSON.parse(cli(['routes']).stdout).filter(({ command }) => command)) {
    const words = route.path.slice(1).split('/');
    assert.ok(overview.includes(`  ${words.join(' ')} `), route.path);
    const help = cli([...words, '--help']).stdout;
    for (const { name } of route.params) assert.ok(help.includes(`--${name.replaceAll('_', '-')}`), name);
  }
  assert.match(cli(['--version']).stdout, /^delvekit \d+\.\d+\.\d+\n$/);
});

test('misuse exits with 2 and names the cause', () => {
  for (const [words, said] of [
    [[], /Usage/],
    [['dungen'], /did you mean "dungeon"/],
    [['loot', '--magicfind', '5'], /did you mean --magic-find/],
    [['loot', '--count'], /--count needs a value/],
    [['loot', '--count=0'], /count must be from 1 to 10000, got 0/],
    [['loot', 'extra'], /unexpected "extra"/],
    [['check'], /PATH/],
  ]) {
    const { status, stdout, stderr } = cli(words);
    assert.deepEqual([status, stdout], [2, ''], String(words));
    assert.match(stderr, said);
  }
});

test('text is the default, and a drawn seed is told apart from it', () => {
  const { stdout, stderr } = cli(['loot']);
  assert.match(stdout, /^Fighting /);
  assert.equal(cli(['loot', '--seed', stderr.match(/seed (\w+)/)[1]]).stdout, stdout);
});

test('-o writes the file, leaves it alone on error, and reports a failed write', () => {
  const file = path.join(tempFolder(), 'out.png');
  const words = ['dungeon', '--seed', 1, '--format', 'png'];
  assert.equal(cli([...words, '-o', file]).stdout, '');
  assert.equal(cli([...words, '--floors', 0, '-o', file]).status, 2);
  assert.ok(readFileSync(file).equals(cli(words).bytes));
  assert.match(cli([...words, '-o', '/dev/full']).stderr, /cannot write \/dev\/full: No space/);
});

test('a pack can be named by its folder', () => {
  const words = ['loot', '--seed', 1, '--format', 'json', '--pack'];
  assert.equal(cli([...words, 'data/loot/classic/']).stdout, cli([...words, 'classic']).stdout);
  assert.match(cli([...words, './nowhere']).stderr, /cannot read \.\/nowhere/);
});

test('check finds packs from any level, and the bundled ones are clean', () => {
  for (const target of ['data', 'data/loot', 'data/rooms/default', 'data/loot/default/loot.json']) {
    const { status, stdout, stderr } = cli(['check', target]);
    assert.deepEqual([status, stdout], [0, ''], target);
    assert.match(stderr, /[1-9]\d* packs?, 0 errors, 0 warnings/);
  }
  assert.equal(cli(['check', '.'], { cwd: path.join(ROOT, 'data/tiles/default') }).status, 0);
  for (const [target, said] of [[tempFolder(), /no pack is here/], ['nowhere', /No such file/]]) {
    const { status, stdout } = cli(['check', target]);
    assert.equal(status, 1);
    assert.match(stdout, said);
  }
});
