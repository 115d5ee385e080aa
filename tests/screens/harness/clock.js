// The time that a test's phones and room servers share. It jumps to the next timer whenever the test is
// waiting, and stands still otherwise, so no result depends on the machine's speed.
import { setImmediate as idle } from 'node:timers/promises';
import { createClock } from '@sinonjs/fake-timers';

const START = Date.UTC(2026, 11, 25, 12);
// Shorter than Rami's turn, so that a time-out never makes an expectation come true by accident.
const PATIENCE_MS = 25_000;

export class Clock {
  /** What timers and event listeners have thrown. */
  errors = [];
  #timers = createClock(START);
  #watchers = [];
  #isRunning = true;
  #isPaused = false;

  constructor() {
    this.#run();
  }

  async #run() {
    for (await idle(); this.#isRunning; await idle()) {
      try {
        this.#timers.next();
      } catch (error) {
        this.errors.push(error);
      }
      for (const wake of this.#watchers.splice(0)) wake();
    }
  }

  stop() {
    this.#isRunning = false;
  }

  /** From now on, an expectation must hold at once. */
  pause() {
    this.#isPaused = true;
  }

  get now() {
    return this.#timers.now;
  }

  after(milliseconds, task) {
    return Number(this.#timers.setTimeout(task, milliseconds));
  }

  every(milliseconds, task) {
    return Number(this.#timers.setInterval(task, milliseconds));
  }

  cancel(timer) {
    this.#timers.clearTimeout(timer);
  }

  runFor(milliseconds) {
    return new Promise((done) => this.after(milliseconds, done));
  }

  /** Lets time pass until `check` gives something true, and returns that. Null if patience runs out. */
  async until(check, patience = PATIENCE_MS) {
    let isLate = this.#isPaused;
    const timer = this.after(patience, () => (isLate = true));
    try {
      for (;;) {
        if (this.errors.length > 0) throw this.errors[0];
        const result = await check();
        if (result || isLate) return result || null;
        await new Promise((wake) => this.#watchers.push(wake));
      }
    } finally {
      this.cancel(timer);
    }
  }
}
