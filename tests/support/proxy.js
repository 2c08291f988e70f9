// A loopback proxy in front of a test's PostgreSQL cluster, to make it distant or unreliable.
import { once } from 'node:events';
import net from 'node:net';

/**
 * Holds back whatever the database sends by `delay` milliseconds. Gives `port`, `urlOf(database)`,
 * `close()`, and `roundTrips`: how often a client has spoken after hearing from the database.
 *
 * To break a connection once, set `cutAt` to text, which is then the last to get to the database; or
 * `cutAfter` to a number of bytes.
 */
export async function startProxy(postgres, delay = 0) {
  const proxy = { roundTrips: 0, cutAt: null, cutAfter: Infinity };
  const later = (action) => (delay ? setTimeout(action, delay) : action());
  const listener = net.createServer({ noDelay: true }, (client) => {
    const database = net.connect(postgres.socket);
    let isCut = false;
    let hasHeard = true;
    client.on('data', (bytes) => {
      proxy.roundTrips += hasHeard;
      hasHeard = false;
      isCut ||= Boolean(proxy.cutAt) && bytes.includes(proxy.cutAt);
      if (isCut) proxy.cutAt = null;
      if (bytes.length < proxy.cutAfter) {
        proxy.cutAfter -= bytes.length;
        database.write(bytes);
      } else {
        database.end(bytes.subarray(0, proxy.cutAfter));
        proxy.cutAfter = Infinity;
        client.pause();
      }
    });
    database.on('data', (bytes) => (isCut ? database.destroy() : later(() => {
      hasHeard = true;
      client.write(bytes);
    })));
    database.on('error', () => {}).on('close', () => later(() => client.destroy()));
    client.on('error', () => {}).on('close', () => database.destroy());
  }).listen(0, '127.0.0.1').unref();
  await once(listener, 'listening');
  const { port } = listener.address();
  return Object.assign(proxy, {
    port,
    urlOf: ({ name }) => `postgresql://games@127.0.0.1:${port}/${name}?sslmode=disable`,
    close: () => listener.close(),
  });
}
