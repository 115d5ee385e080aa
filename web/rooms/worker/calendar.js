// Wakes the family tables that sleep for months. workerd holds every alarm in memory from its launch, so they
// share this object's alarm rather than keep one each.
import { DurableObject } from 'cloudflare:workers';
import { admit } from './capacity.js';

/** A table that has nothing to do for longer than this leaves its waking to the calendar. */
export const LONG_SLEEP_MS = 2 * 86_400_000;
const WOKEN_AT_ONCE = 20;
const BUSY_WAIT_MS = 5000;

/** @extends {DurableObject<Env>} */
export class Calendar extends DurableObject {
  /** @param {DurableObjectState} ctx @param {Env} env */
  constructor(ctx, env) {
    super(ctx, env);
    ctx.storage.sql.exec(`CREATE TABLE IF NOT EXISTS sleepers (room TEXT PRIMARY KEY, time INTEGER);
      CREATE INDEX IF NOT EXISTS by_time ON sleepers (time)`);
  }

  /** A table is added once: woken too early, it answers with its later time. @param {string} room Its id. @param {number} time */
  async add(room, time) {
    this.ctx.storage.sql.exec('INSERT OR REPLACE INTO sleepers VALUES (?, ?)', room, time);
    await this.#setAlarm();
  }

  /** @param {string[]} rooms Their ids. */
  async wakeAll(rooms) {
    const all = 'INSERT OR REPLACE INTO sleepers SELECT value, ? FROM json_each(?)';
    this.ctx.storage.sql.exec(all, Date.now(), JSON.stringify(rooms));
    await this.#setAlarm();
  }

  /** Throws if this object's file is damaged. */
  check() {
    const [result] = Object.values(this.ctx.storage.sql.exec('PRAGMA quick_check(1)').one());
    if (result !== 'ok') throw new Error('The calendar is damaged: SQLITE_CORRUPT');
  }

  /** A write, for the health check. */
  probe() {
    this.ctx.storage.kv.put('probed at', Date.now());
  }

  async alarm() {
    const { sql } = this.ctx.storage;
    const { ROOMS } = this.env;
    const due = sql.exec('SELECT room FROM sleepers WHERE time <= ? LIMIT ?', Date.now(), WOKEN_AT_ONCE);
    for (const { room } of due.toArray()) {
      if (!admit(String(room), 'calendar')) return this.ctx.storage.setAlarm(Date.now() + BUSY_WAIT_MS);
      let next = Date.now() + LONG_SLEEP_MS;
      try {
        next = await ROOMS.get(ROOMS.idFromString(String(room))).wake();
      } catch {
        // One table that fails must not hold up the others.
      }
      if (next) sql.exec('UPDATE sleepers SET time = ? WHERE room = ?', next, room);
      else sql.exec('DELETE FROM sleepers WHERE room = ?', room);
    }
    await this.#setAlarm();
  }

  async #setAlarm() {
    const { time } = this.ctx.storage.sql.exec('SELECT min(time) AS time FROM sleepers').one();
    if (time !== null) await this.ctx.storage.setAlarm(Number(time));
  }
}
