// The ways into a room, past the limits on guessing and on open files.
import { admit } from './capacity.js';
import { codeIn, makeCode, MAX_FRAME_BYTES } from './core.js';
import { log } from './log.js';
import { roomsCreated } from './metrics.js';
import { addressOf, RateLimit } from './rate-limit.js';
import { relayOnceKnown } from './relay.js';
import { answer, isSocket, refuse, refuseRequest } from './responses.js';
import { canWrite } from './storage-check.js';

const ROOMS_AN_HOUR = 600;
const WRONG_CODES_AN_HOUR = 300;
// Longer than a room takes to wake, so that the time of a refusal does not tell whether the code exists.
const REFUSAL_DELAY_MS = 250;
const created = new RateLimit();
const wrongCodes = new RateLimit();

/** @param {Request} request @param {Env} env @param {string} game @param {string} stored The empty room. */
export async function create(request, env, game, stored) {
  if (!(await canWrite(env))) return refuse(503, 'storage_failed');
  const address = addressOf(request, env);
  const isAllowed = created.take(address, Number(env.ROOMS_AN_HOUR ?? ROOMS_AN_HOUR));
  if (!isAllowed || !(await created.share(address, env.NEW_ROOMS))) return refuse(429, 'too_many_rooms');
  for (;;) {
    const code = makeCode();
    const id = env.ROOMS.idFromName(code);
    if (!admit(id.toString(), 'create')) {
      created.giveBack(address);
      return refuse(503, 'server_full');
    }
    try {
      if (!(await env.ROOMS.get(id).create(stored))) continue;
    } catch {
      return refuse(503, 'storage_failed');
    }
    roomsCreated.add(1);
    log('room_created', { game });
    return answer(201, JSON.stringify({ code }));
  }
}

/** workerd makes a file for any room that is called, so a wrong code must not get that far. @param {DurableObjectId} id @param {Env} env */
const mayExist = async (id, { DATA }) =>
  !DATA || (await DATA.fetch(`http://data/rooms/${id}.sqlite`, { method: 'HEAD' })).ok;

/** @param {Request} request @param {Env} env @param {DurableObjectId} id @param {string} [body] */
async function reach(request, env, id, body) {
  if (!(await mayExist(id, env))) return refuseRequest(request, 404, 'no_such_room');
  if (!admit(id.toString(), isSocket(request) ? 'socket' : 'request'))
    return refuseRequest(request, 503, 'server_full');
  // A room whose write fails on the disk is closed without a word, so its phones are told as they come back.
  if (isSocket(request) && !(await canWrite(env))) return refuseRequest(request, 503, 'storage_failed');
  const call = () => env.ROOMS.get(id).fetch(body === undefined ? request : new Request(request, { body }));
  try {
    // The first call may meet a room that is being restarted.
    return await call().catch(call);
  } catch {
    // workerd hides the cause. If its folder can be written, it is this room's own file.
    return refuseRequest(
      request,
      503,
      env.DATA && (await canWrite(env)) ? 'unreadable_room' : 'storage_failed',
    );
  }
}

/** @param {string} frame @param {DurableObjectId} id @param {Env} env */
async function isKnown(frame, id, env) {
  const start = Date.now();
  const canAsk =
    frame.length <= MAX_FRAME_BYTES && (await mayExist(id, env)) && admit(id.toString(), 'request');
  const room = canAsk ? env.ROOMS.get(id) : null;
  if (await room?.knows(frame).catch(() => false)) return true;
  await scheduler.wait(Math.max(0, start + REFUSAL_DELAY_MS - Date.now()));
  return false;
}

/** An address that has tried too many codes learns nothing of any, but whoever holds a seat gets in. @type {typeof reach} */
async function reachIfKnown(request, env, id, body) {
  const pass = () => reach(request, env, id, body);
  if (isSocket(request)) return relayOnceKnown((hello) => isKnown(hello, id, env), pass);
  return body !== undefined && (await isKnown(body, id, env)) ? pass() : refuse(429, 'too_many_tries');
}

/** @param {Request} request @param {Env} env @param {string} [body] Of a POST, which has been read. */
export async function enter(request, env, body) {
  const code = codeIn(request);
  if (!code) return refuseRequest(request, 404, 'no_such_room');
  const id = env.ROOMS.idFromName(code);
  const address = addressOf(request, env);
  // Counted before the answer is known, or guesses made all at once would all pass.
  if (!wrongCodes.take(address, WRONG_CODES_AN_HOUR)) return reachIfKnown(request, env, id, body);
  const response = await reach(request, env, id, body);
  if (response.headers.get('X-Refused') === 'no_such_room') await wrongCodes.share(address, env.WRONG_CODES);
  else wrongCodes.giveBack(address);
  return response;
}
