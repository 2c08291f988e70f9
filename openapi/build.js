// Rewrites openapi.json. Run through `make openapi`.
import { readFileSync, writeFileSync, existsSync } from 'node:fs';
import { describe } from './describe.js';

const target = new URL('openapi.json', import.meta.url);
const text = describe(process.argv[2] ?? 'build/delvekit');
if (!existsSync(target) || readFileSync(target, 'utf8') !== text) writeFileSync(target, text);
