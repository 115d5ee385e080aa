// Carries requests and sockets to the room servers of a test. Nothing leaves the process.
import { Event, EventTarget } from 'happy-dom';
import MessageEvent from 'happy-dom/lib/event/events/MessageEvent.js';

const LATENCY_MS = 3;
const [CONNECTING, OPEN, CLOSING, CLOSED] = [0, 1, 2, 3];

/** One phone's way to `servers`, a map by host. A test can cut it. */
export function createTunnel(clock, servers) {
  const sockets = new Set();
  let isInside = false;
  let attempts = 0;
  const later = (task) => clock.after(LATENCY_MS, task);

  class WebSocket extends EventTarget {
    readyState = CONNECTING;
    isDead = false;
    /** The server's end: `receive(frame)` and `hangUp()`. */
    #peer;

    constructor(address) {
      super();
      sockets.add(this);
      attempts += 1;
      later(() => this.#connect(new URL(address)));
    }

    #fire(event) {
      if (!sockets.has(this)) return;
      this.dispatchEvent(event);
    }

    #connect({ host, pathname }) {
      const server = servers.get(host);
      if (isInside || !server?.isUp || this.readyState !== CONNECTING) return this.close();
      this.#peer = server.accept(pathname, {
        send: (data) =>
          later(
            () =>
              this.isDead || this.readyState !== OPEN || this.#fire(new MessageEvent('message', { data })),
          ),
        close: () => later(() => this.close()),
      });
      this.readyState = OPEN;
      this.#fire(new Event('open'));
    }

    send(frame) {
      if (this.readyState === OPEN && !this.isDead) later(() => this.#peer.receive(frame));
    }

    close() {
      if (this.readyState >= CLOSING) return;
      this.readyState = CLOSING;
      later(() => {
        this.#peer?.hangUp();
        this.readyState = CLOSED;
        this.#fire(new Event('close'));
        sockets.delete(this);
      });
    }
  }

  const closeAll = () => sockets.forEach((socket) => socket.close());

  return {
    WebSocket: Object.assign(WebSocket, { CONNECTING, OPEN, CLOSING, CLOSED }),

    async fetch(address, options) {
      await clock.runFor(LATENCY_MS);
      const { host, pathname } = new URL(address);
      if (!servers.get(host)?.isUp) throw new TypeError('Failed to fetch');
      const { status, body } = servers.get(host).answer(pathname, options);
      return { status, json: async () => body };
    },

    /** The page has gone, so it hears nothing more. */
    dropSockets() {
      closeAll();
      sockets.clear();
    },

    enter() {
      isInside = true;
      closeAll();
    },
    leave: () => (isInside = false),
    /** How many sockets the page has opened, or tried to. */
    attempts: () => attempts,
    /** The sockets stay open, and carry nothing more. */
    swallow: () => sockets.forEach((socket) => (socket.isDead = true)),
  };
}
