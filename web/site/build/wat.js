// Reads and writes the few fields of Binaryen's text format that splitting needs. Each starts a line.

/** @param {string} text @param {RegExp} pattern */
const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/** @param {string} wat */
export const exportedFunctions = (wat) => captured(wat, /^ \(export .*\(func \$([^\s)]+)/gm);

/** The function in each slot of the table. A function pointer is a slot's number. @param {string} wat */
export function tableOf(wat) {
  /** @type {Map<number, string>} */
  const slots = new Map();
  for (const [, start, names] of wat.matchAll(/^ \(elem .*?\(i32\.const (\d+)\)(.*)/gm))
    captured(names, / \$([^\s)]+)/g).forEach((name, index) => slots.set(Number(start) + index, name));
  return slots;
}

/** What each defined function calls directly. @param {string} wat */
export function callsOf(wat) {
  const bodies = wat.split(/^ \(func (?=\$)/m).slice(1);
  return new Map(
    bodies.map((body) => [captured(body, /^\$(\S+)/g)[0], captured(body, /\(call \$([^\s)]+)/g)]),
  );
}

/** The runs of consecutive numbers. @param {number[]} numbers In order. */
function runsOf(numbers) {
  /** @type {number[][]} */
  const runs = [];
  for (const number of numbers) {
    if (runs.at(-1)?.at(-1) === number - 1) runs[runs.length - 1].push(number);
    else runs.push([number]);
  }
  return runs;
}

/**
 * The same module, filling only these slots of the table and these bytes of memory.
 * @param {string} wat It has no data.
 * @param {Map<number, string>} slots @param {Uint8Array} memory @param {number[]} addresses
 */
export function withContents(wat, slots, memory, addresses) {
  const elements = runsOf([...slots.keys()]).map(
    (run) => `(elem (i32.const ${run[0]}) ${run.map((slot) => `$${slots.get(slot)}`).join(' ')})`,
  );
  const escaped = (/** @type {number} */ address) => `\\${memory[address].toString(16).padStart(2, '0')}`;
  const data = runsOf(addresses).map((run) => `(data (i32.const ${run[0]}) "${run.map(escaped).join('')}")`);
  const rest = wat.replace(/^ \(elem .*/gm, '');
  return [rest.slice(0, rest.lastIndexOf(')')), ...elements, ...data, ')'].join('\n');
}

/** The same module, importing these functions in place of defining them. @param {string} wat @param {Map<string, string>} names */
export function withImports(wat, names) {
  /** @type {string[]} */
  const imports = [];
  const rest = wat.replace(/^ \(func \$(\S+)(.*)\n(?: {2}.*\n)* \)\n/gm, (whole, name, signature) => {
    if (!names.has(name)) return whole;
    imports.push(` (import "later" "${names.get(name)}" (func $${name}${signature}))\n`);
    return '';
  });
  return rest.replace(/^(?= \(import )/m, () => imports.join(''));
}

/** The same module, exporting these functions too. @param {string} wat @param {Map<string, string>} names */
export function withExports(wat, names) {
  const exports = [...names].map(([name, exported]) => `(export "${exported}" (func $${name}))`);
  return [wat.slice(0, wat.lastIndexOf(')')), ...exports, ')'].join('\n');
}
