// Packs by name and by hash, and the versions that choose them.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT, cli, tempFolder } from '../support/program.js';
import { assertProblem, serverFor } from '../support/server.js';

// A bundled pack never changes, since its seeds would. Better content is a new pack, and a new row.
const FROZEN = {
  'loot/classic': 'b79261a76ec89a09458149b2cafe0a8ea1dc823dd7e78efc2bf24417c037a477',
  'loot/default': '6ec73b82d2602439cb85aee33bc2a736b9e35499eb8b6ce35b341d4c4a73184b',
  'loot/scifi': '587ff3022532367c61755b58ee0f7c8b636bda3e37b27a2a56d066b116244544',
  'rooms/default': 'ab8d73adc7976e4dc8352ec4ea0f5ec2d368ba57faff0ca195e297474016a477',
  'rooms/keep': '1b59a2892f56514b73a9818daa2b7c5052036bcf0c0c22c388cbe66c2062d6b3',
  'tiles/blob': 'aeb6b80f8805e39339a1b8cfc9dfe207f4197d5e514d809ee47e1554957b15a9',
  'tiles/default': '5111b4b80fa42cda258c29c592c6a26c6f573ac6630a3975d5b0f2a27d1d71b8',
  'stag/default': '05534c565fded5f3dbf8493c80439f989ef92c3e3393349a03b39e78b0416456',
  'prose/keyed': '36782490ff3c03cfdf98480d7b8f541a871c70502bc697f2d7195559454df5a0',
  'prose/default': '198e82a8649d0bfa9f4b5c42e1be836daebd155b9ae965b055cb61caca50b51b',
  'prose/tales': '2f84c32f90e9c9a53fb0c280584fe08fe1a54ef9296fa66996f29f5440f9bef5',
};

const server = await serverFor(null);
const routes = JSON.parse(cli(['routes']).stdout);
const hashesIn = (packs) => Object.fromEntries(Object.entries(packs)
  .flatMap(([kind, list]) => list.map(({ name, hash }) => [`${kind}/${name}`, hash])));
const lootOf = (item) => JSON.stringify({
  items: [{ name: item }], classes: [{ name: 'all', entries: [{ drop: item }] }], monsters: [{ name: 'Rat', class: 'all' }],
});

/** By the command that the manual gives. */
function hashOf(folder) {
  const [command] = readFileSync(path.join(ROOT, 'docs/api.md'), 'utf8').match(/^find .*sha256sum$/m);
  return execFileSync('sh', ['-c', command], { cwd: folder, encoding: 'utf8' }).slice(0, 64);
}

test('the bundled packs are frozen', async () => {
  assert.deepEqual(hashesIn((await server.get('/packs')).json), FROZEN);
});

test('a hash covers the names and bytes of all but hidden files, as sha256sum does', () => {
  const files = { 'loot.json': lootOf('Tail'), 'a/b é.txt': '', 'a.txt': 'x', 'B\\.txt': 'y', '.git/HEAD': 'z', 'a/.hidden': '' };
  const data = tempFolder(Object.fromEntries(Object.entries(files).map(([name, text]) => [`loot/mine/${name}`, text])));
  assert.equal(hashesIn(JSON.parse(cli(['packs', '--data', data]).stdout))['loot/mine'], hashOf(path.join(data, 'loot/mine')));
});

