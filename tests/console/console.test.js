// The program itself. Its commands are tested in tests/core/console_test.cpp and tests/cases.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import test from 'node:test';
import { root } from '../../cmake/scripts/project.js';

const program = process.env.CONSOLE ?? join(root, 'build/console');
const run = (files, input) => spawnSync(program, files, { cwd: root, input, encoding: 'utf8' });

test('the console replies to a line before it reads the next', { timeout: 60_000 }, async (context) => {
  const child = spawn(program);
  context.after(() => child.stdin.end());
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  child.stdin.write('sec new players=2\n');
  assert.equal(JSON.parse((await replies.next()).value).left, 52);
});

test('every line gets one reply, however bad or long, and with any line end', () => {
  const input = Buffer.from(`\n\xFF\0"\n${'x'.repeat(3_000_000)}\nsec new players=2\r\nstate`, 'latin1');
  const { status, stdout } = run([], input);
  const replies = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    replies.map(({ error, phase }) => error ?? phase),
    ['empty_line', 'unknown_command', 'line_too_long', 'guess', 'guess'],
  );
  assert.equal(status, 0);
});

test('case files set the exit status', () => {
  assert.equal(run(['tests/cases/mise-a-sec.txt']).status, 0);
  const missing = run(['tests/cases/mise-a-sec.txt', 'tests/cases/missing.txt']);
  assert.match(missing.stdout, /missing\.txt: cannot be read/);
  assert.equal(missing.status, 1);
});
