// The room server's entry point: origin check and routing.
import { isLoopback } from '../../platform/loopback.js';
import { MAX_FRAME_BYTES, newRoom } from './core.js';
import { create, enter } from './entry.js';
import { logSparingly } from './log.js';
import { pushKeys } from './push-keys.js';
import { answer, isSocket, refuse } from './responses.js';
import { serveAsset, serveFile } from './site.js';
import { isHealthy } from './storage-check.js';

export { admin } from './admin.js';
export { Calendar } from './calendar.js';
export { PushKeys } from './push-keys.js';
export { Room } from './room.js';
export { thinker } from './thinker.js';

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

/** A new room, or a member's frame for which no socket is opened. @param {Request} request @param {Env} env @param {string} typed */
async function post(request, env, typed) {
  const body = await readBody(request);
  if (body === null) return refuse(413, 'frame_too_big');
  if (typed) return enter(request, env, body);
  const game = gameIn(body);
  const room = newRoom(game);
  return room ? create(request, env, game, room) : refuse(400, 'no_such_game');
}

/** Tells a page that its host has rooms. A page on loopback also gets the LAN address, for its links. @param {Request} request @param {Env} env */
async function describeServer(request, env) {
  const lan = isLoopback(new URL(request.url)) && env.LAN_URL;
  const keys = await pushKeys(env).catch(() => logSparingly('keys', 'push_key_unreadable'));
  return answer(200, JSON.stringify({ type: 'server', push_key: keys?.publicKey, ...(lan && { lan }) }));
}

/** @param {Request} request @param {Env} env @param {string} typed What follows `rooms/`. */
async function route(request, env, typed) {
  if (request.method === 'POST') return post(request, env, typed);
  if (request.method === 'GET' && typed) return enter(request, env);
  if (request.method === 'GET') return describeServer(request, env);
  if (request.method !== 'OPTIONS') return refuse(405, 'bad_method');
  return new Response(null, { status: 204, headers: { 'Access-Control-Allow-Headers': 'Content-Type' } });
}

/** @type {ExportedHandler<Env>} */
export default {
  async fetch(request, env) {
    const { pathname } = new URL(request.url);
    if (pathname === '/health')
      return (await isHealthy(env))
        ? answer(200, '{"status":"ok"}')
        : answer(503, '{"status":"storage_failed"}');
    const path = /^\/rooms(?:\/([^/]*))?$/.exec(pathname);
    if (!path) return env.SITE ? serveFile(request, env.SITE) : serveAsset(request, env.ASSETS);
    if (!isAllowedOrigin(request, env)) return refuse(403, 'foreign_origin');
    const routed = await route(request, env, path[1] ?? '');
    const origin = request.headers.get('Origin');
    if (origin === null || isSocket(request)) return routed;
    const response = new Response(routed.body, routed);
    response.headers.set('Access-Control-Allow-Origin', origin);
    return response;
  },
};
