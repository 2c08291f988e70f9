// The example of a typed client in docs/playground.md, against types made from the served description.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { ROOT, tempFolder } from '../support/program.js';
import { serverFor } from '../support/server.js';

const server = await serverFor(null);
const [, example] = readFileSync(path.join(ROOT, 'docs/playground.md'), 'utf8').match(/```ts\n(.*?)```/s);
const MISTAKES = {
  'route.ts': [example.replace("'/loot'", "'/loots'"), /"\/loots".* is not assignable/],
  'value.ts': [example.replace("'Ogre'", '7'), /'number' is not assignable to type 'string'/],
  'choice.ts': [example.replace("'prefab'", "'castle'"), /"castle".* is not assignable/],
  'member.ts': [example.replace('item.name', 'item.nmae'), /'nmae' does not exist/],
};
const folder = tempFolder({
  'package.json': '{"type":"module"}',
  'openapi.json': (await server.get('/openapi.json')).text,
  'example.ts': example,
  ...Object.fromEntries(Object.entries(MISTAKES).map(([name, [text]]) => [name, text])),
});
const inFolder = (name) => path.join(folder, name);
const node = (...words) => execFileSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
symlinkSync(path.join(ROOT, 'node_modules'), inFolder('node_modules'));
node('node_modules/openapi-typescript/bin/cli.js', 'openapi.json', '-o', 'delvekit.d.ts');

const options = { strict: true, target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.NodeNext, types: [] };
const program = ts.createProgram(['example.ts', ...Object.keys(MISTAKES)].map(inFolder), options);
const errorsIn = (name) => ts.getPreEmitDiagnostics(program, program.getSourceFile(inFolder(name)))
  .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')).join('\n');

test('the generated types and the example pass a strict type check', () => {
  assert.equal(errorsIn('delvekit.d.ts'), '');
  assert.equal(errorsIn('example.ts'), '');
});

test('a wrong route, value, choice or member fails it', () => {
  for (const [name, [, error]] of Object.entries(MISTAKES)) assert.match(errorsIn(name), error);
});

test('the example runs', async () => {
  const source = example.replace('http://localhost:8080', server.url);
  writeFileSync(inFolder('example.js'), ts.transpile(source, { ...options, module: ts.ModuleKind.ES2022 }));
  const [{ items }] = (await server.get('/loot', { seed: 42, monster: 'Ogre' })).json.kills;
  assert.ok(items.length > 0);
  assert.deepEqual(node('example.js').trim().split('\n'), [...items.map(({ name }) => name), '2 floors']);
});
