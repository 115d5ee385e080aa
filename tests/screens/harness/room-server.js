// Stands in for web/rooms/worker/, around the real rooms: the C interface of web/rooms/main.cpp.
import { Program } from './program.js';

const [PING, PONG] = ['{"type":"ping"}', '{"type":"pong"}'];
// A longer timer would fire at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const NO_SUCH_ROOM = { type: 'refused', error: 'no_such_room' };

/** It takes the options of `startRooms` in ../../rooms/server.js, and has its methods. */
export class RoomServer {
  /** A refusal for every new socket and room, such as `server_full`. */
  outage = '';
  #clock;
  #settings;
  #randomByte;
  #program;
  /** By code: the stored texts, the open sockets by id, the alarm, and the core's handle. */
  #rooms = new Map();
  #lastId = 0;

  constructor(clock, url, { luck, settings = {} } = {}) {
    let calls = 0;
    this.#randomByte = () => luck ?? (calls += 1) % 256;
    [this.url, this.#clock, this.#settings] = [url, clock, settings];
    this.start();
  }

  get isUp() {
    return this.#program !== null;
  }

  start() {
    this.#program = new Program(this.#randomByte);
  }

  /** Only what was stored is left. */
  kill() {
    this.#program?.close();
    this.#program = null;
    for (const room of this.#rooms.values()) {
      for (const socket of room.sockets.values()) socket.close();
      room.sockets.clear();
      room.handle = 0;
    }
  }

  close() {
    this.kill();
  }

  #exchange(input, name, ...values) {
    this.#program.call('write_buffer', input);
    const result = this.#program.call(name, ...values);
    return { result, text: this.#program.call('read_buffer') };
  }

  #handleOf(room) {
    const keptIdle = Number(this.#settings.IDLE_SECONDS ?? 0) * 1000;
    const input = [...room.stored, ...room.sockets.keys()].join('\n');
    return (room.handle ||= this.#exchange(input, 'rooms_load', this.#clock.now, keptIdle).result);
  }

  #report(code, event, id = 0, frame = '') {
    const room = this.#rooms.get(code);
    if (!room || !this.isUp) return NO_SUCH_ROOM;
    // Any subscription will do, since nothing is sent to it.
    const orders = this.#exchange(frame, `rooms_${event}`, this.#handleOf(room), this.#clock.now, id, 1).text;
    let reply = NO_SUCH_ROOM;
    let question;
    for (const [, verb, digits, text] of orders.matchAll(/(\w+) (-?\d+)\t([^\n]*)\n/g)) {
      const number = Number(digits);
      if (verb === 'store') room.stored[number] = text;
      if (verb === 'send' && number === 0) reply = JSON.parse(text);
      if (verb === 'send') room.sockets.get(number)?.send(text);
      if (verb === 'close') room.sockets.get(number)?.close();
      if (verb === 'erase') this.#rooms.delete(code);
      if (verb === 'think') question = { revision: number, text };
      if (verb !== 'wake') continue;
      this.#clock.cancel(room.alarm);
      const wait = Math.max(0, Math.min(number - this.#clock.now, LONGEST_TIMER_MS));
      room.alarm = this.#clock.after(wait, () => this.#report(code, 'wake'));
    }
    if (question) this.#report(code, 'planned', question.revision, this.#think(question.text));
    return reply;
  }

  #think(question) {
    const thinker = this.#exchange(question, 'rooms_start_thinking').result;
    let plan = '';
    while (!plan) plan = this.#exchange('', 'rooms_think', thinker).text;
    return plan;
  }

  #create(game) {
    const stored = [this.#exchange(game, 'rooms_new', this.#clock.now).text, '{}', '{}'];
    const code = this.#exchange('', 'rooms_make_code').text;
    if (this.#rooms.has(code)) throw new Error('With `luck`, there is only one code.');
    this.#rooms.set(code, { stored, sockets: new Map() });
    this.#report(code, 'wake');
    return code;
  }

  async create(game) {
    return this.#create(game);
  }

  #codeIn(path) {
    return this.#exchange(decodeURIComponent(path.slice('/rooms/'.length)), 'rooms_read_code').text;
  }

  answer(path, { method, body } = {}) {
    if (this.outage && method === 'POST')
      return { status: 503, body: { type: 'refused', error: this.outage } };
    if (method === 'POST' && path !== '/rooms') {
      const reply = this.#report(this.#codeIn(path), 'ask', 0, body);
      return { status: reply.error ? 403 : 200, body: reply };
    }
    if (method === 'POST') return { status: 201, body: { code: this.#create(JSON.parse(body).game) } };
    if (path === '/rooms') return { status: 200, body: { type: 'server', push_key: 'BAAA' } };
    const room = this.#rooms.get(this.#codeIn(path));
    if (!room) return { status: 404, body: NO_SUCH_ROOM };
    return {
      status: 200,
      body: JSON.parse(this.#exchange('', 'rooms_invitation', this.#handleOf(room)).text),
    };
  }

  /** `socket` has `send(frame)` and `close()`. */
  accept(path, socket) {
    const code = this.#codeIn(path);
    const room = this.#rooms.get(code);
    const id = (this.#lastId += 1);
    if (room && !this.outage) {
      this.#handleOf(room);
      room.sockets.set(id, socket);
      this.#report(code, 'open', id);
    } else {
      socket.send(JSON.stringify({ ...NO_SUCH_ROOM, ...(this.outage && { error: this.outage }) }));
      socket.close();
    }
    return {
      receive: (frame) => {
        if (!room?.sockets.has(id)) return;
        if (frame === PING) socket.send(PONG);
        else this.#report(code, 'receive', id, frame);
      },
      hangUp: () => room?.sockets.delete(id) && this.#report(code, 'close', id),
    };
  }
}
