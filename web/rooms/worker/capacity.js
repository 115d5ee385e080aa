// Keeps workerd within its limit of open files, at which it would die. Cloudflare has no such limit.
import { env } from 'cloudflare:workers';
import { budgetOf, filesOfRoom, USUAL_SOCKETS } from '../file-budget.js';
import { gauge } from './metrics.js';

// workerd closes a room's database 10 s after its last use.
const AWAKE_MS = 15_000;
const PLACE_KEPT_MS = 120_000;
// The calendar wakes no more tables while so many are awake with nobody there.
const MAX_UNATTENDED = 200;
const budget = budgetOf(Number(env.OPEN_FILES || Infinity));

/**
 * A room keeps `places` for its sockets, so that whoever drops gets back in. All were last taken at `fullAt`.
 * @typedef {{ sockets: number, places: number, fullAt: number, usedAt: number }} Use
 */
/** By the id of the Durable Object. @type {Map<string, Use>} */
const rooms = new Map();
let files = 0;
let sweptAt = 0;

/** @param {Use | undefined} use */
const filesOf = (use) => (use ? filesOfRoom(use.places) : 0);
/** @param {(use: Use) => number} count */
const total = (count) => [...rooms.values()].reduce((sum, use) => sum + count(use), 0);

/** Frees the files of rooms that have gone to sleep, and the places of those who have not come back. */
function sweep() {
  if (Math.abs(Date.now() - sweptAt) < 1000) return;
  sweptAt = Date.now();
  for (const [id, use] of rooms) {
    if (use.sockets === 0 && Date.now() - use.usedAt > AWAKE_MS) rooms.delete(id);
    if (Date.now() - use.fullAt > PLACE_KEPT_MS)
      use.places = Math.min(use.places, Math.max(use.sockets, USUAL_SOCKETS));
  }
  files = total(filesOf);
}

/** @param {string} id @param {number} sockets @param {number} places */
function keep(id, sockets, places) {
  const [before, now] = [rooms.get(id), Date.now()];
  const wasFull = !before || before.sockets === before.places || places > before.places;
  files += filesOfRoom(places) - filesOf(before);
  rooms.set(id, { sockets, places, fullAt: wasFull ? now : before.fullAt, usedAt: now });
}

/** @typedef {'create' | 'socket' | 'request' | 'calendar'} Purpose */

/** @param {Purpose} purpose @param {number} sockets That the room has. */
function limitFor(purpose, sockets) {
  if (purpose === 'create') return budget.newRooms;
  if (purpose !== 'calendar') return sockets > 0 ? budget.roomsInPlay : budget.sleepingRooms;
  const hasTurn = total(({ places }) => Number(places === 0)) < Math.min(MAX_UNATTENDED, budget.rooms);
  return hasTurn ? budget.newRooms : 0;
}

/**
 * Sets files aside for a call to a room. False if there are too few left for that purpose.
 * @param {string} id
 * @param {Purpose} purpose
 */
export function admit(id, purpose) {
  if (!env.OPEN_FILES) return true;
  sweep();
  const use = rooms.get(id);
  const { sockets = 0, places = 0 } = use ?? {};
  const wanted = ['create', 'socket'].includes(purpose)
    ? Math.max(USUAL_SOCKETS, places, sockets + 1)
    : places;
  const more = filesOfRoom(wanted) - filesOf(use);
  if (more > 0 && files + more > limitFor(purpose, sockets)) return false;
  keep(id, sockets, wanted);
  return true;
}

/** A room has done something. @param {string} id @param {number} sockets How many it has now. */
export function noteUse(id, sockets) {
  if (!env.OPEN_FILES) return;
  const { sockets: before = 0, places = 0 } = rooms.get(id) ?? {};
  keep(id, sockets, sockets === 0 && before > 0 ? 0 : Math.max(places, sockets));
}

/** The rooms that have sockets, and have done nothing for so long. @param {number} milliseconds */
export function quietRooms(milliseconds) {
  sweep();
  return [...rooms]
    .filter(([, use]) => use.sockets > 0 && Date.now() - use.usedAt > milliseconds)
    .map(([id]) => id);
}

gauge('rooms', 'Rooms that have a socket.', () => total(({ sockets }) => Math.sign(sockets)));
gauge('rooms_limit', 'Rooms of four that fit at once.', () => budget.rooms);
gauge('sockets', 'Open sockets.', () => total(({ sockets }) => sockets));
