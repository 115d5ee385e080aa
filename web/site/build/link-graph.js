// What refers to what in a linked wasm, from the linker's map and the relocations that it kept.
import { readFileSync } from 'node:fs';
import { binaryen, llvm } from './toolchain.js';
import { exportedFunctions, tableOf } from './wat.js';

/**
 * A function or a variable.
 * @typedef {object} Chunk
 * @property {string[]} symbols
 * @property {number} offset Within its section.
 * @property {number} size
 * @property {number} [address] Of a constant.
 * @property {number} [slot] Of a function whose address is taken.
 * @property {Chunk[]} calls
 * @property {Chunk[]} addresses The functions and variables whose address it holds.
 */

/** The chunks of the sections CODE and DATA. The depth of a line says what it names. @param {string} map */
function readMap(map) {
  /** @type {Record<string, Chunk[]>} */
  const sections = {};
  /** @type {Chunk[]} */
  let chunks = [];
  let [start, isConstant] = [0, false];
  for (const [, address, offset, size, indent, name] of map.matchAll(/^ *(\S+) +(\w+) +(\w+) ( *)(.+)/gm)) {
    if (indent.length > 8) {
      chunks.at(-1)?.symbols.push(name);
    } else if (indent) {
      const place = { offset: parseInt(offset, 16) - start, size: parseInt(size, 16) };
      // A function that the linker makes has no line for its symbol.
      const symbols = /^<internal>:\((.+)\)/.exec(name)?.slice(1) ?? [];
      const chunk = { ...place, symbols, calls: [], addresses: [] };
      chunks.push(isConstant ? { ...chunk, address: parseInt(address, 16) } : chunk);
    } else {
      isConstant = name === '.rodata';
      if (address === '-') [start, chunks] = [parseInt(offset, 16), (sections[name] = [])];
    }
  }
  return sections;
}

/** @param {string} stem The path of the wasm and of its map, less the extension. */
export async function readLinkGraph(stem) {
  const [relocations, wat] = await Promise.all([
    llvm('llvm-objdump', '--reloc', `${stem}.wasm`),
    binaryen('wasm-dis', `${stem}.wasm`),
  ]);
  const sections = readMap(readFileSync(`${stem}.map`, 'utf8'));
  const chunks = [...sections.CODE, ...sections.DATA];
  /** Two objects may each have a private symbol of one name. Both then count. @type {Map<string, Chunk[]>} */
  const bySymbol = new Map();
  for (const chunk of chunks)
    for (const symbol of chunk.symbols) bySymbol.set(symbol, [...(bySymbol.get(symbol) ?? []), chunk]);
  // An import has no chunk.
  const named = (/** @type {string} */ symbol) => bySymbol.get(symbol) ?? [];

  for (const records of relocations.split('RELOCATION RECORDS FOR [').slice(1)) {
    const section = sections[records.slice(0, records.indexOf(']'))];
    let index = 0;
    for (const [line, digits, type, symbol] of records.matchAll(/^(\w+) R_WASM_(\w+) +(\S+?)[+-]+\d+$/gm)) {
      const offset = parseInt(digits, 16);
      while (offset >= section[index].offset + section[index].size) index++;
      if (offset < section[index].offset) throw new Error(`The linker's map has no place for ${line}.`);
      section[index][type.startsWith('FUNCTION_INDEX') ? 'calls' : 'addresses'].push(...named(symbol));
    }
  }
  for (const [slot, symbol] of tableOf(wat)) for (const chunk of named(symbol)) chunk.slot = slot;
  return { chunks, exported: exportedFunctions(wat).flatMap(named) };
}
