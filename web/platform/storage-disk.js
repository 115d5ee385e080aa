// The first of the save's two stores: files on IDBFS, which keeps them in IndexedDB.
const FOLDER = '/cartes-sur-table';
const SYNC_TIMEOUT_MS = 5000;

// Asks for the list of databases, because loading would create ours.
async function exists() {
  try {
    return (await indexedDB.databases()).some(({ name }) => name === FOLDER);
  } catch {
    return false;
  }
}

/** Warms IndexedDB up while the wasm downloads: the browser starts it only at the first request. */
export const wakeDisk = () => void exists();

/**
 * @param {Pick<Game, 'FS' | 'IDBFS'>} game
 * @param {() => boolean} isWriter False once another tab has the save: a late retry must not overwrite that tab's.
 * @param {() => void} onSettled
 * @returns {import('./storage.js').Store & { exists(): Promise<boolean> }}
 */
export function createDisk({ FS, IDBFS }, isWriter, onSettled) {
  /** Changes to the files that must each reach IndexedDB before the next is made. @type {(() => void)[]} */
  const chores = [];
  /** The save that waits for the sync in flight. @type {(() => void) | null} */
  let latest = null;
  let mounted = false;
  let busy = false;
  let failed = false;
  let stamp = Date.now();

  // If the connection closes in the middle of a sync, IDBFS throws from an event handler, out of our reach.
  const { reconcile } = IDBFS;
  IDBFS.reconcile = (
    /** @type {unknown} */ from,
    /** @type {unknown} */ to,
    /** @type {(error: unknown) => void} */ done,
  ) => {
    try {
      reconcile(from, to, done);
    } catch (error) {
      done(error);
    }
  };

  const path = (/** @type {string} */ name) => `${FOLDER}/${name}`;
  const names = () => FS.readdir(FOLDER).filter((/** @type {string} */ name) => !name.startsWith('.'));

  /** @param {string} name @param {string | Uint8Array} content */
  function writeFile(name, content) {
    FS.writeFile(path(name), content);
    // IDBFS syncs a file only if its time has changed, so two writes in one millisecond get different times.
    stamp = Math.max(stamp + 1, Date.now());
    FS.utime(path(name), stamp, stamp);
  }

  /** @param {boolean} load @returns {Promise<boolean>} */
  async function syncOnce(load) {
    const synced = await new Promise((resolve) => {
      const timer = setTimeout(resolve, SYNC_TIMEOUT_MS, false);
      FS.syncfs(load, (/** @type {unknown} */ error) => {
        clearTimeout(timer);
        resolve(!error);
      });
    }).catch(() => false);
    // IDBFS keeps its connection for ever. Close it when another tab wants to delete the database, and
    // after a failure, since iOS may have dropped it.
    if (synced) IDBFS.dbs[FOLDER]?.addEventListener('versionchange', IDBFS.quit);
    else IDBFS.quit();
    return synced;
  }

  const sync = async (/** @type {boolean} */ load) => (await syncOnce(load)) || syncOnce(load);

  async function flush() {
    if (busy || !(chores[0] ?? latest)) return;
    busy = true;
    for (let change; isWriter() && (change = chores[0] ?? latest);) {
      change();
      failed = !(await sync(false));
      if (failed) break;
      if (change === chores[0]) chores.shift();
      if (change === latest) latest = null;
    }
    busy = false;
    onSettled();
  }

  document.addEventListener('visibilitychange', flush);

  return {
    exists,

    load() {
      if (!mounted) {
        FS.mkdir(FOLDER);
        FS.mount(IDBFS, {}, FOLDER);
      }
      mounted = true;
      return sync(true);
    },
    names,
    read: (name) => (names().includes(name) ? new TextDecoder().decode(FS.readFile(path(name))) : ''),
    holdsLatest: () => !failed && !latest,
    isBusy: () => busy,

    write(name, text) {
      latest = () => writeFile(name, text);
      flush();
    },

    // Copy and delete are synced separately: in one sync, IDBFS would delete even if the copy failed.
    setAside(name, aside) {
      const bytes = FS.readFile(path(name));
      chores.push(
        () => writeFile(aside, bytes),
        () => names().includes(name) && FS.unlink(path(name)),
      );
      flush();
    },

    keep(aside, text) {
      chores.push(() => writeFile(aside, text));
      flush();
    },

    erase() {
      chores.length = 0;
      latest = null;
      for (const name of names()) FS.unlink(path(name));
      IDBFS.quit();
      try {
        indexedDB.deleteDatabase(FOLDER);
      } catch {
        // IndexedDB is blocked in this browser, so there is nothing to erase.
      }
    },
  };
}
