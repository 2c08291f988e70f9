// A view's settings, kept in the URL's fragment: `#/dungeon?seed=42`. A fragment is never sent to
// the server, which matters because a game's id is the right to play it.

/** @typedef {Record<string, string | number>} Values */

/**
 * @param {string} view
 * @param {Values} [values]
 */
export function linkTo(view, values = {}) {
  const query = String(new URLSearchParams(Object.entries(values).map(([name, value]) => [name, String(value)])));
  return `#/${view}${query && `?${query}`}`;
}

/** @param {string} hash */
export function parseLink(hash) {
  const [, view, query] = hash.match(/^#?\/?([^?]*)\??(.*)$/s) ?? [];
  return { view, values: Object.fromEntries(new URLSearchParams(query)) };
}

/** @type {Map<string, Record<string, string>>} */
const lastSettings = new Map();

/**
 * The settings with which the user left that view, so that a link can lead back to them.
 * @param {string} view
 */
export const settingsLeftIn = (view) => lastSettings.get(view) ?? {};

export class State {
  /** @type {{names: string[], listener: () => void}[]} */
  #watchers = [];
  #view;
  #defaults;
  #values;
  #onLink;

  /**
   * @param {string} view
   * @param {Record<string, string>} defaults
   * @param {Record<string, string>} given
   * @param {(link: string) => void} onLink Called with the new fragment after each change.
   */
  constructor(view, defaults, given, onLink) {
    this.#view = view;
    this.#defaults = defaults;
    this.#values = { ...defaults, ...given };
    this.#onLink = onLink;
    lastSettings.set(view, this.settings);
  }

  /** @param {string} name */
  get(name) {
    return this.#values[name] ?? '';
  }

  /**
   * The value as a number, or the default if it is not one.
   * @param {string} name
   */
  number(name) {
    const value = Number(this.get(name));
    return Number.isFinite(value) ? value : Number(this.#defaults[name]);
  }

  /** @param {...string} names */
  pick(...names) {
    return Object.fromEntries(names.map((name) => [name, this.get(name)]));
  }

  /**
   * Those of these settings that differ from their defaults.
   * @param {string[]} names
   */
  nonDefault(names) {
    return this.pick(...names.filter((name) => this.get(name) !== (this.#defaults[name] ?? '')));
  }

  /** All that differs from the defaults. */
  get settings() {
    return this.nonDefault(Object.keys(this.#values));
  }

  /** What the link has that the view has no control for. */
  get extras() {
    return this.nonDefault(Object.keys(this.#values).filter((name) => !Object.hasOwn(this.#defaults, name)));
  }

  get link() {
    return linkTo(this.#view, this.settings);
  }

  /** @param {Values} changes */
  set(changes) {
    const changed = Object.keys(changes).filter((name) => String(changes[name]) !== this.get(name));
    if (!changed.length) return;
    for (const name of changed) this.#values[name] = String(changes[name]);
    lastSettings.set(this.#view, this.settings);
    this.#onLink(this.link);
    for (const { names, listener } of this.#watchers) {
      if (!names.length || names.some((name) => changed.includes(name))) listener();
    }
  }

  /**
   * Calls the listener now, and whenever one of these changes. No names means any.
   * @param {string[]} names
   * @param {() => void} listener
   */
  watch(names, listener) {
    this.#watchers.push({ names, listener });
    listener();
  }
}
