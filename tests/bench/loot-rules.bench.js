// What conditions, banners and forecasts cost, and how the odds grow with a pack.
import path from 'node:path';
import { ROOT, tempFolder } from '../support/program.js';
import { withNginx, withServer, wrkInTurns } from './support/http.js';
import { conditional, enlarged } from './support/loot-packs.js';
import { figure, program, ratio, ratioOfPairs } from './support/measure.js';

const EXAMPLES = path.join(ROOT, 'tests/catalog/packs/0.2.0');
const PACKS = {
  conditions: conditional({ base: 2, per: { looting: -1 } }),
  scaled: conditional({ base: 0, per: { luck: 1 } }),
  ...Object.fromEntries([10, 100].map((copies) => [`times-${copies}`, enlarged(copies)])),
};

const timed = (...words) => () => program('loot_rules_speed', ...words);
const rates = (...loads) => async () => (await wrkInTurns(...loads)).map(({ rate }) => rate);

async function inTheEngine(folderOf) {
  const context = ['biome', 'ice', 'looting', 2];
  for (const [name, count, what, goal] of [
    ['conditions', 100, 'a condition on every entry', { atMost: 1.2 }],
    ['scaled', 1000, 'every class scaled by a number of a million values', { atMost: 1.2 }],
    ['conditions', 1, 'a condition on every entry', {}],
    ['scaled', 1, 'every class scaled by a number of a million values', {}],
  ]) {
    await ratio(`A kill with ${what}, ${count} a call, against the same kill with none`, { ...goal, unit: 'ns' },
      timed('kills', folderOf(name), count, ...context), timed('kills', 'data/loot/default', count));
  }
  await figure('The forecast of 7 copies of a featured drop', { atMost: 10, unit: 'ms' },
    timed('forecast', path.join(EXAMPLES, 'loot/outpost'), 'vega', 'Vega', 7));
  for (const by of ['base', 'quality']) {
    await ratio(`Odds of any monster by ${by}, on 100 times the default pack against 10 times`, { atMost: 15, unit: 'ms', rounds: 3 },
      timed('odds', folderOf('times-100'), by), timed('odds', folderOf('times-10'), by));
  }
}

async function growthOverContexts(server) {
  const ask = (luck) => fetch(`${server.url}/loot?pack=scaled&count=20&context=biome:ice,looting:2,luck:${luck}`).then((reply) => reply.text());
  const askMany = async (first, count) => {
    for (let luck = first; luck < first + count; luck += 20) await Promise.all(Array.from({ length: 20 }, (_, i) => ask(luck + i)));
  };
  await askMany(0, 2000);
  const before = server.memory();
  await askMany(2000, 20000);
  return (server.memory() - before) / 1e6;
}

async function served(server) {
  for (const name of ['conditions', 'scaled']) {
    await ratioOfPairs(`\`/loot\` with a context, on the pack with ${name === 'scaled' ? 'scaled classes' : name}, against none`,
      { atLeast: 1 / 1.2, unit: 'requests/s' },
      rates({ server, target: `/loot?pack=${name}&context=biome:ice,looting:2` }, { server, target: '/loot?pack=default' }));
  }
  const target = '/loot?pack=outpost&banner=vega&count=10&counters=five:40,four:3,five.lost:1';
  const body = Buffer.from(await (await fetch(`${server.url}${target}&seed=1`)).arrayBuffer());
  await withNginx(body, (nginx) => ratioOfPairs(`A ten-pull (${body.length} bytes), against nginx`, { atLeast: 0.7, unit: 'requests/s' },
    rates({ server, target }, { server: nginx, target })));
  await figure('Growth of memory over 20,000 different contexts', { atMost: 1, unit: 'MB', rounds: 1 }, () => growthOverContexts(server));
}

export default async function () {
  const data = tempFolder(Object.fromEntries(Object.entries(PACKS).map(([name, pack]) => [`loot/${name}/loot.json`, JSON.stringify(pack)])));
  await inTheEngine((name) => path.join(data, 'loot', name));
  await withServer(['--data', data, '--data', EXAMPLES], served);
}
