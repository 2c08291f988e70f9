// Sends one operation of the reference, and shows the reply as it came.
import { exchange } from './api.js';
import { bound, labelled, textField } from './controls.js';
import { fill, form, h, picture } from './dom.js';
import { Progress } from './progress.js';
import { Snippet } from './snippet.js';
import { counted } from './words.js';
/** @import { Call } from './api.js' */
/** @import { Context } from './main.js' */
/** @import { Operation } from './types.js' */

const MAX_SHOWN = 20_000;

/**
 * Indented JSON, with each list of numbers kept on one line.
 * @param {unknown} value
 */
export const prettyJson = (value) =>
  JSON.stringify(value, null, 2).replace(/\[\n[\s\d.,-]+\]/g, (list) => JSON.stringify(JSON.parse(list)));

/** @param {Blob} blob */
async function preview(blob) {
  if (blob.type.startsWith('image/')) return picture(blob, 'The reply');
  const text = blob.type.endsWith('json') ? prettyJson(JSON.parse(await blob.text())) : await blob.text();
  return h('pre', { tabindex: 0 }, text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}\n…` : text);
}

/**
 * A query to begin with: the example of the same route's POST, as far as a query can say it.
 * @param {Operation} operation
 * @param {Operation} [post]
 */
function exampleQuery({ parameters }, post) {
  const example = Object.entries(post?.requestBody?.content?.['application/json'].example ?? {});
  const fitting = example.filter(([name]) => parameters.some((parameter) => parameter.name === name));
  return String(new URLSearchParams(fitting.map(([name, value]) => [name, String(value)])));
}

/**
 * An empty field stands for the example that it shows.
 * @param {Context} context
 * @param {string} path
 * @param {string} method
 */
export function tryIt({ state, catalog, signal: leaving }, path, method) {
  const { [method]: operation, post } = catalog.description.paths[path];
  const argument = operation.parameters.map((parameter) => catalog.resolve(parameter)).find((parameter) => parameter.in === 'path');
  const content = operation.requestBody?.content?.['application/json'];
  const examples = { argument: argument?.example ?? '', query: content ? '' : exampleQuery(operation, post), body: JSON.stringify(content?.example ?? {}) };
  const value = (/** @type {keyof typeof examples} */ name) => state.get(name) || examples[name];
  const progress = new Progress(leaving);
  const snippet = new Snippet();
  const result = h('div', { class: 'reply' });

  /** @returns {Call} Throws if the body is not JSON. */
  const call = () => ({
    method: method.toUpperCase(),
    path: path.replace(/\{\w+\}/, encodeURIComponent(value('argument'))),
    query: Object.fromEntries(new URLSearchParams(value('query'))),
    body: content && JSON.parse(value('body')),
    keyed: '401' in operation.responses,
  });

  const send = () => progress.run('Waiting for the server', async (signal) => {
    const response = await exchange(call(), signal);
    const blob = await response.blob();
    fill(result, h('p', { role: 'status' }, h('b', { class: response.ok ? 'good' : 'bad' }, response.status), ` ${blob.type} · ${counted(blob.size, 'byte')}`),
      blob.size > 0 && await preview(blob));
  });

  const [firstType = ''] = Object.keys(Object.values(operation.responses)[0].content ?? {});
  state.watch(Object.keys(examples), () => {
    try {
      snippet.show(call(), firstType.endsWith('json') ? 'json' : firstType.startsWith('image/') ? 'blob' : 'text');
    } catch {
      // The body is half typed. Sending it says what is wrong.
    }
  });

  return form({ class: 'try stack', 'aria-label': 'Try it' }, send,
    h('div', { class: 'row' },
      argument && textField(state, 'argument', argument.name, { class: 'mono', placeholder: examples.argument }),
      content && labelled('Body', bound(state, 'body', h('textarea', { class: 'mono', rows: 2, spellcheck: 'false', placeholder: examples.body }))),
      !content && operation.parameters.some((parameter) => parameter.in === 'query')
        && textField(state, 'query', 'Query', { class: 'mono', placeholder: examples.query }),
      h('button', { class: 'primary' }, 'Send')),
    progress.element, snippet.element, result);
}
