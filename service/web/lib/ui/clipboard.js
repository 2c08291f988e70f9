// Buttons that copy text.
import { h } from '../dom.js';
import { icon } from './icons.js';

/**
 * The text is selected first. That shows what was copied, and on a plain-HTTP address, where there
 * is no clipboard API, it is the only way to copy.
 * @param {HTMLElement} source
 */
async function copy(source) {
  getSelection()?.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.textContent ?? '');
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

/**
 * @param {HTMLElement} source Its text is what gets copied.
 * @param {string} name What it is, for a screen reader.
 */
export function copyButton(source, name) {
  const label = h('span', { 'aria-live': 'polite' }, 'Copy');
  const onclick = async () => {
    label.textContent = await copy(source) ? 'Copied' : 'Selected';
    setTimeout(() => label.replaceChildren('Copy'), 1500);
  };
  return h('button', { type: 'button', class: 'copy', 'aria-label': `Copy ${name}`, onclick }, icon('copy'), label);
}
