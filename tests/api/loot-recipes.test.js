// Each recipe of the manual checks clean, and its commands print what the page shows.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT, cli, tempFolder } from '../support/program.js';

const recipes = readFileSync(path.join(ROOT, 'docs/loot-recipes.md'), 'utf8').split(/^## /m).slice(1);
const block = (recipe, language) => recipe.match(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'm'))[1];

test('the page has its five recipes', () => assert.equal(recipes.length, 5));

for (const recipe of recipes) {
  test(recipe.split('\n')[0], () => {
    const pack = path.join(tempFolder({ 'my-pack/loot.json': block(recipe, 'json') }), 'my-pack');
    assert.match(cli(['check', pack]).stderr, /0 errors, 0 warnings/);
    const examples = block(recipe, 'console').split(/^\$ delvekit /m).slice(1);
    assert.ok(examples.length);
    for (const example of examples) {
      const [command, ...shown] = example.trimEnd().split('\n');
      const words = command.match(/"[^"]*"|\S+/g).map((word) => (word === 'my-pack' ? pack : word.replaceAll('"', '')));
      const run = cli(words);
      assert.equal(run.status, 0, run.stderr);
      assert.equal(run.stdout.trimEnd(), shown.join('\n'), command);
    }
  });
}
