// The error responses that operations share.

/** Each row: status, name, title, description, and an example's code and detail. */
const ERRORS = [
  [400, 'BadRequest', 'Bad Request', 'A bad or unknown parameter, or a malformed body.',
    'unknown_parameter', 'unknown parameter "sede"; did you mean "seed"?'],
  [401, 'Unauthorized', 'Unauthorized', 'The API key is missing or wrong.',
    'unauthorized', 'that is not the server\'s API key'],
  [404, 'NotFound', 'Not Found', 'An unknown pack, monster, game or other name.',
    'not_found', 'there is no loot pack "clasic" (use classic or default); did you mean "classic"?'],
  [413, 'TooLarge', 'Content Too Large', 'The body, or a file in it, is over its limit.',
    'too_large', 'the body may be at most 8 MiB (8388608 bytes)'],
  [422, 'Impossible', 'Unprocessable Content', 'Well-formed, but it cannot be done.',
    'limit_exceeded', 'one request may take at most 1 GiB of memory; ask for less'],
  [429, 'RateLimited', 'Too Many Requests', 'Over the server\'s rate limit.',
    'rate_limited', 'each client may send 50 requests a second'],
  [503, 'Unavailable', 'Service Unavailable', 'The server is overloaded, or its store is down.',
    'busy', 'the queue of 256 slow requests is full; try again shortly'],
];

/** For `components.responses`. */
export const errorResponses = Object.fromEntries(
  ERRORS.map(([status, name, title, description, code, detail]) => [name, {
    description,
    ...(status === 429 || status === 503
      ? { headers: { 'Retry-After': { $ref: '#/components/headers/Retry-After' } } } : {}),
    content: {
      'application/problem+json': {
        schema: { $ref: '#/components/schemas/Problem' },
        example: { status, title, code, detail },
      },
    },
  }]));

/** The errors that one method of a route can give, as entries of its `responses`. */
export function errorsOf(route, method) {
  const takesInput = route.params.length > 0 || route.path.includes('{');
  const applies = {
    401: route.needs_key || route.private || route.path.startsWith('/stag/'),
    404: takesInput,
    413: method === 'post' || method === 'put',
    422: takesInput,
    429: route.path !== '/health',
  };
  return Object.fromEntries(ERRORS
    .filter(([status]) => applies[status] ?? true)
    .map(([status, name]) => [status, { $ref: `#/components/responses/${name}` }]));
}
