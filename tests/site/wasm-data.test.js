import assert from 'node:assert/strict';
import { test } from 'node:test';
import { moveData, rangeOf } from '../../web/site/build/wasm-data.js';

// A module that imports a memory as "".m
const IMPORTING = [0, 97, 115, 109, 1, 0, 0, 0, 2, 7, 1, 0, 1, 109, 2, 0, 1];
const segment = (address, ...bytes) => [0, 0x41, address, 0x0b, bytes.length, ...bytes];

test('moved constants reach the memory with the later module, even across two segments', async () => {
  const data = [2, ...segment(1, 1, 2, 3), ...segment(5, 5, 6, 7)];
  const first = Uint8Array.from([...IMPORTING, 11, data.length, ...data]);
  const range = rangeOf('weights', '   2   1f0    5      other weights2\n   2   1f0    5      weights');
  const later = moveData(first, Uint8Array.from(IMPORTING), [range]);
  const m = new WebAssembly.Memory({ initial: 1 });
  await WebAssembly.instantiate(first, { '': { m } });
  assert.deepEqual([...new Uint8Array(m.buffer, 0, 8)], [0, 1, 0, 0, 0, 0, 0, 7]);
  await WebAssembly.instantiate(later, { '': { m } });
  assert.deepEqual([...new Uint8Array(m.buffer, 0, 8)], [0, 1, 2, 3, 0, 5, 6, 7]);
  assert.throws(() => rangeOf('missing', ''), /has no missing/);
});
