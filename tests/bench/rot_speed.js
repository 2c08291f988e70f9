// rot_speed.js rogue|cave: maps a second from rot-js at 100 x 25, by CPU time, once it is warm.
import ROT from 'rot-js';

const [WIDTH, HEIGHT] = [100, 25];
const tiles = new Uint8Array(WIDTH * HEIGHT);
const keep = (x, y, value) => { tiles[y * WIDTH + x] = value; };

const generators = {
  rogue() {
    new ROT.Map.Rogue(WIDTH, HEIGHT, { cellWidth: 3, cellHeight: 2 }).create(keep);
  },
  cave() {
    const map = new ROT.Map.Cellular(WIDTH, HEIGHT);
    map.randomize(0.5);
    for (let step = 0; step < 2; step++) map.create();
    map.connect(keep, 1);
  },
};

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function rate(generate, seconds) {
  const began = cpuSeconds();
  let count = 0;
  do {
    for (let i = 0; i < 20; i++) {
      ROT.RNG.setSeed(++count);
      generate();
    }
  } while (cpuSeconds() - began < seconds);
  return count / (cpuSeconds() - began);
}

// Its Rogue logs each corridor that it fails to dig, which would slow it unfairly.
console.log = () => {};

const generate = generators[process.argv[2]];
rate(generate, 0.7);
process.stdout.write(`${rate(generate, 0.5)}\n`);
