// The Atlas view: the country round a point of the world, as a map to print.
import { sendForBlob } from '../../lib/api/client.js';
import { loadImage } from '../../lib/dom.js';
import { capitalised } from '../../lib/format.js';
import { mapHeading, worldControls, worldDefaults } from '../../lib/map/section.js';
import { segments, slider, textField } from '../../lib/ui/controls.js';
import { Downloads } from '../../lib/ui/downloads.js';
import { sidebarLayout } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { ZoomableImage } from '../../lib/ui/zoomable-image.js';
/** @import { Context } from '../../lib/view.js' */

export const title = 'Atlas';
export const section = 'map';
export const route = '/map';
/** As in the Map view, `x` and `y` are the centre. */
export const defaults = { ...worldDefaults, x: '0', y: '0', width: '120', height: '80', overlay: 'none', theme: 'parchment', title: '' };

/** @param {Context} context */
export function mount(context) {
  const { state, catalog } = context;
  const image = new ZoomableImage('Atlas');
  const progress = new Progress(context.signal, image.frame);
  const snippet = new Snippet();
  const downloads = new Downloads();
  const choices = (/** @type {string} */ name) =>
    segments(state, name, capitalised(name), catalog.choices(route, name).map((choice) => [choice, capitalised(choice)]));

  state.watch([], () => {
    const corner = { x: state.number('x') - (state.number('width') >> 1), y: state.number('y') - (state.number('height') >> 1) };
    const call = catalog.get(route, { ...state.pick(...Object.keys(defaults)), ...state.extras, ...corner, format: 'atlas' });
    snippet.show(call, 'text');
    downloads.show([['SVG', 'atlas.svg', call]]);
    progress.run('Drawing', async (signal) => {
      const picture = await loadImage(await sendForBlob(call, signal), 'A map of the region');
      signal.throwIfAborted();
      image.show(picture);
    });
  });

  return sidebarLayout({
    heading: mapHeading(state, 'atlas', 'The country round the place where you left Explore, drawn for the wall.'),
    controls: [
      worldControls(context),
      slider(state, 'width', 'Width', { min: 32, max: 512, step: 8 }),
      slider(state, 'height', 'Height', { min: 32, max: 512, step: 8 }),
      choices('overlay'),
      choices('theme'),
      textField(state, 'title', 'Title', { placeholder: 'After the nearest town' }),
      downloads.element,
    ],
    result: [progress.element, image.element],
    snippet,
  });
}
