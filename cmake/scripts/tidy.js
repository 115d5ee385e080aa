// Runs clang-tidy on every C++ source, or on those under the given paths: tidy.js [PATH...]
// Most of its time goes to the standard headers, so neighbouring sources are checked joined into one,
// and a source that passed is not checked again until something that it reads changes.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { filesReadBy, unitsOf } from './compile-commands.js';
import { cache, root, run, sources } from './project.js';

/** @typedef {import('./compile-commands.js').Unit & { stamp: string }} Unit */

const PRESETS = ['sanitize', 'web-dev'];
const BATCH_SIZE = 16;
const stamps = join(cache, 'clang-tidy');
const scratch = join(root, 'build/clang-tidy', String(process.pid));

/** @param {string} file */
const read = (file) => readFileSync(join(root, file), 'utf8');

// setup.sh is included because it pins the third-party headers: a new version must be checked again.
const settings = [(await run(['clang-tidy', '--version'])).output.match(/version \S+/), read('.clang-tidy')]
  .concat(read('cmake/scripts/setup.sh'))
  .join();

/**
 * The file that records a pass. Its name hashes contents, not paths, so checkouts share it.
 * @param {import('./compile-commands.js').Unit} unit
 */
function stampOf(unit) {
  const hash = createHash('sha256').update(settings + unit.flags.join(' ').replaceAll(root, ''));
  for (const file of filesReadBy(unit)) hash.update(readFileSync(file));
  return join(stamps, hash.digest('hex'));
}

/** @param {string} file @param {string[]} flags */
function tidy(file, flags) {
  return run(['clang-tidy', '--quiet', `--config-file=${root}/.clang-tidy`, file, '--', '-xc++', ...flags]);
}

/**
 * Checks sources as one text. Not through #include: several checks look at the main file only.
 * @param {Unit[]} batch
 * @returns {Promise<{ ok: boolean, suspects: Set<Unit> }>} The suspects are those whose lines drew a message.
 */
async function tidyJoined(batch) {
  /** @type {{ line: string, unit: Unit }[]} */
  const lines = [];
  for (const unit of batch) {
    const included = new Set(lines.map(({ line }) => line).filter((line) => line.startsWith('#include')));
    for (const line of read(unit.file).split('\n')) if (!included.has(line)) lines.push({ line, unit });
  }
  const joined = join(scratch, `${batch[0].file.replaceAll('/', '-')}.joined`);
  writeFileSync(joined, lines.map(({ line }) => line).join('\n'));
  // The sources' folder is searched last: a game's text/words.h would hide the shared one.
  const { ok, output } = await tidy(joined, [...batch[0].flags, '-I', join(root, dirname(batch[0].file))]);
  const blamed = [...output.matchAll(/\.joined:(\d+):\d+: error/g)];
  return { ok, suspects: new Set(blamed.map(([, number]) => lines[Number(number) - 1].unit)) };
}

/**
 * Joined sources may clash on a private name, so a failing batch is split up. Only a source that fails
 * alone is reported.
 * @param {Unit[]} batch
 * @returns {Promise<Unit[][]>} The smaller batches that remain to be checked.
 */
async function check(batch) {
  if (batch.length > 1) {
    const { ok, suspects } = await tidyJoined(batch);
    if (!ok) {
      const parts = [batch.filter((unit) => !suspects.has(unit)), [...suspects]];
      return parts.every((part) => part.length > 0) ? parts : batch.map((unit) => [unit]);
    }
  } else {
    const { ok, output } = await tidy(batch[0].file, batch[0].flags);
    if (!ok) {
      console.log(output.replace(/^\d+ warnings? generated\.\n/gm, ''));
      process.exitCode = 1;
      return [];
    }
  }
  for (const unit of batch) writeFileSync(unit.stamp, '');
  console.log(`  ${batch.length > 1 ? `${dirname(batch[0].file)}: ${batch.length} sources` : batch[0].file}`);
  return [];
}

/** @param {Unit[]} units */
function batchesOf(units) {
  /** @type {Unit[][]} */
  const batches = [];
  /** @param {Unit} unit */
  const kind = (unit) => [dirname(unit.file), ...unit.flags].join(' ');
  for (const unit of units) {
    const open = batches.find((batch) => batch.length < BATCH_SIZE && kind(batch[0]) === kind(unit));
    if (open) open.push(unit);
    else batches.push([unit]);
  }
  return batches.sort((a, b) => b.length - a.length);
}

const paths = process.argv.slice(2);
const wanted = sources(/\.cpp$/).filter(
  (file) => !paths.length || paths.some((path) => file.startsWith(path)),
);
/** @type {Unit[]} */
const units = [];
const unbuilt = new Set(wanted);
for (const preset of PRESETS) {
  for (const unit of unbuilt.size > 0 ? await unitsOf(preset) : []) {
    if (unbuilt.delete(unit.file)) units.push({ ...unit, stamp: stampOf(unit) });
  }
}
for (const file of unbuilt) {
  console.log(`${file} cannot be checked: neither ${PRESETS.join(' nor ')} builds it.`);
  process.exitCode = 1;
}

const stale = units.filter(({ stamp }) => !existsSync(stamp));
console.log(
  `${stale.length} of ${units.length} sources to check; the others passed before and have not changed.`,
);
for (const folder of [stamps, scratch]) mkdirSync(folder, { recursive: true });
const queue = batchesOf(stale);
const worker = async () => {
  for (let batch; (batch = queue.shift());) queue.unshift(...(await check(batch)));
};
await Promise.all(Array.from({ length: Number(process.env.JOBS) || availableParallelism() }, worker));
rmSync(scratch, { recursive: true });
