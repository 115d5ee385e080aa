import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { obstacleTo } from '../../cmake/scripts/browsers.js';
import { root } from '../../cmake/scripts/project.js';

function testWithoutChromium(CI) {
  const env = { ...process.env, CI, CHROMIUM: '/nowhere/chromium' };
  const options = { cwd: root, env, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['cmake/scripts/test.js', 'browser'],
    options,
  );
  return { status, stderr, lines: stdout.trimEnd().split('\n') };
}

test('without Chromium the browser tests are skipped, with the reason', () => {
  const { status, lines } = testWithoutChromium('');
  assert.equal(status, 0);
  assert.match(lines.at(-2), /^Skipped: Browser tests: Chromium cannot run without chromium/);
  assert.equal(lines.at(-1), '0 passed, 0 failed, 1 skipped');
});

test('in continuous integration a missing browser is a failure', () => {
  const { status, stderr, lines } = testWithoutChromium('true');
  assert.equal(status, 1);
  assert.match(stderr, /Chromium cannot run/);
  assert.equal(lines.at(-1), '0 passed, 1 failed');
});

test('an installed Firefox still needs its driver and a virtual display', () => {
  const env = { PATH: '/nowhere', FIREFOX: process.execPath };
  assert.equal(obstacleTo('Firefox', env), 'Firefox cannot run without geckodriver and xvfb-run');
});
