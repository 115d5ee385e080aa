// The browser tests find Marlène's advice by its form. A deal shows only a few of her sentences, and one that
// they do not recognise would stall a test until its time-out.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, sources } from '../../cmake/scripts/project.js';
import { ADVICE } from '../players/rami-player.js';

const messages = sources(/^web\/.*text\/fr\/.*\.inc$/).flatMap((file) =>
  [...readFileSync(join(root, file), 'utf8').matchAll(/^TEXT\((\w+), "(.*)"/gm)].map(([, key, words]) => ({
    key,
    words,
  })),
);

test('the browser tests recognise every piece of advice, and no other message', () => {
  const moves = messages.filter(({ key }) => /^move_(lay|add_|swap)/.test(key));
  assert.equal(moves.length, 4);
  for (const { key, words } of messages)
    for (const move of moves)
      assert.equal(ADVICE.test(words.replace('{move}', move.words)), key.startsWith('advise_'), key);
});
