// Fills in the entries of the catalog that have only their request. It changes no other entry:
// a result that is already recorded is a promise.
import { writeFileSync } from 'node:fs';
import { startServer } from '../support/server.js';
import { catalogWords, readCatalog, record } from './catalog.js';
import { perform } from './result.js';

// The build may be an earlier release, which the present API description does not fit.
const server = await startServer(catalogWords(), { described: false });
for (const { file, entries } of readCatalog()) {
  for (const entry of entries.filter(({ recorded }) => !recorded)) {
    const result = await perform(server, entry);
    if (result.refusal) {
      console.error(`${entry.request} is refused. If it should be, write (${result.refusal}) under it.`);
      process.exitCode = 1;
    } else {
      entry.recorded = record(result);
    }
  }
  writeFileSync(file, entries.map(({ request, steps = [], recorded }) =>
    `### ${request}\n${recorded || steps.map((step) => `> ${step}\n`).join('')}`).join(''));
}
await server.stop();
