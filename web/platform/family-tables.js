// « Mes tables »: keeps each family table's summary fresh, and its server told of this phone's subscription.
import { PushState } from './enums.js';
import { pageLanguage } from './language.js';
import { closeNotifications, pushObstacle, subscription, unsubscribe } from './push.js';
import { callServer } from './room-server.js';
import { serviceWorkers } from './updates.js';
import { noteTurn } from './waiting-turns.js';

/** @typedef {import('./room-memory.js').Entry} Entry */

const LOST = ['no_such_room', 'link_revoked', 'turned_away'];
const nothing = () => {};

/** @param {ReturnType<typeof import('./room-memory.js').createRoomMemory>} memory @param {() => void} wake */
export function createFamilyTables(memory, wake) {
  /** Rises whenever `lines` may have changed. */
  let edition = 0;
  let isRefreshing = false;
  let hasRefreshed = false;
  /** The tables that did not answer last time, and those whose subscription failed. */
  const [silent, failed] = [new Set(), new Set()];
  /** One at a time, since a new subscription replaces the one that all tables share. */
  let subscribing = Promise.resolve();

  /** @param {string} code */
  const entryOf = (code) => memory.tables().find((entry) => entry.code === code);
  /** @param {string} code */
  const linkTo = (code) => new URL(`./?salon=${code}`, document.baseURI).href;

  function changed() {
    edition += 1;
    wake();
  }

  /** @param {Entry} entry @param {object} frame */
  const ask = async ({ code, token }, frame) =>
    (await callServer(`rooms/${code}`, { method: 'POST', body: JSON.stringify({ ...frame, token }) })).body;

  /** @param {string} code @param {NonNullable<Entry['summary']>} summary */
  function note(code, summary) {
    memory.amend(code, { summary, told: Math.floor(Date.now() / 1000) });
    silent.delete(code);
    noteTurn(linkTo(code), summary.status === 'your_turn');
    if (summary.status === 'waiting') closeNotifications(code).catch(nothing);
    changed();
  }

  /** @param {string} code */
  async function tellSubscription(code) {
    const entry = entryOf(code);
    if (!entry?.summary?.seated || entry.summary.status === 'lost') return;
    const { notified } = entry.summary;
    const isWanted = !entry.muted && pushObstacle() === PushState.pending;
    if (!isWanted && !notified) return;
    // A server that has dropped the subscription that it was given has heard that it is dead.
    const wanted = isWanted
      ? await subscription((await callServer('rooms')).body.push_key, notified ? undefined : entry.endpoint)
      : null;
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
      .then(changed);
  }

  /** @param {Entry} entry */
  async function refreshOne(entry) {
    const { code } = entry;
    const answer = await ask(entry, { type: 'summary' }).catch(nothing);
    const now = entryOf(code);
    // Its socket has brought later news meanwhile.
    if (!now?.summary || JSON.stringify(now.summary) !== JSON.stringify(entry.summary)) return;
    if (LOST.includes(answer?.error)) return note(code, { ...now.summary, status: 'lost' });
    if (answer?.type !== 'summary') return void silent.add(code);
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
    changed();
  }

  if (window === parent && memory.tables().length > 0) refresh();
  for (const type of ['visibilitychange', 'online', 'offline'])
    addEventListener(type, () => memory.tables().length > 0 && refresh(), true);

  // A notification has come, or was tapped.
  serviceWorkers()?.addEventListener('message', ({ data }) => {
    if (data.hasNews) refresh();
    if (data.table && new URLSearchParams(location.search).get('salon') !== data.table)
      location.assign(linkTo(data.table));
  });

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
    changed();
  }

  return {
    refresh: () => void refresh(),
    edition: () => edition,
    /** @param {string} code */
    has: (code) => Boolean(entryOf(code)),
    pushState,
    forget,

    /** A line for each table, as platform/family_tables.h reads it. Those that wait for this phone come first. */
    lines: () =>
      memory
        .tables()
        .sort((a, b) => Number(b.summary.status === 'your_turn') - Number(a.summary.status === 'your_turn'))
        .map(({ code, told, summary: { game, name, status, turn_of, knocks, unread_words, players } }) =>
          [code, game, name, status, turn_of, knocks, unread_words, silent.has(code) ? told : 0]
            .concat(players.flatMap((player) => [player.name, player.total ?? '']))
            .join('\t'),
        )
        .join('\n'),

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

    /** True only the first time for a table. @param {string} code */
    takePushOffer(code) {
      const isFirst = !entryOf(code)?.wasOfferedPush;
      memory.amend(code, { wasOfferedPush: true });
      return isFirst;
    },

    forgetAll() {
      if (memory.tables().length > 0) unsubscribe().catch(nothing);
      for (const { code } of memory.tables()) forget(code);
    },
  };
}
