// What every view of the playground has in common.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { test } from 'node:test';
import { description } from '../support/contract.js';
import { becomes, begin, button, download, enterKey, line, newPage, openLink, openView, PHONE, runCurl, setting, settled, VIEWS } from '../support/playground.js';
import { serverFor } from '../support/server.js';

const server = await serverFor(null);

async function listen(t, handle) {
  const other = http.createServer(handle).listen(0, '127.0.0.1');
  await once(other, 'listening');
  t.after(() => {
    other.close();
    other.closeAllConnections();
  });
  return `http://127.0.0.1:${other.address().port}`;
}

/** Yields with each view showing in turn. */
async function* eachView(page) {
  for (const view of VIEWS) {
    await page.evaluate((hash) => new Promise((resolve) => {
      if (location.hash === hash) resolve();
      addEventListener('hashchange', () => resolve());
      location.hash = hash;
    }), `#/${view}`);
    await settled(page);
    yield view;
  }
}

test('on a phone and under a path prefix, every view opens with no error and fits the screen', async (t) => {
  const proxy = await listen(t, (request, response) => {
    if (!request.url.startsWith('/tools/dice/')) return response.writeHead(404).end();
    const options = { method: request.method, headers: request.headers };
    return request.pipe(http.request(server.url + request.url.slice('/tools/dice'.length), options,
      (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers))));
  });
  const page = await openLink(t, `${proxy}/tools/dice/#/`, PHONE);
  for await (const view of eachView(page)) {
    assert.deepEqual(await page.getByRole('alert').allTextContents(), [], view);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width, view);
    assert.ok((await line(page, 'curl')).startsWith(`curl '${proxy}/tools/dice/`), view);
  }
});

test('each view\'s curl line works in a shell, and its fetch line from another origin', async (t) => {
  const page = await openView(t, server, '');
  const elsewhere = await newPage(t);
  await elsewhere.goto(await listen(t, (_, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end('<p>A game')));
  for await (const view of eachView(page)) {
    const said = await runCurl(page);
    const byCurl = said.startsWith('<svg') ? { picture: said } : JSON.parse(said);
    const byFetch = await elsewhere.evaluate(`(async () => ${await line(page, 'fetch')})()`);
    assert.equal(byCurl.detail, undefined, view);
    // These make something new at each call.
    if (view === 'adventure' || view === 'ledger') assert.deepEqual(Object.keys(byFetch), Object.keys(byCurl), view);
    else assert.deepEqual(byFetch, byCurl.picture ?? byCurl, view);
  }
});

test('the lines quote any text, and the button copies them', async (t) => {
  const seed = 'it\'s "$HOME" `x` \\ é&';
  const page = await openView(t, server, `reference?${new URLSearchParams({ method: 'post', body: JSON.stringify({ seed }) })}`,
    { permissions: ['clipboard-read', 'clipboard-write'] });
  assert.equal(JSON.parse(await runCurl(page)).seed, seed);
  await button(page, 'Copy the curl line').click();
  await becomes(() => page.evaluate(() => navigator.clipboard.readText()), await line(page, 'curl'));
});

test('the keyboard alone reaches a view and works it, and every control has a name', async (t) => {
  const page = await openView(t, server, '');
  async function tabTo(text) {
    for (let presses = 0; await page.evaluate(() => document.activeElement.textContent) !== text; presses++) {
      assert.ok(presses < 30, `Tab never reaches ${text}`);
      await page.keyboard.press('Tab');
    }
    assert.equal(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle), 'solid');
    await page.keyboard.press('Enter');
  }
  await tabTo('Loot');
  await button(page, 'Fight again').waitFor();
  await tabTo('Fight again');
  await becomes(() => setting(page, 'first'), '1');
  for await (const view of eachView(page)) {
    assert.doesNotMatch(await page.locator('body').ariaSnapshot(), /- (button|link|textbox|searchbox|combobox|slider|spinbutton|checkbox|radio)(:| \[|$)/m, view);
  }
});

test('the theme follows the system, and a choice outlasts a reload', async (t) => {
  const page = await openView(t, server, 'reference', { colorScheme: 'dark' });
  const isDark = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]) < 64);
  assert.equal(await isDark(), true);
  await page.emulateMedia({ colorScheme: 'light' });
  assert.equal(await isDark(), false);
  await button(page, 'Switch between light and dark').click();
  await page.reload();
  await settled(page);
  assert.equal(await isDark(), true);
});

