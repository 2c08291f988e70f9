// The commands that the server has not yet answered, in order. The browser keeps them through a
// reload, each with the key that makes it act only once.
import { newIdempotencyKey } from '../../lib/api/client.js';
import { localStore } from '../../lib/storage.js';

/** @typedef {{command: string, key: string}} Unsent */

export class Outbox {
  #name;
  #onChange;

  /**
   * @param {string} owner Tells this player in this game from any other.
   * @param {(unsent: Unsent[]) => void} onChange
   */
  constructor(owner, onChange) {
    this.#name = `unsent ${owner}`;
    this.#onChange = onChange;
    onChange(this.all);
  }

  /** @returns {Unsent[]} */
  get all() {
    return localStore.getJson(this.#name, []);
  }

  /** @param {string} command */
  add(command) {
    this.#keep([...this.all, { command, key: newIdempotencyKey() }]);
  }

  /** @param {Unsent} done */
  remove(done) {
    this.#keep(this.all.filter(({ key }) => key !== done.key));
  }

  /** @param {Unsent[]} unsent */
  #keep(unsent) {
    localStore.setJson(this.#name, unsent.length ? unsent : undefined);
    this.#onChange(unsent);
  }
}
