// The built room server on workerd, with a folder of its own for the rooms.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { root } from '../../cmake/scripts/project.js';
import { startRooms as launch } from '../../web/rooms/launcher/rooms.js';
import { createRoom } from './caller.js';
import { simulate } from './simulation.js';

const BUILT = join(root, 'build/web/server');

/** A value for the setting that the launcher gives under LAN=1. Links then stay the same whatever the port. */
export const LAN_URL = 'https://example.org/cartes/';

/** Runs in the worker. The core asks for bytes; the ids of sockets, which must differ, are wider numbers. */
function fixLuck(seed) {
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array instanceof Uint8Array ? array.fill(seed) : real(array));
}

/**
 * With `luck`, a number below 256, every deal is the same, and there is only one code: one room at most.
 * With `simulatesTime`, the result also has the methods of simulation.js.
 */
export async function startRooms({ settings, luck, simulatesTime } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'cartes-rooms-'));
  const log = [];
  const options = {
    server: join(folder, 'server'),
    site: resolve(root, process.env.SITE ?? 'dist'),
    data: join(folder, 'data'),
    settings,
    log: (entry) => log.push(entry),
  };
  cpSync(BUILT, options.server, { recursive: true });
  if (luck !== undefined) {
    const worker = join(options.server, 'worker.js');
    writeFileSync(worker, `(${fixLuck})(${luck});\n${readFileSync(worker, 'utf8')}`);
  }
  const simulation = simulatesTime ? simulate(options, () => url) : { now: Date.now };
  let running = await launch(options);
  const { url, port } = running;
  return {
    ...simulation,
    url,
    data: options.data,
    log,
    pid: () => running.pid,
    thinkerPid: () => running.thinkerPid,
    capacity: running.capacity,
    metrics: async () => (await fetch(running.metricsUrl)).text(),
    /** As the launcher does twice a minute. */
    callRoll: () => running.callRoll(),
    /** With SIGKILL. */
    kill: () => running.kill(),
    /** `changes` replaces some options of the launcher, such as `settings`. */
    start: async (changes) => void (running = await launch({ ...options, port, ...changes })),
    /** Waits until the launcher has removed the files of erased rooms. */
    tidied: () => running.tidied,
    create: (game) => createRoom(url, game),

    async close() {
      await running.kill();
      rmSync(folder, { recursive: true });
    },
  };
}
