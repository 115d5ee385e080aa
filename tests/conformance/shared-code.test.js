import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { root, sources } from '../../cmake/scripts/project.js';

/** @param {string} file */
const read = (file) => readFileSync(join(root, file), 'utf8');

/** Lower-case words between spaces, whether they were prose, snake_case or camelCase. @param {string} text */
function wordsOf(text) {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '');
  return ` ${plain
    .match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g)
    ?.join(' ')
    .toLowerCase()} `;
}

const folders = [...read('core/games/list.h').matchAll(/^ {2}GAME\((\w+)\)/gm)].map(([, folder]) => folder);
const ids = folders.map(
  (folder) => read(`core/games/${folder}/module.h`).match(/kId = "(.+)"/)?.[1] ?? folder,
);
const names = [...folders, ...ids, 'goofspiel'].map(wordsOf);

/** @param {string} file */
const linesNamingAGame = (file) =>
  read(file)
    .split('\n')
    .flatMap((line, at) =>
      names.some((name) => wordsOf(line).includes(name)) ? [`${file}:${at + 1}: ${line}`] : [],
    );

test('the engine, the app and the room server name no game, but for the migrations', () => {
  // In a systemd unit, « Sec » is seconds.
  const files = sources(/^(core\/engine|web\/app|web\/rooms)\/(?!.*\.service$)/);
  const migrations = files.filter((file) => basename(file).startsWith('migration.'));
  assert.ok(migrations.flatMap(linesNamingAGame).length > 0, 'the search finds a name where there is one');
  assert.deepEqual(files.filter((file) => !migrations.includes(file)).flatMap(linesNamingAGame), []);
});
