/**
 * The parts of a benchmark that its command line names, or all of them. It exits on a bad name or count.
 * @param {string[]} names @param {Record<string, () => Promise<void>>} parts @param {string[]} counts
 */
export function partsNamed(names, parts, counts) {
  if (
    !names.every((name) => Object.hasOwn(parts, name)) ||
    !counts.every((text) => /^[1-9]\d*$/.test(text))
  ) {
    console.error(`Counts are whole numbers above 0, and the parts are ${Object.keys(parts).join(', ')}.`);
    process.exit(2);
  }
  return names.length > 0 ? names.map((name) => parts[name]) : Object.values(parts);
}
