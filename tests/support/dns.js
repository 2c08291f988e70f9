// A name server on loopback, in place of Docker's.
import dgram from 'node:dgram';
import { once } from 'node:events';

const HEADER_BYTES = 12;
const TYPE_A = 1;

/** Answers from `addresses`, a map of one-word names to IPv4 addresses that may change. Gives its port. */
export async function startDns(t, addresses) {
  const socket = dgram.createSocket('udp4', (query, from) => {
    const nameEnd = query.indexOf(0, HEADER_BYTES) + 1;
    const address = query.readUInt16BE(nameEnd) === TYPE_A && addresses[query.toString('latin1', HEADER_BYTES + 1, nameEnd - 1)];
    const header = [query[0], query[1], 0x81, 0x80, 0, 1, 0, address ? 1 : 0, 0, 0, 0, 0];
    // The question's name, A, IN, ten minutes, and four bytes.
    const answer = address ? [0xc0, HEADER_BYTES, 0, TYPE_A, 0, 1, 0, 0, 2, 88, 0, 4, ...address.split('.').map(Number)] : [];
    socket.send(Buffer.from([...header, ...query.subarray(HEADER_BYTES, nameEnd + 4), ...answer]), from.port, from.address);
  }).bind(0, '127.0.0.1');
  await once(socket, 'listening');
  t.after(() => socket.close());
  return socket.address().port;
}
