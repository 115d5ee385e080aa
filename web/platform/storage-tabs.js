// One tab writes the save. A Web Lock says which; where there is none, as over plain HTTP, the first to write.
const NAME = 'cartes-sur-table';
// A reloading page lets go of its lock a moment after its successor has asked.
const LOCK_RETRIES = 5;
const LOCK_RETRY_MS = 150;

/** @param {() => void} onLost another tab has the save, or has just taken it */
export function createTabs(onLost) {
  let locked = false;
  /** @type {BroadcastChannel | undefined} */
  let channel;

  /** @param {LockOptions} options @returns {Promise<boolean>} whether another tab has the lock */
  const requestLock = (options) =>
    new Promise((resolve) => {
      const hold = (/** @type {Lock | null} */ lock) => {
        locked = lock !== null;
        resolve(!locked);
        return lock && new Promise(() => {});
      };
      // A stolen lock aborts. Anything else means that locks are missing or blocked.
      (async () => navigator.locks.request(NAME, options, hold))().catch((error) => {
        if (error?.name === 'AbortError') onLost();
        resolve(false);
      });
    });

  return {
    async claim() {
      // No timer races the grant, which a busy phone could lose.
      let isTaken = await requestLock({ ifAvailable: true });
      for (let tries = 0; isTaken && tries < LOCK_RETRIES; tries++) {
        await new Promise((resolve) => setTimeout(resolve, LOCK_RETRY_MS));
        isTaken = await requestLock({ ifAvailable: true });
      }
      if (isTaken) onLost();
      if (isTaken || locked) return;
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
