// The Reference view, drawn from /openapi.json.
import { urlOf } from '../../lib/api/client.js';
import { h } from '../../lib/dom.js';
import { linkTo } from '../../lib/state.js';
import { heading } from '../../lib/ui/layout.js';
import { memberRow, members, prose } from './schema.js';
import { prettyJson, tryIt } from './try-it.js';
/** @import { Catalog } from '../../lib/api/catalog.js' */
/** @import { Description, Media, Message } from '../../lib/api/types.js' */
/** @import { Context } from '../../lib/view.js' */

export const title = 'Reference';
export const section = 'reference';
export const defaults = { path: '/loot', method: '', argument: '', argument2: '', query: '', body: '' };

/**
 * @param {Description} description
 * @param {string} current
 */
function index({ tags, paths }, current) {
  const nav = h('nav', { class: 'index panel', 'aria-label': 'Routes' }, tags.map(({ name }) => h('div', {},
    h('h2', { class: 'label' }, name),
    Object.keys(paths).filter((path) => Object.values(paths[path])[0].tags.includes(name)).map((path) =>
      h('a', { href: linkTo('reference', { path }), 'aria-current': path === current && 'page' }, path)))));
  // On a phone the index is a strip that scrolls sideways.
  queueMicrotask(() => nav.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' }));
  return nav;
}

/**
 * @param {Catalog} catalog
 * @param {[string, Media]} content
 */
function media(catalog, [type, { schema = {}, example, examples = {} }]) {
  const shown = example ?? Object.values(examples)[0]?.value;
  return h('div', { class: 'media' },
    h('p', { class: 'type' }, type),
    prose(schema.description),
    members(catalog, schema, true),
    shown !== undefined && h('details', {}, h('summary', {}, 'Example'),
      h('pre', { tabindex: 0 }, typeof shown === 'string' ? shown : prettyJson(shown))));
}

/**
 * Errors all have one shape, so only the first shows it.
 * @param {Catalog} catalog
 * @param {Record<string, Message>} responses
 */
function replies(catalog, responses) {
  const firstError = Object.keys(responses).find((status) => Number(status) >= 400);
  return h('dl', { class: 'replies' }, Object.entries(responses).map(([status, given]) => {
    const { description, content = {} } = catalog.resolve(given);
    const isError = Number(status) >= 400;
    return h('div', { class: 'member' },
      h('dt', {}, h('b', { class: isError ? 'bad' : 'good' }, status)),
      h('dd', {}, prose(description), (!isError || status === firstError) && Object.entries(content).map((each) => media(catalog, each))));
  }));
}

/**
 * @param {Context} context
 * @param {string} path
 */
function route(context, path) {
  const { state, catalog } = context;
  const methods = Object.keys(catalog.description.paths[path]);
  const method = methods.find((name) => name === state.get('method')) ?? methods[0];
  const operation = catalog.description.paths[path][method];
  const parameters = operation.parameters.map((parameter) => catalog.resolve(parameter));
  return h('article', { class: 'route panel' },
    h('div', { class: 'row' },
      h('nav', { class: 'segments', 'aria-label': 'Methods' }, methods.map((name) =>
        h('a', { href: linkTo('reference', { path, method: name }), 'aria-current': name === method && 'page' }, name.toUpperCase()))),
      h('h2', { class: 'mono' }, path)),
    h('p', { class: 'summary' }, operation.summary),
    prose(operation.description),
    tryIt(context, path, method),
    operation.requestBody && [h('h3', {}, 'Body'), ...Object.entries(operation.requestBody.content ?? {}).map((each) => media(catalog, each))],
    parameters.length > 0 && [h('h3', {}, 'Parameters'), h('dl', {}, parameters.map((parameter) =>
      memberRow(catalog, { ...parameter, note: parameter.in === 'query' ? parameter.required && 'required' : `in the ${parameter.in}` })))],
    h('h3', {}, 'Replies'),
    replies(catalog, operation.responses));
}

/** @param {Context} context */
export function mount(context) {
  const { description } = context.catalog;
  const asked = context.state.get('path');
  const path = Object.hasOwn(description.paths, asked) ? asked : defaults.path;
  return h('div', { class: 'page' },
    heading('Reference', `Every route of release ${description.info.version}, as this server describes it.`,
      h('a', { class: 'button', href: urlOf({ path: '/openapi.json' }) }, 'openapi.json')),
    h('div', { class: 'reference' }, index(description, path), route(context, path)));
}
