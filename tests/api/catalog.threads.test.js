// A seed keeps its result. `make test-portable` runs this against other builds too.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCatalog, record } from '../catalog/catalog.js';
import { description } from '../support/contract.js';
import { serverFor } from '../support/server.js';

const entries = readCatalog().flatMap((file) => file.entries);
const prefix = process.env.DELVEKIT_TEST_EMULATOR?.split(' ').filter(Boolean);

async function check(server, { target, recorded }) {
  assert.equal(`${target}\n${record(await server.get(target))}`, `${target}\n${recorded}`);
}

test('the catalog holds on one thread', async (t) => {
  const server = await serverFor(t, ['--threads', 1], { prefix });
  for (const entry of entries) await check(server, entry);
});

test('the catalog holds on many threads at once', async (t) => {
  const server = await serverFor(t, ['--threads', 8], { prefix });
  await Promise.all(entries.map((entry) => check(server, entry)));
});

test('the catalog has every generator in every format, style and preset', () => {
  const targets = entries.map(({ target }) => new URL(target, 'http://test'));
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
