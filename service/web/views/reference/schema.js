// The prose and schemas of an OpenAPI document, as elements.
import { h } from '../../lib/dom.js';
/** @import { Catalog } from '../../lib/api/catalog.js' */
/** @import { Schema } from '../../lib/api/types.js' */

/**
 * Paragraphs and `code` are all the Markdown that the description uses.
 * @param {string} [text]
 */
export function prose(text = '') {
  return text.split(/\n\n+/).filter(Boolean).map((paragraph) =>
    h('p', {}, paragraph.split('`').map((part, i) => (i % 2 ? h('code', {}, part) : part))));
}

/** @param {Schema} schema */
const alternatives = (schema) => schema.oneOf ?? schema.anyOf;

/**
 * @param {Catalog} catalog
 * @param {Schema} given
 * @returns {string}
 */
function typeName(catalog, given) {
  const schema = catalog.resolve(given);
  const name = (/** @type {Schema} */ inner) => typeName(catalog, inner);
  if (schema.$ref && schema.properties) return schema.$ref.replace(/.*\//, '');
  if (schema.items) return `list of ${name(schema.items)}`;
  const values = schema.const === undefined ? schema.enum : [schema.const];
  return (values?.map((value) => JSON.stringify(value)) ?? alternatives(schema)?.map(name) ?? [schema.type ?? 'any'].flat()).join(' | ');
}

/** @param {Schema} schema */
function limits({ minimum, maximum, default: usual }) {
  const range = maximum === undefined ? `from ${minimum}` : `${minimum} to ${maximum}`;
  return [minimum !== undefined && range, usual !== undefined && `default ${JSON.stringify(usual)}`].filter(Boolean).join(', ');
}

/**
 * The object schemas that a value can be, or hold.
 * @param {Catalog} catalog
 * @param {Schema} given
 * @returns {Schema[]}
 */
function objectsIn(catalog, given) {
  const schema = catalog.resolve(given);
  if (schema.properties) return [schema];
  const inner = schema.items ?? schema.additionalProperties;
  return (alternatives(schema) ?? (typeof inner === 'object' ? [inner] : [])).flatMap((each) => objectsIn(catalog, each));
}

/**
 * One parameter or member.
 * @param {Catalog} catalog
 * @param {{name: string, schema: Schema, description?: string, note?: string | false}} member
 */
export function memberRow(catalog, { name, schema, description, note }) {
  const resolved = catalog.resolve(schema);
  return h('div', { class: 'member' },
    h('dt', {}, h('code', {}, name), note && h('em', {}, note)),
    h('dd', {},
      h('p', { class: 'type' }, typeName(catalog, schema), h('span', { class: 'muted' }, limits(resolved))),
      prose(description ?? resolved.description),
      members(catalog, schema, false)));
}

/**
 * The members of an object. Closed lists are drawn only once opened, so a schema may hold itself.
 * @param {Catalog} catalog
 * @param {Schema} schema
 * @param {boolean} open
 * @returns {HTMLElement[]}
 */
export function members(catalog, schema, open) {
  return objectsIn(catalog, schema).map((object, i) => {
    const details = h('details', { open: open && i === 0 }, h('summary', {}, 'Members', object.$ref && ` of ${typeName(catalog, object)}`));
    const draw = () => details.append(h('dl', {}, Object.entries(object.properties ?? {}).map(([name, member]) =>
      memberRow(catalog, { name, schema: member, note: object.required?.includes(name) && 'required' }))));
    if (details.open) draw();
    else details.addEventListener('toggle', draw, { once: true });
    return details;
  });
}
