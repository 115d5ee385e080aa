// What the tests and the benchmark of a family table share.
import assert from 'node:assert/strict';
import { Caller, chooseMove } from './caller.js';
import { startPushService } from './push-service.js';
import { startRooms } from './server.js';

/** A room server and the push service that it may send to, until the test ends. */
export async function startWithPush(context, { settings, simulatesTime = true } = {}) {
  const service = await startPushService();
  const server = await startRooms({ settings: { PUSH_ORIGINS: service.origin, ...settings }, simulatesTime });
  context.after(() => server.close().then(service.close));
  return { server, service };
}

/** Sends a request that must be accepted, and returns the state. */
export async function must(caller, frame) {
  const answer = await caller.request(frame);
  assert.equal(answer?.type, 'state', `${JSON.stringify(frame)} got ${JSON.stringify(answer)}`);
  return answer;
}

export const play = (caller, move) => must(caller, { type: 'move', revision: caller.state.revision, move });

/** A table that is not dealt yet, with everybody connected. `rami` is the text of its rules. */
export async function openTable(server, names, rami = '') {
  const code = await server.create('rami');
  const callers = names.map((name) => new Caller(server, code, name));
  for (const caller of callers) await caller.enter();
  await must(callers[0], { type: 'rules', rules: { pace: 'days', rami } });
  return { code, callers };
}

/** Returns the push service's side of a new subscription for that caller. */
export async function subscribe(caller, { server, service }, more = {}) {
  const device = await service.subscribe(server);
  const { family } = await must(caller, { type: 'notify', subscription: device.subscription, ...more });
  assert.equal(family.summary.notified, true);
  return device;
}

/** The caller's whole turn, as a plain player. */
export async function playTurn(caller) {
  const { turn } = caller.state.view;
  while (caller.state.view.turn === turn && caller.state.view.phase !== 'over')
    await play(caller, chooseMove(caller.state.view));
}

/** A frame without a socket. Returns the answer's fields, and its `http` status. */
export async function post(server, code, frame, headers = {}) {
  const body = typeof frame === 'string' ? frame : JSON.stringify(frame);
  const response = await fetch(`${server.url}rooms/${code}`, { method: 'POST', body, headers });
  return { http: response.status, ...(await response.json()) };
}

export const summaryOf = (server, code, { token }) => post(server, code, { type: 'summary', token });
