// The C++ core, which all the rooms of one isolate share. It decides everything; see ../main.cpp.
import { Buffer } from 'node:buffer';
import createCore from 'rooms-glue';
import compiled from './rooms.wasm';

// The runtime does not say when it evicts a room, so a server is freed once it has not been used for so long.
const KEPT_MS = 30_000;
// SQLite overwrites a value of the same length in place, and so writes half as many pages.
const STORED_STEP_BYTES = 512;
const [TAB, LINE_BREAK, SPACE] = [9, 10, 32];

const wasm = await createCore({
  locateFile: (name) => name,
  instantiateWasm(imports, done) {
    done(new WebAssembly.Instance(compiled, imports));
    return {};
  },
});
/** In the order of their last use. @type {Map<object, { server: number, usedAt: number }>} */
const servers = new Map();

export const MAX_FRAME_BYTES = wasm._rooms_max_frame_bytes();

/**
 * The result is a view of the wasm's memory, good until the next call. A Buffer decodes it several times
 * faster than TextDecoder does here.
 * @param {string | Uint8Array} input
 * @param {() => void} call
 */
function exchange(input, call) {
  const bytes = typeof input === 'string' ? Buffer.from(input) : input;
  const address = wasm._rooms_reserve(bytes.length);
  wasm.HEAPU8.set(bytes, address);
  call();
  return Buffer.from(wasm.HEAPU8.buffer, wasm._rooms_text(), wasm._rooms_length());
}

export const makeCode = () => exchange('', wasm._rooms_make_code).toString();
/** The code at the end of a request's path, however it was typed; empty if it cannot be one. @param {Request} request */
export function codeIn(request) {
  const typed = new URL(request.url).pathname.replace(/.*\//, '').replace(/%[0-9a-f]{2}/gi, ' ');
  return exchange(typed, wasm._rooms_read_code).toString();
}
/** The stored form of an empty room; empty if there is no such game. @param {string} game */
export const newRoom = (game) => exchange(game, () => wasm._rooms_new(Date.now())).toString();

/** The server that `owner` loaded, if it is still there; else 0. @param {object} owner */
export function findServer(owner) {
  const server = servers.get(owner)?.server ?? 0;
  if (servers.delete(owner)) servers.set(owner, { server, usedAt: Date.now() });
  return server;
}

/** @param {object} owner */
export function freeServer(owner) {
  wasm._rooms_free(servers.get(owner)?.server ?? 0);
  servers.delete(owner);
}

/**
 * @param {object} owner
 * @param {Uint8Array[]} stored The room, its earlier turns and its archive.
 * @param {number[]} connections Those that are open.
 * @param {number} keptIdle In milliseconds; 0 for the default.
 * @returns {number} 0 if the room cannot be read.
 */
export function loadServer(owner, stored, connections, keptIdle) {
  let server = 0;
  const sockets = Buffer.from(connections.map((id) => `\n${id}`).join(''));
  const apart = stored.slice(1).flatMap((text) => [Buffer.from('\n'), text ?? Buffer.from('{}')]);
  exchange(
    Buffer.concat([stored[0], ...apart, sockets]),
    () => (server = wasm._rooms_load(Date.now(), keptIdle)),
  );
  for (const [other, { usedAt }] of servers) {
    if (Date.now() - usedAt < KEPT_MS) break;
    freeServer(other);
  }
  if (server) servers.set(owner, { server, usedAt: Date.now() });
  return server;
}

/** @param {number} server */
export const invitationOf = (server) => exchange('', () => wasm._rooms_invitation(server)).toString();

/** @param {number} server @param {string} frame */
export function knows(server, frame) {
  let isKnown = 0;
  exchange(frame, () => (isKnown = wasm._rooms_knows(server)));
  return isKnown !== 0;
}

/** Returns what thinks one slice, and gives the plan once it is ready. @param {string} question */
export function startThinking(question) {
  let thinker = 0;
  exchange(question, () => (thinker = wasm._rooms_start_thinking()));
  if (!thinker) throw new Error('That is no question.');
  return () => exchange('', () => wasm._rooms_think(thinker)).toString();
}

/** A copy, since storing a view would store all of the wasm's memory. JSON may end in spaces. @param {Uint8Array} text */
function padded(text) {
  const bytes = new Uint8Array(Math.ceil(text.length / STORED_STEP_BYTES) * STORED_STEP_BYTES);
  bytes.set(text);
  return bytes.fill(SPACE, text.length);
}

/** @typedef {{ verb: string, number: number, text: string, bytes?: Uint8Array }} Effect */

/**
 * Passes an event to a room's server, and returns the effects to apply, in order.
 * @param {number} server
 * @param {'open' | 'receive' | 'ask' | 'pushed' | 'planned' | 'close' | 'wake'} event
 * @param {number} id Of the connection or the push, or a plan's revision.
 * @param {string} frame
 * @param {number[]} details The event's further arguments in ../main.cpp.
 * @returns {Effect[]}
 */
export function effectsOf(server, event, id, frame, details) {
  const lines = exchange(frame, () => wasm[`_rooms_${event}`](server, Date.now(), id, ...details));
  const effects = [];
  for (let start = 0, end; (end = lines.indexOf(LINE_BREAK, start)) >= 0; start = end + 1) {
    const textStart = lines.indexOf(TAB, start) + 1;
    const [verb, number] = lines.toString('latin1', start, textStart - 1).split(' ');
    const bytes = verb === 'store' ? padded(lines.subarray(textStart, end)) : undefined;
    effects.push({
      verb,
      number: Number(number),
      bytes,
      text: bytes ? '' : lines.toString('utf8', textStart, end),
    });
  }
  return effects;
}
