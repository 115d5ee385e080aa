import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createFrames } from '../../web/platform/frames.js';

test('a slow pass does not delay the next one that it asked for', (t) => {
  let now = 1000;
  const delays = [];
  t.mock.method(performance, 'now', () => now);
  // A real channel would keep the process alive.
  t.mock.method(globalThis, 'MessageChannel', function () {
    return { port1: {}, port2: {} };
  });
  globalThis.window = { setTimeout: (_, delay) => delays.push(delay) };
  const slowPass = () => {
    now += 200;
    return 330;
  };
  createFrames(slowPass, () => false, assert.ifError).start();
  assert.deepEqual(delays, [130]);
});
