// Cuts the optimised wasm into the parts that wasm-parts.js finds in the linker's. The optimiser renames and
// merges functions, but moves neither a constant nor a slot of the table, so these carry the parts over.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { binaryen } from './toolchain.js';
import { FIRST, findParts, gameOfExtra, reachable, usualExtraOf } from './wasm-parts.js';
import { callsOf, exportedFunctions, tableOf, withContents, withExports, withImports } from './wat.js';

/** @typedef {import('./link-graph.js').Chunk} Chunk */

const WORD = 4;

/** The addresses of their constants, in order. @param {Chunk[]} chunks */
function addressesOf(chunks) {
  const all = chunks.flatMap(({ address, size }) =>
    address === undefined ? [] : Array.from({ length: size }, (_, index) => address + index),
  );
  return all.sort((a, b) => a - b);
}

/** Fills the gaps that alignment leaves: a few bytes cost less than a new segment. @param {number[]} addresses */
function withGapsFilled(addresses) {
  return addresses.flatMap((address, index) => {
    const step = addresses[index + 1] - address;
    return Array.from({ length: step <= WORD ? step : 1 }, (_, offset) => address + offset);
  });
}

/**
 * @param {string} built The folder that holds linked.wasm, linked.map, game.wasm and parts.json.
 * @returns {Promise<Record<string, Buffer>>} By the name of the part.
 */
export async function splitWasm(built) {
  const path = (/** @type {string} */ name) => join(built, 'parts', name);
  mkdirSync(path(''), { recursive: true });
  /** @type {import('./wasm-parts.js').Layout} */
  const layout = JSON.parse(readFileSync(join(built, 'parts.json'), 'utf8'));
  const [parts] = await Promise.all([
    findParts(join(built, 'linked'), layout),
    binaryen(
      'wasm-opt',
      ...[join(built, 'game.wasm'), `--separate-data-segments=${path('memory.bin')}`],
      ...['--pass-arg=separate-data-segments-global-base@0', '--debuginfo', '-o', path('code.wasm')],
    ),
  ]);
  const whole = await binaryen('wasm-dis', path('code.wasm'));
  const memory = readFileSync(path('memory.bin'));
  const [table, calls] = [tableOf(whole), callsOf(whole)];
  /** @param {Chunk[]} chunks */
  function slotsOf(chunks) {
    const slots = new Set(chunks.map(({ slot }) => slot));
    return [...table].filter(([slot]) => slots.has(slot));
  }

  const later = Object.entries(parts).flatMap(([name, chunks]) => (name === FIRST ? [] : chunks));
  const laterSlots = new Map(slotsOf(later));
  /** @param {string} name */
  const callees = (name) => calls.get(name) ?? [];
  // The first part also holds the functions that every game calls directly, which have no slot.
  const games = Object.keys(layout.games);
  /** @param {string} part */
  const rootsOf = (part) => slotsOf(parts[part] ?? []).map(([, target]) => target);
  const [oneGame, ...otherGames] = games.map((game) =>
    reachable([...rootsOf(game), ...rootsOf(usualExtraOf(game))], callees),
  );
  const kept = reachable(
    [
      ...[...oneGame.keys()].filter((name) => otherGames.every((called) => called.has(name))),
      ...exportedFunctions(whole),
      ...[...table].flatMap(([slot, name]) => (laterSlots.has(slot) ? [] : name)),
    ],
    callees,
  );
  writeFileSync(path('later.txt'), [...calls.keys()].filter((name) => !kept.has(name)).join('\n'));
  await binaryen(
    'wasm-split',
    ...[path('code.wasm'), `--split-funcs=@${path('later.txt')}`, '--emit-text'],
    ...['-o1', path('primary.wat'), '-o2', path('secondary.wat')],
  );

  // An extra part imports the functions that its game's part has. By part, the name that each goes by.
  const numbers = new Map([...calls.keys()].map((name, index) => [name, index.toString(36)]));
  const borrowed = new Map(
    Object.keys(parts).map((part) => {
      const held = reachable(rootsOf(gameOfExtra(part, games) ?? ''), callees);
      const called = reachable(rootsOf(part), (name) => (held.has(name) ? [] : callees(name)));
      return [
        part,
        new Map([...numbers].filter(([name]) => called.has(name) && held.has(name) && !kept.has(name))),
      ];
    }),
  );

  /** @param {string} name */
  function watOf(name) {
    if (name !== FIRST) {
      const slots = new Map(slotsOf(parts[name]).filter(([, target]) => !kept.has(target)));
      const addresses = withGapsFilled(addressesOf(parts[name])).filter((address) => address < memory.length);
      const lent = [...borrowed].flatMap(([extra, names]) =>
        gameOfExtra(extra, games) === name ? [...names] : [],
      );
      const code = withImports(readFileSync(path('secondary.wat'), 'utf8'), borrowed.get(name) ?? new Map());
      return withContents(withExports(code, new Map(lent)), slots, memory, addresses);
    }
    const early = Uint8Array.from(memory);
    for (const address of addressesOf(later)) early[address] = 0;
    const slots = new Map([...table].filter(([, target]) => kept.has(target)));
    return withContents(readFileSync(path('primary.wat'), 'utf8'), slots, early, [...early.keys()]);
  }

  /** @param {string} name @returns {Promise<[string, Buffer]>} */
  async function assemble(name) {
    writeFileSync(path(`${name}.wat`), watOf(name));
    await binaryen(
      'wasm-opt',
      ...[path(`${name}.wat`), '--optimize-level=2', '--shrink-level=2', '--zero-filled-memory'],
      // Functions with like names have like code, which gzip finds only if they are close.
      ...['--remove-unused-module-elements', '--reorder-functions-by-name', '--memory-packing'],
      ...['-o', path(`${name}.wasm`)],
    );
    return [name, readFileSync(path(`${name}.wasm`))];
  }
  return Object.fromEntries(await Promise.all(Object.keys(parts).map(assemble)));
}
