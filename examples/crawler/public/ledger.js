// The player's side of a ledger. It has the ledger's id, and no key.

/** @type {(url: string, body?: object, headers?: Record<string, string>) => Promise<Response>} */
export async function post(url, body = {}, headers = {}) {
  const reply = await fetch(url, { method: 'POST', body: JSON.stringify(body), headers });
  if (!reply.ok) throw new Error((await reply.json()).detail);
  return reply;
}

const bytes = (/** @type {string} */ text) => new TextEncoder().encode(text);
const hex = (/** @type {ArrayBuffer} */ hash) => [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, '0')).join('');

export class Ledger {
  /** @type {any[]} As they were answered, so that the server cannot change them afterwards. */
  #rolls = [];
  /** @type {Map<number, string>} The commitment that each roll was promised under, before it was made. */
  #promises = new Map();
  /** @type {string[]} */
  #secrets = [];
  #commitment = '';
  #clientSeed = '';
  #server;
  #url;

  /**
   * @param {string} server
   * @param {string} id
   */
  constructor(server, id) {
    this.#server = server;
    this.#url = `${server}/loot/ledgers/${id}`;
  }

  /** Retires the secret in use. The next is promised first, and only then mixed with a seed of ours. */
  async reveal() {
    const { next_commitment: commitment } = await (await fetch(this.#url)).json();
    this.#clientSeed = crypto.randomUUID();
    const { secret } = await (await post(`${this.#url}/reveal`, { client_seed: this.#clientSeed })).json();
    this.#secrets.push(secret);
    this.#commitment = commitment;
  }

  /**
   * Spends a grant, and gives the kill with a picture of it.
   * @param {number} grant
   */
  async roll(grant) {
    const { rolls: [roll] } = await (await post(`${this.#url}/rolls`, { grant }, { 'Idempotency-Key': `roll-${grant}` })).json();
    this.#promises.set(roll.number, this.#commitment);
    this.#rolls.push({ ...roll, client_seed: this.#clientSeed });
    return { kill: roll.kill, card: await (await post(`${this.#server}/loot`, { ...roll.request, format: 'svg' })).blob() };
  }

  /** Gives how many rolls it has checked, or throws at the first that was not fair. */
  async verify() {
    await this.reveal();
    const hashes = await Promise.all(this.#secrets.map(async (secret) => hex(await crypto.subtle.digest('SHA-256', bytes(secret)))));
    for (const { number, client_seed: clientSeed, request, kill } of this.#rolls) {
      const secret = this.#secrets[hashes.indexOf(this.#promises.get(number) ?? '')];
      if (!secret) throw new Error(`The secret of roll ${number} is not the one that was promised.`);
      const key = await crypto.subtle.importKey('raw', bytes(secret), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
      const seed = hex(await crypto.subtle.sign('HMAC', key, bytes(`${clientSeed}:${number}`)));
      const { kills } = await (await post(`${this.#server}/loot`, { ...request, seed })).json();
      if (JSON.stringify(kills[0]) !== JSON.stringify(kill)) throw new Error(`Roll ${number} is not what its secret gives.`);
    }
    return this.#rolls.length;
  }
}
