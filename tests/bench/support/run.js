// Runs the benchmark modules named on the command line.
import { cpus } from 'node:os';
import { pathToFileURL } from 'node:url';
import { printHeading, unlessItFails } from './measure.js';

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node.js ${process.versions.node}\n`);
printHeading();
for (const file of process.argv.slice(2)) {
  await unlessItFails(`The rest of ${file}`, async () => (await import(pathToFileURL(file))).default());
}
