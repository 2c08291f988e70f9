// What the browser keeps between visits. It may refuse to keep anything, and the page still works.

/** @param {'localStorage' | 'sessionStorage'} area */
function storage(area) {
  /** @type {Map<string, string>} */
  const refused = new Map();
  return {
    /** @param {string} name */
    get(name) {
      try {
        return refused.get(name) ?? window[area].getItem(`delvekit.${name}`) ?? '';
      } catch {
        return '';
      }
    },
    /**
     * @param {string} name
     * @param {string} value
     */
    set(name, value) {
      try {
        window[area].setItem(`delvekit.${name}`, value);
      } catch {
        refused.set(name, value);
      }
    },
  };
}

export const localStore = storage('localStorage');
export const sessionStore = storage('sessionStorage');
