// A seed keeps its result. `make test-portable` runs this against other builds too.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { catalogWords, departure, readCatalog } from '../catalog/catalog.js';
import { perform } from '../catalog/result.js';
import { description } from '../support/contract.js';
import { serverFor } from '../support/server.js';

const entries = readCatalog().flatMap((file) => file.entries);
const prefix = process.env.DELVEKIT_TEST_EMULATOR?.split(' ').filter(Boolean);

async function faultsOf(server, entry) {
  if (!entry.recorded) return [`${entry.request}\n    has no result yet: run make catalog`];
  const fault = departure(entry.recorded, await perform(server, entry));
  return fault ? [`${entry.request}\n    ${fault}`] : [];
}

function assertNone(faults) {
  assert.ok(!faults.length, `${faults.length} of ${entries.length} results changed:\n${faults.slice(0, 20).join('\n')}`);
}

test('the catalog holds on one thread', async (t) => {
  const server = await serverFor(t, ['--threads', 1, ...catalogWords()], { prefix });
  const faults = [];
  for (const entry of entries) faults.push(...await faultsOf(server, entry));
  assertNone(faults);
});

test('the catalog holds on many threads at once', async (t) => {
  // All the entries wait at once, and under an emulator some wait long.
  const server = await serverFor(t, ['--threads', 8, '--queue', entries.length, '--timeout', 3600, ...catalogWords()], { prefix });
  assertNone((await Promise.all(entries.map((entry) => faultsOf(server, entry)))).flat());
});

test('the catalog has every generator in every format, style and preset', () => {
  const targets = entries.filter(({ request }) => request.startsWith('/')).map(({ request }) => new URL(request, 'http://test'));
  for (const [path, { get }] of Object.entries(description.paths)) {
    if (!get?.parameters.some(({ name }) => name === 'seed' || name === 'format')) continue;
    const here = targets.filter(({ pathname }) => pathname === path);
    assert.ok(here.length, path);
    for (const { name, schema } of get.parameters.filter((given) => /^(format|style|preset)$/.test(given.name))) {
      const used = here.map(({ searchParams }) => searchParams.get(name) ?? schema.default);
      assert.deepEqual(schema.enum.filter((choice) => !used.includes(choice)), [], `${path} ${name}`);
    }
  }
});
