// Sends one operation of the reference, and shows the reply as it came.
import { exchange } from '../../lib/api/client.js';
import { fill, form, h, loadImage, reveal } from '../../lib/dom.js';
import { counted } from '../../lib/format.js';
import { sessionStore } from '../../lib/storage.js';
import { labelled } from '../../lib/ui/controls.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
/** @import { Call } from '../../lib/api/client.js' */
/** @import { Operation } from '../../lib/api/types.js' */
/** @import { State } from '../../lib/state.js' */
/** @import { Context } from '../../lib/view.js' */

const MAX_SHOWN = 20_000;
const BINARY_FORMATS = ['png', 'sheet', 'bin', 'tiled_zip'];
const JSON_FORMATS = ['json', 'tiled', 'uvtt', 'foundry', 'actions'];

/**
 * Indented JSON, with each list of numbers kept on one line.
 * @param {unknown} value
 */
export const prettyJson = (value) =>
  JSON.stringify(value, null, 2).replace(/\[\n[\s\d.,-]+\]/g, (list) => JSON.stringify(JSON.parse(list)));

/** @param {Blob} blob */
async function preview(blob) {
  if (blob.type.startsWith('image/')) return loadImage(blob, 'The reply');
  if (!/^text|json/.test(blob.type)) return false;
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
 * A field that starts with the setting, or else with what was last typed in it, or else with an example.
 * @param {State} state
 * @param {string} operation
 * @param {string} name
 * @param {string} example
 */
function editor(state, operation, name, example) {
  const control = h(name === 'body' ? 'textarea' : 'input', { class: 'mono', autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' });
  control.value = state.get(name) || sessionStore.getJson(`${operation} ${name}`, example);
  control.addEventListener('input', () => {
    state.set({ [name]: control.value });
    sessionStore.setJson(`${operation} ${name}`, control.value);
  });
  return control;
}

/**
 * How the reply is read: that of the format asked for, or else the operation's usual one.
 * @param {Operation} operation
 * @param {string | undefined} format
 */
function readerOf({ responses }, format) {
  if (format) return BINARY_FORMATS.includes(format) ? 'blob' : JSON_FORMATS.includes(format) ? 'json' : 'text';
  const [type = ''] = Object.keys(Object.values(responses)[0].content ?? {});
  if (type.endsWith('json')) return 'json';
  return type === 'image/png' ? 'blob' : 'text';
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
  const content = operation.requestBody?.content?.['application/json'];
  const field = editor.bind(null, state, `${method} ${path}`);
  const destroys = method === 'delete' || method === 'put';
  const segments = [...path.matchAll(/\{(\w+)\}/g)].map(([, name], i) => {
    const example = destroys ? '' : parameters.find((parameter) => parameter.name === name)?.example ?? '';
    return { name, input: Object.assign(field(i ? 'argument2' : 'argument', example), { required: true }) };
  });
  const query = field('query', content ? '' : exampleQuery(operation, post));
  const body = field('body', JSON.stringify(content?.example ?? {}));
  const result = h('div', { class: 'reply' });
  const progress = new Progress(leaving, result);
  const snippet = new Snippet();

  /** @returns {Call} The body goes as it is typed: parsing it would round a long number. */
  const call = () => ({
    method: method.toUpperCase(),
    path: segments.reduce((filled, { name, input }) => filled.replace(`{${name}}`, encodeURIComponent(input.value) || `{${name}}`), path),
    query: Object.fromEntries(new URLSearchParams(query.value)),
    json: content && body.value,
    withoutKey: !('401' in operation.responses),
  });
  const send = () => {
    if (destroys && !confirm(`${call().method} ${call().path} changes what this server stores, for everyone. Go on?`)) return;
    progress.run('Waiting for the server', async (signal) => {
      fill(result, await report(await exchange(call(), signal)));
      reveal(result.firstElementChild ?? result);
    });
  };
  const showLines = () => {
    const format = call().query?.format ?? call().json?.match(/"format"\s*:\s*"(\w+)"/)?.[1];
    snippet.show(call(), readerOf(operation, format === undefined ? format : String(format).toLowerCase()));
  };
  showLines();

  return form({ class: 'try stack', 'aria-label': 'Try it', oninput: showLines }, send,
    h('div', { class: 'row' },
      segments.map(({ name, input }) => labelled(name, input)),
      content ? labelled('Body', body) : parameters.some((parameter) => parameter.in === 'query') && labelled('Query', query),
      h('button', { class: 'primary' }, 'Send')),
    progress.element, result, snippet.element);
}
