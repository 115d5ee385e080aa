import { showParameter } from './entry-state.js';
import { words } from './words.js';

const DAY_MS = 86_400_000;

/**
 * The time, random numbers, the wake lock, the address and the embedding page.
 * @param {() => void} onChange Called when the page is hidden or shown, and at midnight.
 */
export function createDevice(onChange) {
  let wantsAwake = false;
  let visible = !document.hidden;
  /** Null if none is wanted, or if it was refused. @type {Promise<WakeLockSentinel> | null} */
  let lock = null;

  function updateWakeLock() {
    lock?.then((held) => held.release()).catch(() => {});
    // The browser releases the lock when the page is hidden, so it is asked for again. Plain HTTP has no
    // wakeLock.
    const asked = (lock = wantsAwake && visible ? navigator.wakeLock?.request('screen') : null);
    asked?.catch(() => lock === asked && (lock = null));
  }
  // WebKit refuses a lock that no tap asked for, as after a reload or when the room deals.
  for (const type of ['pointerup', 'click', 'keydown'])
    addEventListener(type, () => lock || updateWakeLock(), true);

  function awaitMidnight() {
    const midnight = new Date(Date.now()).setHours(24, 0, 0, 0);
    setTimeout(() => {
      awaitMidnight();
      onChange();
    }, midnight - Date.now());
  }
  awaitMidnight();

  /** @param {boolean} value */
  function setVisible(value) {
    if (visible === value) return;
    visible = value;
    updateWakeLock();
    onChange();
  }
  document.addEventListener('visibilitychange', () => setVisible(!document.hidden));
  addEventListener('pagehide', () => setVisible(false));
  addEventListener('pageshow', () => setVisible(!document.hidden));

  return {
    seconds: () => Math.floor(Date.now() / 1000),
    /** A date and time in words. The year is left out when it is the current one. @param {number} seconds */
    date(seconds) {
      const date = new Date(seconds * 1000);
      return words.dateAndTime({ date, withYear: date.getFullYear() !== new Date(Date.now()).getFullYear() });
    },
    /** @param {number} seconds */
    shortDate: (seconds) =>
      new Date(seconds * 1000).toLocaleDateString(document.documentElement.lang, { dateStyle: 'medium' }),
    day: () => Math.floor((Date.now() - new Date(Date.now()).getTimezoneOffset() * 60_000) / DAY_MS),
    /** @param {number} day */
    dayName: (day) =>
      new Date(day * DAY_MS).toLocaleDateString(document.documentElement.lang, {
        dateStyle: 'long',
        timeZone: 'UTC',
      }),
    random: () => crypto.getRandomValues(new Uint32Array(1))[0],
    visible: () => visible,
    /** @param {string} name */
    parameter: (name) => new URLSearchParams(location.search).get(name) ?? '',
    framed: () => parent !== window,

    /** Removes a parameter from the address, so that a reload does not act on it again. @param {string} name */
    forgetParameter: (name) => showParameter(name, null),

    /** @param {string} query */
    reopen(query) {
      const url = new URL(`${location.pathname}?${query}`, location.href);
      const language = new URLSearchParams(location.search).get('lang');
      if (language) url.searchParams.set('lang', language);
      location.replace(url.href.replace(/\?$/, ''));
    },

    /** @param {number} wanted */
    keepAwake(wanted) {
      if (wantsAwake === Boolean(wanted)) return;
      wantsAwake = Boolean(wanted);
      updateWakeLock();
    },

    /**
     * The message holds nothing about the players, so it may go to a parent of any origin.
     * @param {string} event
     * @param {string} game
     * @param {number} tutorial
     */
    tellParent(event, game, tutorial) {
      if (parent === window) return;
      parent.postMessage(
        { source: 'cartes-sur-table', event, game: game || null, tutorial: Boolean(tutorial) },
        '*',
      );
    },
  };
}
