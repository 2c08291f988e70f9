// The example game is played from its one command to its check of fairness.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { becomes, button, newPage } from '../support/playground.js';
import { BINARY, ROOT, environment } from '../support/program.js';

test('monsters are slain, their drops come from the ledger, and the button verifies them', async (t) => {
  const game = spawn(process.execPath, ['examples/crawler/start.js', BINARY, 0], { cwd: ROOT, env: environment(), stdio: ['ignore', 'pipe', 'ignore'] });
  t.after(() => game.kill());
  const [address] = String(await once(game.stdout, 'data')).match(/http\S+/);
  const page = await newPage(t);
  const started = page.waitForResponse('**/start');
  await page.goto(address);
  const { delvekit, ledger } = await (await started).json();
  await page.getByText('Depth 1').waitFor();

  // Each step is a key press, towards the weakest monster. The hero is healed, as the dungeon is random.
  const slain = await page.evaluate(async () => {
    const { floor } = await import('./main.js');
    const keys = { '0,-1': 'ArrowUp', '1,0': 'ArrowRight', '0,1': 'ArrowDown', '-1,0': 'ArrowLeft' };
    floor.things = floor.things.filter(({ kind }) => kind !== 'exit');
    for (let turns = 0; turns < 2000 && floor.things.filter(({ kind }) => kind === 'bones').length < 3; turns++) {
      const [prey] = floor.things.filter(({ kind }) => kind === 'monster').sort((a, b) => a.level - b.level);
      const next = floor.stepTowards(floor.at, prey);
      floor.hero.life = floor.hero.fullLife;
      dispatchEvent(new KeyboardEvent('keydown', { key: keys[[next.x - floor.at.x, next.y - floor.at.y]] }));
    }
    return floor.things.filter(({ kind }) => kind === 'bones');
  });
  await becomes(() => page.locator('#bag li').count(), 3);
  const { rolls } = await (await fetch(`${delvekit}/loot/ledgers/${ledger}/rolls`)).json();
  assert.deepEqual(rolls.map(({ kill }) => kill.monster).sort(), slain.map(({ name }) => name).sort());
  const bag = await page.locator('#bag').textContent();
  assert.deepEqual(rolls.flatMap(({ kill }) => kill.items).filter(({ name }) => !bag.includes(name)), []);
  await button(page, 'Were my drops fair?').click();
  await page.getByText('Yes. Each of your 3 rolls').waitFor();

  const post = (url, body) => fetch(url, { method: 'POST', body: JSON.stringify(body) });
  const { grant } = await (await post(`${address}earn/${ledger}/${slain[0].index}`)).json();
  assert.equal((await post(`${delvekit}/loot/ledgers/${ledger}/rolls`, { grant })).status, 409);
  assert.equal((await post(`${delvekit}/loot/ledgers/${ledger}/grants`, { monster: 'Ogre' })).status, 401);

  await page.route('**/loot', async (route) => route.fulfill({ response: await route.fetch(), json: { kills: [{}] } }));
  await button(page, 'Were my drops fair?').click();
  await page.getByText('Roll 0 is not what its secret gives.').waitFor();
});
