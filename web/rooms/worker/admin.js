// The private port of one's own machine: the counts, and what the launcher asks for.
import { noteUse, quietRooms } from './capacity.js';
import { log } from './log.js';
import { writeMetrics } from './metrics.js';

const QUIET_MS = 60_000;

/** A room where everyone has gone silent would hold their sockets until its alarm. @param {Env} env */
async function callRoll({ ROOMS }) {
  for (const id of quietRooms(QUIET_MS)) {
    const room = ROOMS.get(ROOMS.idFromString(id));
    await room.rollCall().catch(() => noteUse(id, 0));
  }
}

/** The calendar wakes every room, which sets its own alarm again. @param {Env} env */
async function rebuildAlarms({ DATA, CALENDAR }) {
  if (!DATA || !(await DATA.fetch('http://data/alarms-lost', { method: 'HEAD' })).ok) return;
  const files = /** @type {{ name: string }[]} */ (await (await DATA.fetch('http://data/rooms')).json());
  const ids = files.flatMap(({ name }) => /^[0-9a-f]{64}(?=\.sqlite$)/.exec(name) ?? []);
  await CALENDAR.getByName('server').wakeAll(ids);
  await DATA.fetch('http://data/alarms-lost', { method: 'DELETE' });
  log('alarms_rebuilding', { rooms: ids.length });
}

/** Each throws if it fails. @type {Record<string, ((env: Env) => Promise<void>) | undefined>} */
const CHORES = {
  'POST /roll-call': callRoll,
  'POST /rebuild-alarms': rebuildAlarms,
  'POST /check-calendar': ({ CALENDAR }) => CALENDAR.getByName('server').check(),
};

/** @type {ExportedHandler<Env>} */
export const admin = {
  async fetch(request, env) {
    const route = `${request.method} ${new URL(request.url).pathname}`;
    if (route === 'GET /metrics')
      return new Response(writeMetrics(), {
        headers: { 'Content-Type': 'text/plain; version=0.0.4; charset=utf-8' },
      });
    const chore = CHORES[route];
    if (!chore) return new Response('Not found\n', { status: 404 });
    await chore(env);
    return new Response(null, { status: 204 });
  },
};
