// `delvekit verify`, on a history that is whole and on each way of tampering with it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serverFor } from '../../support/server.js';
import { expect } from '../stag/support.js';
import { dataWith, newLedger, packIn, rollSome, verify } from './support.js';

const data = dataWith();
const server = await serverFor(null, ['--data', data]);

// Rolls 0 to 39 are under the first secret, 40 to 49 are pulls under the third, and 50 to 54 wait.
const ledger = await newLedger(server, { pack: 'mine', client_seed: 'a } " \\' });
await rollSome(ledger, 40);
await ledger.reveal();
await ledger.reveal({ client_seed: 'second' });
await rollSome(ledger, 10, { banner: 'nova' });
await ledger.reveal();
await rollSome(ledger, 5);
const saved = { state: await ledger.read(), rolls: await ledger.rolls() };

const check = (replies) => verify(replies, packIn(data));

async function assertFound(tamper, message) {
  const { state, rolls } = structuredClone(saved);
  await tamper(rolls, state);
  const { status, stdout, stderr } = check([state, { rolls: rolls.slice(0, 20) }, { rolls: rolls.slice(20) }]);
  assert.deepEqual([status, stdout], [1, ''], String(message));
  assert.match(stderr, message);
}

/** A careful forger makes the kill fit the request. */
async function forge(roll, change) {
  Object.assign(roll.request, change);
  roll.seed = roll.request.seed;
  [roll.kill] = expect(200, await server.post('/loot', roll.request)).kills;
}

test('a whole history verifies, however it was saved', () => {
  const { state, rolls } = saved;
  const { status, stdout } = check([state, { rolls, more: false }]);
  assert.equal(status, 0);
  assert.deepEqual(stdout.split('\n'), [
    `rolls 0 to 39: commitment ${ledger.made.commitment}, client seed "a } \\" \\\\"`,
    `rolls 40 to 49: commitment ${state.secrets[2].commitment}, client seed "second"`,
    `rolls 50 to 54: commitment ${state.commitment}, client seed "second", not yet revealed`,
    '50 rolls verified; 5 more must wait for a reveal, with all but the seed checked', '']);
  const sorted = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value);
  const pretty = [{ rolls }, state].map((reply) => JSON.stringify(reply, sorted, 2)).join('\n').replaceAll('\n', '\r\n');
  for (const form of [[{ ...state, rolls }], [ledger.made, ...rolls.map((roll) => ({ rolls: [roll] })), state],
    `\ufeff${pretty}`, Buffer.from(`\ufeff${pretty}`, 'utf16le')]) assert.equal(check(form).stdout, stdout);
});

test('a history of a bundled pack needs no folder, and may be empty', async () => {
  const other = await newLedger(server, {});
  assert.equal(verify([await other.read()]).stdout, '0 rolls verified\n');
  const rolls = await rollSome(other, 100, {});
  await other.reveal();
  for (const packs of [[], ['default']]) assert.match(verify([await other.read(), { rolls }], ...packs).stdout, /^100 rolls verified$/m);
});

test('the first roll that was altered is named', async () => {
  await assertFound((rolls) => [7, 30].forEach((i) => rolls[i].kill.items.push({ name: 'Gem' })), /roll 7 was altered: its kill/);
  await assertFound((rolls) => delete rolls[52].kill.misses, /roll 52 was altered: its kill/);
  await assertFound((rolls) => forge(rolls[8], { seed: 'f'.repeat(64) }), /roll 8 was altered: its secret and client seed give/);
  await assertFound((rolls) => { rolls[8].request.seed = 'f'.repeat(64); }, /roll 8 was altered: its request/);
  await assertFound((rolls) => forge(rolls[9], { misses: rolls[9].request.misses + 1 }), /roll 9 was altered: its "misses" does not follow/);
  await assertFound((rolls) => forge(rolls[9], { misses: undefined }), /roll 9 was altered: its "misses"/);
  await assertFound((rolls) => forge(rolls[44], { counters: { five: 11 } }), /roll 44 was altered: its "counters"/);
  await assertFound((rolls) => forge(rolls[39], { exclude: undefined }), /roll 39 was altered: its "exclude"/);
  await assertFound((rolls) => forge(rolls[3], { first: 5 }), /roll 3 was altered: no ledger puts "first"/);
  await assertFound((rolls) => { rolls[5].client_seed = 'other'; }, /roll 5 was altered: its client_seed/);
  await assertFound((rolls) => { rolls[45].commitment = rolls[0].commitment; }, /roll 45 was altered: its commitment/);
  await assertFound((rolls) => { rolls[6].request.monster = 'Nobody'; }, /roll 6 was altered: .*Nobody/);
});

test('so is the first that was left out, reordered or repeated', async () => {
  for (const number of [0, 19, 33, 54]) await assertFound((rolls) => rolls.splice(number, 1), new RegExp(`roll ${number} was left out`));
  await assertFound((rolls) => rolls.splice(12, 1) && rolls.forEach((roll, i) => { roll.number = i; }), /roll 12 was altered/);
  for (const place of [12, 40]) await assertFound((rolls) => rolls.splice(place, 0, ...rolls.splice(11, 1)), /roll 11 was reordered/);
  await assertFound((rolls) => rolls.splice(5, 0, rolls[4]), /roll 4 is repeated/);
});

test('a false secret or total is found', async () => {
  await assertFound((_, state) => { state.secrets[1].secret = '0'.repeat(64); }, /secret 1 was altered/);
  await assertFound((_, state) => { state.owned = []; }, /"owned" is not what its 55 rolls add up to/);
  await assertFound((_, state) => { state.counters.stars.five++; }, /"counters" is not what/);
});

test('a file that is no history says why', () => {
  const { state, rolls } = saved;
  for (const [form, message] of [
    ['', /lacks the ledger's secrets/],
    [[{ rolls }], /lacks the ledger's secrets: add the reply of GET/],
    [[state], /roll 0 is on a page that was not saved: add the reply of GET/],
    [[{ rolls: rolls.slice(0, 20), more: true }, state], /roll 20 is on a page that was not saved.*rolls\?after=19$/m],
    [JSON.stringify(rolls), /one after another/],
    [`${JSON.stringify(state)}\n\n{"rolls":[`, /line 3.*bad JSON/],
    [[state, { status: 404 }], /no reply of a ledger/],
  ]) assert.match(check(form).stderr, message);
  assert.match(verify([state], 'absent').stderr, /absent/);
});
