// Reads, edits and breaks the two stores that hold the save, from outside the game.
const FOLDER = '/cartes-sur-table';
const PREFIX = 'cartes-sur-table/';

/**
 * Each store's texts by name, after replacing those in `edits`. Never call it in a page that breaks a store.
 */
export function stores(page, edits = {}) {
  return page.evaluate(
    async ([folder, prefix, { disk: toDisk = {}, mirror: toMirror = {} }]) => {
      for (const [name, text] of Object.entries(toMirror)) localStorage.setItem(prefix + name, text);
      const mirror = Object.entries(localStorage).map(([key, text]) => [key.replace(prefix, ''), text]);

      const disk = [];
      if (
        Object.keys(toDisk).length > 0 ||
        (await indexedDB.databases()).some(({ name }) => name === folder)
      ) {
        const done = (request) =>
          new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const opening = indexedDB.open(folder, 21);
        opening.onupgradeneeded = () =>
          opening.result.createObjectStore('FILE_DATA').createIndex('timestamp', 'timestamp');
        const database = await done(opening);
        const transaction = database.transaction('FILE_DATA', 'readwrite');
        const committed = new Promise((resolve) => (transaction.oncomplete = resolve));
        const files = transaction.objectStore('FILE_DATA');
        for (const [name, text] of Object.entries(toDisk)) {
          const file = { timestamp: new Date(), mode: 0o100666, contents: new TextEncoder().encode(text) };
          files.put(file, `${folder}/${name}`);
        }
        for (const path of await done(files.getAllKeys())) {
          const { contents } = await done(files.get(path));
          disk.push([path.replace(`${folder}/`, ''), new TextDecoder().decode(contents)]);
        }
        await committed;
        database.close();
      }
      return { disk: Object.fromEntries(disk), mirror: Object.fromEntries(mirror) };
    },
    [FOLDER, PREFIX, edits],
  );
}

/** Scripts to run in a page before the game. */
export const faults = {
  diskBlocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  },
  diskHung: () => {
    IDBFactory.prototype.open = () => ({});
  },
  // The game's two attempts to read IndexedDB fail. Later transactions work.
  diskFailsToLoad: () => {
    const { transaction } = IDBDatabase.prototype;
    let reads = 0;
    IDBDatabase.prototype.transaction = function (...options) {
      if ((reads += 1) <= 2) throw new DOMException('', 'UnknownError');
      return transaction.apply(this, options);
    };
  },
  // As a real quota does: the transaction aborts after the request.
  diskFull: () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...entry) {
      const request = put.apply(this, entry);
      request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
  },
  mirrorBlocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    });
  },
  mirrorFull: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  noWebLocks: () => {
    delete Navigator.prototype.locks;
  },
  noBroadcast: () => {
    delete window.BroadcastChannel;
  },
};
