// A socket that must show its hello before any room is reached.
import { noteRefusal } from './log.js';
import { refusal } from './responses.js';

const HELLO_WAIT_MS = 5000;
const MAX_HELD_FRAMES = 16;

/**
 * @param {(hello: string) => Promise<boolean>} isKnown
 * @param {() => Promise<Response>} connect Opens the room's own socket, to which this one is then joined.
 */
export function relayOnceKnown(isKnown, connect) {
  const { 0: client, 1: phone } = new WebSocketPair();
  /** @type {WebSocket | null} */
  let room = null;
  /** @type {string[]} */
  const held = [];

  function turnAway() {
    if (phone.readyState !== WebSocket.OPEN) return;
    noteRefusal('too_many_tries');
    phone.send(refusal('too_many_tries'));
    phone.close(1008, 'too_many_tries');
  }

  function closeBoth() {
    for (const socket of [phone, room]) if (socket?.readyState === WebSocket.OPEN) socket.close();
  }

  /** @param {WebSocket | null} socket @param {string} frame */
  const send = (socket, frame) => socket?.readyState === WebSocket.OPEN && socket.send(frame);

  /** @param {WebSocket} socket @param {(frame: string) => void} onFrame */
  function listen(socket, onFrame) {
    socket.addEventListener('message', ({ data }) => onFrame(typeof data === 'string' ? data : ''));
    socket.addEventListener('close', closeBoth);
    socket.addEventListener('error', closeBoth);
    socket.accept();
  }

  /** @param {string} hello */
  async function check(hello) {
    clearTimeout(patience);
    if (!(await isKnown(hello))) return turnAway();
    room = /** @type {WebSocket} */ ((await connect()).webSocket);
    listen(room, (frame) => send(phone, frame));
    for (const frame of held) send(room, frame);
    if (phone.readyState !== WebSocket.OPEN) closeBoth();
  }

  const patience = setTimeout(turnAway, HELLO_WAIT_MS);
  listen(phone, (frame) => {
    if (room) send(room, frame);
    else if (held.length === MAX_HELD_FRAMES) turnAway();
    else if (held.push(frame) === 1) check(frame).catch(closeBoth);
  });
  return new Response(null, { status: 101, webSocket: client });
}
