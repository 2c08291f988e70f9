// What a view is, and what it is given. Only the type checker loads this file.
/** @import { Catalog } from './api/catalog.js' */
/** @import { State } from './state.js' */

/**
 * @typedef {object} Context
 * @property {State} state
 * @property {Catalog} catalog
 * @property {AbortSignal} signal Aborts when the user leaves the view.
 *
 * @typedef {object} View
 * @property {string} title
 * @property {string} section Its entry in the navigation bar.
 * @property {Record<string, string>} defaults
 * @property {string} [route] The generator that it shows. It is then given `version`, and passes on its link's extras.
 * @property {(context: Context) => HTMLElement} mount
 */

export {};
