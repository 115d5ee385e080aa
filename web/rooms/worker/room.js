// One room: a Durable Object that passes frames to the core, and applies the effects that it returns.
import { DurableObject } from 'cloudflare:workers';
import { noteUse } from './capacity.js';
import {
  codeIn,
  effectsOf,
  findServer,
  freeServer,
  invitationOf,
  knows,
  loadServer,
  MAX_FRAME_BYTES,
} from './core.js';
import { log, noteRefusal } from './log.js';
import * as metrics from './metrics.js';
import { canPushTo, sendPush } from './push.js';
import { answer, isSocket, refusal, refuseRequest } from './responses.js';
import { Sockets } from './sockets.js';
import { planFor } from './thinker.js';
import { Waker } from './waker.js';

const KEYS = ['room', 'earlier turns', 'archive'];
// What a notification needs besides the core's part: the room's code, and the origin of its site.
const ADDRESS_KEY = 'address';
const STATUS_OF = /** @type {Record<string, number>} */ ({
  bad_frame: 400,
  bad_subscription: 400,
  no_such_room: 404,
  storage_failed: 503,
});
const ROLL_CALL_MS = 5000;
const TIMED_ONE_IN = 7;
let framesSeen = 0;
const [POLICY_VIOLATION, INTERNAL_ERROR] = [1008, 1011];

/** @extends {DurableObject<Env>} */
export class Room extends DurableObject {
  /** This room's key in core.js's cache, which must not keep the Durable Object itself alive. */
  #owner = {};
  #id = this.ctx.id.toString();
  #sockets = new Sockets(this.ctx);
  #waker = new Waker(this.ctx, this.env, () => this.ctx.waitUntil(this.#passTime()));
  #calledRollAt = 0;

