// Makes a request, and keeps of the reply what a later release must give too.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { digest, jsonDifference, textDifference } from './json.js';

/**
 * @typedef {object} Result
 * @property {string} [refusal] The status and `code` of an error, whose wording is free to change.
 * @property {string} [type] The media type.
 * @property {Buffer} [bytes] The body, with a description of its pixels in place of each PNG.
 * @property {unknown} [json] The same, parsed.
 * @property {string} [transcript] What a played game said. Its `json` has every reply.
 */

const BODIES = new URL('bodies/', import.meta.url);

// A PNG's pixels are frozen, but its compressed bytes may change.
function pixelsOf(png) {
  const { width, height, data } = PNG.sync.read(png);
  return `${width} x ${height} pixels, SHA-256 ${digest(data)}`;
}

// Tiled keeps an object's properties in an array, but programs find them by name. So one that was
// added after the first release is compared as a member of its object, which may be new.
const LATER_PROPERTIES = ['godot_node_type'];

// A Tiled map holds a monster's items as JSON text, and they may gain members as any item may.
function unpackProperties(map) {
  for (const object of map.layers.flatMap((layer) => layer.objects ?? []).filter(({ properties }) => properties)) {
    for (const property of object.properties) {
      if (property.name === 'items') property.value = JSON.parse(property.value);
      if (LATER_PROPERTIES.includes(property.name)) object[property.name] = property.value;
    }
    object.properties = object.properties.filter(({ name }) => !LATER_PROPERTIES.includes(name));
  }
}

/** @returns {Result} */
export function resultOf(reply) {
  const { status, type } = reply;
  if (status >= 400) return { refusal: `${status} ${reply.json.code}` };
  if (type === 'image/png') return { type, bytes: Buffer.from(`(${pixelsOf(reply.bytes)})`) };
  const bytes = Buffer.from(reply.bytes.toString('latin1')
    .replace(/iVBORw0KGgo[\w+/=]+/g, (embedded) => pixelsOf(Buffer.from(embedded, 'base64'))), 'latin1');
  if (type !== 'application/json') return { type, bytes };
  const json = JSON.parse(bytes.toString());
  if (json.type !== 'map') return { type, bytes, json };
  unpackProperties(json);
  return { type, bytes: Buffer.from(JSON.stringify(json)), json };
}

/** `<NAME` is that file in bodies/. In JSON, so is the string `"<NAME"`, as text. */
function bodyOf(text) {
  const read = (name) => readFileSync(new URL(name, BODIES));
  if (text.startsWith('<')) return read(text.slice(1));
  return text.replace(/"<([\w.-]+)"/g, (_, name) => JSON.stringify(read(name).toString()));
}

/**
 * Plays steps in a game: `PLAYER: COMMAND`; `/commands PLAYER`; `/solve JSON`; `/graph`; `/natural`,
 * which asks for the natural reading from then on; or `/fork`, which goes on in a game made from a
 * snapshot. The result ends with the events and a snapshot.
 * @param {string} game Its id.
 * @param {string[]} steps
 * @returns {Promise<Result>}
 */
export async function playOn(server, game, steps) {
  const json = { moves: [], solutions: [] };
  const snapshot = async () => (await server.get(`/stag/games/${game}`)).json;
  const reading = {};
  const send = (line, query) => server.request('POST', '/stag/command', { query: { game, ...reading, ...query }, body: line });

  async function move(line) {
    const reply = await send(line);
    if (reply.status !== 200) return `[${resultOf(reply).refusal}]`;
    const { text, ...rest } = reply.json;
    // Each game has a random id.
    json.moves.push({ ...rest, game: rest.game === game });
    return rest.ok ? text : `[${rest.reason}] ${text}`;
  }

  const others = {
    graph: async () => (await server.get(`/stag/games/${game}/graph`)).text.trimEnd(),
    commands: async (player) => (await send(`${player}: look`, { include: 'commands' })).json.commands.join('; '),
    natural() {
      reading.strict = false;
      return 'Reading naturally.';
    },
    async fork() {
      ({ game } = (await server.post('/stag/games', { snapshot: await snapshot() })).json);
      return 'Forked.';
    },
    async solve(options) {
      const reply = await server.post('/stag/solve', { game, ...JSON.parse(options) });
      if (reply.status !== 200) return `[${resultOf(reply).refusal}]`;
      json.solutions.push(reply.json);
      return `[solvable: ${reply.json.solvable}] ${reply.json.commands?.join('; ') ?? ''}`.trimEnd();
    },
  };

  function take(step) {
    const [, name, rest] = step.match(/^\/(\w+) ?(.*)/) ?? [];
    return name ? others[name](rest) : move(step);
  }

  let transcript = '';
  for (const step of steps) transcript += `> ${step}\n${await take(step)}\n`;
  json.history = (await server.get(`/stag/games/${game}/events`)).json;
  json.snapshot = await snapshot();
  return { transcript, json };
}

// Release 0.1.0 told the roll of a class as a slaying, and its text hid the pity counter. Those
// corrections are undone before comparing: the drops, and all else, must be as they were.
const RELEASED_WORDING = {
  'text/plain': [[/(?<==\n)Misses: \d+\n/, ''], [/^Rolling (.*)\.\.\.\n\1 gave:$/gm, 'Fighting $1...\nYou have slain $1!\n$1 dropped:']],
  'image/svg+xml': [[/(?<=<title>The drops of \d+ |>and \d+ more )roll/g, 'kill']],
  'text/html': [[/(?<=Items a |the next |<\/b> of |one in a |\. A |over many )roll/g, 'kill'], [/Rolls(?= for 90%)/g, 'Kills']],
};

function withReleasedWording(request, result) {
  const changes = RELEASED_WORDING[result.type];
  if (!request.includes('/loot') || !changes) return result;
  const text = changes.reduce((so, [now, then]) => so.replace(now, then), result.bytes.toString());
  return { ...result, bytes: Buffer.from(text) };
}

/**
 * Makes a request: `TARGET`, `POST TARGET BODY`, or `PLAY BODY`, which starts a game with that body
 * and plays the steps.
 * @param {{request: string, steps?: string[]}} entry
 * @returns {Promise<Result>}
 */
export async function perform(server, { request, steps = [] }) {
  const post = request.match(/^POST (\S+) (.*)/s);
  if (post) return withReleasedWording(request, resultOf(await server.post(post[1], bodyOf(post[2]))));
  if (!request.startsWith('PLAY ')) return withReleasedWording(request, resultOf(await server.get(request)));
  const started = await server.post('/stag/games', bodyOf(request.slice('PLAY '.length)));
  return started.status === 201 ? playOn(server, started.json.game, steps) : resultOf(started);
}

/**
 * Says where the result `is` departs from `was`, or gives undefined if it only adds JSON members.
 * @param {Result} was
 * @param {Result} is
 */
export function difference(was, is) {
  const [before, after] = [was, is].map(({ refusal, type }) => refusal ?? type ?? 'a game');
  if (before !== after) return `was ${before}, is ${after}`;
  if (was.refusal) return undefined;
  if (was.json === undefined) return textDifference(was.bytes.toString('latin1'), is.bytes.toString('latin1'));
  return textDifference(was.transcript ?? '', is.transcript ?? '') ?? jsonDifference(was.json, is.json);
}
