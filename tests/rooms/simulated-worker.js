// Runs in workerd, around the built worker, with a clock and seeds that simulation.js sets.
import atLaunch from './simulated.json';
import worker, { Calendar as RealCalendar, Room as RealRoom } from './worker.js';

export * from './worker.js';

const ALARM_KEY = 'simulated alarm';
let { offset, seed, failingKey } = atLaunch;
let alarms = 0;

const realNow = Date.now;
Date.now = () => realNow() + offset;

const realRandom = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (array) => {
  realRandom(array);
  // Only the core asks for part of a buffer, and its first eight bytes are the seed of the cards.
  if (seed !== null && array.byteOffset > 0)
    new DataView(array.buffer).setBigUint64(array.byteOffset, BigInt(seed), true);
  return array;
};

const simulated = (Real) =>
  class extends Real {
    #pushes = new Set();

    constructor(ctx, env) {
      super(ctx, env);
      const { storage } = ctx;
      const put = storage.kv.put.bind(storage.kv);
      storage.kv.put = (key, value) => {
        if (key === failingKey) throw new Error('database or disk is full: SQLITE_FULL');
        put(key, value);
      };
      const setAlarm = storage.setAlarm.bind(storage);
      storage.setAlarm = (time) => {
        storage.kv.put(ALARM_KEY, time);
        return setAlarm(time - offset);
      };
      const deleteAlarm = storage.deleteAlarm.bind(storage);
      storage.deleteAlarm = () => {
        storage.kv.delete(ALARM_KEY);
        return deleteAlarm();
      };
      storage.getAlarm = async () => storage.kv.get(ALARM_KEY) ?? null;
      const waitUntil = ctx.waitUntil.bind(ctx);
      ctx.waitUntil = (push) => {
        this.#pushes.add(push);
        waitUntil(push.finally(() => this.#pushes.delete(push)));
      };
      const pingedAt = ctx.getWebSocketAutoResponseTimestamp.bind(ctx);
      ctx.getWebSocketAutoResponseTimestamp = (socket) =>
        pingedAt(socket) && new Date(pingedAt(socket).getTime() + offset);
    }

    alarm() {
      alarms += 1;
      this.ctx.storage.kv.delete(ALARM_KEY);
      return super.alarm();
    }

    /** The alarm's time, once every push has had its answer. */
    async settle() {
      while (this.#pushes.size > 0) await Promise.all(this.#pushes);
      return this.ctx.storage.kv.get(ALARM_KEY);
    }

    /** Runs the alarm if it is due; else moves the real one, which the clock has come nearer to. */
    async catchUp() {
      const time = this.ctx.storage.kv.get(ALARM_KEY);
      if (time <= Date.now()) await this.alarm();
      else if (time) await this.ctx.storage.setAlarm(time);
      return this.settle();
    }

    stored() {
      const entries = [...this.ctx.storage.kv.list()].filter(([key]) => key !== ALARM_KEY);
      return Object.fromEntries(entries.map(([key, value]) => [key, value.length ?? value]));
    }
  };

export const [Room, Calendar] = [RealRoom, RealCalendar].map(simulated);

export default {
  async fetch(request, env) {
    if (new URL(request.url).pathname !== '/simulation') return worker.fetch(request, env);
    const { method, ids, ...clock } = await request.json();
    ({ offset, seed, failingKey } = clock);
    const results = await Promise.all(ids.map((id) => env.ROOMS.get(env.ROOMS.idFromString(id))[method]()));
    if (method === 'settle' || method === 'catchUp')
      results.push(await env.CALENDAR.getByName('server')[method]());
    return Response.json({ results, alarms });
  },
};
