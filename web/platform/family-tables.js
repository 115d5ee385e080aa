// Keeps each family table's summary fresh, and its server told of this phone's subscription.
import { PushState } from './enums.js';
import { pageLanguage } from './language.js';
import { closeNotifications, pushObstacle, subscription, unsubscribe } from './push.js';
import { callServer } from './room-server.js';
import { serviceWorkers } from './updates.js';
import { noteTurn } from './waiting-turns.js';

/** @typedef {import('./room-memory.js').Entry} Entry */

const LOST = ['no_such_room', 'link_revoked', 'turned_away'];
const nothing = () => {};

/**
 * @param {ReturnType<typeof import('./room-memory.js').createRoomMemory>} memory
 * @param {ReturnType<typeof import('./my-tables.js').createMyTables>} myTables
 */
export function createFamilyTables(memory, { noteChange }) {
  let isRefreshing = false;
  let hasRefreshed = false;
  /** The tables whose subscription failed. */
  const failed = new Set();
  /** One at a time, since a new subscription replaces the one that all tables share. */
  let subscribing = Promise.resolve();

  /** @param {string} code */
  const entryOf = (code) => memory.tables().find((entry) => entry.code === code);
  /** @param {string} code */
  const linkTo = (code) => new URL(`./?salon=${code}`, document.baseURI).href;

  /** @param {Entry} entry @param {object} frame */
  const ask = async ({ code, token }, frame) =>
    (await callServer(`rooms/${code}`, { method: 'POST', body: JSON.stringify({ ...frame, token }) })).body;

  /** @param {string} code @param {NonNullable<Entry['summary']>} summary */
  function note(code, summary) {
    memory.amend(code, { summary, told: Math.floor(Date.now() / 1000) });
    noteTurn(linkTo(code), summary.status === 'your_turn');
    if (summary.status === 'waiting') closeNotifications(code).catch(nothing);
    noteChange(code, true);
  }

  /** @param {string} code */
  async function tellSubscription(code) {
    const entry = entryOf(code);
    if (!entry?.summary?.seated || entry.summary.status === 'lost') return;
    const { notified } = entry.summary;
    const isWanted = !entry.muted && pushObstacle() === PushState.pending;
    if (!isWanted && !notified) return;
    const key = isWanted && (await callServer('rooms')).body.push_key;
    if (isWanted && !key) throw new Error('The server cannot read its key');
    // A server that has dropped the subscription that it was given has heard that it is dead.
    const wanted = isWanted ? await subscription(key, notified ? undefined : entry.endpoint) : null;
    const language = pageLanguage();
    if (notified && wanted && wanted.endpoint === entry.endpoint && language === entry.language) return;
    const answer = await ask(entry, { type: 'notify', subscription: wanted, language });
    if (answer?.type !== 'summary') throw new Error('Refused');
    memory.amend(code, { endpoint: wanted?.endpoint, language });
    note(code, answer);
    // The other tables may have the subscription that this one has just replaced.
    for (const other of memory.tables())
      if (wanted && other.endpoint && other.endpoint !== wanted.endpoint) follow(other.code);
  }

  /** @param {string} code */
  function follow(code) {
    failed.delete(code);
    subscribing = subscribing
      .then(() => tellSubscription(code))
      .catch(() => void failed.add(code))
      .then(() => noteChange(code));
  }

  /** @param {Entry} entry */
  async function refreshOne(entry) {
    const { code } = entry;
    const answer = await ask(entry, { type: 'summary' }).catch(nothing);
    const now = entryOf(code);
    // Its socket has brought later news meanwhile.
    if (!now?.summary || JSON.stringify(now.summary) !== JSON.stringify(entry.summary)) return follow(code);
    if (LOST.includes(answer?.error)) return note(code, { ...now.summary, status: 'lost' });
    if (answer?.type !== 'summary') return noteChange(code, false);
    note(code, answer);
    follow(code);
  }

  async function refresh() {
    if (isRefreshing || document.hidden) return;
    isRefreshing = true;
    // The server counts each request for an erased table as a wrong code, so those are asked only once.
    const asked = memory.tables().filter(({ summary }) => summary.status !== 'lost' || !hasRefreshed);
    hasRefreshed = true;
    await Promise.all(asked.map(refreshOne));
    isRefreshing = false;
  }

  refresh();
  for (const type of ['visibilitychange', 'online', 'offline']) addEventListener(type, refresh, true);
  serviceWorkers()?.addEventListener('message', ({ data }) => data.hasNews && refresh());

  /** @param {string} code */
  function pushState(code) {
    const [entry, obstacle] = [entryOf(code), pushObstacle()];
    if (obstacle !== PushState.pending) return obstacle;
    if (entry?.muted) return PushState.off;
    return entry?.summary?.notified ? PushState.on : failed.has(code) ? PushState.failed : PushState.pending;
  }

  /** @param {string} code */
  function forget(code) {
    noteTurn(linkTo(code), false);
    closeNotifications(code).catch(nothing);
    memory.forget(code);
    noteChange(code);
  }

  return {
    refresh: () => void refresh(),
    /** @param {string} code */
    has: (code) => Boolean(entryOf(code)),
    pushState,
    forget,

    /** @param {string} code @param {string} frame A summary that came with a state. */
    note(code, frame) {
      const before = entryOf(code)?.summary;
      const summary = JSON.parse(frame);
      note(code, summary);
      if (before?.notified !== summary.notified || before?.seated !== summary.seated) follow(code);
    },

    /** Call it while handling a tap, which the browser's question needs. @param {string} code @param {number} isOn */
    setPush(code, isOn) {
      memory.amend(code, { muted: !isOn });
      if (isOn) Notification.requestPermission().then(() => follow(code), nothing);
      else follow(code);
    },

    /** True only the first time for a table. @param {string} code @param {string} offer */
    takeOffer(code, offer) {
      const made = entryOf(code)?.offers ?? [];
      if (!made.includes(offer)) memory.amend(code, { offers: [...made, offer] });
      return !made.includes(offer);
    },

    forgetAll() {
      if (memory.tables().length > 0) unsubscribe().catch(nothing);
      for (const { code } of memory.tables()) forget(code);
    },
  };
}