test('an error shows the server\'s detail, until its cause is put right', async (t) => {
  const page = await openView(t, server, 'loot?monster=Ogr');
  assert.equal(await page.locator('[role=alert] p').textContent(), (await server.get('/loot', { monster: 'Ogr' })).json.detail);
  await page.getByLabel('Monster', { exact: true }).selectOption('Ogre');
  await page.getByRole('alert').waitFor({ state: 'detached' });
});

test('slow work shows progress, and a lost connection can be tried again', async (t) => {
  const page = await openView(t, server, 'odds');
  const held = new Promise((resolve) => page.route('**/loot/simulate?*', resolve, { times: 1 }));
  await page.getByLabel('100k').check();
  await becomes(() => page.getByText('Rolling 100,000 kills').evaluate((label) => getComputedStyle(label.parentElement).opacity), '1');
  await (await held).abort();
  assert.match(await page.getByRole('alert').textContent(), /cannot be reached/);
  await button(page, 'Try again').click();
  await page.getByRole('cell', { name: '100,000' }).first().waitFor();
});

test('a rate limit is waited out', async (t) => {
  const page = await openView(t, await serverFor(t, ['--rate-limit', 2]), 'loot');
  assert.equal(await page.locator('.loot-card img').count(), 1);
  assert.equal(await page.getByRole('alert').count(), 0);
});

test('the reference shows every operation with its parameters and replies, and sends one', async (t) => {
  const page = await openView(t, server, 'reference');
  assert.deepEqual((await page.locator('.index a').allTextContents()).sort(), Object.keys(description.paths).sort());
  for (const [path, item] of Object.entries(description.paths)) {
    for (const [method, operation] of Object.entries(item)) {
      await page.goto(`${server.url}/#/reference?${new URLSearchParams({ path, method })}`);
      await becomes(() => page.locator('.route [aria-current], .route h2').allTextContents(), [method.toUpperCase(), path]);
      const terms = await page.locator('.route dt > :first-child').allTextContents();
      const body = operation.requestBody?.content['application/json'].schema.properties ?? {};
      const wanted = [...operation.parameters.flatMap(({ name }) => name ?? []), ...Object.keys(body), ...Object.keys(operation.responses)];
      assert.deepEqual(wanted.filter((name) => !terms.includes(name)), [], `${method} ${path}`);
    }
  }
  await page.getByRole('link', { name: '/loot', exact: true }).click();
  await page.getByLabel('Query').fill('seed=7&count=2');
  await button(page, 'Send').click();
  assert.deepEqual(JSON.parse(await page.locator('.reply pre').textContent()), (await server.get('/loot', { seed: 7, count: 2 })).json);
});

