// Takes figures over several rounds, and prints each as a row of the table.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { BUILD, ROOT } from '../../support/program.js';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 9);
const ROWS = new RegExp(process.env.BENCH_ROWS ?? '');

const cores = readFileSync('/proc/self/status', 'utf8').match(/Cpus_allowed_list:\s*(\S+)/)[1].split(/[,-]/);
/** Command prefixes: what is measured runs on one core, and its load on another. */
export const ON_MEASURED_CORE = ['taskset', '-c', cores[0]];
export const ON_OTHER_CORE = ['taskset', '-c', cores.at(-1)];

/** Runs a command on the measured core, and gives the number that it prints. */
export function pinned(...words) {
  const [command, ...args] = [...ON_MEASURED_CORE, ...words.map(String)];
  const said = execFileSync(command, args, { cwd: ROOT, encoding: 'utf8' });
  if (!Number.isFinite(parseFloat(said))) throw new Error(`${words[0]} printed no number: ${said}`);
  return parseFloat(said);
}

export const program = (name, ...words) => pinned(path.join(BUILD, 'tests/bench', name), ...words);

const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
const shown = (value) => value.toLocaleString('en',
  { maximumSignificantDigits: 3, notation: value >= 1e6 ? 'compact' : 'standard' });

function printRow(name, { atLeast, atMost }, values, unit, basis) {
  const middle = median(values);
  const goal = atLeast !== undefined ? `≥ ${shown(atLeast)}` : atMost !== undefined ? `≤ ${shown(atMost)}` : '';
  const verdict = !goal ? '' : middle < atLeast || middle > atMost ? '**missed**' : 'met';
  const spread = values.length > 1 ? `${shown(Math.min(...values))} to ${shown(Math.max(...values))}` : '';
  console.log(`| ${name} | ${shown(middle)} ${unit} | ${spread} | ${basis} | ${goal} | ${verdict} |`);
}

export function printHeading() {
  console.log('| Measure | Median | Spread | From | Goal | |\n| --- | --- | --- | --- | --- | --- |');
}

/** A row for a benchmark that could not run. */
export function skipped(name, why) {
  console.log(`| ${name} | skipped: ${why} | | | | |`);
}

/** Prints a row for what went wrong, so that the other rows are still measured. */
export async function unlessItFails(name, measure) {
  try {
    await measure();
  } catch (error) {
    console.log(`| ${name} | **failed**: ${String(error.message).split('\n')[0]} | | | | |`);
    console.error(error);
    process.exitCode = 1;
  }
}

/** `goal` has `atLeast` or `atMost`, a `unit`, and `rounds` if the usual number will not do. */
export function figure(name, goal, measure) {
  return ROWS.test(name) && unlessItFails(name, async () => {
    const values = [];
    while (values.length < (goal.rounds ?? ROUNDS)) values.push(await measure());
    printRow(name, goal, values, goal.unit, '');
  });
}

/** `measureBoth(round)` gives our quantity and theirs. */
export function ratioOfPairs(name, goal, measureBoth) {
  return ROWS.test(name) && unlessItFails(name, async () => {
    const pairs = [];
    while (pairs.length < (goal.rounds ?? ROUNDS)) pairs.push(await measureBoth(pairs.length));
    const [a, b] = [0, 1].map((side) => shown(median(pairs.map((pair) => pair[side]))));
    printRow(name, goal, pairs.map(([x, y]) => x / y), '×', `${a} and ${b} ${goal.unit}`);
  });
}

/** The two take turns to go first, so that a drift in the machine's speed favours neither. */
export function ratio(name, goal, ours, theirs) {
  return ratioOfPairs(name, goal,
    async (round) => (round % 2 ? [await theirs(), await ours()].reverse() : [await ours(), await theirs()]));
}