for (const { path: target, params, methods, seeded } of routes) {
  const base = { ...seeded && { seed: 1 }, ...{ '/dungeon': { style: 'prefab' }, '/loot/simulate': { kills: 100 }, '/loot/sources': { item: 'Gold' }, '/loot/forecast': { item: 'Gold' } }[target] };
  const call = (extra) => (methods.includes('get') ? server.get(target, { ...base, ...extra }) : server.post(target, extra));

  for (const { name, kind } of params.filter((param) => param.type === 'pack')) {
    test(`${target}: ${name} takes NAME@HASH`, async () => {
      const hash = FROZEN[`${kind}/default`];
      const plain = await call({});
      for (const pin of [hash, hash.slice(0, 12).toUpperCase()]) {
        const pinned = await call({ [name]: `Default@${pin}` });
        assert.ok(pinned.status < 300, pinned.text);
        if (methods.includes('get')) assert.equal(pinned.text, plain.text);
      }
      assertProblem(await call({ [name]: `default@${hash.slice(0, 63)}f` }), 404, new RegExp(`other content, with the hash ${hash}`));
      assertProblem(await call({ [name]: `defualt@${hash}` }), 404, /there is no .* \(use /);
      for (const bad of ['', hash.slice(0, 11), `${hash}0`, 'latest-and-best']) {
        assertProblem(await call({ [name]: `default@${bad}` }), 400, /12 to 64 hexadecimal digits/);
      }
    });
  }

  const version = params.find((param) => param.name === 'version');
  if (!version || !methods.includes('get')) continue;
  test(`${target}: version is 1 unless given, and latest is answered with its number`, async () => {
    assert.equal(version.default, 1);
    const latest = await call({ version: 'latest' });
    assert.equal(latest.json.version, version.max);
    assert.equal(latest.text, (await call({ version: version.max })).text);
    assert.deepEqual({ version: 1, ...(await call({})).json }, (await call({ version: 1 })).json);
    const format = params.find(({ name }) => name === 'format').choices[1];
    assert.equal((await call({ version: 'latest', format })).headers['delvekit-version'], String(version.max));
    assertProblem(await call({ version: 'newest' }), 400, /version must be .* or latest/);
  });
}

test('a ledger keeps the version that it was made with, and latest as its number', async () => {
  const { max } = routes.find((route) => route.path === '/loot').params.find(({ name }) => name === 'version');
  for (const [body, version] of [[{}, 1], [{ version: 'latest' }, max]]) {
    const { ledger } = (await server.post('/loot/ledgers', body)).json;
    assert.equal((await server.get(`/loot/ledgers/${ledger}`)).json.version, version);
  }
});

test('a tile set\'s files and a generated game take pins too', async () => {
  const sheet = await server.get(`/tiles/blob@${FROZEN['tiles/blob']}.png`);
  assert.ok(sheet.bytes.equals((await server.get('/tiles/blob.png')).bytes));
  assertProblem(await server.get(`/tiles/blob@${FROZEN['tiles/default']}.json`), 404, /other content/);
  const created = await server.post('/stag/games', { adventure: { version: 'latest', kit: `default@${FROZEN['rooms/default']}` } });
  assert.deepEqual([created.status, created.headers['delvekit-version']], [201, '2']);
});

test('a pin still finds a pack that another has replaced, and a name may hold an @', async (t) => {
  const data = tempFolder({ 'loot/default/loot.json': lootOf('Tail'), 'loot/default@home/loot.json': lootOf('Crumb') });
  const own = await serverFor(t, ['--data', data]);
  const drop = async (pack) => (await own.get('/loot', { seed: 42, pack })).json.kills[0].items[0].name;
  assert.equal(await drop('default'), 'Tail');
  assert.equal(await drop(`default@${hashOf(path.join(data, 'loot/default'))}`), 'Tail');
  assert.equal(await drop(`default@${FROZEN['loot/default']}`), 'Curved Tusk');
  assert.equal(await drop('default@home'), 'Crumb');
  assert.equal(await drop(`default@home@${hashOf(path.join(data, 'loot/default@home'))}`), 'Crumb');
  assert.equal((await own.get('/packs')).json.loot.filter(({ name }) => name === 'default').length, 1);
});

test('the command line pins a name or a folder', () => {
  const cwd = tempFolder({ 'mine/loot.json': lootOf('Tail'), 'at@home/loot.json': lootOf('Crumb') });
  const hash = hashOf(path.join(cwd, 'mine'));
  for (const pack of [`mine@${hash}`, `./mine/@${hash}`]) assert.match(cli(['loot', '--pack', pack], { cwd }).stdout, /Tail/);
  assert.match(cli(['loot', '--pack', './at@home'], { cwd }).stdout, /Crumb/);
  assert.equal(cli(['loot', '--version', 'latest', '--pack', `classic@${FROZEN['loot/classic']}`]).status, 0);
  const stale = cli(['loot', '--pack', `./mine@${FROZEN['loot/classic']}`], { cwd });
  assert.equal(stale.status, 1);
  assert.match(stale.stderr, new RegExp(`other content, with the hash ${hash}`));
});

test('check says when it read a file as Windows-1252, which holds for the whole file', () => {
  const pack = tempFolder({ 'loot.json': Buffer.from(lootOf('CAF\xc9\x92s Bane').replace('Rat', 'Rat\xe9'), 'latin1') });
  assert.match(cli(['loot', '--pack', pack]).stdout, /Raté dropped:\n=+\nCAFÉ’s Bane/);
  const checked = cli(['check', pack]);
  assert.equal(checked.status, 0);
  assert.match(checked.stdout, /loot\.json:1: warning: .*read as Windows-1252/);
});
