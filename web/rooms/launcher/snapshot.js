// Reads a database that workerd may be writing, as a crash would leave it. It opens no SQLite connection,
// whose locks could make one of workerd's own calls fail.
import { readFile, stat } from 'node:fs/promises';

const WAL_HEADER_BYTES = 32;
const TRIES = 20;

/** @template T @param {Promise<T>} reading */
const unlessMissing = (reading) =>
  reading.catch((error) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)));

/**
 * SQLite only appends to its log until it starts the log afresh, with a new header, and only copies into the
 * database what the log holds. So the two agree if the database is read first, and the header has not changed
 * meanwhile. With no log, the database itself must not have changed.
 * @param {string} path
 * @returns {Promise<{ database: Buffer, wal?: Buffer } | undefined>} Nothing if the file has gone.
 */
export async function readDatabase(path) {
  const readWal = () => unlessMissing(readFile(`${path}-wal`));
  const version = async () =>
    (await readWal())?.toString('hex', 0, WAL_HEADER_BYTES) || (await unlessMissing(stat(path)))?.mtimeMs;
  for (let tried = 0; tried < TRIES; tried += 1) {
    const before = await version();
    const database = await unlessMissing(readFile(path));
    const wal = await readWal();
    if (before === (await version())) return database && { database, wal };
  }
  throw new Error('a room changes too fast to be copied.');
}
