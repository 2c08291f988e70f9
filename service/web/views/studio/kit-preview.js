// A dungeon built from a draft of a kit.
import { sendForBlob } from '../../lib/api/client.js';
import { h, loadImage } from '../../lib/dom.js';
import { menu, slider, when } from '../../lib/ui/controls.js';
import { panel } from '../../lib/ui/layout.js';
import { ZoomableImage } from '../../lib/ui/zoomable-image.js';
/** @import { Context } from '../../lib/view.js' */
/** @import { Draft } from './draft.js' */

/**
 * @param {Draft} draft
 * @returns {string[]}
 */
function flowNames(draft) {
  try {
    const { flows = [] } = JSON.parse(draft.text('kit.json'));
    return Array.isArray(flows) ? flows.map(({ name }) => name) : Object.keys(flows);
  } catch {
    return [];
  }
}

export class KitPreview {
  #image = new ZoomableImage('A dungeon from the draft');
  outputs = [this.#image.frame];
  /** @type {string[]} */
  #flows = [];
  #context;
  #menu;

  /** @param {Context} context */
  constructor(context) {
    const { state } = this.#context = context;
    this.#menu = menu(state, 'subject', 'Flow', () => [['', 'None: grow freely'], ...this.#flows]);
    this.#image.element.classList.add('dungeon-map');
    this.element = panel('Sample dungeon',
      h('div', { class: 'row' }, this.#menu, when(state, () => !state.get('subject'), slider(state, 'rooms', 'Rooms', { min: 2, max: 60 }))),
      this.#image.element);
  }

  /**
   * @param {Draft} draft
   * @param {AbortSignal} signal
   */
  async show(draft, signal) {
    const { state, catalog } = this.#context;
    this.#flows = flowNames(draft);
    this.#menu.redraw();
    const body = {
      seed: state.get('seed'), version: catalog.latestVersion('/dungeon'), style: 'prefab', format: 'svg',
      ...state.get('subject') ? { flow_name: state.get('subject') } : { rooms: state.number('rooms') },
      draft: { kind: 'rooms', files: draft.files },
    };
    const image = await loadImage(await sendForBlob({ path: '/dungeon', body }, signal), 'A dungeon from the draft');
    signal.throwIfAborted();
    this.#image.show(image);
  }
}
