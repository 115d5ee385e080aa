// A family table is kept for 400 days after its last visit, and then nothing of it is.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { must, openTable, startWithPush, subscribe, summaryOf } from './family.js';
import { SILENCE } from './push-service.js';
import { DAY, MINUTE } from './simulation.js';

const roomFiles = ({ data }) =>
  readdirSync(join(data, 'rooms'))
    .filter((file) => !file.startsWith('metadata'))
    .map((file) => join(data, 'rooms', file));
const holds = (server, text) => roomFiles(server).some((file) => readFileSync(file).includes(text));

async function subscribedTable(context) {
  const { server, service } = await startWithPush(context);
  const { code, callers } = await openTable(server, ['Marguerite', 'Hugo']);
  const device = await subscribe(callers[0], { server, service });
  const isOnDisk = () => [callers[0].name, device.subscription.endpoint].map((text) => holds(server, text));
  assert.deepEqual(isOnDisk(), [true, true]);
  return { server, code, callers, device, isOnDisk };
}

test('a visit keeps a table for 400 more days, a summary does not, and its alarm then erases it', async (context) => {
  const { server, code, callers, isOnDisk } = await subscribedTable(context);
  await must(callers[0], { type: 'start' });
  for (const caller of callers) await caller.hangUp();
  await server.skip(399 * DAY);
  assert.equal((await callers[1].enter()).view.turn, 0);
  await callers[1].hangUp();
  await server.kill();
  await server.start();
  await server.skip(399 * DAY);
  assert.equal((await summaryOf(server, code, callers[0])).status, 'your_turn');
  assert.equal(await server.alarms(), 1, 'it slept all that time, but for the day first due');

  await server.skip(2 * DAY);
  assert.deepEqual([await server.alarms(), ...isOnDisk()], [2, false, false]);
  assert.equal((await summaryOf(server, code, callers[0])).http, 404);
});

test('tables that sleep keep no alarm of their own, and each is still erased on its day', async (context) => {
  const { server } = await startWithPush(context);
  for (const name of ['Marguerite', 'Apolline']) {
    const { callers } = await openTable(server, [name, 'Hugo']);
    for (const caller of callers) await caller.hangUp();
    await server.skip(10 * DAY);
  }
  assert.equal(await server.alarmsSet(), 1);
  await server.skip(381 * DAY);
  assert.deepEqual([holds(server, 'Marguerite'), holds(server, 'Apolline')], [false, true]);
  await server.skip(10 * DAY);
  assert.deepEqual([holds(server, 'Apolline'), await server.alarmsSet()], [false, 0]);
});

test('a table that its leader erases is not brought back by a push that was on its way', async (context) => {
  const { server, code, callers, device, isOnDisk } = await subscribedTable(context);
  device.answers.push(SILENCE);
  await must(callers[0], { type: 'start' });
  const skipped = server.skip(MINUTE / 2);
  const message = await device.next();
  callers[0].send({ type: 'erase' });
  for (const caller of callers) assert.equal((await caller.next(({ error }) => error)).error, 'no_such_room');
  message.answer(500);
  await skipped;
  await server.skip(7 * DAY);
  assert.deepEqual([device.received.length, ...isOnDisk()], [1, false, false]);
  assert.equal((await summaryOf(server, code, callers[0])).http, 404);
  await server.kill();
  await server.start();
  await server.tidied();
  assert.deepEqual(roomFiles(server), []);
});
