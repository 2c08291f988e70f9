// The catalog of frozen results. Each *.txt here is a run of entries: a line "### TARGET", then what
// the server answers to it. A short text is there in full; anything else, as its size and a hash.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';

const LONGEST_TEXT = 6000;
const FOLDER = new URL('./', import.meta.url);

const digest = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 32);

// A PNG's pixels are frozen, but its compressed bytes are zlib's to choose.
function pixelsOf(png) {
  const { width, height, data } = PNG.sync.read(png);
  return `${width} x ${height} pixels, SHA-256 ${digest(data)}`;
}

/** A reply as the catalog records it. */
export function record(reply) {
  if (reply.status !== 200) throw new Error(reply.text);
  if (reply.type === 'image/png') return `(${pixelsOf(reply.bytes)})\n`;
  const text = reply.bytes.toString('latin1')
    .replace(/iVBORw0KGgo[\w+/=]+/g, (embedded) => pixelsOf(Buffer.from(embedded, 'base64')));
  if (text.length > LONGEST_TEXT || reply.type === 'application/octet-stream') {
    return `(${reply.type}, ${text.length} bytes, SHA-256 ${digest(Buffer.from(text, 'latin1'))})\n`;
  }
  return Buffer.from(text, 'latin1').toString().replace(/\n?$/, '\n');
}

/** Every file, as `{path, entries: [{target, recorded}]}`. */
export function readCatalog() {
  return readdirSync(FOLDER).filter((name) => name.endsWith('.txt')).map((name) => {
    const path = fileURLToPath(new URL(name, FOLDER));
    const entries = readFileSync(path, 'utf8').split(/^### (?=\/)/m).slice(1).map((entry) => {
      const [, target, recorded] = entry.match(/^(.*)\n?([^]*)$/);
      return { target, recorded };
    });
    return { path, entries };
  });
}
