// One room: a Durable Object that passes frames to the core, and applies the effects that it returns.
import { DurableObject } from 'cloudflare:workers';
import { LONG_SLEEP_MS } from './calendar.js';
import { canPushTo, sendPush } from './push.js';
import { answer, isSocket, refuseRequest } from './responses.js';
import {
  codeIn,
  findServer,
  freeServer,
  invitationOf,
  loadServer,
  MAX_FRAME_BYTES,
  effectsOf,
} from './core.js';

const KEYS = ['room', 'earlier turns', 'archive'];
// What a notification needs besides the core's part: the room's code, and the origin of its site.
const ADDRESS_KEY = 'address';
const CALENDAR_KEY = 'in calendar';
const STATUS_OF = /** @type {Record<string, number>} */ ({
  bad_frame: 400,
  bad_subscription: 400,
  no_such_room: 404,
});
const MAX_TAG_LENGTH = 256;
const ROLL_CALL_MS = 5000;
// A phone pings every 8 s. One that has stopped is in a tunnel or locked, though its socket looks open.
const SILENCE_MS = 20_000;

/** @param {WebSocket} socket @returns {number} */
const idOf = (socket) => socket.deserializeAttachment();

/** A random id that is never 0, and fits a double exactly. */
function newConnectionId() {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high % 2 ** 19) * 2 ** 32 + low + 1;
}

/** @extends {DurableObject<Env>} */
export class Room extends DurableObject {
  /** This room's key in core.js's cache, which must not keep the Durable Object itself alive. */
  #owner = {};
  /** The alarm's time, if known. Setting it costs a write, so a live room only ever moves it earlier. */
  #alarmAt = Infinity;
  #calledRollAt = 0;

