// How often a table wakes the server while it waits for a turn, over simulated days.
import { must, openTable, playTurn, subscribe } from '../../../rooms/family.js';
import { startPushService } from '../../../rooms/push-service.js';
import { startRooms } from '../../../rooms/server.js';
import { DAY } from '../../../rooms/simulation.js';

const DAYS = 60;
const CASES = {
  'with no subscription': null,
  'with subscriptions': 201,
  'with a push service that always answers 500': 500,
};

/** The alarms of each day. @param {number | null} status The push service's answer. */
async function alarmsByDay(status) {
  const service = await startPushService();
  const server = await startRooms({ settings: { PUSH_ORIGINS: service.origin }, simulatesTime: true });
  const { callers } = await openTable(server, ['Léa', 'Hugo']);
  for (const caller of status ? callers : [])
    (await subscribe(caller, { server, service })).answers = Array(DAYS).fill({ status });
  await callers[1].hangUp();
  await must(callers[0], { type: 'start' });
  await playTurn(callers[0]);
  await callers[0].hangUp();
  const counts = [];
  while (counts.length < DAYS) {
    const before = await server.alarms();
    await server.skip(DAY);
    counts.push((await server.alarms()) - before);
  }
  await server.close();
  service.close();
  return counts;
}

export async function countAlarms() {
  console.log(`Alarms of a table that waits ${DAYS} simulated days for a turn`);
  for (const [name, status] of Object.entries(CASES)) {
    const counts = await alarmsByDay(status);
    console.log(
      `  ${name}: ${counts.reduce((sum, count) => sum + count)}, at most ${Math.max(...counts)} in a day`,
    );
  }
}
