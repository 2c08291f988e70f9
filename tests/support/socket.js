// A bare TCP client, for what an HTTP client will not send.
import { once } from 'node:events';
import net from 'node:net';

/** Connects and sends `first`. `heard()` is all that has come; `ended` resolves to it at the end. */
export async function connect(port, first = '') {
  const socket = net.connect(port, '127.0.0.1');
  let heard = '';
  socket.setEncoding('latin1').on('data', (text) => { heard += text; }).on('error', () => {});
  const closed = new Promise((resolve) => { socket.on('close', () => resolve(heard)); });
  await once(socket, 'connect');
  socket.write(first);
  return Object.assign(socket, { heard: () => heard, ended: closed });
}

export const httpGet = (target, headers = '') => `GET ${target} HTTP/1.1\r\nHost: test\r\n${headers}\r\n`;
