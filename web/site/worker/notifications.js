// Shows a family table's notifications, and opens that table at a tap.
import { noteTurn } from '../../platform/waiting-turns.js';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {string} code */
const linkTo = (code) => new URL(`./?salon=${encodeURIComponent(code)}`, worker.registration.scope).href;

/** @param {{ code: string, title: string, body: string, is_turn: boolean }} message */
async function show({ code, title, body, is_turn }) {
  // A table has one notification at a time, and its reminder rings again.
  const options = { body, tag: code, renotify: true, icon: 'icons/icon-192.png' };
  await Promise.all([worker.registration.showNotification(title, options), noteTurn(linkTo(code), is_turn)]);
  for (const page of await worker.clients.matchAll()) page.postMessage({ hasNews: true });
}

/** A window that the game has open already is used, since a second one would take its seat. @param {string} code */
async function openTable(code) {
  const windows = await worker.clients.matchAll({ type: 'window' });
  const there = windows.find(
    ({ url, frameType }) => frameType === 'top-level' && new URL(url).searchParams.get('salon') === code,
  );
  const game = windows.find(
    ({ url, frameType }) => frameType === 'top-level' && url.split(/[?#]/)[0] === worker.registration.scope,
  );
  const found = there ?? game;
  if (!found) return worker.clients.openWindow(linkTo(code));
  await found.focus().catch(() => {});
  // A client's `url` is the one that it was loaded with, so only the page knows where it is now.
  found.postMessage({ table: code });
}

worker.addEventListener('push', (event) => event.data && event.waitUntil(show(event.data.json())));
worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
