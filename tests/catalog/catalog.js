// The catalog of frozen results. README.md here describes its files.
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { SUMMARY, digest, jsonDifference, summarize, summaryDifference, textDifference } from './json.js';

const LONGEST_TEXT = 6000;
const FOLDER = fileURLToPath(new URL('./', import.meta.url));

/** Holds a data folder for each release, with packs in the formats that it brought. */
export const PACKS = path.join(FOLDER, 'packs');

/** The words that make `delvekit serve` load the packs of these releases; by default, of all. */
export const packWords = (releases = readdirSync(PACKS)) =>
  releases.flatMap((release) => ['--data', path.join(PACKS, release)]);

/** The same for a server that plays the catalog, whose games are read strictly until they say `/natural`. */
export const catalogWords = () => ['--strict', ...packWords()];

/**
 * A result as the catalog records it.
 * @param {import('./result.js').Result} result
 */
export function record({ refusal, type, bytes, json, transcript }) {
  if (refusal) return `(${refusal})\n`;
  if (transcript !== undefined) return transcript + summarize(json);
  if (bytes.length <= LONGEST_TEXT && type !== 'application/octet-stream') return bytes.toString().replace(/\n?$/, '\n');
  return json === undefined ? `(${type}, ${bytes.length} bytes, SHA-256 ${digest(bytes)})\n` : summarize(json);
}

/**
 * Says where a result departs from its record, or gives undefined if it only adds JSON members.
 * @param {string} recorded
 * @param {import('./result.js').Result} result
 */
export function departure(recorded, result) {
  if (result.json === undefined) return textDifference(recorded, record(result));
  const summary = recorded.match(SUMMARY);
  if (summary) {
    return textDifference(recorded.slice(0, summary.index), result.transcript ?? '')
      ?? summaryDifference(summary[0], result.json);
  }
  if (/^[{[]/.test(recorded)) return jsonDifference(JSON.parse(recorded), result.json);
  return textDifference(recorded, record(result));
}

/** Every file, as `{file, entries: [{request, steps, recorded}]}`. A new entry's `recorded` is empty. */
export function readCatalog() {
  return readdirSync(FOLDER).filter((name) => name.endsWith('.txt')).map((name) => {
    const file = path.join(FOLDER, name);
    const entries = readFileSync(file, 'utf8').split(/^### (?=\/|POST |PLAY )/m).slice(1).map((entry) => {
      const [, request, rest] = entry.match(/^(.*)\n?([^]*)$/);
      if (!request.startsWith('PLAY ')) return { request, recorded: rest };
      const steps = [...rest.matchAll(/^> (.*)/gm)].map(([, step]) => step);
      return { request, steps, recorded: /^[^>\n]/m.test(rest) ? rest : '' };
    });
    return { file, entries };
  });
}