  /** @param {DurableObjectState} ctx @param {Env} env */
  constructor(ctx, env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair('{"type":"ping"}', '{"type":"pong"}'));
  }

  /** The room's stored texts, in UTF-8; none if there is no room here. @returns {Uint8Array[] | undefined} */
  #stored() {
    const texts = /** @type {Uint8Array[]} */ (KEYS.map((key) => this.ctx.storage.kv.get(key)));
    return texts[0] && texts;
  }

  /** @param {string} [id] */
  #sockets(id) {
    return this.ctx.getWebSockets(id).filter((socket) => socket.readyState === WebSocket.OPEN);
  }

  /** 0 if there is no room here, or none that this release can read. */
  #server() {
    const server = findServer(this.#owner);
    const stored = server ? undefined : this.#stored();
    if (stored === undefined) return server;
    return loadServer(
      this.#owner,
      stored,
      this.#sockets().map(idOf),
      Number(this.env.IDLE_SECONDS ?? 0) * 1000,
    );
  }

  /**
   * The runtime holds back whatever is sent until the writes before it are on disk.
   * @param {Parameters<typeof effectsOf>[1]} event
   * @param {number[]} details
   * @param {(answer: string) => void} [onAnswer] What it stores is written together with the room.
   * @returns {Promise<string>} The answer to `ask`.
   */
  async #report(event, id = 0, frame = '', details = [], onAnswer) {
    const server = this.#server();
    if (!server) return '';
    const { storage } = this.ctx;
    let reply = '';
    for (const { verb, number, text, bytes } of effectsOf(server, event, id, frame, details)) {
      if (verb === 'store') storage.kv.put(KEYS[number], bytes);
      if (verb === 'send' && number === 0) reply = text;
      if (verb === 'send' && number === id) onAnswer?.(text);
      if (verb === 'send') this.#sockets(String(number))[0]?.send(text);
      if (verb === 'close') this.#sockets(String(number))[0]?.close(1008);
      if (verb === 'push') this.ctx.waitUntil(this.#push(number, text));
      if (verb === 'wake' && !text && number < this.#alarmAt)
        await storage.setAlarm((this.#alarmAt = number));
      if (verb === 'wake' && text === 'exactly' && number !== this.#alarmAt) await this.#sleepUntil(number);
      if (verb === 'erase') await this.#erase();
    }
    return reply;
  }

  /** A family table's alarm. It keeps its own until the calendar has it. @param {number} time */
  #sleepUntil(time) {
    const { storage } = this.ctx;
    this.#alarmAt = time;
    const isLong = time - Date.now() > LONG_SLEEP_MS;
    if (isLong && storage.kv.get(CALENDAR_KEY)) return storage.deleteAlarm();
    if (isLong) this.ctx.waitUntil(this.#joinCalendar(time));
    return storage.setAlarm(time);
  }

  /** @param {number} time */
  async #joinCalendar(time) {
    await this.env.CALENDAR.getByName('server').add(this.ctx.id.toString(), time);
    if (this.#stored() === undefined) return;
    this.ctx.storage.kv.put(CALENDAR_KEY, true);
    if (Number.isFinite(this.#alarmAt)) await this.#sleepUntil(this.#alarmAt);
  }

  /** For the calendar. @returns {Promise<number>} When to call again; 0 once the room is erased. */
  async wake() {
    await this.#report('wake');
    if (this.#stored() === undefined) return 0;
    return Math.max(Date.now() + LONG_SLEEP_MS, Number.isFinite(this.#alarmAt) ? this.#alarmAt : 0);
  }

  /** @param {number} id @param {string} push */
  async #push(id, push) {
    const address = /** @type {Parameters<typeof sendPush>[1]} */ (this.ctx.storage.kv.get(ADDRESS_KEY));
    await this.#report('pushed', id, '', await sendPush(JSON.parse(push), address, this.env));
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

  async #erase() {
    freeServer(this.#owner);
    this.#alarmAt = Infinity;
    await this.ctx.storage.deleteAll();
  }

  /** False if the code is taken. @param {string} stored An empty room. */
  async create(stored) {
    if (this.#stored() !== undefined) return false;
    this.ctx.storage.kv.put(KEYS[0], new TextEncoder().encode(stored));
    await this.#report('wake');
    return true;
  }

  /** @param {Request} request */
  async fetch(request) {
    const server = this.#server();
    if (!server && this.#stored() === undefined) return refuseRequest(request, 404, 'no_such_room');
    if (!server) return refuseRequest(request, 503, 'unreadable_room');
    const codeAndSite = [codeIn(request), request.headers.get('Origin') ?? ''];
    if (request.method === 'POST') {
      const reply = await this.#pass('ask', 0, await request.text(), () => codeAndSite);
      const { error } = JSON.parse(reply || '{"error":"no_such_room"}');
      return error ? refuseRequest(request, STATUS_OF[error] ?? 403, error) : answer(200, reply);
    }
    if (!isSocket(request)) return answer(200, invitationOf(server));
    const { 0: client, 1: socket } = new WebSocketPair();
    const id = newConnectionId();
    this.ctx.acceptWebSocket(socket, [String(id), `at ${codeAndSite.join(' ')}`.slice(0, MAX_TAG_LENGTH)]);
    socket.serializeAttachment(id);
    await this.#report('open', id);
    return new Response(null, { status: 101, webSocket: client });
  }

  /** @param {WebSocket} socket @param {string | ArrayBuffer} message */
  async webSocketMessage(socket, message) {
    // The core refuses an empty or over-long text, so neither needs to be copied whole.
    const frame = typeof message === 'string' ? message.slice(0, MAX_FRAME_BYTES + 1) : '';
    await this.#pass('receive', idOf(socket), frame, () => this.ctx.getTags(socket)[1].split(' ').slice(1));
    await this.#dropSilentSockets(socket);
  }

  /** @param {WebSocket} socket */
  async webSocketClose(socket) {
    if (socket.readyState !== WebSocket.CLOSED) socket.close();
    await this.#report('close', idOf(socket));
  }

  /** @param {WebSocket} socket */
  async webSocketError(socket) {
    await this.#report('close', idOf(socket));
  }

  async alarm() {
    this.#alarmAt = Infinity;
    await this.#report('wake');
    await this.#dropSilentSockets();
  }

  /** Closes the sockets that no longer ping. It has no alarm of its own, which would cost more than the moves. @param {WebSocket} [speaker] */
  async #dropSilentSockets(speaker) {
    if (Date.now() - this.#calledRollAt < ROLL_CALL_MS) return;
    this.#calledRollAt = Date.now();
    for (const socket of this.#sockets().filter((other) => other !== speaker)) {
      const pinged = this.ctx.getWebSocketAutoResponseTimestamp(socket);
      if (pinged && Date.now() - pinged.getTime() > SILENCE_MS) await this.webSocketClose(socket);
    }
  }
}
