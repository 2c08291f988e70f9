// Markup in a pack, a link or another player's command stays text.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { begin, openView, setting, type } from '../support/playground.js';
import { tempFolder } from '../support/program.js';
import { serverFor } from '../support/server.js';

const MARKUP = '<script>ran=1</script><img src=x onerror=ran=1>';
const PACK = '<img src=x onerror=ran=1>';
const server = await serverFor(null, ['--data', tempFolder({
  [`loot/${PACK}/loot.json`]: JSON.stringify({
    items: [{ name: `Cap ${MARKUP}` }],
    classes: [{ name: 'all', entries: [{ drop: `Cap ${MARKUP}`, weight: 1 }] }],
    monsters: [{ name: `Rat ${MARKUP}`, level: 1, class: 'all' }],
  }),
  'stag/odd/entities.dot': `digraph { subgraph locations { subgraph cluster1 {
    hall [description = "Hall ${MARKUP}"]; subgraph artefacts { cap [description = "Cap ${MARKUP}"]; } } } }`,
  'stag/odd/actions.json': JSON.stringify({
    actions: [{ triggers: ['wear'], subjects: ['cap'], consumed: ['health'], produced: [], narration: `Worn ${MARKUP}` }],
  }),
})]);

async function assertText(page, selector, text) {
  await page.locator(selector, { hasText: text }).first().waitFor({ state: 'attached' });
  assert.equal(await page.locator('body script, img[src=x]').count(), 0);
  assert.equal(await page.evaluate(() => window.ran), undefined);
}

test('in a loot pack', async (t) => {
  for (const [view, selector, name] of [
    ['loot', '.card-text', 'pack'], ['odds', 'tbody', 'pack'], ['forecast', 'select', 'pack'], ['dungeon', '.room-key', 'loot'],
  ]) {
    await assertText(await openView(t, server, `${view}?${new URLSearchParams({ [name]: PACK })}`), selector, `Cap ${MARKUP}`);
  }
});

test('in an adventure, and in what another player types', async (t) => {
  const page = await openView(t, server, 'adventure');
  await begin(page, 'Odd', 'Ann');
  await assertText(page, '.transcript', `Hall ${MARKUP}`);
  await type(page, 'wear cap');
  await assertText(page, '.transcript', `Worn ${MARKUP}`);
  await server.post('/stag/command', { game: setting(page, 'game'), player: 'Bo', command: `say ${MARKUP}` });
  await assertText(page, '.friend', MARKUP);
});

test('in a link, and in the error that quotes it', async (t) => {
  await assertText(await openView(t, server, `map?${new URLSearchParams({ preset: PACK })}`), '[role=alert]', PACK);
});

test('and the browser would refuse to parse a string as markup', async (t) => {
  const page = await openView(t, server, 'reference');
  page.removeAllListeners('console');
  await assert.rejects(page.evaluate(() => Object.assign(document.body, { innerHTML: '<b>' })), /TrustedHTML/);
});
