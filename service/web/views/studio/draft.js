// The files being edited. The browser keeps a draft for each pack, so none is lost by a reload or a switch.
import { sendForJson } from '../../lib/api/client.js';
import { bytesOf, decodeText } from '../../lib/files.js';
import { localStore } from '../../lib/storage.js';

/**
 * @typedef {Record<string, string | {base64: string}>} Files As the API has them.
 * @typedef {{hash: string, files: Files, revisions: {hash: string, published: string}[]}} StoredPack
 */

const TEXT_FILE = /\.(json|txt|tsv|csv|md|dot|gv|xml)$/i;

/** @param {string} base64 */
const fromBase64 = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** @param {Uint8Array} bytes */
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/**
 * @param {string} kind
 * @param {string} name
 */
export const packPath = (kind, name) => `/packs/${kind}/${encodeURIComponent(name)}`;

/**
 * Files that the user has chosen, or those of a folder, by their paths inside the pack.
 * @param {File[]} chosen
 * @returns {Promise<Files>}
 */
export async function readFiles(chosen) {
  const named = chosen.map((file) => ({ file, name: file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name }))
    .filter(({ name }) => !/(^|\/)\./.test(name));
  return Object.fromEntries(await Promise.all(named.map(async ({ file, name }) => {
    const bytes = await bytesOf(file);
    return [name, TEXT_FILE.test(name) ? decodeText(bytes) : { base64: toBase64(bytes) }];
  })));
}

/**
 * The kind of pack that chosen files are. It throws if they are of none that can be edited here.
 * @param {Files} files
 */
export function kindOf(files) {
  const names = Object.keys(files);
  if (names.some((name) => /^kit\.json$/i.test(name))) return 'rooms';
  if (names.some((name) => /^loot\.json$|\.(txt|tsv|csv)$/i.test(name))) return 'loot';
  throw new Error(`a pack has loot.json, kit.json, or tables such as monstats.txt; these are ${names.slice(0, 5).join(', ') || 'all hidden'}`);
}

export class Draft {
  /** False once the browser has refused to keep an edit. */
  isKept = true;

  /** @param {string} kind */
  static names(kind) {
    return localStore.getJson(`drafts ${kind}`, /** @type {string[]} */ ([]));
  }

  /**
   * The draft of that name that the browser has, or else a new one from the server's pack.
   * @param {string} kind
   * @param {string} name
   * @param {AbortSignal} signal
   */
  static async open(kind, name, signal) {
    /** @type {{hash?: string, files: Files} | undefined} */
    const kept = localStore.getJson(`draft ${kind} ${name}`, undefined);
    const { hash, files } = kept ?? await sendForJson({ path: packPath(kind, name) }, signal);
    return new Draft(kind, name, files, hash);
  }

  /**
   * @param {string} kind
   * @param {string} name
   * @param {Files} files
   * @param {string} [hash] Of the server's pack that it began as.
   */
  constructor(kind, name, files, hash) {
    this.kind = kind;
    this.name = name;
    this.files = files;
    this.hash = hash;
  }

  get isEdited() {
    return Draft.names(this.kind).includes(this.name);
  }

  get textFileNames() {
    return Object.keys(this.files).filter((name) => TEXT_FILE.test(name));
  }

  /** @param {string} name */
  text(name) {
    const content = this.files[name];
    return typeof content === 'string' ? content : decodeText(fromBase64(content.base64));
  }

  /** @param {string} name */
  blob(name) {
    const content = this.files[name];
    return new Blob([typeof content === 'string' ? content : fromBase64(content.base64)]);
  }

  /** @param {Files} changes */
  edit(changes) {
    this.files = { ...this.files, ...changes };
    this.isKept = localStore.setJson(`draft ${this.kind} ${this.name}`, { hash: this.hash, files: this.files });
    localStore.setJson(`drafts ${this.kind}`, [...new Set([...Draft.names(this.kind), this.name])]);
  }

  discard() {
    localStore.setJson(`draft ${this.kind} ${this.name}`, undefined);
    localStore.setJson(`drafts ${this.kind}`, Draft.names(this.kind).filter((name) => name !== this.name));
  }
}
