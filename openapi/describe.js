// Makes the API description from parts/ and the route table: see README.md.
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import YAML from 'yaml';
import { errorResponses, errorsOf } from './errors.js';

const PARTS = new URL('parts/', import.meta.url);

/** Of the JSON parameters that many routes take. */
const SHARED_SCHEMAS = { draft: { $ref: '#/components/schemas/Draft' } };
const hasBody = (method) => method === 'post' || method === 'put';

function merge(into, from, where) {
  for (const [key, value] of Object.entries(from)) {
    if (!(key in into)) into[key] = value;
    else if (key === 'tags') into.tags.push(...value.filter((tag) => !into.tags.some((t) => t.name === tag.name)));
    else if (typeof value === 'object' && !where.endsWith('schemas')) merge(into[key], value, `${where}.${key}`);
    else throw new Error(`${where}.${key} is defined twice`);
  }
}

function readParts() {
  const whole = {};
  for (const name of readdirSync(PARTS).sort()) {
    merge(whole, YAML.parse(readFileSync(new URL(name, PARTS), 'utf8'), { merge: true }), name);
  }
  return JSON.parse(JSON.stringify(whole));
}

function schemaOf(param, inBody) {
  const range = { type: param.type, minimum: param.min, maximum: param.max };
  const choice = { type: 'string', enum: param.choices };
  const names = { type: 'array', items: { type: 'string' } };
  const values = { type: 'object', additionalProperties: { type: ['string', 'number', 'boolean'] } };
  const schema = {
    integer: param.word_for_max ? { oneOf: [range, { type: 'string', enum: [param.word_for_max] }] } : range,
    number: range,
    boolean: { type: 'boolean' },
    text: { type: inBody && param.name === 'seed' ? ['string', 'number'] : 'string', maxLength: param.max },
    choice,
    set: { type: 'array', items: choice },
    names: inBody ? { oneOf: [names, { type: 'string' }] } : names,
    values: inBody ? { oneOf: [values, { type: 'string' }] } : { type: 'string' },
    pack: { type: 'string', 'x-pack-kind': param.kind },
  }[param.type];
  // In a body, type generators take a member with a default for a required one.
  return inBody ? schema : { ...schema, default: param.default };
}

function queryParameter(param) {
  return {
    name: param.name,
    in: 'query',
    description: param.help,
    required: false,
    explode: ['set', 'names'].includes(param.type) ? false : undefined,
    schema: schemaOf(param, false),
  };
}

function requestBody(route, written) {
  const member = (param) => {
    const schema = param.type === 'json' ? { ...SHARED_SCHEMAS, ...written['x-schemas'] }[param.name] : schemaOf(param, true);
    if (!schema) throw new Error(`${route.path}: x-schemas lacks ${param.name}`);
    const usual = 'default' in param ? ` Default: \`${param.default}\`.` : '';
    return [param.name, { description: param.help + usual, ...schema }];
  };
  const content = {
    'application/json': {
      schema: {
        type: 'object',
        properties: Object.fromEntries(route.params.map(member)),
      },
      example: written['x-example'] ?? (route.seeded ? { seed: '42' } : undefined),
    },
  };
  if (route.plain_body) {
    const { description, example } = written['x-plain-body'] ?? {};
    content['text/plain'] = { schema: { type: 'string', description }, example };
  }
  return { required: false, content };
}

function responsesOf(route, method, written) {
  const responses = { ...errorsOf(route, method), ...structuredClone(written.responses) };
  if (route.seeded) {
    const headers = ['ETag', 'Cache-Control', 'Delvekit-Seed', 'Delvekit-Version']
      .map((name) => [name, { $ref: `#/components/headers/${name}` }]);
    responses[200].headers = { ...Object.fromEntries(headers), ...responses[200].headers };
    if (method === 'get') responses[304] = { description: 'The reply that `If-None-Match` names still holds.' };
  } else if (route.params.some((param) => param.name === 'version')) {
    const success = responses[200] ?? responses[201];
    success.headers = { 'Delvekit-Version': { $ref: '#/components/headers/Delvekit-Version' }, ...success.headers };
  }
  return responses;
}

function parametersOf(route, method, written, item) {
  const parameters = [...item.parameters ?? [], ...written.parameters ?? []];
  const name = route.path.match(/\{(\w+)\}/)?.[1];
  if (name && !parameters.some((given) => given.$ref || given.in === 'path')) {
    parameters.unshift({ name, in: 'path', required: true, schema: { type: 'string' } });
  }
  if (!hasBody(method) || route.plain_body) {
    parameters.push(...route.params.filter((param) => param.type !== 'json').map(queryParameter));
  }
  return parameters;
}

function operation(route, method, item = {}) {
  const written = method === 'post' && route.methods.includes('get') && item.get
    ? { ...item.get, operationId: item.get.operationId.replace(/^(get)?(.)/, (_, get, first) => `post${first.toUpperCase()}`), ...item.post }
    : item[method];
  if (!written) throw new Error(`no part describes ${method.toUpperCase()} ${route.path}`);
  const responses = responsesOf(route, method, written);
  return {
    summary: route.help,
    ...Object.fromEntries(Object.entries(written).filter(([key]) => !key.startsWith('x-'))),
    security: 401 in responses ? [{ apiKey: [] }, {}] : [{}],
    parameters: parametersOf(route, method, written, item),
    requestBody: hasBody(method) ? requestBody(route, written) : undefined,
    responses,
  };
}

/** The text of openapi.json for the program at `binary`. */
export function describe(binary) {
  const said = (...words) => execFileSync(binary, words, { encoding: 'utf8' });
  const { paths: written, components, ...head } = readParts();
  const paths = {};
  for (const route of JSON.parse(said('routes'))) {
    paths[route.path] ??= {};
    for (const method of route.methods) {
      paths[route.path][method] = operation(route, method, written[route.path]);
    }
  }
  head.info.version = said('--version').trim().split(' ')[1];
  const used = new Set(Object.values(paths).flatMap(Object.values).flatMap((op) => op.tags));
  head.tags = [...used].map((name) => head.tags.find((tag) => tag.name === name) ?? { name });
  components.responses = { ...errorResponses, ...components.responses };
  return `${JSON.stringify({ ...head, paths, components }, null, 1)}\n`;
}
