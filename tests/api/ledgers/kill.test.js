// Clients race for one grant after another while servers and the database are killed. Afterwards each
// grant must be spent exactly, and each acknowledged roll be there once, with its counters.
import assert from 'node:assert/strict';
import { testUnderFaults } from '../../support/faults.js';
import { startPostgres } from '../../support/postgres.js';
import { expect, times } from '../stag/support.js';
import { dataWith, ledgerOn, newLedger, packIn, verify } from './support.js';

const LEDGERS = 4;
const GRANTED = 12;
const data = dataWith();

async function play(trial, ids, client) {
  const id = ids[client % LEDGERS];
  const send = (action, ...words) => trial.persist((server) => ledgerOn(server, id)[action](...words));
  for (let round = 1; !trial.isOver; round++) {
    // All the clients of a ledger ask for each grant and reveal under one key.
    const selectors = round % 2 ? { monster: 'Ogre' } : { banner: 'nova' };
    assert.equal(expect(201, await send('grant', { ...selectors, count: GRANTED }, `grant ${round}`)).grant, round);
    for (let attempt = 0; ; attempt++) {
      const reply = await send('roll', { grant: round, count: 2 }, `${client} ${round} ${attempt}`);
      if (reply.status === 409) break;
      trial.acknowledged.push(...expect(200, reply).rolls.map((roll) => ({ id, roll })));
    }
    expect(200, await send('reveal', { client_seed: `seed ${round}` }, `reveal ${round}`));
  }
}

async function check(server, ids, acknowledged) {
  for (const id of ids) {
    const ledger = ledgerOn(server, id);
    const [state, rolls] = [await ledger.read(), await ledger.rolls()];
    assert.deepEqual(rolls, acknowledged.filter((one) => one.id === id).map(({ roll }) => roll).sort((a, b) => a.number - b.number));
    assert.deepEqual([rolls.length, state.grants], [GRANTED * state.secrets.length, []]);
    for (const { number, grant } of rolls) assert.equal(grant, 1 + Math.floor(number / GRANTED));
    assert.match(verify([state, { rolls }], packIn(data)).stdout, new RegExp(`^${rolls.length} rolls verified$`, 'm'));
  }
}

const prepare = (server) => times(LEDGERS, async () => (await newLedger(server)).id);

testUnderFaults({ what: 'rolls', words: ['--data', data], prepare, play, check }, await startPostgres());
