// Moves constants from one wasm module to a later one that shares its memory, which wasm-split cannot do.

/** @typedef {{ address: number, size: number }} Range */

const HEADER_BYTES = 8;
const DATA_SECTION = 11;
const [I32_CONST, END] = [0x41, 0x0b];

/** @param {string} symbol @param {string} map The linker's. @returns {Range} */
export function rangeOf(symbol, map) {
  const line = map.split('\n').find((entry) => entry.endsWith(` ${symbol}`));
  if (!line) throw new Error(`The linker's map has no ${symbol}.`);
  const [address, , size] = line
    .trim()
    .split(/\s+/, 3)
    .map((digits) => parseInt(digits, 16));
  return { address, size };
}

/** A number that is not negative, in LEB128 of the longest form, which reads the same signed or not. */
const encoded = (/** @type {number} */ value) =>
  [0, 7, 14, 21].map((shift) => ((value >> shift) & 127) | 128).concat(0);

/** The data segments, as views of the module's own bytes. @param {Uint8Array} module */
function segmentsOf(module) {
  let at = HEADER_BYTES;
  function readNumber() {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (module[at] & 127) << shift;
      if (module[at++] < 128) return value;
    }
  }
  while (at < module.length && module[at++] !== DATA_SECTION) {
    const size = readNumber();
    at += size;
  }
  if (at >= module.length) return [];
  readNumber();
  return Array.from({ length: readNumber() }, () => {
    if (module[at++] !== 0 || module[at++] !== I32_CONST)
      throw new Error('A data segment has no fixed address.');
    const address = readNumber();
    at += 1;
    const size = readNumber();
    return { address, bytes: module.subarray(at, (at += size)) };
  });
}

/**
 * Zeroes the ranges in `first`, where they then compress to nothing, and returns `later` with them.
 * @param {Uint8Array} first @param {Uint8Array} later It has no data of its own. @param {Range[]} ranges
 */
export function moveData(first, later, ranges) {
  const moved = segmentsOf(first).flatMap((segment) =>
    ranges.flatMap(({ address, size }) => {
      const start = Math.max(0, address - segment.address);
      const bytes = segment.bytes.subarray(start, Math.max(0, address + size - segment.address));
      if (bytes.length === 0) return [];
      const copy = [
        0,
        I32_CONST,
        ...encoded(segment.address + start),
        END,
        ...encoded(bytes.length),
        ...bytes,
      ];
      bytes.fill(0);
      return [copy];
    }),
  );
  const section = [...encoded(moved.length), ...moved.flat()];
  return Buffer.concat([later, Buffer.from([DATA_SECTION, ...encoded(section.length), ...section])]);
}
