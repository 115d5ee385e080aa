// A phone's connection to the room server. It only carries texts, which the C++ interprets.
import { encode } from 'uqr';
import { copy } from './clipboard.js';
import { amendEntry, showParameter } from './entry-state.js';
import { isLoopback } from './loopback.js';
import { shareLink } from './share-sheet.js';
import { callServer, roomServer } from './room-server.js';
import { openSocket } from './room-socket.js';

export { createFamilyTables } from './family-tables.js';

/** @param {string} error */
const refusal = (error) => JSON.stringify({ type: 'refused', error });

/** The error for a response that a proxy or a static host gave in place of the room server. @param {number} status */
function errorOf(status) {
  if (status === 429) return 'busy';
  return status === 408 || status >= 500 ? 'unreachable' : 'no_rooms';
}

/** @param {() => void} onMessage */
export function createConnection(onMessage) {
  const server = roomServer();
  const title = document.title;
  /** Frames, and the plain words of platform/rooms.h. @type {string[]} */
  const inbox = [];
  /** @type {ReturnType<typeof openSocket> | null} */
  let socket = null;
  /** The address that invitation links start with. */
  let site = new URL('.', document.baseURI);
  let isSiteResolved = !isLoopback(site);
  let room = '';
  let requests = 0;

  /** @param {string} message */
  function deliver(message) {
    inbox.push(message);
    onMessage();
  }

  // The address follows the room, so that a reload returns to it. Going back restores an older address.
  const showRoomInAddress = () => showParameter('salon', room);

  /** Only the latest request is answered. @param {string} path @param {RequestInit} [options] */
  async function request(path, options) {
    const mine = (requests += 1);
    let message = refusal('unreachable');
    try {
      const { status, body } = await callServer(path, options);
      if (status === 201 && body?.code) message = `created ${body.code}`;
      else if (body?.type === 'server') message = 'server';
      else if (['invitation', 'refused'].includes(body?.type)) message = JSON.stringify(body);
      else message = refusal(errorOf(status));
    } catch {
      // Offline, or the server is down.
    }
    if (mine === requests) deliver(message);
  }

  /** No phone can open a loopback address, so links use the server's address on the local network. */
  async function resolveSiteAddress() {
    const { body } = await callServer('rooms');
    if (body?.lan) site = new URL(body.lan);
    isSiteResolved = true;
  }

  /** @param {string} code */
  const link = (code) => `${site}?salon=${code}`;
  /** @param {string} code */
  const copyLink = async (code) => deliver((await copy(link(code))) ? 'copied' : `not copied ${link(code)}`);
  const check = () => socket?.check();

  document.addEventListener('visibilitychange', () => document.hidden || check());
  addEventListener('online', check);
  addEventListener('offline', check);
  addEventListener('popstate', showRoomInAddress);

  return {
    /** @param {string} code Empty to ask whether the host has rooms at all. */
    look: (code) => void request(code ? `rooms/${code}` : 'rooms'),
    /** @param {string} game */
    create: (game) => void request('rooms', { method: 'POST', body: JSON.stringify({ game }) }),

    /** @param {string} code */
    connect(code) {
      async function address() {
        if (!isSiteResolved) await resolveSiteAddress().catch(() => {});
        return new URL(`rooms/${code}`, server).href.replace(/^http/, 'ws');
      }
      socket?.close();
      socket = openSocket(address, deliver);
      room = code;
      showRoomInAddress();
    },

    retry: check,

    disconnect() {
      socket?.close();
      socket = null;
      requests += 1;
      inbox.length = 0;
      room = '';
      showRoomInAddress();
    },

    /** @param {string} frame */
    send: (frame) => socket?.send(frame),
    take: () => inbox.shift() ?? '',
    link,
    isLinkLocal: () => isLoopback(site),

    /** The QR code's modules as 0 and 1, row by row. @param {string} code */
    qrCode: (code) => encode(link(code), { border: 0, ecc: 'L' }).data.flat().map(Number).join(''),

    /** @param {string} text @param {string} code */
    async invite(text, code) {
      if (!(await shareLink(text, link(code)))) copyLink(code);
    },

    /** @param {string} code */
    copyLink: (code) => void copyLink(code),

    /** A private link's secret must not stay in the address, from where it would be shared or bookmarked. */
    takeFragment() {
      const { hash, pathname, search } = location;
      if (hash) amendEntry({}, new URL(pathname + search, location.href));
      return hash;
    },

    /** @param {string} prefix */
    setTitle: (prefix) => void (document.title = prefix ? `${prefix} · ${title}` : title),
  };
}
