// Rooms that play on one server, and how long their moves take.
import { setTimeout as sleep } from 'node:timers/promises';
import { usageOf } from '../usage.js';

const SEATED_AT_ONCE = 8;
// While rooms are added, the others make one move in so many: enough to stay awake, and within their clock.
const RESTING_BEATS = 8;
const SETTLING_SECONDS = 3;

export class Load {
  /** @type {import('./phone.js').Phone[]} */
  phones = [];
  ordersHands = false;
  moves = 0;
  #isResting = false;
  #isStopped = false;
  /** @type {Record<string, number[]>} */
  #delays = {};

  /** @param {{ url: string, create: (game: string) => Promise<string> }} server */
  constructor(server) {
    this.server = server;
  }

  /** Seats `count` more rooms, at every stage of a round. Returns what `kind` returned for each. */
  async add(kind, count) {
    this.#isResting = true;
    const results = [];
    let next = 0;
    const seatRooms = async () => {
      while (next < count) results.push(await kind(this, (next++ * 37) % 240));
    };
    await Promise.all(Array.from({ length: SEATED_AT_ONCE }, seatRooms));
    this.#isResting = false;
    return results;
  }

  /** @param {number} milliseconds @param {() => void} act */
  after(milliseconds, act) {
    setTimeout(() => this.#isStopped || act(), milliseconds);
  }

  /** Counted from when the move was due, so that a slow answer cannot hide the next one's wait. */
  record(name, due) {
    this.moves += 1;
    (this.#delays[name] ??= []).push(performance.now() - due);
  }

  /** @param {string} name @param {() => Promise<unknown>} step */
  async everySecond(name, step) {
    const start = performance.now() + Math.random() * 1000;
    for (let beat = 0, due = start; ; beat += 1, due += 1000) {
      await sleep(due - performance.now());
      if (this.#isStopped) return;
      if (this.#isResting && beat % RESTING_BEATS !== 0) continue;
      await step();
      this.record(name, due);
    }
  }

  /** The sorted delays by name, and the shares of a core that the two processes and this one took. */
  async measure(seconds) {
    await sleep(SETTLING_SECONDS * 1000);
    const cpuOf = (pid) => (pid ? usageOf({ pid }).cpuSeconds : 0);
    const [server, thinker, own] = [
      cpuOf(this.server.pid),
      cpuOf(this.server.thinkerPid),
      process.cpuUsage(),
    ];
    const delays = (this.#delays = {});
    await sleep(seconds * 1000);
    this.#delays = {};
    const { user, system } = process.cpuUsage(own);
    return {
      delays: Object.fromEntries(
        Object.entries(delays).map(([name, list]) => [name, list.toSorted((a, b) => a - b)]),
      ),
      serverCpu: (cpuOf(this.server.pid) - server) / seconds,
      thinkerCpu: (cpuOf(this.server.thinkerPid) - thinker) / seconds,
      ownCpu: (user + system) / 1e6 / seconds,
    };
  }

  /** Stops the server too. */
  async close() {
    this.#isStopped = true;
    for (const { socket } of this.phones) socket.removeAllListeners('message').terminate();
    await this.server.close();
  }
}

/** @param {number[]} sorted @param {number} share */
export const quantile = (sorted, share) => sorted[Math.ceil(share * sorted.length) - 1];
/** @param {number} share */
export const percent = (share) => `${(share * 100).toFixed(0)}%`;
/** @param {number[]} sorted */
export const spreadOf = (sorted) =>
  Object.entries({ median: 0.5, p99: 0.99, longest: 1 })
    .map(([name, share]) => `${name} ${quantile(sorted, share).toFixed(1)} ms`)
    .join(', ');
