// The API calls of one ledger. Rolls go without the key, as they would from a player's browser.
import { newIdempotencyKey, sendForJson } from '../../lib/api/client.js';
import { localStore } from '../../lib/storage.js';
/** @import { Call } from '../../lib/api/client.js' */
/** @import { Ledger, Roll } from '../../lib/api/types.js' */

/**
 * A change that acts once, however often this call is sent.
 * @param {Call} call
 * @returns {Call}
 */
export const once = (call) => ({ ...call, headers: { 'Idempotency-Key': newIdempotencyKey() } });

export class LedgerClient {
  /** @type {Roll[]} From the first. */
  rolls = [];
  /** Known once it has been read. */
  pack = '';
  #path;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.#path = `/loot/ledgers/${encodeURIComponent(id)}`;
  }

  /** @returns {string[]} The commitments that this browser saw while they were yet to be used. */
  get promised() {
    return localStore.getJson(`promised ${this.id}`, []);
  }

  /** @param {object} body */
  grantCall(body) {
    return once({ path: `${this.#path}/grants`, body });
  }

  /**
   * @param {number} grant
   * @param {number} count
   */
  rollCall(grant, count) {
    return once({ path: `${this.#path}/rolls`, body: { grant, count }, withoutKey: true });
  }

  /** The next secret is used with a seed that the server cannot have foreseen. */
  revealCall() {
    return once({ path: `${this.#path}/reveal`, body: { client_seed: newIdempotencyKey() }, withoutKey: true });
  }

  /** @returns {Call} */
  get readCall() {
    return { path: this.#path, withoutKey: true };
  }

  /**
   * Reads the ledger, and the rolls that are new.
   * @param {AbortSignal} signal
   * @returns {Promise<Ledger>}
   */
  async read(signal) {
    /** @type {Ledger} */
    const ledger = await sendForJson(this.readCall, signal);
    this.pack = ledger.pack;
    for (let more = this.rolls.length < ledger.rolls; more;) {
      const after = this.rolls.at(-1)?.number;
      const page = await sendForJson({ ...this.readCall, path: `${this.#path}/rolls`, query: after === undefined ? {} : { after } }, signal);
      this.rolls = this.rolls.concat(page.rolls);
      more = page.more;
    }
    const unused = [ledger.commitment, ledger.next_commitment].filter((hash) => !this.rolls.some(({ commitment }) => commitment === hash));
    localStore.setJson(`promised ${this.id}`, [...new Set([...this.promised, ...unused])]);
    return ledger;
  }
}
