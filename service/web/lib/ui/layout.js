// The frame that the views share.
import { h } from '../dom.js';
import { linkTo } from '../state.js';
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
 * Links between the views of one section.
 * @param {State} state
 * @param {string} current
 * @param {Record<string, string>} labels By view.
 * @param {string[]} shared The settings that go along.
 */
export function tabs(state, current, labels, shared) {
  return h('nav', { class: 'segments', 'aria-label': 'Modes' }, Object.entries(labels).map(([view, label]) => {
    const link = h('a', { 'aria-current': view === current && 'page' }, label);
    state.watch([], () => {
      link.href = view === current ? state.link : linkTo(view, state.nonDefault(shared));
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
 * Controls at the side, and the result with its curl and fetch lines beside them.
 * @param {{heading: HTMLElement, controls: (Child | Child[])[], result: Child[], snippet: Snippet, below?: Child}} parts
 */
export function sidebarLayout(parts) {
  return h('div', { class: 'sidebar-layout' },
    parts.heading,
    h('section', { class: 'controls panel', 'aria-label': 'Settings' }, ...parts.controls),
    h('div', { class: 'result' }, parts.result),
    h('div', { class: 'below' }, parts.snippet.element, parts.below));
}
