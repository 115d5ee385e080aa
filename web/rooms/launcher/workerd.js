// Starts workerd on a built room server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** @type {string} */
const WORKERD = createRequire(import.meta.url)('workerd').default;

const EMPTY_DATABASE_BYTES = 4096;

/**
 * workerd leaves an empty database where it erased a room. One with a log beside it may hold a room there.
 * @param {string} folder
 * @param {Set<string>} files Listed before workerd started, since a room that it is making looks empty too.
 * @param {() => boolean} isRunning The next launch has its own list.
 */
async function removeEmptyDatabases(folder, files, isRunning) {
  for (const file of files) {
    if (!isRunning()) return;
    const mayBeEmpty = /^[0-9a-f]{64}\.sqlite$/.test(file) && !files.has(`${file}-wal`);
    // A room that is being erased has no file for a moment.
    const found = mayBeEmpty && (await stat(join(folder, file)).catch(() => null));
    if (found && found.size <= EMPTY_DATABASE_BYTES) await rm(join(folder, file), { force: true });
  }
}

/**
 * @param {object} options
 * @param {string} options.server The folder that holds workerd.capnp.
 * @param {string} options.site
 * @param {string} options.data Where rooms are stored.
 * @param {string} [options.host] Loopback unless told otherwise.
 * @param {number} [options.port] Any free one unless told otherwise.
 * @param {Record<string, string>} [options.settings] Added to the environment.
 * @param {boolean} [options.watch] Starts again whenever the server is rebuilt.
 */
export async function startWorkerd({ server, site, data, host = '127.0.0.1', port = 0, settings, watch }) {
  const rooms = join(data, 'rooms');
  mkdirSync(rooms, { recursive: true });
  const files = new Set(readdirSync(rooms));
  const child = spawn(
    WORKERD,
    ['serve', join(server, 'workerd.capnp'), '--control-fd=3', `--socket-addr=http=${host}:${port}`]
      .concat(`--directory-path=site=${site}`, `--directory-path=data=${data}`)
      .concat(watch ? ['--watch'] : []),
    { stdio: ['ignore', 'inherit', 'inherit', 'pipe'], env: { ...process.env, ...settings } },
  );
  const stop = () => child.kill('SIGKILL');
  process.once('exit', stop);
  const exited = once(child, 'exit').then(() => process.off('exit', stop));
  const control = createInterface(/** @type {NodeJS.ReadableStream} */ (child.stdio[3]));
  const [listening] = await Promise.race([once(control, 'line'), exited.then(() => [])]);
  if (!listening) throw new Error('workerd did not start.');
  /** @type {number} */
  const bound = JSON.parse(listening).port;
  // Not before the start, which would then take longer with every table that waits.
  const tidied = removeEmptyDatabases(rooms, files, () => !child.killed).catch((error) =>
    console.error(`Cannot remove an erased room's file: ${error.message}`),
  );
  return {
    port: bound,
    url: `http://127.0.0.1:${bound}/`,
    pid: child.pid,
    exited,
    tidied,
    /** Every acknowledged move is on disk already, and a gentler signal would wait for the phones to leave. */
    async kill() {
      stop();
      await Promise.all([exited, tidied]);
    },
  };
}
