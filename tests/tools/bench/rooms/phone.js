// A phone for the benchmarks. It parses a state only when asked, since the load shares the server's cores.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import WebSocket from 'ws';

const PING_MS = 8000;

export class Phone {
  token = randomBytes(16).toString('hex');
  /** The last turn in which it has sent the order of its hand. */
  orderedAt = -1;
  /** Called after each state. */
  onState = () => {};
  #bytes = Buffer.alloc(0);
  #state = null;

  /** Resolves once it has its first state. @param {{ url: string }} server @param {string} code @param {string} name */
  async enter({ url }, code, name) {
    const options = { perMessageDeflate: false, skipUTF8Validation: true };
    const socket = (this.socket = new WebSocket(`${url.replace('http', 'ws')}rooms/${code}`, options));
    socket.on('message', (bytes) => {
      const type = bytes.toString('latin1', 9, 13);
      if (type === 'refu') throw new Error(`${name} got ${bytes}`);
      if (type !== 'stat') return;
      [this.#bytes, this.#state] = [bytes, null];
      this.onState();
    });
    await once(socket, 'open');
    const pings = setInterval(() => this.send({ type: 'ping' }), PING_MS);
    socket.on('close', () => clearInterval(pings));
    await tell([this], this, { type: 'hello', protocol: 1, token: this.token, name });
    return this;
  }

  get state() {
    return (this.#state ??= JSON.parse(this.#bytes));
  }

  /** @param {object} frame */
  send(frame) {
    this.socket.send(JSON.stringify(frame));
  }

  /** @param {string} move */
  moveFrame(move) {
    return { type: 'move', revision: this.state.revision, move };
  }
}

/** Resolves once each of `phones` has the state that follows. @param {Phone[]} phones @param {Phone} sender @param {object} frame */
export function tell(phones, sender, frame) {
  sender.send(frame);
  return Promise.all(phones.map((phone) => new Promise((done) => (phone.onState = done))));
}
