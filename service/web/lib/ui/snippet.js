// The curl and fetch lines that make the same call as a view.
import { bodyOf, methodOf, urlOf, usesKey } from '../api/client.js';
import { h } from '../dom.js';
import { copyButton } from './clipboard.js';
/** @import { Call } from '../api/client.js' */

/** @param {string} text */
const shellWord = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/**
 * The key itself is never shown: the lines read it from a variable.
 * @param {Call} call
 */
function curlLine(call) {
  const body = bodyOf(call);
  const words = ['curl'];
  if (methodOf(call) !== (body === undefined ? 'GET' : 'POST')) words.push('-X', methodOf(call));
  words.push(shellWord(urlOf(call)));
  if (usesKey(call)) words.push('-H', '"Authorization: Bearer $DELVEKIT_API_KEY"');
  if (body !== undefined) words.push('-d', shellWord(body));
  return words.join(' ');
}

/**
 * @param {Call} call
 * @param {string} reader
 */
function fetchLine(call, reader) {
  const options = [
    methodOf(call) !== 'GET' && `method: "${methodOf(call)}"`,
    usesKey(call) && 'headers: { Authorization: `Bearer ${apiKey}` }',
    call.body !== undefined && `body: JSON.stringify(${JSON.stringify(call.body)})`,
    call.json !== undefined && `body: ${JSON.stringify(call.json)}`,
  ].filter(Boolean);
  const rest = options.length ? `, { ${options.join(', ')} }` : '';
  return `await fetch(${JSON.stringify(urlOf(call))}${rest}).then((r) => r.${reader}())`;
}

export class Snippet {
  #curl = h('code');
  #fetch = h('code');
  element = h('section', { class: 'snippet', 'aria-label': 'The same call from your own code' },
    Object.entries({ curl: this.#curl, fetch: this.#fetch }).map(([name, code]) =>
      h('div', { 'data-line': name },
        h('span', { class: 'label' }, name), h('pre', { tabindex: 0 }, code), copyButton(code, `the ${name} line`))));

  /**
   * @param {Call} call
   * @param {'json' | 'text' | 'blob'} [reader] How its reply is read.
   */
  show(call, reader = 'json') {
    this.#curl.textContent = curlLine(call);
    this.#fetch.textContent = fetchLine(call, reader);
  }
}
