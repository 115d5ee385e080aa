// The refusals that are given before a room's core is reached.
import { noteRefusal } from './log.js';

/** @param {string} error */
export const refusal = (error) => JSON.stringify({ type: 'refused', error });

/** @param {Request} request */
export const isSocket = (request) => request.headers.get('Upgrade')?.toLowerCase() === 'websocket';

/** @param {number} status @param {string} json */
export const answer = (status, json, headers = {}) =>
  new Response(json, {
    status,
    headers: { 'Content-Type': 'application/json', 'Cache-Control': 'no-store', ...headers },
  });

/** @param {number} status @param {string} error */
export function refuse(status, error, headers = {}) {
  noteRefusal(error);
  return answer(status, refusal(error), headers);
}

/**
 * A page cannot read the status of a failed handshake, so a socket is accepted, told why, and closed.
 * @param {Request} request
 * @param {number} status
 * @param {string} error
 */
export function refuseRequest(request, status, error) {
  // For entry.js, which counts wrong codes.
  const headers = { 'X-Refused': error };
  if (!isSocket(request)) return refuse(status, error, headers);
  noteRefusal(error);
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  server.send(refusal(error));
  server.close(1008, error);
  return new Response(null, { status: 101, webSocket: client, headers });
}