test('the reference keeps what was typed, sends it untouched, and deletes nothing at one press', async (t) => {
  const page = await openView(t, server, 'reference');
  const method = (name) => page.getByRole('navigation', { name: 'Methods' }).getByText(name);
  await page.getByLabel('Query').fill('seed=7&format=png');
  assert.match(await line(page, 'fetch'), /r\.blob\(\)/);
  await method('POST').click();
  await page.getByLabel('Body').fill('{"seed": 9007199254740993}');
  assert.equal(await method('POST').evaluate((link) => link.ariaCurrent), 'page');
  await button(page, 'Send').click();
  assert.equal(JSON.parse(await page.locator('.reply pre').textContent()).seed, '9007199254740993');
  await method('GET').click();
  await becomes(() => page.getByLabel('Query').inputValue(), 'seed=7&format=png');
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'GET');

  await page.goto(`${server.url}/#/reference?path=/stag/games/{id}&method=delete`);
  const sent = [];
  page.on('request', (request) => sent.push(request.method()));
  assert.equal(await page.getByLabel('id', { exact: true }).inputValue(), '');
  await page.getByLabel('id', { exact: true }).fill('default');
  await Promise.all([page.waitForEvent('dialog').then((dialog) => dialog.dismiss()), button(page, 'Send').click()]);
  await settled(page);
  assert.ok(!sent.includes('DELETE'));
});

test('the front page\'s line gives the drop on its card, and its adventure is a real one', async (t) => {
  const page = await newPage(t);
  const card = page.waitForResponse(/loot\?.*format=svg/);
  await page.goto(server.url);
  const picture = await (await card).text();
  const { items } = JSON.parse(await runCurl(page)).kills[0];
  assert.deepEqual([items.length > 0, items.filter(({ base }) => !picture.includes(base))], [true, []]);
  const { walkthrough } = (await server.get('/adventure?seed=42&version=latest')).json;
  await becomes(() => page.locator('.sample .command').allTextContents(), walkthrough.slice(0, 2));
});

test('on a phone, a control\'s effect, an error and a reply are all in view, and a drop can be read', async (t) => {
  const isSeen = (locator) => locator.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + Math.min(height / 2, 60)));
  });
  const page = await openView(t, server, 'dungeon', PHONE);
  await page.getByText('Settings').click();
  await page.getByLabel('Locked doors', { exact: true }).fill('3');
  await settled(page);
  await becomes(async () => [await isSeen(page.locator('.zoomable')), await isSeen(page.getByLabel('Locked doors', { exact: true }))], [true, true]);
  await page.getByLabel('Rooms as a number').fill('0');
  await becomes(() => isSeen(page.getByRole('alert')), true);

  await page.goto(`${server.url}/#/adventure`);
  await page.getByLabel('Your name').fill('Bo?');
  await page.getByRole('form', { name: 'A tale from a seed' }).getByRole('button', { name: 'Begin' }).click();
  await becomes(() => isSeen(page.getByRole('alert')), true);
  await page.goto(`${server.url}/#/reference`);
  await button(page, 'Send').click();
  await becomes(() => isSeen(page.locator('.reply [role=status]')), true);
  await page.goto(`${server.url}/#/loot`);
  await becomes(() => isSeen(page.locator('.card-text li').first()), true);

  await page.goto(`${server.url}/#/ledger`);
  await button(page, 'Grant 10 rolls').click();
  await button(page, 'Roll').click();
  await becomes(() => isSeen(page.getByLabel('Just rolled').locator('h3')), true);
  await button(page, 'Reveal and check fairness').click();
  await becomes(() => isSeen(page.getByText(/^Fair: 1 roll/)), true);
  await page.goto(`${server.url}/#/forecast?pack=scifi`);
  await page.getByText('Never').waitFor();
  assert.equal(new Set(await page.locator('.headlines dd').evaluateAll((all) => all.map((figure) => figure.clientHeight))).size, 1);
  await page.goto(`${server.url}/#/adventure`);
  await begin(page, 'A tale from a seed', 'Ann');
  await button(page, 'Hint').click();
  await page.locator('.hint button').click();
  await becomes(() => isSeen(page.locator('.transcript .command')), true);
});

test('on a private server, the page asks for the key, and then works and downloads', async (t) => {
  const page = await openView(t, await serverFor(t, ['--private', '--api-key', 'k']), 'loot');
  await enterKey(page, 'k');
  await page.locator('.loot-card img').waitFor();
  assert.ok(JSON.parse((await download(page, 'JSON')).bytes).kills);
});
