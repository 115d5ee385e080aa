// Wakes one room when its core asks. An alarm costs a write, so few are set.
import { LONG_SLEEP_MS } from './calendar.js';

const CALENDAR_KEY = 'in calendar';
// A computer's pause is left to a timer. A timer dies with the process, so an alarm stands a minute behind it.
const SHORT_WAIT_MS = 1000;
const BACKSTOP_MS = 60_000;

export class Waker {
  #ctx;
  #env;
  #wake;
  /** The alarm's time, or the calendar's; Infinity for none. @type {number | undefined} */
  #alarmAt;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isErased = false;

  /** @param {DurableObjectState} ctx @param {Env} env @param {() => void} wake For the timer. */
  constructor(ctx, env, wake) {
    this.#ctx = ctx;
    this.#env = env;
    this.#wake = wake;
  }

  /** When the calendar should look at this room again. */
  get calendarTime() {
    const time = this.#alarmAt ?? Infinity;
    return Math.max(Date.now() + LONG_SLEEP_MS, Number.isFinite(time) ? time : 0);
  }

  /** The alarm has rung, or has been deleted. */
  forgetAlarm() {
    this.#alarmAt = Infinity;
  }

  noteErased() {
    clearTimeout(this.#timer);
    this.forgetAlarm();
    this.#isErased = true;
  }

  /** @param {number} time @param {boolean} isExact Otherwise an alarm that is set for earlier stays. */
  async wakeAt(time, isExact) {
    const { storage } = this.#ctx;
    const wait = time - Date.now();
    this.#isErased = false;
    clearTimeout(this.#timer);
    if (wait < SHORT_WAIT_MS) {
      this.#timer = setTimeout(this.#wake, Math.max(0, wait));
      [time, isExact] = [Date.now() + BACKSTOP_MS, false];
    }
    if (this.#alarmAt === undefined) {
      const stored = (await storage.getAlarm()) ?? 0;
      this.#alarmAt ??= stored > Date.now() && !isExact ? stored : Infinity;
    }
    if (isExact ? time !== this.#alarmAt : time < this.#alarmAt) await this.#setAlarm(time, isExact);
  }

  /** A family table that sleeps long keeps its own alarm only until the calendar has it. @param {number} time @param {boolean} isExact */
  #setAlarm(time, isExact) {
    const { storage } = this.#ctx;
    this.#alarmAt = time;
    const isLong = isExact && time - Date.now() > LONG_SLEEP_MS;
    if (isLong && storage.kv.get(CALENDAR_KEY)) return storage.deleteAlarm();
    if (isLong) this.#ctx.waitUntil(this.#joinCalendar(time));
    return storage.setAlarm(time);
  }

  /** @param {number} time */
  async #joinCalendar(time) {
    await this.#env.CALENDAR.getByName('server').add(this.#ctx.id.toString(), time);
    if (this.#isErased) return;
    this.#ctx.storage.kv.put(CALENDAR_KEY, true);
    if (this.#alarmAt && Number.isFinite(this.#alarmAt)) await this.#setAlarm(this.#alarmAt, true);
  }
}
