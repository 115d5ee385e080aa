// `npm run backup -- FILE`: writes the rooms and the push key to a .tar.gz. The server may be running.
import { execFileSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fail, roomCount, typedPath } from './command.js';
import { dataFolder, isDamagedDatabase, isEmptyDatabase, isWithin, objectsOf } from './data-folder.js';
import { readDatabase } from './snapshot.js';

/** Returns how many it copied, and how many of those are damaged. @param {string} data @param {string} kind @param {string} copy */
async function copyObjects(data, kind, copy) {
  await mkdir(join(copy, kind));
  let [count, damaged] = [0, 0];
  for (const file of objectsOf(data, kind)) {
    const { database, wal } = (await readDatabase(join(data, kind, file))) ?? {};
    if (!database || (!wal?.length && isEmptyDatabase(database))) continue;
    await writeFile(join(copy, kind, file), database);
    if (wal) await writeFile(join(copy, kind, `${file}-wal`), wal);
    count += 1;
    if (isDamagedDatabase(database)) damaged += 1;
  }
  return { count, damaged };
}

/** An earlier file of that name stays until the new one is whole. @param {string} data @param {string} file */
async function backUp(data, file) {
  const copy = await mkdtemp(`${file}.partial-`);
  try {
    const { count: rooms, damaged } = await copyObjects(data, 'rooms', copy);
    await copyObjects(data, 'push-keys', copy);
    await writeFile(join(copy, 'backup.json'), JSON.stringify({ time: new Date().toISOString(), rooms }));
    const archive = await open(join(copy, 'archive'), 'w');
    execFileSync('tar', ['-czf', '-', '-C', copy, 'backup.json', 'rooms', 'push-keys'], {
      stdio: ['ignore', archive.fd, 'pipe'],
    });
    await archive.sync();
    await archive.close();
    // The earlier file may be the last that has those rooms whole.
    if (damaged > 0 && existsSync(file) && !existsSync(`${file}.kept`)) await rename(file, `${file}.kept`);
    await rename(join(copy, 'archive'), file);
    return { rooms, damaged };
  } finally {
    await rm(copy, { recursive: true });
  }
}

if (process.argv.length !== 3 || process.argv[2].startsWith('-'))
  fail('Name the file to write: DATA=FOLDER npm run backup -- FILE.tar.gz');
const file = typedPath(process.argv[2]);
const data = dataFolder(process.env.DATA, process.env.PORT);
if (!existsSync(join(data, 'rooms')))
  fail(`There are no rooms to read in ${data}. Name the server's folder with DATA=.`);
if (statSync(file, { throwIfNoEntry: false })?.isFile() === false)
  fail(`${file} is not a file. Name the file to write.`);
if (!existsSync(dirname(file))) fail(`There is no folder ${dirname(file)}. Make it first.`);
if (isWithin(file, join(import.meta.dirname, '../cartes-sur-table')))
  fail('A backup must be outside the site, or anyone could read the hands.');
process.umask(0o077);
const { rooms, damaged } = await backUp(data, file).catch((error) =>
  fail(`Cannot write ${file}: ${error.message}`),
);
console.log(`Wrote ${roomCount(rooms)} from ${data} to ${file}`);
if (damaged > 0)
  fail(
    `Damaged: ${roomCount(damaged)}. Restore from an earlier backup. One that had this name is kept as ${file}.kept`,
  );
