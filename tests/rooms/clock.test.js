// Turns that run out on the server's own clock. It takes a minute, so it has a file, and a process, of its own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, playOne, seat } from './caller.js';
import { startRooms } from './server.js';

test('two turns that ran out are reported, and do not hand the next game to a computer', async (context) => {
  const server = await startRooms();
  context.after(() => server.close());
  const callers = await seat(server, await server.create('rami'), ['Léa', 'Hugo']);
  const [lea, hugo] = callers;
  await lea.ask({ type: 'rules', rules: { rami: 'clock=30', timed: true } }, ({ room }) => room.rules.rami);
  // These keep the callers from tiring of the wait.
  const pings = setInterval(() => callers.forEach((caller) => caller.send({ type: 'ping' })), 5000);
  context.after(() => clearInterval(pings));
  await deal(callers);
  await lea.until(({ view }) => view.turn === 1);
  await hugo.until(({ view }) => view.turn === 1);
  while (hugo.state.view.turn < 2) await playOne(callers);
  const { room } = await lea.until(({ view }) => view.turn === 3);
  assert.deepEqual([room.players[0].presence, room.missed?.timed_out], ['stand_in', 2]);

  await lea.ask({ type: 'stop' }, (frame) => frame.room?.under_way === false);
  await lea.ask({ type: 'rules', rules: { timed: false } }, (frame) => frame.room?.rules.timed === false);
  await deal(callers);
  assert.deepEqual([lea.state.room.players[0].presence, lea.state.room.absent], ['here', false]);
});
