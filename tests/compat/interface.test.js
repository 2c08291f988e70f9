// Every route, parameter, command and flag that a release described is still there.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { output, present, releases, routesOf } from './releases.js';

// These are the playground's own files, which only its own page asks for.
const isPublic = (route) => !route.startsWith('/web/');

// A 304 to a POST was wrong (RFC 9110, 15.4.5): it now gets its reply in full.
const wasRight = (fact) => !/^post \S+ gives 304/.test(fact);

function assertNoneLost(was, is) {
  assert.ok(was.length, 'the release describes nothing');
  assert.deepEqual(was.filter((line) => !is.includes(line)), []);
}

/** A line for each operation in the API description, and for each of its parameters and media types. */
function operationsOf({ source }) {
  const { paths, components } = JSON.parse(readFileSync(path.join(source, 'openapi/openapi.json'), 'utf8'));
  const resolve = (node) => (node.$ref ? node.$ref.split('/').slice(2).reduce((parent, key) => parent[key], components) : node);
  return Object.entries(paths).filter(([route]) => isPublic(route)).flatMap(([route, methods]) =>
    Object.entries(methods).flatMap(([method, { parameters = [], requestBody, responses }]) => [
      ...parameters.map(resolve).map((parameter) => `takes the ${parameter.in} parameter ${parameter.name}`),
      ...Object.keys(requestBody?.content ?? {}).map((type) => `takes ${type}`),
      ...Object.entries(responses).filter(([status]) => status < 400).flatMap(([status, response]) => [
        `gives ${status}`,
        ...Object.keys({ ...resolve(response).content, ...resolve(response).headers }).map((what) => `gives ${status} with ${what}`),
      ]),
    ].map((fact) => `${method} ${route} ${fact}`)));
}

/** The parameters in the program's table of routes, by method, path and name. */
const parametersOf = (build) => new Map(routesOf(build).filter((route) => isPublic(route.path)).flatMap((route) =>
  route.methods.flatMap((method) => [{ name: '' }, ...route.params ?? []].map((param) => [`${method} ${route.path} ${param.name}`, param]))));

/** A line for each command, and for each flag that its help lists. */
function flagsOf({ binary }) {
  const commands = [...output(binary, ['--help']).matchAll(/^ {2}([a-z][\w.-]*(?: [a-z]+)?) +[A-Z]/gm)].map(([, name]) => name);
  return commands.flatMap((command) => {
    const flags = output(binary, [...command.split(' '), '--help']).match(/(?<=^ {2}(?:-\w, )?)--?[\w-]+/gm);
    return [command, ...flags.map((flag) => `${command} ${flag}`)];
  });
}

for (const release of releases) {
  test(`${release.name}: the API description has all that it had`, () => {
    assertNoneLost(operationsOf(release).filter(wasRight), operationsOf(present));
  });

  test(`${release.name}: each route takes every value that it took, with the same defaults`, () => {
    const [was, is] = [release, present].map(parametersOf);
    assertNoneLost([...was.keys()], [...is.keys()]);
    for (const [where, before] of was) {
      const after = is.get(where);
      assert.ok(!(after.min > before.min || after.max < before.max), `${where} has a narrower range`);
      assert.deepEqual((before.choices ?? []).filter((choice) => !after.choices?.includes(choice)), [], where);
      if ('default' in before) assert.deepEqual(after.default, before.default, `the default of ${where}`);
    }
  });

  test(`${release.name}: the command line has every command and flag`, () => {
    assertNoneLost(flagsOf(release), flagsOf(present));
  });
}
