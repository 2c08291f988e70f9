// Checks a ledger's history. The hashes are worked out here, in the browser.
import { sendForJson } from '../../lib/api/client.js';
import { foldName } from '../../lib/format.js';
/** @import { Kills, Ledger, LootPack, Roll } from '../../lib/api/types.js' */

const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);
const hex = (/** @type {ArrayBuffer} */ bytes) => [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, '0')).join('');

/**
 * @param {string} secret
 * @param {string} message
 */
async function hmac(secret, message) {
  const key = await crypto.subtle.importKey('raw', encode(secret), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
  return hex(await crypto.subtle.sign('HMAC', key, encode(message)));
}

/**
 * @param {Roll} roll
 * @param {string | undefined} secret
 * @param {{misses: number, counters: Kills['counters'], replay: Kills}} facts What it should start from, as far as
 *   that is known, and what `/loot` gives for it.
 */
async function faultIn(roll, secret, { misses, counters = {}, replay }) {
  if (secret === undefined) return 'its secret has not been revealed';
  if (hex(await crypto.subtle.digest('SHA-256', encode(secret))) !== roll.commitment) return 'its secret does not match its commitment';
  const seed = await hmac(secret, `${roll.client_seed}:${roll.number}`);
  if (seed !== roll.seed || seed !== roll.request.seed) return 'its seed does not come from its secret';
  if (roll.request.misses !== misses) return 'its pity counter does not follow from the roll before';
  if (Object.entries(counters).some(([name, count]) => roll.request.counters?.[name] !== count)) return 'its counters do not follow from the pull before';
  return JSON.stringify(replay.kills[0]) === JSON.stringify(roll.kill) ? '' : 'its drop is not the one that its request gives';
}

/**
 * The group of the roll's banner, if it has one and its pack is still the server's.
 * @param {Roll} roll
 * @param {LootPack | undefined} pack
 */
function groupOf({ request, kill }, pack) {
  const group = pack?.banners?.find(({ name }) => name === kill.banner)?.group;
  return group && request.pack.endsWith(`@${pack?.hash}`) ? foldName(group) : undefined;
}

/**
 * @param {Ledger} ledger
 * @param {Roll[]} rolls All of them, from the first.
 * @param {{promised: string[], pack: LootPack | undefined}} known The commitments that this browser was shown
 *   beforehand, and the ledger's pack as it is now.
 * @param {AbortSignal} signal
 * @returns {Promise<{fault?: string, unwitnessed: number}>} The first fault, and how many rolls came under other commitments.
 */
export async function checkFairness(ledger, rolls, { promised, pack }, signal) {
  if (!crypto.subtle) throw new Error('this browser works out hashes only on an https address or on localhost');
  const secrets = new Map(ledger.secrets.map(({ commitment, secret }) => [commitment, secret]));
  const unwitnessed = rolls.filter(({ commitment }) => !promised.includes(commitment)).length;
  let misses = 0;
  /** @type {Map<string | undefined, Kills['counters']>} As the last pull of each group left them. */
  const counters = new Map();
  for (const [number, roll] of rolls.entries()) {
    if (roll.number !== number) return { fault: `Roll ${number} is missing or out of order.`, unwitnessed };
    /** @type {Kills} */
    const replay = await sendForJson({ path: '/loot', body: roll.request }, signal);
    const group = groupOf(roll, pack);
    const fault = await faultIn(roll, secrets.get(roll.commitment), { misses, counters: counters.get(group), replay });
    if (fault) return { fault: `Roll ${number} fails: ${fault}.`, unwitnessed };
    misses = replay.misses ?? misses;
    if (group) counters.set(group, replay.counters);
    else if (roll.kill.banner) counters.clear();
  }
  return { fault: rolls.length < ledger.rolls ? `Roll ${rolls.length} is missing.` : undefined, unwitnessed };
}
