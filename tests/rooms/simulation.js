// Lets a test skip time and choose the deals, by wrapping its copy of the server in simulated-worker.js.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

/** Puts modules in front of a copy of the server's own. The first then becomes its entry point. */
export function wrapWorker(server, ...names) {
  const config = join(server, 'workerd.capnp');
  const modules = names.map(
    (name) => `(name = "${name}", ${name.endsWith('.json') ? 'json' : 'esModule'} = embed "${name}"), `,
  );
  writeFileSync(config, readFileSync(config, 'utf8').replace('(name = "worker.js"', `${modules.join('')}$&`));
}

/** Call it before the server starts. `url` gives that server's address from then on. */
export function simulate({ server, data }, url) {
  const clock = { offset: 0, seed: null, failingKey: null };
  // The next launch reads this, so a kill does not set the clock back.
  const keepClock = () => writeFileSync(join(server, 'simulated.json'), JSON.stringify(clock));
  keepClock();
  copyFileSync(join(import.meta.dirname, 'simulated-worker.js'), join(server, 'simulated-worker.js'));
  wrapWorker(server, 'simulated-worker.js', 'simulated.json');

  const now = () => Date.now() + clock.offset;
  const everyRoom = () =>
    readdirSync(join(data, 'rooms')).flatMap((file) => /^[0-9a-f]{64}(?=\.sqlite$)/.exec(file) ?? []);

  /** Sets the worker's clock, then calls a method of the wrapper's Room on each of `ids`. */
  async function call(method, ids = []) {
    keepClock();
    const body = JSON.stringify({ method, ids, ...clock });
    return (await fetch(`${url()}simulation`, { method: 'POST', body })).json();
  }

  return {
    now,
    /** How many have run since the last launch. */
    alarms: async () => (await call()).alarms,
    /** How many are waiting to run. */
    alarmsSet: async () => (await call('settle', everyRoom())).results.filter(Boolean).length,
    /** Waits until every push has had its answer, or has been given up. */
    settle: async () => void (await call('settle', everyRoom())),
    /** What each room keeps, by key. A text is given as its length in bytes. */
    stored: async () => (await call('stored', everyRoom())).results,

    /** The seed of every deal from now on; null for chance again. Codes and private links follow it too. */
    async chooseSeed(seed) {
      clock.seed = seed === null ? null : String(seed);
      await call();
    },

    /** Every write of that key throws from now on; null for none. */
    async failWrites(key) {
      clock.failingKey = key;
      await call();
    },

    /** Runs each alarm on the way at its own time, and waits for the pushes that it sends. */
    async skip(milliseconds) {
      const ids = everyRoom();
      let { results: alarms } = await call('settle', ids);
      const lastOffset = clock.offset + milliseconds;
      const next = () => Math.min(...alarms.map((time) => time ?? Infinity));
      do {
        clock.offset = Math.min(lastOffset, Math.max(clock.offset, next() - Date.now()));
        ({ results: alarms } = await call('catchUp', ids));
      } while (clock.offset < lastOffset || next() <= now());
    },
  };
}
