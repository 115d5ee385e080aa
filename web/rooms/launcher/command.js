// What the archive's commands share.
import { resolve } from 'node:path';

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** npm runs a script in its package's folder, not where the path was typed. @param {string} path */
export const typedPath = (path) => resolve(process.env.INIT_CWD ?? '.', path);

/** @param {number} count */
export const roomCount = (count) => `${count} ${count === 1 ? 'room' : 'rooms'}`;
