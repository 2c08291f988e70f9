// A dungeon's map with its floors and downloads, for the views that build one.
import { sendForBlob, sendForJson } from '../api/client.js';
import { fill, h, loadImage } from '../dom.js';
import { counted } from '../format.js';
import { radios, segments } from '../ui/controls.js';
import { Downloads } from '../ui/downloads.js';
import { Progress } from '../ui/progress.js';
import { ZoomableImage } from '../ui/zoomable-image.js';
/** @import { Call } from '../api/client.js' */
/** @import { Dungeon } from '../api/types.js' */
/** @import { Context } from '../view.js' */

/** The settings that it adds to a view's own. */
export const previewDefaults = { view: 'full', floor: '0', theme: 'parchment' };

/** @param {Dungeon} dungeon */
function summary({ width, height, rooms, entities }) {
  const count = (/** @type {string} */ kind) => counted(entities.filter((entity) => entity.kind === kind).length, kind);
  const parts = [counted(rooms.filter((room) => !room.cap).length, 'room'), count('monster'), count('chest'), count('trap')];
  return [`${width} × ${height}`, ...parts].join(' · ');
}

export class DungeonPreview {
  downloads = new Downloads();
  #image = new ZoomableImage('Dungeon map');
  #facts = h('p', { class: 'dungeon-summary', role: 'status' });
  #floors = h('div', { class: 'field' });
  #floorCount = 0;
  #state;
  #progress;
  #details;

  /**
   * @param {Context} context
   * @param {{element: HTMLElement, show: (dungeon: Dungeon, floor: number) => void}} [details] More to say of each dungeon.
   */
  constructor({ state, signal }, details) {
    this.#state = state;
    this.#details = details;
    const outputs = [this.#image.frame, this.#facts, ...details ? [details.element] : []];
    this.#progress = new Progress(signal, ...outputs);
    this.#image.element.classList.add('dungeon-map');
    this.element = h('div', {},
      h('div', { class: 'toolbar' }, segments(state, 'view', 'View', [['full', 'Game master'], ['player', 'Player']]), this.#floors, this.#facts),
      this.#progress.element, this.#image.element);
    // At once: the screen may be about to be turned to the players.
    state.watch(['view'], () => outputs.forEach((output) => fill(output)));
    state.watch(['theme'], () => this.#image.element.setAttribute('data-theme', state.get('theme')));
  }

  /** Shows all of the next map, however the last was magnified. */
  resetZoom() {
    this.#image.reset();
  }

  /** @param {(more?: Record<string, string | number>) => Call} callWith The request, with those parameters added. */
  show(callWith) {
    const { view, theme } = this.#state.pick('view', 'theme');
    this.#progress.run('Digging', async (signal) => {
      /** @type {Dungeon} */
      const dungeon = await sendForJson(callWith({ view, ...this.#details && { include: 'descriptions' } }), signal);
      const floor = Math.max(0, Math.min(dungeon.floors.length - 1, Math.floor(this.#state.number('floor'))));
      const picture = await sendForBlob(callWith({ view, theme, floor, format: 'svg' }), signal);
      const image = await loadImage(picture, `Floor ${floor} of the dungeon`);
      if (signal.aborted || view !== this.#state.get('view')) return;
      this.#image.show(image);
      this.#showFloors(dungeon.floors.length, floor);
      this.#offerFiles(callWith, floor);
      fill(this.#facts, summary(dungeon));
      this.#details?.show(dungeon, floor);
    });
    this.#offerFiles(callWith, this.#state.number('floor'));
  }

  /**
   * @param {number} count
   * @param {number} shown
   */
  #showFloors(count, shown) {
    if (count === this.#floorCount) return;
    this.#floorCount = count;
    const picker = radios('Floor', Array.from({ length: count }, (_, z) => String(z)), (floor) => this.#state.set({ floor }));
    picker.select(String(shown));
    fill(this.#floors, count > 1 && [h('span', { class: 'label', 'aria-hidden': 'true' }, 'Floor'), picker.element]);
  }

  /**
   * No name has the seed, which would give the secrets away.
   * @param {(more?: Record<string, string | number>) => Call} callWith
   * @param {number} floor
   */
  #offerFiles(callWith, floor) {
    const { view, theme } = this.#state.pick('view', 'theme');
    const copy = view === 'player' ? 'player' : 'master';
    const [whole, one] = [`dungeon-${copy}`, `dungeon-floor-${floor}-${copy}`];
    this.downloads.show([
      ['Keyed page', `${whole}.html`, callWith({ view, theme, format: 'html' })],
      ['Markdown', `${whole}.md`, callWith({ view, format: 'markdown' })],
      ['PNG', `${one}.png`, callWith({ view, theme, floor, format: 'png' })],
      ['SVG', `${one}.svg`, callWith({ view, theme, floor, format: 'svg' })],
      ['VTT', `${one}.dd2vtt`, callWith({ view, floor, format: 'uvtt' })],
      ['Tiled', `${whole}.zip`, callWith({ view, format: 'tiled_zip' })],
      ['Text', `${whole}.txt`, callWith({ view, format: 'text' })],
      ['JSON', `${whole}.json`, callWith({ view })],
    ]);
  }
}
