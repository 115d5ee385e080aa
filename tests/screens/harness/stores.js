// What a phone keeps for one site through reloads: localStorage, and the files that IDBFS puts in IndexedDB.
import { Storage } from 'happy-dom';

const NAME = 'cartes-sur-table';

export class Stores {
  localStorage = new Storage();
  /** Each database's files, by path. */
  databases = new Map();
  isLockedElsewhere = false;
  #isFull = false;

  /** The part of `indexedDB` that the game uses besides IDBFS. */
  indexedDB = {
    databases: async () => [...this.databases.keys()].map((name) => ({ name })),
    deleteDatabase: (name) => this.databases.delete(name),
  };

  /** `navigator.locks`. */
  locks = {
    request: (name, _, hold) => hold(this.isLockedElsewhere ? null : { name }),
    query: async () => ({ held: this.isLockedElsewhere ? [{ name: NAME }] : [] }),
  };

  putInIndexedDb(save) {
    const files = new Map(this.databases.get(`/${NAME}`));
    this.databases.set(`/${NAME}`, files.set(`/${NAME}/save.json`, Buffer.from(save)));
  }

  /** From now on, no write succeeds. */
  fill() {
    this.#isFull = true;
    const setItem = () => {
      throw new Error('QuotaExceededError');
    };
    this.localStorage = new Proxy(this.localStorage, {
      get: (storage, name) => (name === 'setItem' ? setItem : storage[name]),
    });
  }

  /** Emscripten's file system, with one folder on IDBFS. `later` runs a task after the database's delay. */
  fileSystem(later) {
    let folder;
    let files = new Map();
    const syncfs = (load, done) => {
      const written = new Map(files);
      later(() => {
        if (!load && this.#isFull) return done(new Error('QuotaExceededError'));
        this.databases.set(folder, load ? (this.databases.get(folder) ?? new Map()) : written);
        if (load) files = new Map(this.databases.get(folder));
        done(null);
      });
    };
    const FS = {
      syncfs,
      mkdir: (path) => (folder = path),
      mount() {},
      utime() {},
      readdir: () => [...files.keys()].map((path) => path.slice(folder.length + 1)),
      readFile: (path) => files.get(path),
      writeFile: (path, content) => files.set(path, Buffer.from(content)),
      unlink: (path) => files.delete(path),
    };
    return { FS, IDBFS: { dbs: {}, quit() {} } };
  }
}
