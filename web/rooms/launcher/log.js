// The server's log: one JSON line for each event, on standard error.

/** @typedef {(entry: { event: string } & Record<string, unknown>) => void} Log */

/** @type {Log} */
export const printEntry = (entry) =>
  console.error(JSON.stringify({ time: new Date().toISOString(), ...entry }));

/**
 * What to log for a line that workerd printed, if anything. Its own lines may name a room or a file.
 * @param {string} line
 * @returns {Parameters<Log>[0] | null}
 */
export function entryOf(line) {
  if (line.startsWith('{"time":')) return JSON.parse(line);
  if (/^(stack: |\s|\*\*\*.*\*\*\*$|$)/.test(line)) return null;
  return { event: 'workerd', message: line.replace(/\b([0-9a-f]{32,}|[0-9A-Z]{6})\b/g, '…') };
}
