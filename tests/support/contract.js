// Holds replies against the API description.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { ROOT } from './program.js';

export const description = JSON.parse(readFileSync(path.join(ROOT, 'openapi/openapi.json'), 'utf8'));

/** A copy in which an object may have only the members that its schema lists. */
function closed(node, isPartial = false) {
  if (typeof node !== 'object' || node === null) return node;
  if (Array.isArray(node)) return node.map((item) => closed(item, isPartial));
  const copy = Object.fromEntries(Object.entries(node)
    .map(([key, value]) => [key, closed(value, key === 'allOf')]));
  if (copy.type === 'object' && copy.properties && !isPartial && !('additionalProperties' in copy)) {
    copy.unevaluatedProperties ??= false;
  }
  return copy;
}

const ajv = addFormats(new Ajv({ strict: false, validateSchema: false }));
ajv.addSchema(closed(description), 'api');

const pointer = (...parts) => parts
  .map((part) => `/${encodeURIComponent(String(part).replaceAll('/', '~1'))}`).join('');

function check(where, value, what) {
  const validate = ajv.getSchema(`api#${where}`);
  if (!validate(value)) assert.fail(`${what} breaks the API description: ${JSON.stringify(validate.errors.slice(0, 6))}`);
}

/** Fails unless `value` fits the named schema of `components.schemas`. */
export function assertSchema(name, value) {
  check(pointer('components', 'schemas', name), value, name);
}

const patterns = Object.keys(description.paths).map((pattern) =>
  [pattern, new RegExp(`^${pattern.replaceAll('.', '\\.').replace(/\{\w+\}/g, '[^/]+')}$`)]);

/** Fails unless the description allows this reply's status, media type and JSON. */
export function assertDescribed(method, pathname, reply) {
  const what = `${method} ${pathname} (${reply.status})`;
  const verb = method.toLowerCase();
  if (verb === 'head' || verb === 'options') return;
  const pattern = patterns.find(([, shape]) => shape.test(pathname))?.[0];
  const operation = description.paths[pattern]?.[verb];
  if (!operation) {
    assert.ok([pattern ? 405 : 404, 429].includes(reply.status), `${what} is not in the API description`);
    assertSchema('Problem', reply.json);
    return;
  }
  let where = pointer('paths', pattern, verb, 'responses', reply.status);
  let response = operation.responses[reply.status];
  assert.ok(response, `${what}: the API description lacks this status: ${reply.text.slice(0, 300)}`);
  if (response.$ref) {
    where = response.$ref.slice(1);
    response = description.components.responses[where.split('/').pop()];
  }
  if (!response.content) {
    assert.equal(reply.bytes.length, 0, `${what} should have no body`);
    return;
  }
  assert.ok(response.content[reply.type], `${what}: the API description lacks ${reply.type}`);
  if (reply.json !== undefined) check(where + pointer('content', reply.type, 'schema'), reply.json, what);
}