  /** The room's stored texts, in UTF-8; none if there is no room here. @returns {Uint8Array[] | undefined} */
  #stored() {
    const texts = /** @type {Uint8Array[]} */ (KEYS.map((key) => this.ctx.storage.kv.get(key)));
    return texts[0] && texts;
  }

  /** 0 if there is no room here, or none that this release can read. */
  #server() {
    const server = findServer(this.#owner);
    const stored = server ? undefined : this.#stored();
    if (stored === undefined) return server;
    return loadServer(this.#owner, stored, this.#sockets.ids, Number(this.env.IDLE_SECONDS ?? 0) * 1000);
  }

  /** False if a write has thrown: nothing is then stored, and the core's later state is dropped. @param {import('./core.js').Effect[]} writes */
  #store(writes) {
    const { storage } = this.ctx;
    const write = () => writes.forEach(({ number, bytes }) => storage.kv.put(KEYS[number], bytes));
    try {
      if (writes.length > 1) storage.transactionSync(write);
      else write();
      return true;
    } catch {
      freeServer(this.#owner);
      for (const id of this.#sockets.ids) this.#expel(id, 'storage_failed', INTERNAL_ERROR);
      return false;
    }
  }

  /** @param {number} id @param {string} error @param {number} code */
  #expel(id, error, code) {
    noteRefusal(error);
    this.#sockets.send(id, refusal(error));
    this.#sockets.close(id, code);
  }

  /**
   * The runtime holds back whatever is sent until the writes before it are on disk. If they fail there, it
   * sends nothing, and closes the room's sockets.
   * @param {Parameters<typeof effectsOf>[1]} event
   * @param {number[]} details
   * @param {(answer: string) => void} [onAnswer] What it stores is written together with the room.
   * @returns {Promise<string>} The answer to `ask`.
   */
  async #report(event, id = 0, frame = '', details = [], onAnswer) {
    const server = this.#server();
    const effects = server ? effectsOf(server, event, id, frame, details) : [];
    const isStored = this.#store(effects.filter(({ verb }) => verb === 'store'));
    let reply = isStored ? '' : refusal('storage_failed');
    for (const { verb, number, text } of isStored ? effects : []) {
      if (verb === 'send' && number === 0) reply = text;
      if (verb === 'send' && number === id) onAnswer?.(text);
      if (verb === 'send') this.#sockets.send(number, text);
      else if (verb === 'close') this.#sockets.close(number, POLICY_VIOLATION);
      else if (verb === 'push') this.ctx.waitUntil(this.#push(number, text));
      else if (verb === 'think') this.ctx.waitUntil(this.#think(number, text));
      else if (verb === 'moved') metrics.moves.add(number);
      else if (verb === 'refused') noteRefusal(text);
      else if (verb === 'wake') await this.#waker.wakeAt(number, text === 'exactly');
      else if (verb === 'erase') await this.#erase();
    }
    noteUse(this.#id, this.#sockets.count);
    return reply;
  }

  /** @param {number} id @param {string} push */
  async #push(id, push) {
    const address = /** @type {Parameters<typeof sendPush>[1]} */ (this.ctx.storage.kv.get(ADDRESS_KEY));
    await this.#report('pushed', id, '', await sendPush(JSON.parse(push), address, this.env));
  }

  /** @param {number} revision @param {string} question */
  async #think(revision, question) {
    const start = Date.now();
    const plan = await planFor(question, this.env);
    metrics.thinkingTime.since(start);
    await this.#report('planned', revision, plan);
  }

  /**
   * Only a subscription waits for anything, so that other frames keep their order.
   * @param {'receive' | 'ask'} event @param {number} id @param {string} frame @param {() => string[]} codeAndSite
   */
  async #pass(event, id, frame, codeAndSite) {
    const canPush = frame.includes('"p256dh"') && (await canPushTo(frame, this.env));
    if (!canPush) return this.#report(event, id, frame, [0]);
    const { kv } = this.ctx.storage;
    return this.#report(event, id, frame, [1], (reply) => {
      // The first subscription that the core takes sets it, so that a stranger's frame never does.
      const { family, notified = family?.summary.notified } = JSON.parse(reply);
      if (!notified || kv.get(ADDRESS_KEY)) return;
      const [code, site] = codeAndSite();
      kv.put(ADDRESS_KEY, { code, site });
    });
  }

  async #passTime() {
    await this.#report('wake');
    await this.#dropSilentSockets();
  }

  /** It has no alarm of its own, which would cost more than the moves. @param {WebSocket} [speaker] */
  async #dropSilentSockets(speaker) {
    if (Date.now() - this.#calledRollAt < ROLL_CALL_MS) return;
    this.#calledRollAt = Date.now();
    for (const id of this.#sockets.silent(speaker)) {
      this.#expel(id, 'silent_socket', POLICY_VIOLATION);
      await this.#report('close', id);
    }
  }

  async #erase() {
    freeServer(this.#owner);
    this.#waker.noteErased();
    await this.ctx.storage.deleteAll();
    metrics.roomsErased.add(1);
    log('room_erased');
  }

  /** False if the code is taken. @param {string} stored An empty room. */
  async create(stored) {
    if (this.#stored() !== undefined) return false;
    this.ctx.storage.kv.put(KEYS[0], new TextEncoder().encode(stored));
    await this.#report('wake');
    return true;
  }

  /** Whether a frame shows that its sender has been let in before. @param {string} frame */
  knows(frame) {
    const server = this.#server();
    return server !== 0 && knows(server, frame);
  }

  rollCall() {
    return this.#passTime();
  }

  /** For the calendar. @returns {Promise<number>} When to call again; 0 once the room is erased. */
  async wake() {
    // workerd may have lost this room's alarm, and ignores a setAlarm that seems to change nothing.
    await this.ctx.storage.deleteAlarm();
    this.#waker.forgetAlarm();
    await this.#passTime();
    return this.#stored() === undefined ? 0 : this.#waker.calendarTime;
  }

  /** @param {Request} request */
  async fetch(request) {
    const server = this.#server();
    if (!server && this.#stored() === undefined) return refuseRequest(request, 404, 'no_such_room');
    if (!server) return refuseRequest(request, 503, 'unreadable_room');
    const codeAndSite = [codeIn(request), request.headers.get('Origin') ?? ''];
    if (request.method === 'POST') {
      const reply = await this.#pass('ask', 0, await request.text(), () => codeAndSite);
      const { error } = JSON.parse(reply || refusal('no_such_room'));
      return error ? refuseRequest(request, STATUS_OF[error] ?? 403, error) : answer(200, reply);
    }
    if (!isSocket(request)) return answer(200, invitationOf(server));
    const { 0: client, 1: socket } = new WebSocketPair();
    await this.#report('open', this.#sockets.accept(socket, codeAndSite));
    return new Response(null, { status: 101, webSocket: client });
  }

  /** @param {WebSocket} socket @param {string | ArrayBuffer} message */
  async webSocketMessage(socket, message) {
    const start = Date.now();
    // The core refuses an empty or over-long text, so neither needs to be copied whole.
    const frame = typeof message === 'string' ? message.slice(0, MAX_FRAME_BYTES + 1) : '';
    const sockets = this.#sockets;
    sockets.noteHeard(socket);
    await this.#pass('receive', sockets.idOf(socket), frame, () => sockets.codeAndSiteOf(socket));
    await this.#dropSilentSockets(socket);
    // Waiting for the disk in order to time it costs a thirtieth of a move, so only some frames are timed.
    if ((framesSeen += 1) % TIMED_ONE_IN !== 1) return;
    await this.ctx.storage.sync();
    metrics.answerTime.since(start);
  }

  /** @param {WebSocket} socket */
  async webSocketClose(socket) {
    const id = this.#sockets.idOf(socket);
    this.#sockets.close(id);
    await this.#report('close', id);
  }

  /** @param {WebSocket} socket */
  webSocketError(socket) {
    return this.webSocketClose(socket);
  }

  alarm() {
    this.#waker.forgetAlarm();
    return this.#passTime();
  }
}
