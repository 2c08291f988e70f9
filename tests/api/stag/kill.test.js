// Clients play on while servers and the database are killed, and retry with their keys. Afterwards
// every acknowledged move must be there exactly once, at the turn that its reply gave.
import assert from 'node:assert/strict';
import { testUnderFaults } from '../../support/faults.js';
import { startPostgres } from '../../support/postgres.js';
import { create, events, expect, range, send, snapshot, times, turnsOf } from './support.js';

const GAMES = 4;

async function assertEveryMoveOnce(server, game, acknowledged) {
  const moves = acknowledged.filter((move) => move.game === game).sort((a, b) => a.turn - b.turn);
  const essence = ({ turn, player, command }) => ({ turn, player, command });
  assert.deepEqual((await events(server, game)).map(essence), moves.map(essence));
  assert.deepEqual(turnsOf(moves), range(moves.length, 1));
  const state = await snapshot(server, game);
  assert.equal(state.turn, moves.length);
  for (const { name, health } of state.players) {
    assert.equal(health, 3 - moves.filter((move) => move.player === name).length % 3, name);
  }
}

testUnderFaults({
  what: 'moves',
  prepare: (server) => times(GAMES, () => create(server)),
  async play(trial, games, client) {
    const [game, player] = [games[client % GAMES], `p${client}`];
    for (let count = 0; !trial.isOver; count++) {
      const command = `poke hornet ${player} m${count}`;
      const reply = await trial.persist((server) => send(server, game, player, command, command));
      trial.acknowledged.push({ game, player, command, turn: expect(200, reply).turn });
    }
  },
  async check(server, games, acknowledged) {
    for (const game of games) await assertEveryMoveOnce(server, game, acknowledged);
  },
}, await startPostgres());
