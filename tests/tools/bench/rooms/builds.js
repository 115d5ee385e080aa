// The servers that a benchmark compares: this checkout's, and an earlier commit's.
import { appendFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from '../../../../cmake/scripts/project.js';

// The earlier commit has no site built, and needs none.
process.env.SITE = join(root, 'dist');

// workerd drops an alarm that is set for the millisecond of the one that is ringing. On a fast machine that
// stops d31dc8c's computers for good, and a stopped room would cost it nothing.
const LATER_ALARMS = `
const promptAlarm = Room.prototype.alarm;
Room.prototype.alarm = function () { return scheduler.wait(1).then(() => promptAlarm.call(this)); };`;

/** @param {string} checkout */
async function startIn(checkout) {
  const { startRooms } = await import(join(checkout, 'tests/rooms/server.js'));
  return startRooms({ settings: { ROOMS_AN_HOUR: '1000000' } });
}

/** Starts the server again, after `edit` has changed the folder of its build. */
export async function restartEdited(server, edit) {
  await server.kill();
  edit(join(server.data, '../server'));
  await server.start();
  return server;
}

export const startCurrent = () => startIn(root);

/** Each build's name, and what starts it. @param {string} [earlier] A checkout whose server is built. */
export function buildsBeside(earlier) {
  const startEarlier = async () =>
    restartEdited(await startIn(earlier), (built) => appendFileSync(join(built, 'worker.js'), LATER_ALARMS));
  return [...(earlier ? [[basename(earlier), startEarlier]] : []), ['now', startCurrent]];
}
