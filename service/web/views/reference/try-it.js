// Sends one operation of the reference, and shows the reply as it came.
import { exchange } from '../../lib/api/client.js';
import { fill, form, h, loadImage } from '../../lib/dom.js';
import { counted } from '../../lib/format.js';
import { labelled } from '../../lib/ui/controls.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
/** @import { Call } from '../../lib/api/client.js' */
/** @import { Operation } from '../../lib/api/types.js' */
/** @import { State } from '../../lib/state.js' */
/** @import { Context } from '../../lib/view.js' */

const MAX_SHOWN = 20_000;

/**
 * Indented JSON, with each list of numbers kept on one line.
 * @param {unknown} value
 */
export const prettyJson = (value) =>
  JSON.stringify(value, null, 2).replace(/\[\n[\s\d.,-]+\]/g, (list) => JSON.stringify(JSON.parse(list)));

/** @param {Blob} blob */
async function preview(blob) {
  if (blob.type.startsWith('image/')) return loadImage(blob, 'The reply');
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
 * A field that starts with the setting, or else with an example.
 * @param {State} state
 * @param {string} name
 * @param {'input' | 'textarea'} tag
 * @param {string} example
 */
function editor(state, name, tag, example) {
  const control = h(tag, { class: 'mono', autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' });
  control.value = state.get(name) || example;
  control.addEventListener('input', () => state.set({ [name]: control.value }));
  return control;
}

/**
 * How the operation's usual reply is read.
 * @param {Operation} operation
 */
function readerOf({ responses }) {
  const [type = ''] = Object.keys(Object.values(responses)[0].content ?? {});
  if (type.endsWith('json')) return 'json';
  return type.startsWith('image/') ? 'blob' : 'text';
}

/** @param {Response} response */
async function report(response) {
  const blob = await response.blob();
  const status = h('b', { class: response.ok ? 'good' : 'bad' }, response.status);
  return [h('p', { role: 'status' }, status, ` ${blob.type} · ${counted(blob.size, 'byte')}`), blob.size > 0 && await preview(blob)];
}

/**
 * @param {Context} context
 * @param {string} path
 * @param {string} method
 */
export function tryIt({ state, catalog, signal: leaving }, path, method) {
  const { [method]: operation, post } = catalog.description.paths[path];
  const parameters = operation.parameters.map((parameter) => catalog.resolve(parameter));
  const inPath = parameters.find((parameter) => parameter.in === 'path');
  const content = operation.requestBody?.content?.['application/json'];
  const argument = editor(state, 'argument', 'input', inPath?.example ?? '');
  const query = editor(state, 'query', 'input', content ? '' : exampleQuery(operation, post));
  const body = editor(state, 'body', 'textarea', JSON.stringify(content?.example ?? {}));
  const progress = new Progress(leaving);
  const snippet = new Snippet();
  const result = h('div', { class: 'reply' });

  /** @returns {Call} Throws if the body is not JSON. */
  const call = () => ({
    method: method.toUpperCase(),
    path: path.replace(/\{\w+\}/, encodeURIComponent(argument.value)),
    query: Object.fromEntries(new URLSearchParams(query.value)),
    body: content && JSON.parse(body.value),
    sendsKey: '401' in operation.responses,
  });
  const send = () => progress.run('Waiting for the server', async (signal) => fill(result, await report(await exchange(call(), signal))));
  const showLines = () => {
    try {
      snippet.show(call(), readerOf(operation));
    } catch {
      // The body is half typed. Sending it says what is wrong.
    }
  };
  showLines();

  return form({ class: 'try stack', 'aria-label': 'Try it', oninput: showLines }, send,
    h('div', { class: 'row' },
      inPath && labelled(inPath.name, argument),
      content ? labelled('Body', body) : parameters.some((parameter) => parameter.in === 'query') && labelled('Query', query),
      h('button', { class: 'primary' }, 'Send')),
    progress.element, snippet.element, result);
}
