// The second of the save's two stores: localStorage. It is written synchronously, so it has the last move
// even when a phone kills the page.
const PREFIX = 'cartes-sur-table/';

/**
 * Where localStorage is blocked, merely reading the global throws, so every use goes through this.
 * @param {() => unknown} use
 */
function succeeds(use) {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}

/** For the early home screen, which keeps room for « Reprendre la partie ». Only the wasm can read a save. */
export function mirrorsAGame() {
  let save = '';
  succeeds(() => (save = localStorage.getItem(`${PREFIX}save.json`) ?? ''));
  return save.includes('"last_played":"');
}

/** @returns {import('./storage.js').Store & { changedElsewhere(name: string): boolean, isAsLeft(): boolean }} */
export function createMirror() {
  /** What this tab last read or wrote. @type {Map<string, string>} */
  const known = new Map();
  let written = true;
  /**
   * Copies still to be set aside. No save is written until they all are, since it would overwrite them.
   * @type {(() => void)[]}
   */
  const chores = [];

  const keys = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const stored = (/** @type {string} */ name) => localStorage.getItem(PREFIX + name) ?? '';
  const read = (/** @type {string} */ name) => known.get(PREFIX + name) ?? '';

  /** @param {string} name @param {string} text */
  function put(name, text) {
    localStorage.setItem(PREFIX + name, text);
    known.set(PREFIX + name, text);
  }

  function doChores() {
    for (; chores.length > 0; chores.shift()) chores[0]();
  }

  return {
    load: async () =>
      succeeds(() => {
        known.clear();
        for (const key of keys()) known.set(key, localStorage.getItem(key) ?? '');
      }),
    names: () => [...known.keys()].map((key) => key.slice(PREFIX.length)),
    read,
    holdsLatest: () => written,
    isBusy: () => false,

    changedElsewhere(name) {
      let text = '';
      return succeeds(() => (text = stored(name))) && text !== '' && text !== read(name);
    },

    isAsLeft: () => [...known.keys(), ...keys()].every((key) => localStorage.getItem(key) === known.get(key)),

    write(name, text) {
      written = succeeds(() => {
        doChores();
        put(name, text);
      });
    },

    setAside(name, aside) {
      chores.push(() => {
        put(aside, stored(name));
        localStorage.removeItem(PREFIX + name);
        known.delete(PREFIX + name);
      });
      succeeds(doChores);
    },

    keep(aside, text) {
      chores.push(() => put(aside, text));
      succeeds(doChores);
    },

    erase() {
      chores.length = 0;
      known.clear();
      succeeds(() => keys().forEach((key) => localStorage.removeItem(key)));
    },
  };
}
