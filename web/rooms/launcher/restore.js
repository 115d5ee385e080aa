// `npm run restore -- FILE [CODE...]`: puts a backup into a folder with no rooms, or only the rooms named into any.
import { spawnSync } from 'node:child_process';
import { createHash, createHmac } from 'node:crypto';
import {
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { fail, roomCount, typedPath } from './command.js';
import { dataFolder, isDamagedDatabase, noteAlarmsLost, objectsOf, setAside } from './data-folder.js';
import { lockFolder } from './lock.js';

/** A room's database, named as workerd's idFromName does. @param {string} code */
function databaseOf(code) {
  const key = createHash('sha256').update('rooms').digest();
  const digest = (/** @type {string | Buffer} */ text) =>
    createHmac('sha256', key).update(text).digest().subarray(0, 16);
  const start = digest(code.toUpperCase().replace(/[\s-]/g, ''));
  return join('rooms', `${Buffer.concat([start, digest(start)]).toString('hex')}.sqlite`);
}

/** Returns when the backup was made. @param {string} file @param {string} folder */
function unpack(file, folder) {
  const { status, stderr } = spawnSync('tar', ['-xzf', file, '-C', folder], {
    env: { ...process.env, LC_ALL: 'C' },
  });
  if (stderr.includes('No space left')) throw new Error('the disk is too full to unpack it.');
  const manifest = join(folder, 'backup.json');
  const { time, rooms } =
    status === 0 && existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')) : {};
  if (rooms !== objectsOf(folder, 'rooms').length) throw new Error('it is not a whole backup of rooms.');
  return time;
}

/** @param {string} data @param {string} unpacked @param {string[]} databases Paths within both. */
function moveIn(data, unpacked, databases) {
  // The server may run as another user than whoever restores.
  const { uid, gid } = statSync(data);
  const handOver = (/** @type {string} */ path) => process.getuid?.() === 0 && chownSync(path, uid, gid);
  handOver(noteAlarmsLost(data));
  setAside(data, databases);
  if (existsSync(join(data, 'set-aside'))) handOver(join(data, 'set-aside'));
  for (const kind of ['rooms', 'push-keys']) {
    mkdirSync(join(data, kind), { recursive: true });
    handOver(join(data, kind));
  }
  for (const path of databases.flatMap((database) => [`${database}-wal`, database])) {
    if (!existsSync(join(unpacked, path))) continue;
    handOver(join(unpacked, path));
    renameSync(join(unpacked, path), join(data, path));
  }
}

/** @param {string} data @param {string} file @param {string[]} codes */
async function restore(data, file, codes) {
  mkdirSync(data, { recursive: true, mode: 0o700 });
  await lockFolder(data);
  if (codes.length === 0 && objectsOf(data, 'rooms').length > 0)
    throw new Error(
      'that folder has rooms already. Choose an empty one, or name the codes of the rooms to restore.',
    );
  const unpacked = mkdtempSync(join(data, 'restoring-'));
  try {
    const time = unpack(file, unpacked);
    const missing = codes.find((code) => !existsSync(join(unpacked, databaseOf(code))));
    if (missing !== undefined) throw new Error(`it has no room ${missing}.`);
    const damaged = codes.find((code) => isDamagedDatabase(readFileSync(join(unpacked, databaseOf(code)))));
    if (damaged !== undefined)
      throw new Error(`room ${damaged} is damaged in it too. Try an earlier backup.`);
    const all = (/** @type {string} */ kind) => objectsOf(unpacked, kind).map((name) => join(kind, name));
    const rooms = codes.length > 0 ? [...new Set(codes.map(databaseOf))] : all('rooms');
    moveIn(data, unpacked, codes.length > 0 ? rooms : [...rooms, ...all('push-keys')]);
    console.log(`Restored ${roomCount(rooms.length)} to ${data}, as of ${time}. The server can be started.`);
  } finally {
    rmSync(unpacked, { recursive: true });
  }
}

const [typed, ...codes] = process.argv.slice(2);
if (!typed || typed.startsWith('-'))
  fail('Name the backup: DATA=FOLDER npm run restore -- FILE.tar.gz [CODE...]');
const file = typedPath(typed);
if (!existsSync(file)) fail(`There is no file ${file}.`);
const data = dataFolder(process.env.DATA, process.env.PORT);
if (codes.length > 0 && !existsSync(join(data, 'rooms')))
  fail(`There are no rooms in ${data}. Name the server's folder with DATA=.`);
await restore(data, file, codes).catch((error) =>
  fail(`Cannot restore ${file} to ${data}: ${error.message}`),
);
