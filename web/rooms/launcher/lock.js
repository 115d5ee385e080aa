// The lock on a data folder. The system lifts it once every process that holds it has ended, however it ends.
import { spawnSync } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const MACOS_O_EXLOCK = 0x20;
// A server that has just been killed takes a moment to go.
const [TRIES, RETRY_MS] = [20, 100];

/** Node has no flock. @param {string} folder @returns {number | null} */
function tryLock(folder) {
  if (process.platform === 'darwin') {
    try {
      return openSync(folder, constants.O_NONBLOCK | MACOS_O_EXLOCK);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EAGAIN') return null;
      throw error;
    }
  }
  const descriptor = openSync(folder, 'r');
  const { status, error, stderr } = spawnSync('flock', ['-n', '3'], {
    stdio: ['ignore', 'ignore', 'pipe', descriptor],
  });
  if (status === 0) return descriptor;
  closeSync(descriptor);
  if (error || stderr.length > 0)
    throw new Error(`flock, from util-linux, failed: ${error?.message ?? stderr}`);
  return null;
}

/** Returns the descriptor that holds the lock. @param {string} folder */
export async function lockFolder(folder) {
  for (let tried = 0; tried < TRIES; tried += 1) {
    const descriptor = tryLock(folder);
    if (descriptor !== null) return descriptor;
    await sleep(RETRY_MS);
  }
  throw new Error('a server is already using that folder. Stop it first.');
}
