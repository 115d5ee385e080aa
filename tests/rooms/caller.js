// A phone without a screen: it speaks the protocol, and records all that it is sent.
import { randomBytes } from 'node:crypto';

const PATIENCE_MS = 30_000;

export class Caller {
  token = randomBytes(16).toString('hex');
  /** Every frame as it came, unless `forgets`. */
  heard = [];
  forgets = false;
  state = null;
  #unread = [];
  #lastId = 0;
  #wake = () => {};

  constructor(server, code, name) {
    this.address = `${server.url.replace('http', 'ws')}rooms/${code}`;
    this.name = name;
  }

  async connect() {
    const socket = (this.socket = new WebSocket(this.address));
    this.#unread = [];
    socket.onmessage = ({ data }) => {
      if (socket !== this.socket) return;
      const frame = JSON.parse(data);
      if (frame.type === 'state') this.state = frame;
      if (!this.forgets) this.heard.push(data);
      this.#unread.push(frame);
      this.#wake();
    };
    this.closed = new Promise((done) => (socket.onclose = socket.onerror = done));
    this.closed.then(() => this.#wake());
    await Promise.race([new Promise((done) => (socket.onopen = done)), this.closed]);
    return this;
  }

  /** Connects and says hello. Returns the answer. */
  async enter(more = {}) {
    await this.connect();
    return this.ask({ type: 'hello', protocol: 1, token: this.token, name: this.name, ...more }, () => true);
  }

  send(frame) {
    this.socket.send(
      typeof frame === 'string' || frame instanceof Uint8Array ? frame : JSON.stringify(frame),
    );
  }

  /** The next frame that passes the test; null once the socket has closed. */
  async next(wanted = () => true) {
    for (;;) {
      while (this.#unread.length > 0) {
        const frame = this.#unread.shift();
        if (wanted(frame)) return frame;
      }
      if (this.socket.readyState !== WebSocket.OPEN) return null;
      let timer;
      await new Promise((done, failed) => {
        this.#wake = done;
        timer = setTimeout(() => failed(new Error(`${this.name} waited in vain for ${wanted}`)), PATIENCE_MS);
      }).finally(() => clearTimeout(timer));
    }
  }

  ask(frame, wanted) {
    this.#unread = [];
    this.send(frame);
    return this.next(wanted);
  }

  /** Sends a numbered request. Returns its refusal, or the state that acknowledges it. */
  request(frame) {
    const id = (this.#lastId += 1);
    return this.ask({ ...frame, id }, (answer) => (answer.error ? answer.id : answer.accepted) === id);
  }

  /** Closes the socket, as a phone that goes offline or reloads. */
  async hangUp() {
    this.socket.close();
    await this.closed;
  }

  async refusalOf(frame) {
    return (await this.ask(frame, ({ type }) => type === 'refused'))?.error;
  }

  /** Waits until the latest state passes the test. */
  async until(test) {
    while (!(this.state && test(this.state))) if (!(await this.next())) return null;
    return this.state;
  }

  /** Returns the refusal, or the state that acknowledges the move. */
  move(move) {
    const { revision } = this.state;
    return this.ask({ type: 'move', revision, move }, (frame) => frame.error || frame.revision > revision);
  }
}

export async function createRoom(url, game) {
  const response = await fetch(`${url}rooms`, { method: 'POST', body: JSON.stringify({ game }) });
  if (response.status !== 201) throw new Error(`No room: ${await response.text()}`);
  return (await response.json()).code;
}

export async function seat(server, code, names) {
  const callers = names.map((name) => new Caller(server, code, name));
  for (const caller of callers) await caller.enter();
  return callers;
}

export async function deal(callers) {
  const { deal: last } = callers[0].state.room;
  callers[0].send({ type: 'start' });
  await Promise.all(callers.map((caller) => caller.until(({ room }) => room.deal > last)));
}

/** Mise à Sec's options as a `rules` frame gives them. */
export const secOptions = (changes) => ({
  rounds: ['color', 'higher', 'between', 'suit', 'rank'],
  ...{ double_or_nothing: false, rotating_dealer: false, carte_blanche: false, progressive: false },
  ...{ aid: false, limit: 0, sober: false },
  ...changes,
});

const RANKS = 'A23456789TJQK';

/** The runs and sets of three that a hand holds without a joker. */
function meldsIn(hand) {
  const cards = [...new Set(hand)].filter((card) => card !== 'JK');
  return cards
    .flatMap(([rank, suit]) => [
      [...RANKS.substr(RANKS.indexOf(rank), 3)]
        .map((next) => next + suit)
        .filter((card) => cards.includes(card)),
      cards.filter((card) => card[0] === rank).slice(0, 3),
    ])
    .filter((meld) => meld.length === 3);
}

/** A plain player's move, from the view alone. */
export function chooseMove(view) {
  if (view.phase === 'guess' || view.phase === 'road') return `guess ${Object.keys(view.odds)[0]}`;
  if (view.phase === 'double') return 'keep';
  if (view.phase === 'draw') return 'draw';
  const [meld] = view.hand.length > 3 ? meldsIn(view.hand) : [];
  if (meld) return `meld ${meld.join(' ')}`;
  const naturals = view.hand.filter((card) => card !== 'JK');
  // A joker may not be thrown away, so a hand of nothing else passes.
  return naturals.length > 0
    ? `discard ${naturals[view.turn % naturals.length]}`
    : view.hand.length > 1
      ? 'pass'
      : 'discard JK';
}

/** One move by whoever's turn it is, which everybody then has seen. `callers` are in the order of their seats. */
export async function playOne(callers) {
  const { view } = callers[0].state;
  const mover = callers[view.player];
  const answer = await mover.move(chooseMove(mover.state.view));
  if (answer?.type !== 'state') throw new Error(`A move got ${JSON.stringify(answer)}`);
  await Promise.all(callers.map((caller) => caller.until(({ revision }) => revision >= answer.revision)));
  return answer;
}
