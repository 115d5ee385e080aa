import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lastLine, tally } from '../../cmake/scripts/tally.js';

const PASSED = '<testcase name="passes"/>';
const FAILED = '<testcase name="fails"><failure message="1 == 2"/></testcase>';
const THREW = '<testcase name="throws"><error>out of range</error></testcase>';
const SKIPPED = '<testcase name="is skipped"><skipped/></testcase>';
const report = (...cases) =>
  `<?xml version="1.0"?><testsuites><testsuite>${cases.join('')}</testsuite></testsuites>`;

test('cases are counted across reports, however deep their suites are', () => {
  const total = tally(false, [
    report(PASSED, FAILED, `<testsuite>${PASSED}${THREW}</testsuite>`),
    `<testsuite>${PASSED}</testsuite>`,
  ]);
  assert.equal(lastLine(total), '3 passed, 2 failed');
  assert.deepEqual(
    total.failures.map(({ name }) => name),
    ['fails', 'throws'],
  );
});

test('a leak found after the last case is a failure', () => {
  assert.equal(lastLine(tally(false, [report(PASSED)])), '1 passed, 1 failed');
});

test('a runner that crashed, or found no test, is a failure', () => {
  assert.equal(lastLine(tally(false, [])), '0 passed, 1 failed');
  assert.equal(lastLine(tally(false, [''])), '0 passed, 1 failed');
  assert.equal(lastLine(tally(true, [report()])), '0 passed, 1 failed');
});

test('skipped tests are counted apart, and the last line names them only when there are some', () => {
  assert.equal(lastLine(tally(true, [report(PASSED, SKIPPED)])), '1 passed, 0 failed, 1 skipped');
  assert.equal(lastLine(tally(true, [report(PASSED)])), '1 passed, 0 failed');
});
