import assert from 'node:assert/strict';
import { test } from 'node:test';
import { describe } from '../../openapi/describe.js';
import { assertSchema, description } from '../support/contract.js';
import { BINARY, cli } from '../support/program.js';
import { serverFor } from '../support/server.js';

const server = await serverFor(null);
const routes = JSON.parse(cli(['routes']).stdout);

test('the description is up to date with its parts and the route table (make openapi)', () => {
  assert.deepEqual(description, JSON.parse(describe(BINARY)));
});

test('the server serves the description', async () => {
  assert.deepEqual((await server.get('/openapi.json')).json, description);
});

test('the description has the operations and parameters of the route table, and no others', () => {
  const described = Object.entries(description.paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => {
      const names = operation.requestBody
        ? Object.keys(operation.requestBody.content['application/json'].schema.properties)
        : operation.parameters.filter((parameter) => parameter.in === 'query').map(({ name }) => name);
      return `${method} ${path} ${names}`;
    }));
  const served = routes.flatMap(({ path, methods, params }) => methods.map((method) =>
    `${method} ${path} ${params.filter(({ type }) => ['post', 'put'].includes(method) || type !== 'json').map(({ name }) => name)}`));
  assert.deepEqual(described.sort(), served.sort());
});

test('every parameter has help, and a default that it would accept', () => {
  for (const { path, params } of routes) {
    for (const param of params) {
      assert.ok(param.help, `${path} ${param.name} has no help`);
      if (typeof param.default === 'number') {
        assert.ok(param.default >= param.min && param.default <= param.max, `${path} ${param.name}`);
      }
    }
  }
});

test('every JSON reply has an example', () => {
  for (const [path, item] of Object.entries(description.paths)) {
    for (const { responses } of Object.values(item)) {
      const json = (responses[200] ?? responses[201])?.content?.['application/json'];
      if (json) assert.ok(json.example ?? json.examples, path);
    }
  }
});

test('the check of replies refuses a missing, mistyped or undescribed member', () => {
  const problem = { status: 400, title: 'Bad Request', code: 'bad_parameter', detail: 'no' };
  assertSchema('Problem', problem);
  for (const change of [{ detail: undefined }, { status: '400' }, { extra: 1 }]) {
    assert.throws(() => assertSchema('Problem', { ...problem, ...change }), /breaks the API description/);
  }
});
