// A room's WebSocket, which opens again whenever it closes or goes silent.
import ReconnectingSocket from 'partysocket/ws';

const PING_MS = 8000;
const PONG_WAIT_MS = 4000;
const PING = '{"type":"ping"}';
const ROLL_CALL = '{"type":"roll_call"}';
const PINGS_TO_A_ROLL_CALL = 3;
const PONG = '{"type":"pong"}';
const BACK_OFF = { firstMs: 500 + Math.random() * 500, growth: 1.3, longestMs: 5000 };
// A socket that stayed open this long has worked, and the back-off starts again.
const STEADY_MS = 5000;

/**
 * @param {() => Promise<string>} address Called before each attempt.
 * @param {(message: string) => void} deliver Gets frames, "opened" and "closed".
 */
export function openSocket(address, deliver) {
  let attempts = 0;
  let attemptedAt = 0;
  let openedAt = 0;
  let pingTimer = 0;
  let pongTimer = 0;
  let quietPings = 0;
  let isEnded = false;
  let endWait = () => {};

  // The back-off is counted here, not by partysocket: its reconnect() forgets the count, and cannot cut a wait short.
  async function nextAttempt() {
    const wait = attempts && BACK_OFF.firstMs * BACK_OFF.growth ** (attempts - 1);
    await new Promise((resolve) => {
      endWait = () => resolve(null);
      setTimeout(resolve, Math.min(wait, BACK_OFF.longestMs));
    });
    attempts += 1;
    attemptedAt = performance.now();
    return address();
  }

  const socket = new ReconnectingSocket(nextAttempt, [], {
    maxReconnectionDelay: 0,
    connectionTimeout: 8000,
    maxEnqueuedMessages: 0,
  });

  function stopPinging() {
    clearTimeout(pingTimer);
    clearTimeout(pongTimer);
    pongTimer = 0;
  }

  /** @param {number} attemptsIfSteady */
  function noteClosed(attemptsIfSteady) {
    stopPinging();
    if (openedAt && performance.now() - openedAt >= STEADY_MS) attempts = attemptsIfSteady;
    openedAt = 0;
    // This can come from within a call of C++'s.
    queueMicrotask(() => isEnded || deliver('closed'));
  }

  function replaceSilentSocket() {
    // If the socket is already closing, reconnect() sends no close event.
    noteClosed(0);
    socket.reconnect();
  }

  /** A socket can look open long after a locked screen or a tunnel has killed it. */
  function ping() {
    clearTimeout(pingTimer);
    if (!openedAt || pongTimer) return;
    socket.send(PING);
    pongTimer = window.setTimeout(replaceSilentSocket, PONG_WAIT_MS);
  }

  socket.addEventListener('open', () => {
    openedAt = performance.now();
    deliver('opened');
    ping();
  });
  socket.addEventListener('close', () => noteClosed(1));
  socket.addEventListener('message', ({ data }) => {
    if (isEnded) return;
    quietPings = data === PONG ? quietPings + 1 : 0;
    if (data !== PONG) return deliver(data);
    // A ping does not wake the room. So in a silence, ask it whether the others are still there.
    if (quietPings % PINGS_TO_A_ROLL_CALL === 0 && !document.hidden) socket.send(ROLL_CALL);
    stopPinging();
    // Set from a message, this timer escapes the once-a-minute limit that a hidden tab puts on chained ones.
    pingTimer = window.setTimeout(ping, PING_MS);
  });

  return {
    /** Tests an open socket, or brings the next attempt forward. */
    check() {
      if (openedAt) ping();
      else setTimeout(endWait, attemptedAt + BACK_OFF.firstMs - performance.now());
    },

    /** @param {string} frame */
    send(frame) {
      socket.send(frame);
      ping();
    },

    close() {
      isEnded = true;
      noteClosed(0);
      socket.close();
    },
  };
}
