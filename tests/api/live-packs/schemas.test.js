// The JSON Schemas accept what the loaders do. tests/unit/whole/test_schemas.c checks their keys.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import { description } from '../../support/contract.js';
import { ROOT } from '../../support/program.js';
import { assertProblem, serverFor } from '../../support/server.js';
import { packOf } from './support.js';

const server = await serverFor(null);
const ajv = new Ajv({ allowUnionTypes: true });
const names = ['loot', 'kit', 'flow', 'tileset', 'actions', 'prose'];
const schemas = Object.fromEntries(await Promise.all(names.map(async (name) => [name, (await server.get(`/schemas/${name}.json`)).json])));
for (const name of names) ajv.addSchema(schemas[name], `${name}.json`);

test('every bundled file fits its schema, and so does every recipe', () => {
  const files = readdirSync(path.join(ROOT, 'data'), { recursive: true }).filter((name) => name.endsWith('.json'))
    .map((name) => [path.basename(name), readFileSync(path.join(ROOT, 'data', name), 'utf8'), name]);
  const recipes = [...readFileSync(path.join(ROOT, 'docs/loot-recipes.md'), 'utf8').matchAll(/^```json\n([^]*?)^```/gm)]
    .map(([, text], i) => ['loot.json', text, `recipe ${i + 1}`]);
  assert.ok(files.length >= 9 && recipes.length >= 5);
  for (const [schema, text, name] of [...files, ...recipes]) {
    assert.ok(ajv.validate(schema, JSON.parse(text)), `${name}: ${ajv.errorsText()}`);
  }
});

test('a misspelt key does not fit, and $schema troubles neither the schema nor the loader', async () => {
  const pack = { $schema: `${server.url}/schemas/loot.json`, ...JSON.parse(packOf('Bone')['loot.json']) };
  assert.ok(ajv.validate('loot.json', pack));
  assert.deepEqual((await server.post('/packs/check', { kind: 'loot', files: { 'loot.json': JSON.stringify(pack) } })).json.problems, []);
  pack.classes[0].entries[0].wieght = 2;
  assert.equal(ajv.validate('loot.json', pack), false);
  assertProblem(await server.get('/schemas/rooms.json'), 404, /use loot, kit/);
});

test('the schema of a flow has the keys that its reader takes, as does the API description', () => {
  const source = readFileSync(path.join(ROOT, 'core/dungeon/flow/read.c'), 'utf8');
  for (const [part, schema, described] of [
    ['flow', schemas.flow, 'DungeonFlow'], ['node', schemas.flow.$defs.node, 'DungeonFlowNode'], ['edge', schemas.flow.$defs.edge, 'DungeonFlowEdge'],
  ]) {
    const read = source.match(`${part}_keys\\[\\] = ([^;]*)`)[1].match(/(?<=")\w+(?=")/g).sort();
    assert.deepEqual(Object.keys(schema.properties).filter((key) => schema.properties[key].description).sort(), read);
    assert.deepEqual(Object.keys(description.components.schemas[described].properties).sort(), read);
  }
});
