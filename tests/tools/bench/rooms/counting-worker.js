// Runs in workerd, around a built worker, and counts what Cloudflare would bill.
import worker, { Room as RealRoom } from './worker.js';

export * from './worker.js';

const counts = { rows: 0, alarms: 0, calls: 0, frames: 0, timerSeconds: 0 };

// A room with a timer set cannot hibernate, and is billed for that time.
const [realSet, realClear] = [setTimeout, clearTimeout];
const timers = new Map();
function endTimer(id) {
  if (timers.has(id)) counts.timerSeconds += (Date.now() - timers.get(id)) / 1000;
  timers.delete(id);
}
globalThis.setTimeout = (run, delay) => {
  const id = realSet(() => (endTimer(id), run()), delay);
  timers.set(id, Date.now());
  return id;
};
globalThis.clearTimeout = (id) => (endTimer(id), realClear(id));

function count(object, method, name) {
  const real = object[method].bind(object);
  object[method] = (...values) => ((counts[name] += 1), real(...values));
}

export class Room extends RealRoom {
  constructor(ctx, env) {
    super(ctx, env);
    for (const method of ['put', 'delete']) count(ctx.storage.kv, method, 'rows');
    for (const method of ['setAlarm', 'deleteAlarm']) count(ctx.storage, method, 'rows');
    count(this, 'alarm', 'alarms');
    count(this, 'fetch', 'calls');
    count(this, 'webSocketMessage', 'frames');
  }
}

export default {
  fetch: (request, env) =>
    request.url.endsWith('/counts') ? Response.json(counts) : worker.fetch(request, env),
};
