// Fills in the entries of the catalog that have only their "###" line. It changes no other entry:
// a result that is already recorded is a promise.
import { writeFileSync } from 'node:fs';
import { startServer } from '../support/server.js';
import { readCatalog, record } from './catalog.js';

const server = await startServer();
for (const { path, entries } of readCatalog()) {
  for (const entry of entries) entry.recorded ||= record(await server.get(entry.target));
  writeFileSync(path, entries.map(({ target, recorded }) => `### ${target}\n${recorded}`).join(''));
}
await server.stop();
