// What the browser keeps between visits. It may refuse to keep anything, and the page still works.

class Store {
  /** @type {Map<string, string>} */
  #refused = new Map();
  #area;

  /** @param {'localStorage' | 'sessionStorage'} area */
  constructor(area) {
    this.#area = area;
  }

  /** @param {string} name */
  get(name) {
    try {
      return this.#refused.get(name) ?? window[this.#area].getItem(`delvekit.${name}`) ?? '';
    } catch {
      return '';
    }
  }

  /**
   * @param {string} name
   * @param {string} value An empty one takes no room.
   * @returns {boolean} Whether it will outlast the page.
   */
  set(name, value) {
    try {
      if (value) window[this.#area].setItem(`delvekit.${name}`, value);
      else window[this.#area].removeItem(`delvekit.${name}`);
      this.#refused.delete(name);
      return true;
    } catch {
      this.#refused.set(name, value);
      return false;
    }
  }

  /**
   * @template T
   * @param {string} name
   * @param {T} otherwise
   * @returns {T}
   */
  getJson(name, otherwise) {
    try {
      return JSON.parse(this.get(name));
    } catch {
      return otherwise;
    }
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  setJson(name, value) {
    return this.set(name, JSON.stringify(value) ?? '');
  }
}

export const localStore = new Store('localStorage');
export const sessionStore = new Store('sessionStorage');
