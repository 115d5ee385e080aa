// One tab writes the save. A Web Lock says which; where there is none, as over plain HTTP, the first to write.
const NAME = 'cartes-sur-table';
// A reloading page lets go of its lock a moment after its successor has asked.
const LOCK_WAIT_MS = 700;

/** @param {() => void} onLost another tab has the save, or has just taken it */
export function createTabs(onLost) {
  let locked = false;
  /** @type {BroadcastChannel | undefined} */
  let channel;

  /** @param {LockOptions} options @returns {Promise<void>} once the lock is held, or out of reach */
  const requestLock = (options) =>
    new Promise((resolve) => {
      const hold = () => {
        locked = true;
        resolve();
        return new Promise(() => {});
      };
      // A timed-out wait and a stolen lock both abort. Anything else means that locks are missing or blocked.
      (async () => navigator.locks.request(NAME, options, hold))().catch((error) => {
        if (error?.name === 'AbortError') onLost();
        resolve();
      });
    });

  return {
    async claim() {
      const wait = new AbortController();
      const timer = setTimeout(() => wait.abort(), LOCK_WAIT_MS);
      await requestLock({ signal: wait.signal });
      clearTimeout(timer);
      if (locked) return;
      try {
        channel = new BroadcastChannel(NAME);
        channel.onmessage = onLost;
      } catch {
        // The mirror is still compared before each write.
      }
    },

    hasLock: () => locked,
    announceWrite: () => channel?.postMessage(null),

    /** Starts afresh from what the other tab saved. */
    async takeOver() {
      await requestLock({ steal: true });
      location.reload();
    },
  };
}
