// Starts delvekit and the game: node start.js [PROGRAM] [PORT]
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { backEnd } from './back-end.js';

const [program = 'delvekit', port = '8000'] = process.argv.slice(2);
const key = randomUUID();
const delvekit = spawn(program, ['serve', '--port', '0', '--store', 'memory'],
  { env: { ...process.env, DELVEKIT_API_KEY: key }, stdio: ['ignore', 'inherit', 'pipe'] });
process.on('exit', () => delvekit.kill());
process.on('SIGTERM', () => process.exit());
delvekit.on('exit', (status) => process.exit(status ?? 1));

createInterface(delvekit.stderr).on('line', async (line) => {
  console.error(line);
  const [, address] = line.match(/listening on (\S+)/) ?? [];
  if (!address) return;
  const game = backEnd(address, key).listen(Number(port), '127.0.0.1');
  await once(game, 'listening');
  console.log(`Play at http://127.0.0.1:${Object(game.address()).port}/`);
});
