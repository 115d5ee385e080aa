// A phone's line to the room server. It only carries texts: core/room/client.h says what they mean.
import ReconnectingSocket from 'partysocket/ws';
import { encode } from 'uqr';
import { copy } from './clipboard.js';
import { unmarked } from './names.js';
import { roomServer } from './room-server.js';

const PING_MS = 8000;
const PONG_WAIT_MS = 4000;
const REQUEST_WAIT_MS = 10_000;
const PING = '{"type":"ping"}';
const ROLL_CALL = '{"type":"roll_call"}';
const PINGS_TO_A_ROLL_CALL = 3;
const PONG = '{"type":"pong"}';

/** @param {string} error */
const refusal = (error) => JSON.stringify({ type: 'refused', error });

/** The page's address, with a room's code or without. @param {string} room */
function addressWith(room) {
  const url = new URL(location.href);
  if (room) url.searchParams.set('salon', room);
  else url.searchParams.delete('salon');
  return url;
}

/** @param {() => void} onNews */
export function createLine(onNews) {
  const server = roomServer();
  const title = document.title;
  /** Frames, and the plain words of platform/rooms.h. @type {string[]} */
  const inbox = [];
  /** @type {ReconnectingSocket | null} */
  let socket = null;
  let room = '';
  let requests = 0;
  let pingTimer = 0;
  let pongTimer = 0;
  let quietPings = 0;

  /** @param {string} news */
  function tell(news) {
    inbox.push(news);
    onNews();
  }

  // The address follows the room, so that a reload returns to it. Going back restores an older address.
  function showRoomInAddress() {
    try {
      if (addressWith(room).href !== location.href)
        history.replaceState(history.state, '', addressWith(room));
    } catch {
      // Some sandboxed frames may not change their address.
    }
  }

  /** A socket can look open long after a locked screen or a tunnel has killed it. */
  function ping() {
    clearTimeout(pingTimer);
    if (socket?.readyState !== WebSocket.OPEN || pongTimer) return;
    socket.send(PING);
    pongTimer = window.setTimeout(() => socket?.reconnect(), PONG_WAIT_MS);
  }

  function stopPinging() {
    clearTimeout(pingTimer);
    clearTimeout(pongTimer);
    pongTimer = 0;
  }

  function checkLine() {
    if (document.hidden) return;
    if (socket?.readyState === WebSocket.CLOSED) socket.reconnect();
    else ping();
  }

  function disconnect() {
    stopPinging();
    const closing = socket;
    socket = null;
    closing?.close();
    requests += 1;
    inbox.length = 0;
    room = '';
    showRoomInAddress();
  }

  /** Only the latest request is answered. @param {string} path @param {RequestInit} options */
  async function request(path, options) {
    const mine = (requests += 1);
    let news = refusal('unreachable');
    try {
      const response = await fetch(new URL(path, server), {
        ...options,
        signal: AbortSignal.timeout?.(REQUEST_WAIT_MS),
      });
      const body = await response.json().catch(() => null);
      if (body?.code) news = `created ${body.code}`;
      else if (body?.type) news = body.type === 'server' ? 'server' : JSON.stringify(body);
      else if (response.status < 500) news = refusal('no_rooms');
    } catch {
      // Offline, or the server is down.
    }
    if (mine === requests) tell(news);
  }

  /** @param {string} code */
  const link = (code) => `${new URL('.', document.baseURI)}?salon=${code}`;

  document.addEventListener('visibilitychange', checkLine);
  addEventListener('online', checkLine);
  addEventListener('offline', ping);
  addEventListener('popstate', showRoomInAddress);

  return {
    /** @param {string} code Empty to ask whether the host has rooms at all. */
    look: (code) => void request(code ? `rooms/${code}` : 'rooms', {}),
    /** @param {string} game */
    create: (game) => void request('rooms', { method: 'POST', body: JSON.stringify({ game }) }),

    /** @param {string} code */
    connect(code) {
      const mine = new ReconnectingSocket(new URL(`rooms/${code}`, server).href.replace(/^http/, 'ws'), [], {
        minReconnectionDelay: 500 + Math.random() * 500,
        maxReconnectionDelay: 5000,
        connectionTimeout: 8000,
        maxEnqueuedMessages: 0,
      });
      socket = mine;
      room = code;
      showRoomInAddress();
      mine.addEventListener('open', () => {
        tell('opened');
        ping();
      });
      mine.addEventListener('close', () => {
        if (socket !== mine) return;
        stopPinging();
        // This can come from within a call of C++'s.
        queueMicrotask(() => tell('closed'));
      });
      mine.addEventListener('message', ({ data }) => {
        if (socket !== mine) return;
        quietPings = data === PONG ? quietPings + 1 : 0;
        if (data !== PONG) return tell(data);
        // A ping does not wake the room. So in a silence, ask it whether the others are still there.
        if (quietPings % PINGS_TO_A_ROLL_CALL === 0 && !document.hidden) mine.send(ROLL_CALL);
        stopPinging();
        // Set from a message, this timer escapes the once-a-minute limit that a hidden tab puts on chained ones.
        pingTimer = window.setTimeout(ping, PING_MS);
      });
    },

    disconnect,

    /** @param {string} frame */
    send(frame) {
      socket?.send(frame);
      ping();
    },

    take: () => inbox.shift() ?? '',
    link,

    /** A row of 0 and 1 after another. @param {string} code */
    qrCode: (code) => encode(link(code), { border: 0, ecc: 'L' }).data.flat().map(Number).join(''),

    /** @param {string} text @param {string} code */
    async invite(text, code) {
      try {
        await navigator.share({ text: unmarked(text), url: link(code) });
      } catch (error) {
        // The player closed the share sheet, or it is still open.
        if (['AbortError', 'InvalidStateError'].includes(/** @type {Error} */ (error).name)) return;
        tell((await copy(link(code))) ? 'copied' : 'not copied');
      }
    },

    /** @param {string} prefix */
    setTitle: (prefix) => void (document.title = prefix ? `${prefix} · ${title}` : title),
  };
}
