// One room's open sockets by id, and which of them have gone silent.

// A phone pings as it connects, then every 8 s. One that has stopped is in a tunnel or locked.
const SILENCE_MS = 20_000;
// For a client that has never pinged, from its last frame.
const SILENCE_WITHOUT_PINGS_MS = 120_000;
const MAX_TAG_LENGTH = 256;

/** A random id that is never 0, and fits a double exactly. */
function newId() {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high % 2 ** 19) * 2 ** 32 + low + 1;
}

export class Sockets {
  #ctx;
  /** @type {Map<number, WebSocket>} */
  #open = new Map();
  /** @type {Map<WebSocket, number>} */
  #ids = new Map();
  /** Those that are known to ping. @type {WeakSet<WebSocket>} */
  #pinging = new WeakSet();

  /** Some may have outlived the room's hibernation. @param {DurableObjectState} ctx */
  constructor(ctx) {
    this.#ctx = ctx;
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair('{"type":"ping"}', '{"type":"pong"}'));
    for (const socket of ctx.getWebSockets()) if (socket.readyState === WebSocket.OPEN) this.#add(socket);
  }

  /** @param {WebSocket} socket */
  #add(socket) {
    const id = this.idOf(socket);
    this.#open.set(id, socket);
    this.#ids.set(socket, id);
  }

  get ids() {
    return [...this.#open.keys()];
  }

  get count() {
    return this.#open.size;
  }

  /** @param {WebSocket} socket */
  idOf(socket) {
    return this.#ids.get(socket) ?? Number(this.#ctx.getTags(socket)[0]);
  }

  /** Returns its id. @param {WebSocket} socket @param {string[]} codeAndSite */
  accept(socket, codeAndSite) {
    const id = newId();
    this.#ctx.acceptWebSocket(socket, [String(id), `at ${codeAndSite.join(' ')}`.slice(0, MAX_TAG_LENGTH)]);
    this.#add(socket);
    this.noteHeard(socket);
    return id;
  }

  /** @param {WebSocket} socket */
  codeAndSiteOf(socket) {
    return this.#ctx.getTags(socket)[1].split(' ').slice(1);
  }

  /** @param {number} id @param {string} text */
  send(id, text) {
    const socket = this.#open.get(id);
    if (socket?.readyState === WebSocket.OPEN) socket.send(text);
  }

  /** @param {number} id @param {number} [code] */
  close(id, code) {
    const socket = this.#open.get(id);
    if (!socket) return;
    this.#open.delete(id);
    this.#ids.delete(socket);
    if (socket.readyState !== WebSocket.CLOSED) socket.close(code);
  }

  /** The time goes with the socket, since the room may hibernate. @param {WebSocket} socket */
  noteHeard(socket) {
    if (this.#pinging.has(socket)) return;
    if (this.#ctx.getWebSocketAutoResponseTimestamp(socket)) this.#pinging.add(socket);
    else socket.serializeAttachment(Date.now());
  }

  /** The ids of those that look open, but have said nothing for too long. @param {WebSocket} [speaker] */
  silent(speaker) {
    const isSilent = (/** @type {WebSocket} */ socket) => {
      const pinged = this.#ctx.getWebSocketAutoResponseTimestamp(socket);
      if (pinged) return Date.now() - pinged.getTime() > SILENCE_MS;
      return Date.now() - socket.deserializeAttachment() > SILENCE_WITHOUT_PINGS_MS;
    };
    return [...this.#open].filter(([, socket]) => socket !== speaker && isSilent(socket)).map(([id]) => id);
  }
}
