import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const clip = readFileSync(new URL('../../assets/public/carte-blanche.mp4', import.meta.url));

/** Where the content of an MP4 box starts. */
function box(type) {
  assert.ok(clip.includes(type), `no ${type} box`);
  return clip.indexOf(type) + type.length;
}

test('the clip lasts eight seconds, in under 200 kB', () => {
  const [timescale, duration] = [12, 16].map((offset) => clip.readUInt32BE(box('mvhd') + offset));
  assert.equal(duration / timescale, 8);
  assert.ok(clip.length < 200_000, `${clip.length} bytes`);
});

test('the clip is baseline H.264 with its index first, as an iPhone wants it', () => {
  const BASELINE = 66;
  assert.equal(clip[box('avcC') + 1], BASELINE);
  assert.ok(box('moov') < box('mdat'));
});
