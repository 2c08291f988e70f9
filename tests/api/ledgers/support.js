// A small pack with pity, banners and `once` items, and ways to use ledgers on it.
import path from 'node:path';
import { cli, tempFolder } from '../../support/program.js';
import { expect } from '../stag/support.js';

export const KEY = 'the-key';
export const WITH_KEY = { Authorization: `Bearer ${KEY}` };

const tiers = (featured) => [
  { name: 'five', chance: 0.05, hard: 12, drop: 'Comet', featured: { drop: featured, chance: 0.5, guarantee: 1 } },
  { name: 'three', drop: 'Scrap' },
];

export const PACK = {
  context: { biome: ['plains', 'ice'], looting: { min: 0, max: 3 } },
  items: [...['Scrap', 'Gem', 'Icicle', 'Comet', 'Nova', 'Pulsar'].map((name) => ({ name })), { name: 'Crown', once: true }],
  classes: [{
    name: 'hoard',
    entries: [{ drop: 'Scrap', weight: 30 }, { drop: 'Gem' }, { drop: 'Crown', weight: 30 }],
    always: [{ drop: 'Icicle', when: { biome: 'ice' } }],
  }],
  monsters: [{ name: 'Ogre', class: 'hoard' }, { name: 'Imp', class: 'hoard' }],
  pity: [{ hard: 10, drop: 'Gem' }],
  banners: [{ name: 'nova', group: 'stars', tiers: tiers('Nova') }, { name: 'pulsar', group: 'stars', tiers: tiers('Pulsar') }],
};

/** A data folder with the pack `mine`. */
export const dataWith = (pack = PACK) => tempFolder({ 'loot/mine/loot.json': JSON.stringify(pack) });
export const packIn = (data) => path.join(data, 'loot/mine');

/** One ledger's routes on one server. Each gives the reply; `key` is an Idempotency-Key. */
export function ledgerOn(server, id) {
  const route = `/loot/ledgers/${id}`;
  const keyed = (key) => (key ? { 'Idempotency-Key': key } : {});
  return {
    id,
    route,
    grant: (body, key) => server.post(`${route}/grants`, body, { ...WITH_KEY, ...keyed(key) }),
    roll: (body, key) => server.post(`${route}/rolls`, body, keyed(key)),
    reveal: (body, key) => server.post(`${route}/reveal`, body, keyed(key)),
    remove: () => server.request('DELETE', route, { headers: WITH_KEY }),
    read: async () => expect(200, await server.get(route)),
    async rolls() {
      const all = [];
      for (let page = { more: true }; page.more; all.push(...page.rolls)) {
        page = expect(200, await server.get(`${route}/rolls`, all.length ? { after: all.at(-1).number } : {}));
      }
      return all;
    },
  };
}

export async function newLedger(server, body = { pack: 'mine' }) {
  const made = expect(201, await server.post('/loot/ledgers', body, WITH_KEY));
  return { ...ledgerOn(server, made.ledger), made };
}

/** Grants that many rolls, spends them, and gives them. */
export async function rollSome(ledger, count, selectors = { monster: 'Ogre' }) {
  const { grant } = expect(201, await ledger.grant({ ...selectors, count }));
  return expect(200, await ledger.roll({ grant, count })).rolls;
}

/** Runs `delvekit verify` on these replies, or on this text. */
export function verify(replies, ...folders) {
  const input = Array.isArray(replies) ? replies.map((reply) => JSON.stringify(reply)).join('') : replies;
  return cli(['verify', '-', ...folders.flatMap((folder) => ['--pack', folder])], { input });
}
