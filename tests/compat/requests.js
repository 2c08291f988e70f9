// Draws requests from a release's own table of routes, so that each of its parameters is used.
import assert from 'node:assert/strict';

/** Lower than the routes allow, to keep a run short. */
const MOST = { count: 200, kills: 20_000, width: 160, height: 120, rooms: 60, floors: 4, locks: 6, monsters: 60, floor: 1, tile_size: 12, level: 99 };
const MOST_IN_A_PICTURE = { ...MOST, count: 12, width: 48, height: 32, rooms: 12 };
const PICTURES = ['png', 'svg', 'uvtt', 'html'];

/** Parameters whose defaults make pictures slow, and those without which a reply cannot be compared. */
const ALWAYS = ['seed', 'style', 'tile_size', 'kills', 'width', 'height'];
/** The share of requests that have a parameter, where many would be refused for it. */
const SHARES = { class: 0.1, area: 0.15, rank: 0.2, name: 0.15, quality: 0.2, party: 0.15, floor: 0.2, layout: 0.2, grid: 0.3, masks: 0.3 };

const learned = new WeakMap();

/** The names in a loot pack, as a server gives them. */
function namesIn(server, pack) {
  async function learn() {
    const get = async (path, query) => (await server.get(path, { pack: pack.name, ...query })).json;
    const item = (await get('/loot/odds')).items.map(({ base }) => base);
    return {
      item,
      monster: pack.monsters.map(({ name }) => name),
      quality: pack.qualities.map(({ name }) => name),
      area: pack.areas,
      name: (await get('/loot/odds', { by: 'name' })).items?.map(({ name }) => name) ?? [],
      class: (await get('/loot/sources', { item: item[0] })).sources.map((source) => source.class),
    };
  }
  if (!learned.has(pack)) learned.set(pack, learn());
  return learned.get(pack);
}

/** For parameters that need more than their type says. Each may give undefined, to be left out. */
const SPECIAL = {
  seed: ({ random }) => random.seed(),
  version: ({ random }, { max = 1 }) => random.between(1, max),
  sheet_url: ({ random }) => random.pick(['sheet.png', 'https://example.com/a "b").png']),
  ...Object.fromEntries(['monster', 'class', 'item', 'quality', 'name', 'area'].map((name) =>
    [name, async ({ random, server, chosen }) => random.pick((await namesIn(server, chosen.loot))[name])])),
  ...Object.fromEntries(['difficulty', 'rank'].map((name) =>
    [name, ({ random, chosen }, { choices }) => (chosen.loot.format === 'full' ? random.pick(choices) : undefined)])),

  async '/dungeon layout'({ random, server, values: { style, kit } }) {
    if (style !== 'prefab') return undefined;
    const body = { style, kit, seed: random.seed(), rooms: random.between(4, 12), floors: random.between(1, 2) };
    return (await server.post('/dungeon', body)).json.rooms;
  },
  async '/map grid'({ random, server, chosen, values }) {
    const letters = Object.keys((await server.get(`/tiles/${chosen.tiles.name}.json`)).json.letters);
    const few = [1, 2, 3].map(() => random.pick(letters));
    const [width, height] = [random.between(1, 20), random.between(1, 20)];
    for (const name of ['seed', 'version', 'x', 'y', 'width', 'height', 'preset', 'scale', 'sea_level']) values[name] = undefined;
    return Array.from({ length: height }, () => Array.from({ length: width }, () => random.pick(few)).join(''));
  },
  '/map edge': ({ random, values }, { choices }) => values.grid && random.pick(choices),
  '/map masks': ({ random, values }) => values.grid?.map((row) => [...row].map(() => random.between(0, 255))),
};

function drawByType({ random, values }, { name, type, min, max, choices }) {
  const most = (PICTURES.includes(values.format) ? MOST_IN_A_PICTURE : MOST)[name] ?? max;
  switch (type) {
    case 'boolean': return random.chance(0.5);
    case 'choice': return random.pick(choices);
    case 'set': return [random.pick(choices)];
    case 'number': return min + random.fraction() * (max - min);
    case 'integer':
      if (random.chance(0.01)) return min - 1;
      if (min < 0) return random.pick([-1, 1]) * random.spread(0, max);
      return name === 'width' || name === 'height' ? random.between(min, most) : random.spread(min, most);
    default: return assert.fail(`tests/compat/requests.js cannot draw the ${type} parameter ${name}`);
  }
}

/**
 * A request, as the catalog writes one.
 * @param {object} route A row of `delvekit routes`.
 * @param {string} format
 * @param {{random: object, server: object, packs: Record<string, object[]>}} context The release's
 *   server, and the packs to choose among, as /packs lists them.
 */
export async function drawRequest(route, format, { random, server, packs }) {
  const values = { format };
  const chosen = {};
  for (const { name, kind } of route.params.filter(({ type }) => type === 'pack')) {
    chosen[kind] = random.pick(packs[kind]);
    // Naming the default pack and leaving it out must both keep their results.
    values[name] = chosen[kind].name === 'default' && random.chance(0.5) ? undefined : chosen[kind].name;
  }
  for (const param of route.params) {
    const { name } = param;
    if (name in values || !(ALWAYS.includes(name) || random.chance(SHARES[name] ?? 0.4))) continue;
    const draw = SPECIAL[`${route.path} ${name}`] ?? SPECIAL[name] ?? drawByType;
    values[name] = await draw({ random, server, chosen, values }, param);
  }
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  const needsBody = given.some(([name]) => route.params.find((param) => param.name === name).type === 'json');
  if (needsBody || random.chance(0.3)) return `POST ${route.path} ${JSON.stringify(values)}`;
  return `${route.path}?${new URLSearchParams(given)}`;
}

/**
 * Moves for two players, found by playing them on the release's `server`, in a copy of a game. Most
 * are possible when their turn comes, and some were possible earlier or to the other player.
 * @returns {Promise<string[]>}
 */
export async function drawMoves(server, snapshot, count, random) {
  const { game } = (await server.post('/stag/games', { snapshot })).json;
  const possible = { Ann: ['look'], Bo: ['inv'] };
  const seen = ['xyzzy'];
  const moves = [];
  while (moves.length < count) {
    const player = random.chance(0.7) ? 'Ann' : 'Bo';
    const command = random.pick(random.chance(0.15) ? seen : possible[player]);
    const { commands } = (await server.post('/stag/command', { game, player, command, include: ['commands'] })).json;
    possible[player] = commands;
    seen.push(random.pick(commands));
    moves.push(`${player}: ${command}`);
  }
  return moves;
}
