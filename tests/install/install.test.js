// The program as it is installed and packaged, run from outside the checkout.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { freePort, portOpens } from '../support/ports.js';
import { BUILD, ROOT, cli, environment, tempFolder } from '../support/program.js';
import { serverFor } from '../support/server.js';

const outsideMake = { MAKEFLAGS: '', MAKELEVEL: '' };
const run = (words, { cwd = ROOT, env } = {}) => execFileSync(words[0], words.slice(1),
  { cwd, env: environment({ ...outsideMake, ...env }), encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
const filesIn = (folder) => run(['find', folder, '-type', 'f', '-printf', '%P\n']).split('\n').filter(Boolean);

async function assertServes(t, binary) {
  const server = await serverFor(t, [], { binary, cwd: tempFolder(), defaultStore: true });
  for (const route of ['loot', 'dungeon', 'map', 'adventure']) {
    assert.equal((await server.get(`/${route}?seed=1`)).text, cli([route, '--seed', 1, '--format', 'json']).stdout);
  }
  assert.equal((await server.post('/stag/command', 'Ann: look')).json.ok, true);
  assert.equal((await server.get('/')).type, 'text/html');
}

const prefix = tempFolder();
run(['make', 'install', `PREFIX=${prefix}`]);

test('the installed program serves with no files of its own', (t) => assertServes(t, path.join(prefix, 'bin/delvekit')));

test('the manual\'s C example builds against the installed library, and agrees with the program', () => {
  const [, source] = readFileSync(path.join(ROOT, 'docs/library.md'), 'utf8').match(/^```c\n([^]*?)^```/m);
  const cwd = tempFolder({ 'example.c': source });
  const env = { PKG_CONFIG_PATH: path.join(prefix, 'lib/pkgconfig') };
  run(['sh', '-c', 'cc -std=c11 -Wall -Wextra -Werror example.c $(pkg-config --cflags --libs delvekit) -o example'], { cwd, env });
  assert.equal(run([path.join(cwd, 'example'), '42']), cli(['map', '--seed', 42, '--width', 60, '--height', 20]).stdout);
});

test('each installed header compiles alone, and the library exports only dk_ names', () => {
  for (const header of readdirSync(path.join(prefix, 'include/delvekit'))) {
    run(['cc', '-std=c11', '-Wall', '-Werror', '-fsyntax-only', `-I${prefix}/include`, '-include', `delvekit/${header}`, '-xc', '/dev/null']);
  }
  const symbols = run(['nm', '-g', '--defined-only', '-j', path.join(prefix, 'lib/libdelvekit.a')]).split('\n');
  assert.deepEqual(symbols.filter((name) => name && !name.endsWith(':') && !name.startsWith('dk_')), []);
});

test('the installed headers go together in C and C++, and the library links from C++ into a shared object', () => {
  const includes = readdirSync(path.join(prefix, 'include/delvekit')).map((header) => `#include <delvekit/${header}>\n`).join('');
  const declared = new Set(run(['sh', '-c', `cat ${prefix}/include/delvekit/*.h`]).match(/\bdk_\w+(?=\()/g));
  const functions = run(['nm', '-g', '--defined-only', '-j', path.join(prefix, 'lib/libdelvekit.a')]).split('\n').filter((name) => declared.has(name));
  assert.ok(functions.length > 100);
  const cwd = tempFolder({
    'all.c': includes,
    // A function that its header left with C++ linkage would be missing from the link.
    'plugin.cpp': `${includes}
      void (*every_function[])() = {${functions.map((name) => `reinterpret_cast<void (*)()>(${name})`)}};
      int default_width() { return dk_dungeon_defaults().width; }`,
    'main.cpp': '#include <cstdio>\nint default_width();\nint main() { std::printf("%d", default_width()); }',
  });
  const shell = (line) => run(['sh', '-c', line], { cwd, env: { PKG_CONFIG_PATH: path.join(prefix, 'lib/pkgconfig') } });
  const strict = '-Wall -Wextra -Wpedantic -Werror';
  shell(`cc -std=c11 ${strict} -fsyntax-only all.c $(pkg-config --cflags delvekit)`);
  shell(`c++ -std=c++11 ${strict} -shared -fPIC -Wl,-z,defs,-z,text plugin.cpp $(pkg-config --cflags --libs delvekit) -o libplugin.so`);
  shell('c++ main.cpp -L. -lplugin -o main');
  assert.equal(Number(shell('LD_LIBRARY_PATH=. ./main')), JSON.parse(cli(['dungeon', '--seed', 1, '--format', 'json']).stdout).width);
});

test('the man page sets without warnings, and has the options', () => {
  const page = spawnSync('man', ['--warnings', '-l', path.join(prefix, 'share/man/man1/delvekit.1')], { encoding: 'utf8' });
  assert.equal(page.stderr, '');
  assert.match(page.stdout, /delvekit serve[^]*--api-key[^]*delvekit dungeon[^]*--locks[^]*SIGHUP/);
});

test('systemd accepts the unit, and rates it as well confined', () => {
  const unit = path.join(prefix, 'lib/systemd/system/delvekit.service');
  run(['systemd-analyze', 'verify', '--man=no', unit]);
  run(['systemd-analyze', 'security', '--offline=true', '--threshold=20', unit]);
  // It never gives up on a database that is slow to start.
  assert.match(readFileSync(unit, 'utf8'), /^StartLimitIntervalSec=0$[^]*^\[Service]$[^]*^RestartSec=2$/m);
});

test('DESTDIR stages the same files, and uninstall removes them all', () => {
  const stage = tempFolder();
  run(['make', 'install', `DESTDIR=${stage}`, 'PREFIX=/opt/x']);
  assert.deepEqual(filesIn(path.join(stage, 'opt/x')).sort(), filesIn(prefix).sort());
  assert.match(readFileSync(path.join(stage, 'opt/x/lib/pkgconfig/delvekit.pc'), 'utf8'), /^prefix=\/opt\/x$/m);
  run(['make', 'uninstall', `DESTDIR=${stage}`, 'PREFIX=/opt/x']);
  assert.deepEqual(filesIn(stage), []);
});

test('the package names its libraries, apt would take it, and its program serves', async (t) => {
  run(['make', 'deb']);
  const deb = path.join(BUILD, readdirSync(BUILD).find((name) => name.endsWith('.deb')));
  assert.match(run(['dpkg-deb', '-f', deb, 'Depends']), /libcgraph.*libjansson.*libmicrohttpd.*libsqlite3/);
  assert.match(run(['apt-get', '--simulate', '--reinstall', 'install', deb]), /Inst delvekit/);
  const root = tempFolder();
  run(['dpkg', '-x', deb, root]);
  await assertServes(t, path.join(root, 'usr/bin/delvekit'));
});

test('in a fresh clone, make run alone gives a server', async (t) => {
  const cwd = tempFolder();
  run(['git', 'clone', '--quiet', ROOT, cwd]);
  const port = await freePort();
  const make = spawn('make', ['run', `ARGS=--port ${port}`], { cwd, env: environment(outsideMake), detached: true, stdio: 'ignore' });
  t.after(async () => {
    process.kill(-make.pid);
    await once(make, 'close');
  });
  await portOpens(port, 600);
  assert.equal(await (await fetch(`http://127.0.0.1:${port}/loot?seed=1&format=text`)).text(), cli(['loot', '--seed', 1]).stdout);
  assert.equal(run(['git', 'status', '--porcelain'], { cwd }), '');
});

test('where packages are missing, make names them and installs nothing', () => {
  const checked = spawnSync('make', [`BUILD=${tempFolder()}`],
    { cwd: ROOT, env: environment({ ...outsideMake, PKG_CONFIG_LIBDIR: tempFolder() }), encoding: 'utf8' });
  assert.notEqual(checked.status, 0);
  assert.match(checked.stderr, /needs these packages.* libmicrohttpd-dev libjansson-dev/);
});
