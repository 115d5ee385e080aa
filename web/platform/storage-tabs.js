// Only one tab may write the save: the one that holds a Web Lock. Where there are no Web Locks, as over
// plain HTTP, it is the first tab that writes.
import { isLockHeld, takeLock } from './locks.js';

const NAME = 'cartes-sur-table';
// On a reload, the old page may still hold the lock when the new one asks, so the new one retries.
const LOCK_RETRIES = 5;
const LOCK_RETRY_MS = 150;
const WATCH_MS = 1000;
// How many checks in a row must find the lock free before this tab resumes. The lock is also free while
// the other tab reloads, which it always does after taking over.
const FREE_LOOKS = { usual: 2, afterTakeOver: 6 };

/**
 * @param {() => void} onLost another tab has the save, or has just taken it
 * @param {() => void} reload
 */
export function createTabs(onLost, reload) {
  /** Set while this tab has the lock. @type {((value?: unknown) => void) | null} */
  let unlock = null;
  /** @type {BroadcastChannel | undefined} */
  let channel;
  let writerHasLeft = false;
  let looksNeeded = FREE_LOOKS.usual;

  /** @param {LockOptions} options @returns {Promise<boolean>} whether another tab has the lock */
  const requestLock = (options) =>
    new Promise((resolve) => {
      /** @type {typeof unlock} */
      let own = null;
      const hold = (/** @type {Lock | null} */ lock) => {
        resolve(lock === null);
        return lock && new Promise((release) => (unlock = own = release));
      };
      // AbortError means that another tab stole the lock. Any other error means that locks are unavailable.
      takeLock(NAME, options, hold).catch((error) => {
        if (error?.name === 'AbortError' && own && own === unlock) {
          looksNeeded = FREE_LOOKS.afterTakeOver;
          onLost();
        }
        resolve(false);
      });
    });

  /**
   * Checks without queueing: a queued tab that the phone has frozen would get the lock and never release it.
   */
  async function isFree() {
    try {
      return !(await isLockHeld(NAME));
    } catch {
      return writerHasLeft;
    }
  }

  return {
    async claim() {
      // ifAvailable gets a clear yes or no. With a timeout, a slow phone could take a free lock for a held one.
      let isTaken = await requestLock({ ifAvailable: true });
      for (let tries = 0; isTaken && tries < LOCK_RETRIES; tries++) {
        await new Promise((resolve) => setTimeout(resolve, LOCK_RETRY_MS));
        isTaken = await requestLock({ ifAvailable: true });
      }
      if (isTaken) onLost();
      if (isTaken || unlock) return;
      try {
        channel = new BroadcastChannel(NAME);
        channel.onmessage = ({ data }) => {
          writerHasLeft = data === 'left';
          if (!writerHasLeft) onLost();
        };
      } catch {
        // Without a channel, storage.js still notices another tab's save by reading localStorage.
      }
    },

    /** Call as the page enters the back/forward cache: Safari would keep the lock held there, or abort it. */
    release() {
      unlock?.();
      unlock = null;
      channel?.close();
      channel = undefined;
    },

    hasLock: () => unlock !== null,
    announceWrite: () => channel?.postMessage(null),
    announceLeaving: () => channel?.postMessage('left'),

    /** Reloads, to pick up the other tab's save, once that tab has closed and this one is visible. */
    resumeWhenFree() {
      let looks = 0;
      const timer = setInterval(look, WATCH_MS);
      async function look() {
        looks = !document.hidden && (await isFree()) ? looks + 1 : 0;
        if (looks < looksNeeded) return;
        clearInterval(timer);
        reload();
      }
      document.addEventListener('visibilitychange', () => {
        // A phone may close a tab before it can announce that it left. Without locks we cannot check,
        // so assume that it did: reloading loses nothing.
        writerHasLeft = true;
        looks = looksNeeded;
        look();
      });
    },

    /** Steals the lock, and reloads to pick up the other tab's save. */
    async takeOver() {
      await requestLock({ steal: true });
      reload();
    },
  };
}
