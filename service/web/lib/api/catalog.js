// What this server offers: its packs, and its description of the API.
import { foldName } from '../format.js';
import { sendForJson } from './client.js';
/** @import { Call } from './client.js' */
/** @import { Description, Packs } from './types.js' */

export class Catalog {
  static async load() {
    const [packs, description] = await Promise.all(['/packs', '/openapi.json'].map((path) => sendForJson({ path })));
    return new Catalog(packs, description);
  }

  /**
   * @param {Packs} packs
   * @param {Description} description
   */
  constructor(packs, description) {
    this.packs = packs;
    this.description = description;
  }

  /** After a pack has been published. */
  async reloadPacks() {
    this.packs = await sendForJson({ path: '/packs' });
  }

  /**
   * The object that a `$ref` stands for, or else the object itself.
   * @template {{$ref?: string}} T
   * @param {T} object
   * @returns {T}
   */
  resolve(object) {
    if (!object.$ref) return object;
    const [kind, name] = object.$ref.split('/').slice(-2);
    return { ...this.description.components[kind][name], ...object };
  }

  /**
   * @param {string} path
   * @param {string} name
   */
  #schemaOf(path, name) {
    return this.description.paths[path]?.get.parameters.find((parameter) => parameter.name === name)?.schema;
  }

  /**
   * The values that a query parameter takes.
   * @param {string} path
   * @param {string} name
   */
  choices(path, name) {
    return this.#schemaOf(path, name)?.enum?.map(String) ?? [];
  }

  /** @param {string} path A generator. */
  latestVersion(path) {
    return this.#schemaOf(path, 'version')?.oneOf?.[0].maximum ?? 1;
  }

  /** @param {keyof Packs} kind */
  packNames(kind) {
    return this.packs[kind].map((pack) => pack.name);
  }

  /** @param {string} name */
  lootPack(name) {
    const plain = (/** @type {string} */ text) => foldName(text.replace(/@[0-9a-f]+$/i, ''));
    return this.packs.loot.find((pack) => plain(pack.name) === plain(name));
  }

  /**
   * A GET without the values that are empty or the server's defaults, so that it reads well. An
   * empty seed is a seed like any other.
   * @param {string} path
   * @param {Record<string, string | number>} values
   * @returns {Call}
   */
  get(path, values) {
    // The description's default packs are those of version 1.
    const mayDiffer = (/** @type {string} */ name) => Number(values.version || 1) !== 1 && 'x-pack-kind' in (this.#schemaOf(path, name) ?? {});
    const matters = (/** @type {[string, string | number]} */ [name, value]) =>
      name === 'seed' || (value !== '' && (mayDiffer(name) || String(value) !== String(this.#schemaOf(path, name)?.default)));
    return { path, query: Object.fromEntries(Object.entries(values).filter(matters)) };
  }
}
