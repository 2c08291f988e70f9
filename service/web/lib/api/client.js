// Calls the server that the page came from, under whatever path it is mounted.
import { sessionStore } from '../storage.js';
/** @import { FileProblem } from './types.js' */

/**
 * @typedef {object} Call
 * @property {string} path Such as `/loot`.
 * @property {string} [method] Left out, POST if there is a body and otherwise GET.
 * @property {Record<string, string | number>} [query]
 * @property {unknown} [body] Sent as JSON.
 * @property {string} [json] In place of `body`: JSON to send just as it is written.
 * @property {Record<string, string>} [headers]
 * @property {boolean} [withoutKey] Otherwise the API key goes with it, if there is one.
 */

const RETRIES = 8;

/**
 * Whether trying the same again may work.
 * @param {unknown} error
 */
export const isTemporary = (error) => !(error instanceof Problem) || error.status === 429 || error.status >= 500;

/** An error reply, with the server's `detail` as its message. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {{detail?: string, problems?: FileProblem[]}} document
   */
  constructor(status, { detail, problems = [] }) {
    super(detail ?? `the server answered with status ${status}`);
    this.status = status;
    this.problems = problems;
  }
}

export const apiKey = {
  get: () => sessionStore.get('key'),
  set: (/** @type {string} */ key) => sessionStore.set('key', key),
};

/** @param {Call} call */
export const bodyOf = (call) => call.json ?? /** @type {string | undefined} */ (JSON.stringify(call.body));

/** @param {Call} call */
export const methodOf = (call) => call.method ?? (bodyOf(call) === undefined ? 'GET' : 'POST');

/** @param {Call} call */
export const usesKey = (call) => !call.withoutKey && apiKey.get() !== '';

/** crypto.randomUUID() is missing on a plain-HTTP address. */
export const newIdempotencyKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** @param {Call} call */
export function urlOf({ path, query = {} }) {
  const url = new URL(`.${path}`, document.baseURI);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  return url.href;
}

/**
 * Resolves after that long, or rejects at the signal.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal?.throwIfAborted();
}

/**
 * One exchange, whatever its status.
 * @param {Call} call
 * @param {AbortSignal} [signal]
 */
export async function exchange(call, signal) {
  const headers = new Headers(call.headers);
  if (usesKey(call)) headers.set('Authorization', `Bearer ${apiKey.get()}`);
  if (bodyOf(call) !== undefined) headers.set('Content-Type', 'application/json');
  try {
    return await fetch(urlOf(call), { method: methodOf(call), headers, body: bodyOf(call), signal });
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error('the server cannot be reached; is it still running?', { cause });
  }
}

/**
 * A successful response, or else throws a Problem. It waits out a rate limit.
 * @param {Call} call
 * @param {AbortSignal} [signal]
 */
export async function send(call, signal) {
  for (let attempt = 0; ; attempt++) {
    const response = await exchange(call, signal);
    if (response.ok) return response;
    const problem = new Problem(response.status, await response.json().catch(() => ({})));
    if (response.status !== 429 || attempt === RETRIES) throw problem;
    await pause(1000 * (Number(response.headers.get('Retry-After')) || 1), signal);
  }
}

/**
 * @param {Call} call
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export const sendForJson = async (call, signal) => (await send(call, signal)).json();

/**
 * @param {Call} call
 * @param {AbortSignal} [signal]
 */
export const sendForBlob = async (call, signal) => (await send(call, signal)).blob();
