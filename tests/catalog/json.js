// Compares JSON as a client sees it: a later release may add members, and change nothing else.
//
// The objects of a document fall into groups: those at one path, such as `$.rooms[]`, and of one
// `kind` if they have it, such as `$.entities[](trap)`. A member is new if no object of its group
// had it. One that some had and others lacked, as doors do a `lock`, must stay just where it was.
import { createHash } from 'node:crypto';

/** @typedef {Map<string, Set<string>>} Members The names that the objects of each group have. */

/** @param {string | Buffer} bytes */
export const digest = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 32);

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const word = encodeURIComponent;
const groupOf = (path, { kind }) => (typeof kind === 'string' ? `${path}(${word(kind)})` : path);

/** @returns {Map<string, object[]>} */
function objectsByGroup(value, path = '$', groups = new Map()) {
  if (Array.isArray(value)) {
    for (const item of value) if (typeof item === 'object') objectsByGroup(item, `${path}[]`, groups);
  } else if (isObject(value)) {
    const group = groupOf(path, value);
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group).push(value);
    for (const [name, member] of Object.entries(value)) {
      if (typeof member === 'object') objectsByGroup(member, `${path}.${word(name)}`, groups);
    }
  }
  return groups;
}

/** @returns {Members} */
const membersOf = (value) => new Map([...objectsByGroup(value)]
  .map(([group, objects]) => [group, new Set(objects.flatMap(Object.keys))]));

/**
 * A copy with only these members, in their order.
 * @param {Members} members
 */
function project(value, members, path = '$') {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => project(item, members, `${path}[]`));
  // The second look-up is for objects whose `kind` is itself the new member.
  const names = members.get(groupOf(path, value)) ?? members.get(path) ?? ['kind'];
  const copy = {};
  for (const name of names) {
    if (!Object.hasOwn(value, name)) continue;
    copy[name] = typeof value[name] === 'object' ? project(value[name], members, `${path}.${word(name)}`) : value[name];
  }
  return copy;
}

/**
 * Says where two texts part, or gives undefined if they are the same.
 * @param {string} was
 * @param {string} is
 */
export function textDifference(was, is) {
  if (was === is) return undefined;
  let at = 0;
  while (was[at] === is[at]) at++;
  const lines = was.slice(0, at).split('\n');
  const near = (text) => JSON.stringify(text.slice(Math.max(0, at - 60), at + 60));
  return `line ${lines.length}, column ${lines.at(-1).length + 1}: was ${near(was)}, is ${near(is)}`;
}

function firstDifference(was, is, place) {
  if (was === is) return undefined;
  if (is === undefined) return `${place} is gone`;
  if (was === undefined) return `${place} was absent here, though others of its kind had it`;
  if (typeof was === 'string' && typeof is === 'string') return `${place}: ${textDifference(was, is)}`;
  const areArrays = Array.isArray(was) && Array.isArray(is);
  if (areArrays && was.length !== is.length) return `${place} had ${was.length} elements, and has ${is.length}`;
  if (!areArrays && !(isObject(was) && isObject(is))) {
    return `${place} was ${JSON.stringify(was).slice(0, 120)}, is ${JSON.stringify(is).slice(0, 120)}`;
  }
  // An object of another kind has lost its other members to the projection, so `kind` goes first.
  for (const key of areArrays ? was.keys() : new Set(['kind', ...Object.keys(was), ...Object.keys(is)])) {
    if (was[key] === is[key]) continue;
    const found = firstDifference(was[key], is[key], areArrays ? `${place}[${key}]` : `${place}.${key}`);
    if (found) return found;
  }
  return undefined;
}

/** Says where the document `is` first departs from `was`, or gives undefined if it only adds members. */
export const jsonDifference = (was, is) => firstDifference(was, project(is, membersOf(was)), '$');

// ---- Summaries, which stand for documents too long to keep

/** A value without the insides of its objects, which other groups cover. */
function outline(value) {
  if (Array.isArray(value)) return value.map(outline);
  return isObject(value) ? { kind: value.kind } : value;
}

const memberDigest = (objects, name) =>
  digest(JSON.stringify(objects.map((object) => (name in object ? [outline(object[name])] : [])))).slice(0, 4);

const headline = (projected) => `(JSON, SHA-256 ${digest(JSON.stringify(projected))})`;

/** Matches a summary at the end of a text. */
export const SUMMARY = /^\(JSON, SHA-256 \w+\)\n(?:\$.*\n)*$(?![^])/m;

/**
 * A digest of the whole document, which decides whether a later one matches. Then a line for each
 * group, with its members and a short digest of each, which serves to say where one does not.
 */
export function summarize(value) {
  const members = membersOf(value);
  const lines = [...objectsByGroup(value)].map(([group, objects]) =>
    [group, ...[...members.get(group)].map((name) => `${word(name)}:${memberDigest(objects, name)}`)].join(' '));
  return `${[headline(project(value, members)), ...lines].join('\n')}\n`;
}

/**
 * As jsonDifference(), with the summary of the earlier document.
 * @param {string} summary
 */
export function summaryDifference(summary, is) {
  const [head, ...lines] = summary.trimEnd().split('\n');
  const recorded = lines.map((line) => line.split(' ')).map(([group, ...members]) =>
    [group, new Map(members.map((member) => member.split(':')).map(([name, hash]) => [decodeURIComponent(name), hash]))]);
  const projected = project(is, new Map(recorded.map(([group, hashes]) => [group, new Set(hashes.keys())])));
  if (headline(projected) === head) return undefined;

  const groups = objectsByGroup(projected);
  const faults = recorded.flatMap(([group, hashes]) => {
    const objects = groups.get(group);
    if (!objects) return [`${group} is gone`];
    return [...hashes].filter(([name, hash]) => memberDigest(objects, name) !== hash)
      .map(([name]) => `${group}.${name} ${objects.some((object) => name in object) ? 'changed' : 'is gone'}`);
  });
  const more = faults.length > 8 ? `, and ${faults.length - 8} more` : '';
  return faults.slice(0, 8).join(', ') + more || '$ changed';
}
