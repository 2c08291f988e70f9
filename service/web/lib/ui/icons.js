// Line icons on a grid of 24.
import { svg } from '../dom.js';

const paths = {
  sword: 'M20 4v4L10 17l-3-3 9-10zM5 12l7 7M8 16l-4 4',
  door: 'M5 21V11a7 7 0 0 1 14 0v10zM12 4v17M15 13v2M9 13v2',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  lantern: 'M9 6a3 3 0 0 1 6 0M8 6h8l2 4-2 11H8L6 10zM6 10h12M12 14v3',
  book: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14',
  die: 'M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M3 17l4-1M21 17l-4-1',
  key: 'M12 15.5a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0zM11 12l9-9M17 6l3 3M14 9l2 2',
  contrast: 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM12 3v18M12 8l4-3M12 13l7-5M12 18l8-6',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  heart: 'M12 20C5 15 3 12 3 9a4.5 4.5 0 0 1 9-1 4.5 4.5 0 0 1 9 1c0 3-2 6-9 11z',
  spark: 'M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z',
  link: 'M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1',
  arrow: 'M5 12h14M13 6l6 6-6 6',
  redo: 'M16 4l5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h5',
  quill: 'M4 20l9-9M20 4c-8 0-13 4-13 11v2h2c7 0 11-5 11-13zM11 13h6',
  undo: 'M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-5',
};

/** @typedef {keyof typeof paths} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: paths[name] }));
}
