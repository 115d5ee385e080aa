// Every text that a player reads lives in a language's folder, of web/text or of a game.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, sources } from '../../cmake/scripts/project.js';

const read = (file) => readFileSync(join(root, file), 'utf8');
const code = sources(/^web\/(?!text\/\w+\/).*\.(cpp|h)$/).filter((file) => !file.startsWith('web/platform/'));

/** The string literals that read as words: those with an accent, a capitalised word, or two small ones. */
function sentencesIn(source) {
  const literals = source
    .replace(/^\s*(#include|\/\/).*|static_assert\([^;]*;/gm, '')
    .match(/"(?:[^"\\\n]|\\.)*"/g);
  return (literals ?? []).filter((literal) => /[À-ÿœ’«]|\b[A-Z][a-z]{2}|[a-z]{2} [a-z]{2}/.test(literal));
}

test('no C++ outside a language’s folder holds a word for the player', () => {
  assert.deepEqual(sentencesIn('f("Retour", "main", "meld 5H");'), ['"Retour"']);
  for (const file of code) assert.deepEqual(sentencesIn(read(file)), [], file);
});

test('every French message is used', () => {
  const words = new Set(code.flatMap((file) => read(file).match(/\w+/g)));
  // house_rules.cpp pastes these keys together from each rule's row.
  const rows = read('core/games/rami/rules/house_rules.inc').matchAll(/^(\w+)_RULE\((\w+)/gm);
  for (const [, kind, name] of rows) {
    words.add(`rule_${name}`);
    if (kind !== 'NUMBER') words.add(`rule_${name}_note`);
  }
  const keys = sources(/^web\/.*text\/fr\/.*\.inc$/).flatMap(
    (file) => read(file).match(/(?<=^TEXT\()\w+/gm) ?? [],
  );
  assert.ok(keys.length > 400);
  assert.deepEqual(
    keys.filter((key) => !words.has(key)),
    [],
  );
});

/** The French messages of those files, by key. */
const messagesIn = (files) =>
  sources(files).flatMap((file) =>
    [...read(file).matchAll(/^TEXT\((\w+), "(.*)"/gm)].map(([, ...both]) => both),
  );
const wordIn = (words) => new RegExp(`(?<![\\p{L}{])(${words})(?!\\p{L})`, 'iu');
const saysTu = wordIn(
  'montre(?=-moi)|tu|toi|ton|ta|tes|te|t(?=’)|vérifie|réessaie(?= dans| :)|choisis|jette(?= le| la| \\{card\\} :)',
);
const saysVous = wordIn('vous|votre|vos');

test('Rami and family tables say « vous », and Rami calls a suit « couleur »', () => {
  const messages = messagesIn(/^web\/(games\/rami\/text\/fr\/.*|text\/fr\/family)\.inc$/);
  assert.ok(messages.length > 400);
  assert.ok(saysTu.test('On t’attend') && saysTu.test('À toi'));
  assert.deepEqual(
    messages.filter(([, words]) => saysTu.test(words) || /(même|seule|une|par) famille/.test(words)),
    [],
  );
});

test('the screens that both games share say neither « tu » nor « vous »', () => {
  // Only Mise à Sec shows these, and only a family table the others.
  const ofDrinking = /sips|abstaining|who_were_you|missed_answers/;
  const ofFamilies = /^(table_|catching_up)/;
  assert.deepEqual(
    messagesIn(/^web\/text\/fr\/(?!family)\w+\.inc$/).filter(
      ([key, words]) =>
        (saysTu.test(words) && !ofDrinking.test(key)) || (saysVous.test(words) && !ofFamilies.test(key)),
    ),
    [],
  );
});
