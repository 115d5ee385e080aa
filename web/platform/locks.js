// Web Locks are missing over plain HTTP, and may be denied with the rest of storage.

/** Rejects, and never throws, where locks are unavailable.
 * @param {string} name @param {LockOptions} options @param {LockGrantedCallback<unknown>} hold */
export const takeLock = async (name, options, hold) => navigator.locks.request(name, options, hold);

/** Whether any tab holds that lock. Rejects where locks are unavailable. @param {string} name */
export const isLockHeld = async (name) =>
  Boolean((await navigator.locks.query()).held?.some((lock) => lock.name === name));
