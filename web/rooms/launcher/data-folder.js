// What the data folder holds. workerd keeps a folder for each kind of object, with a database for each object
// and `metadata.sqlite` for their alarms.
import { existsSync, mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';

export const USUAL_PORT = 8080;
const PAGE_BYTES = 4096;
const PAGE_COUNT_OFFSET = 28;
// web/rooms/worker/admin.js removes it once the calendar knows every room.
const ALARMS_LOST = 'alarms-lost';

/** `.rooms/PORT` by default, so that two servers never share a room. @param {string | undefined} data @param {string | number} [port] */
export const dataFolder = (data, port) => resolve(data || join('.rooms', String(port || USUAL_PORT)));

/** @param {string} path @param {string} folder */
export const isWithin = (path, folder) => (resolve(path) + sep).startsWith(resolve(folder) + sep);

/** @param {string} file */
export const isObject = (file) => /^[0-9a-f]{64}\.sqlite$/.test(file);

/** The file names of a kind's objects. @param {string} data @param {string} kind */
export const objectsOf = (data, kind) =>
  existsSync(join(data, kind)) ? readdirSync(join(data, kind)).filter(isObject) : [];

/** workerd leaves such a database where it erased a room. @param {Buffer} bytes Of one that has no log. */
export const isEmptyDatabase = (bytes) =>
  bytes.length === 0 || (bytes.length === PAGE_BYTES && bytes.readUInt32BE(PAGE_COUNT_OFFSET) === 1);

/** Only the header and the length are checked. @param {Buffer} bytes */
export const isDamagedDatabase = (bytes) =>
  bytes.length > 0 &&
  (bytes.length % PAGE_BYTES !== 0 || bytes.toString('latin1', 0, 15) !== 'SQLite format 3');

/** Moves databases, with their logs, into a new folder under `set-aside`. @param {string} data @param {string[]} databases Paths within it. */
export function setAside(data, databases) {
  const folder = join(data, 'set-aside', new Date().toISOString().replaceAll(':', '-'));
  for (const path of databases.flatMap((file) => [file, `${file}-wal`, `${file}-shm`])) {
    if (!existsSync(join(data, path))) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    renameSync(join(data, path), join(folder, path));
  }
}

/** Returns the file that says so. @param {string} data */
export function noteAlarmsLost(data) {
  writeFileSync(join(data, ALARMS_LOST), '');
  return join(data, ALARMS_LOST);
}

/** Both can be worked out again from the rooms. @param {string} data */
export function setAlarmsAside(data) {
  noteAlarmsLost(data);
  const metadata = ['rooms', 'calendar', 'push-keys'].map((kind) => join(kind, 'metadata.sqlite'));
  setAside(data, [...metadata, ...objectsOf(data, 'calendar').map((file) => join('calendar', file))]);
}

/** workerd would start an empty list in place of one that is gone, and say nothing. @param {string} data */
export function areAlarmsLost(data) {
  const isGone = (/** @type {string} */ kind) =>
    !statSync(join(data, kind, 'metadata.sqlite'), { throwIfNoEntry: false })?.size &&
    objectsOf(data, kind).length > 0;
  if (isGone('rooms') || isGone('calendar')) noteAlarmsLost(data);
  return existsSync(join(data, ALARMS_LOST));
}

/**
 * @param {string} data
 * @param {number} before A room that is being made looks empty too, so only older files go.
 * @param {() => boolean} isRunning
 */
export async function removeErasedRooms(data, before, isRunning) {
  const files = new Set(await readdir(join(data, 'rooms')));
  for (const file of files) {
    if (!isRunning()) return;
    const path = join(data, 'rooms', file);
    // A room that is being erased has no file for a moment.
    const found = isObject(file) && !files.has(`${file}-wal`) && (await stat(path).catch(() => null));
    if (found && found.size <= PAGE_BYTES && found.mtimeMs < before && isEmptyDatabase(await readFile(path)))
      await rm(path, { force: true });
  }
}
