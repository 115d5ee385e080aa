// The room server's entry point: origin check, rate limits and routing.
import { isLoopback } from '../../platform/loopback.js';
import { addressOf, RateLimit } from './rate-limit.js';
import { answer, isSocket, refuse, refuseRequest } from './responses.js';
import { codeIn, makeCode, MAX_FRAME_BYTES, newRoom } from './core.js';
import { pushKeys } from './push-keys.js';
import { serveFile } from './site.js';

export { Calendar } from './calendar.js';
export { PushKeys } from './push-keys.js';
export { Room } from './room.js';

const ROOMS_AN_HOUR = 600;
const WRONG_CODES_AN_HOUR = 300;
const created = new RateLimit();
const wrongCodes = new RateLimit();

/** A program that is not a browser sends no origin. @param {Request} request @param {Env} env */
function isAllowedOrigin(request, env) {
  const origin = request.headers.get('Origin');
  if (origin === null || env.ORIGINS?.split(/[\s,]+/).includes(origin)) return true;
  // The scheme is not compared: a proxy in front of this server may be the one that speaks HTTPS.
  return URL.canParse(origin) && new URL(origin).host === new URL(request.url).host;
}

/** The body, or null as soon as it is over the limit. @param {Request} request */
async function readBody(request) {
  const decoder = new TextDecoder();
  let text = '';
  let bytes = 0;
  for await (const chunk of request.body ?? []) {
    if ((bytes += chunk.length) > MAX_FRAME_BYTES) return null;
    text += decoder.decode(chunk, { stream: true });
  }
  return text;
}

/** @param {string} body */
function gameIn(body) {
  try {
    const { game } = JSON.parse(body);
    return typeof game === 'string' ? game : '';
  } catch {
    return '';
  }
}

/** @param {Request} request @param {Env} env */
async function create(request, env) {
  const body = await readBody(request);
  if (body === null) return refuse(413, 'frame_too_big');
  const room = newRoom(gameIn(body));
  if (!room) return refuse(400, 'no_such_game');
  const address = addressOf(request, env);
  if (created.used(address) >= Number(env.ROOMS_AN_HOUR ?? ROOMS_AN_HOUR))
    return refuse(429, 'too_many_rooms');
  created.spend(address);
  for (;;) {
    const code = makeCode();
    if (await env.ROOMS.getByName(code).create(room)) return answer(201, JSON.stringify({ code }));
  }
}

/** workerd makes a file for any room that is called, so a wrong code must not get that far. @param {string} code @param {Env} env */
async function mayExist(code, env) {
  if (!env.DATA) return true;
  return (await env.DATA.fetch(`http://data/rooms/${env.ROOMS.idFromName(code)}.sqlite`, { method: 'HEAD' }))
    .ok;
}

/** @param {Request} request @param {Env} env */
async function enter(request, env) {
  const address = addressOf(request, env);
  if (wrongCodes.used(address) >= WRONG_CODES_AN_HOUR) return refuseRequest(request, 429, 'too_many_tries');
  const code = codeIn(request);
  if (!code) return refuseRequest(request, 404, 'no_such_room');
  const response = (await mayExist(code, env))
    ? await env.ROOMS.getByName(code).fetch(request)
    : refuseRequest(request, 404, 'no_such_room');
  if (response.headers.get('X-Refused') === 'no_such_room') wrongCodes.spend(address);
  return response;
}

/** A member's frame, for which no socket is opened. @param {Request} request @param {Env} env */
async function ask(request, env) {
  const body = await readBody(request);
  if (body === null) return refuse(413, 'frame_too_big');
  return enter(new Request(request, { body }), env);
}

/** Tells a page that its host has rooms. A page on loopback also gets the LAN address, for its links. @param {Request} request @param {Env} env */
async function describeServer(request, env) {
  const lan = isLoopback(new URL(request.url)) && env.LAN_URL;
  return answer(
    200,
    JSON.stringify({ type: 'server', push_key: (await pushKeys(env)).publicKey, ...(lan && { lan }) }),
  );
}

/** @param {Request} request @param {Env} env @param {string} typed What follows `rooms/`. */
async function route(request, env, typed) {
  if (request.method === 'POST') return typed ? ask(request, env) : create(request, env);
  if (request.method === 'GET' && typed) return enter(request, env);
  if (request.method === 'GET') return describeServer(request, env);
  if (request.method !== 'OPTIONS') return refuse(405, 'bad_method');
  return new Response(null, { status: 204, headers: { 'Access-Control-Allow-Headers': 'Content-Type' } });
}

/** @type {ExportedHandler<Env>} */
export default {
  async fetch(request, env) {
    const path = /^\/rooms(?:\/([^/]*))?$/.exec(new URL(request.url).pathname);
    if (!path) return env.SITE ? serveFile(request, env.SITE) : new Response('Not found\n', { status: 404 });
    if (!isAllowedOrigin(request, env)) return refuse(403, 'foreign_origin');
    const routed = await route(request, env, path[1] ?? '');
    const origin = request.headers.get('Origin');
    if (origin === null || isSocket(request)) return routed;
    const response = new Response(routed.body, routed);
    response.headers.set('Access-Control-Allow-Origin', origin);
    return response;
  },
};
