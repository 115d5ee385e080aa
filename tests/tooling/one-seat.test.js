// The build must refuse a screen that reaches a true game, by any header.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { unitsOf } from '../../cmake/scripts/compile-commands.js';
import { run } from '../../cmake/scripts/project.js';

const units = await unitsOf('web-dev');
const screens = units.filter(({ file }) => /^web\/(app\/|games\/|ui\/|text\/|main\.cpp)/.test(file));
const scratch = mkdtempSync(join(tmpdir(), 'one-seat-'));
after(() => rmSync(scratch, { recursive: true }));

/** Preprocesses one include with the folders and definitions of a source. */
function include(header, file) {
  const { flags } = units.find((unit) => unit.file === file);
  const ours = flags.filter((flag, at) => /^-(I|D|std=|isystem$)/.test(flag) || flags[at - 1] === '-isystem');
  const probe = join(scratch, 'probe.cpp');
  writeFileSync(probe, `#include "${header}"\n`);
  return run([process.env.CXX ?? 'c++', ...ours, '-E', probe, '-o', join(scratch, 'probe.ii')]);
}

test('every screen is compiled for one seat', () => {
  assert.ok(screens.length > 50);
  for (const { file, flags } of screens) assert.ok(flags.includes('-DCARTES_ONE_SEAT'), file);
});

test('a screen can include a link and a view, but nothing that holds a true game', async () => {
  const screen = 'web/games/rami/play.cpp';
  for (const header of ['rami/module.h', 'rami/rules/view.h', 'local/local_session.h'])
    assert.deepEqual(await include(header, screen), { ok: true, output: '' });
  const forbidden = ['rami/rules/game.h', 'rami/save_fields.h', 'table/referee.h', 'local/fields.h'];
  for (const header of forbidden)
    assert.match((await include(header, screen)).output, /must not reach the true game/, header);
});

test('shared code cannot include a game’s rules or screens, nor one game another’s', async () => {
  for (const header of ['games/mise_a_sec/screens.h', 'mise_a_sec/view.h']) {
    assert.ok((await include(header, 'web/games/mise_a_sec/play.cpp')).ok);
    for (const file of ['core/engine/table/table.cpp', 'web/app/home.cpp', 'web/games/rami/play.cpp'])
      assert.equal((await include(header, file)).ok, false, file);
  }
});
