// The frame that the views share.
import { fill, h, narrowScreen } from '../dom.js';
import { linkTo, settingsLeftIn } from '../state.js';
/** @import { Child } from '../dom.js' */
/** @import { State } from '../state.js' */
/** @import { Snippet } from './snippet.js' */

/**
 * @param {string} title
 * @param {string} blurb
 * @param {Child} [beside]
 */
export function heading(title, blurb, beside) {
  return h('header', { class: 'heading' }, h('h1', {}, title), h('p', {}, blurb), beside);
}

/**
 * Links between the views of one section. Each leads back to where that view was left.
 * @param {State} state
 * @param {string} current
 * @param {Record<string, string>} labels By view.
 * @param {string[] | ((view: string) => string[])} sharedWith The settings that go along.
 */
export function tabs(state, current, labels, sharedWith) {
  return h('nav', { class: 'segments', 'aria-label': 'Modes' }, Object.entries(labels).map(([view, label]) => {
    const link = h('a', { 'aria-current': view === current && 'page' }, label);
    const shared = Array.isArray(sharedWith) ? sharedWith : sharedWith(view);
    state.watch([], () => {
      const own = Object.entries(settingsLeftIn(view)).filter(([name]) => !shared.includes(name));
      link.href = view === current ? state.link : linkTo(view, { ...Object.fromEntries(own), ...state.nonDefault(shared) });
    });
    return link;
  }));
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function panel(title, ...children) {
  return h('section', { class: 'panel', 'aria-label': title }, h('h2', { class: 'label' }, title), ...children);
}

/**
 * Says what the link holds that no control shows, so that nothing in it acts, or fails to, unseen.
 * @param {State} state
 * @param {boolean} arePassedOn
 */
export function linkExtras(state, arePassedOn) {
  const element = h('div', { class: 'chips link-extras' });
  state.watch([], () => {
    const extras = Object.entries(state.extras);
    element.hidden = !extras.length;
    fill(element, arePassedOn ? 'Also sent, from the link:' : 'This view does not use, from the link:', extras.map(([name, value]) =>
      h('button', { class: 'chip mono', 'aria-label': `Remove ${name}=${value}`, onclick: () => state.set({ [name]: '' }) }, `${name}=${value} ×`)));
  });
  return element;
}

/**
 * On a phone the controls are a sheet over the lower part of the screen, so the result stays in view.
 * @param {(Child | Child[])[]} controls
 * @param {HTMLElement} result
 */
function controlPanel(controls, result) {
  const onclick = () => requestAnimationFrame(() => sheet.open && result.scrollIntoView());
  /** @type {HTMLDetailsElement} */
  const sheet = h('details', { class: 'controls', open: !narrowScreen.matches },
    h('summary', { onclick }, 'Settings'), h('section', { class: 'panel', 'aria-label': 'Settings' }, ...controls));
  narrowScreen.onchange = () => {
    sheet.open = !narrowScreen.matches;
  };
  return sheet;
}

/**
 * Controls at the side, and the result with its curl and fetch lines beside them.
 * @param {{heading: HTMLElement, controls: (Child | Child[])[], result: Child[], snippet: Snippet, below?: Child}} parts
 */
export function sidebarLayout(parts) {
  const result = h('div', { class: 'result' }, parts.result);
  return h('div', { class: 'sidebar-layout' },
    parts.heading, controlPanel(parts.controls, result), result, h('div', { class: 'below' }, parts.snippet.element, parts.below));
}
