// One JSON line for each event that matters. No field may hold a name, a token, a card, a code or an address.
import { refusals } from './metrics.js';

// A player's own mistakes are only counted.
const LOGGED_REFUSALS = new Set([
  'foreign_origin',
  'server_full',
  'silent_socket',
  'storage_failed',
  'too_fast',
  'too_many_rooms',
  'too_many_tries',
  'unreadable_room',
]);
const REPEAT_MS = 10_000;
/** @type {Map<string, number>} */
const loggedAt = new Map();

/** @param {string} event @param {Record<string, string | number>} [fields] */
export const log = (event, fields) =>
  console.log(JSON.stringify({ time: new Date(Date.now()).toISOString(), event, ...fields }));

/** For what can come in floods: one line in 10 s for each `key`. @param {string} key @param {Parameters<typeof log>} line */
export function logSparingly(key, ...line) {
  if (Date.now() - (loggedAt.get(key) ?? -Infinity) < REPEAT_MS) return;
  loggedAt.set(key, Date.now());
  log(...line);
}

/** @param {string} error */
export function noteRefusal(error) {
  const total = refusals.add(1, error);
  if (LOGGED_REFUSALS.has(error)) logSparingly(error, 'refused', { error, total });
}
