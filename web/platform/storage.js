// Carries saves to and from the two stores. Which copy wins, and what is set aside, is decided in core/save.
import { StorageState } from './enums.js';
import { createDisk } from './storage-disk.js';
import { createHandOver } from './storage-hand-over.js';
import { createMirror } from './storage-mirror.js';
import { createTabs } from './storage-tabs.js';

/**
 * @typedef {object} Store
 * @property {() => Promise<boolean>} load
 * @property {() => string[]} names
 * @property {(name: string) => string} read
 * @property {(name: string, text: string) => void} write
 * @property {(name: string, aside: string) => void} setAside
 * @property {(aside: string, text: string) => void} keep Stores a copy aside. Later writes wait for it.
 * @property {() => void} erase
 * @property {() => boolean} holdsLatest
 * @property {() => boolean} isBusy
 */

// IndexedDB may never answer, so loading has a time limit, which is longer when localStorage has no copy.
const DISK_WAIT_MS = { mirrored: 2500, alone: 4000, peeking: 1000 };
// When only IndexedDB works, a move is shown once it is written, or after this long if IndexedDB hangs.
const WRITE_WAIT_MS = 600;
// How long « Jouer ici » waits for the other tab, which is the only source of the game when storage is blocked or full.
const ANSWER_WAIT_MS = { usual: 500, blocked: 2000 };

function askToPersist() {
  // Other browsers decide silently, but Firefox would interrupt the game to ask the player.
  const asksThePlayer =
    /Firefox/.test(navigator.userAgent) && !matchMedia('(display-mode: standalone)').matches;
  if (!asksThePlayer) navigator.storage?.persist?.().catch(() => {});
}

/** @param {Pick<Game, 'FS' | 'IDBFS'>} game @param {() => void} wake */
export function createStorage(game, wake) {
  const mirror = createMirror();
  const disk = createDisk(game, () => !elsewhere && !cached, wakeOnChange);
  const stores = [disk, mirror];
  const handOver = createHandOver(
    () => !elsewhere,
    () => (holdsLatest() ? '' : held),
  );
  const tabs = createTabs(giveWay, handOver.reload);
  let held = '';
  let isUnanswered = false;
  /** Whether each store was read; null until both have answered. @type {boolean[] | null} */
  let loaded = null;
  let elsewhere = false;
  // True while this page is in the back/forward cache, when another page may change the save.
  let cached = false;
  let hasWritten = false;
  let lastAside = 0;
  let writeTimer = 0;
  let reported = StorageState.loading;

  const usable = () => stores.filter((_, index) => loaded?.[index]);
  const holdsLatest = () => usable().some((store) => store.holdsLatest());

  const asides = () =>
    usable().flatMap((store) =>
      store.names().flatMap((name) => (name.startsWith('aside-') ? [() => store.read(name)] : [])),
    );

  /**
   * A name that no other copy has, even if the clock was set back.
   * @param {Store} store
   * @param {string} name
   */
  function asideName(store, name) {
    do lastAside = Math.max(lastAside + 1, Date.now());
    while (store.names().includes(`aside-${lastAside}-${name}`));
    return `aside-${lastAside}-${name}`;
  }

  function state() {
    if (elsewhere) return StorageState.elsewhere;
    if (!loaded) return StorageState.loading;
    if (holdsLatest()) return StorageState.saved;
    if (!usable().some((store) => store.isBusy())) return StorageState.failing;
    return writeTimer ? StorageState.saving : StorageState.saved;
  }

  function wakeOnChange() {
    if (state() !== reported) wake();
  }

  function giveWay() {
    if (!elsewhere) tabs.resumeWhenFree();
    elsewhere = true;
    wakeOnChange();
  }

  /** @param {Promise<boolean>} diskLoads @param {number} wait @param {boolean} mirrorLoaded */
  async function finishLoading(diskLoads, wait, mirrorLoaded) {
    const tooLate = new Promise((resolve) => setTimeout(resolve, wait, false));
    loaded = [await Promise.race([diskLoads, tooLate]), mirrorLoaded];
    wakeOnChange();
  }

  function followPage() {
    addEventListener('pagehide', ({ persisted }) => {
      handOver.send();
      if (!elsewhere) tabs.announceLeaving();
      cached = persisted;
      if (!cached) return;
      tabs.release();
      handOver.release();
    });
    addEventListener('pageshow', () => {
      if (!cached) return;
      // Reload if another page has saved meanwhile. Without the mirror that cannot be known, so reload too,
      // unless saving fails: that would lose the game.
      const fails = state() === StorageState.failing;
      const isCurrent = loaded?.[1] ? mirror.isAsLeft() && (fails || mirror.holdsLatest()) : fails;
      if (elsewhere || !isCurrent) return handOver.reload();
      cached = false;
      handOver.listen();
      tabs.claim();
    });
  }

  return {
    state() {
      reported = state();
      handOver.flag(reported === StorageState.failing && held !== '' && !cached);
      return reported;
    },

    holdsLatest,
    hold: (/** @type {string} */ text) => void (held = text),
    takeCarried: handOver.take,

    /** @param {number} anyway */
    async takeOver(anyway) {
      const isBlocked = usable().length === 0 || (await handOver.isFlagged());
      const mayGo =
        anyway || (await handOver.ask(ANSWER_WAIT_MS[isBlocked ? 'blocked' : 'usual'])) || !isBlocked;
      if (mayGo) return tabs.takeOver();
      isUnanswered = true;
      wake();
    },

    takeUnanswered() {
      const was = isUnanswered;
      isUnanswered = false;
      return was;
    },

    /** @param {string} mainName */
    async open(mainName) {
      // An earlier peek may be out of date.
      loaded = null;
      followPage();
      handOver.listen();
      await tabs.claim();
      const mirrorLoaded = await mirror.load();
      const wait = mirror.read(mainName) ? DISK_WAIT_MS.mirrored : DISK_WAIT_MS.alone;
      await finishLoading(disk.load(), wait, mirrorLoaded);
    },

    async peek() {
      const diskLoads = disk.exists().then((exists) => exists && disk.load());
      await finishLoading(diskLoads, DISK_WAIT_MS.peeking, await mirror.load());
    },

    wasRead: (/** @type {number} */ store) => loaded?.[store],

    /** @param {number} store @param {string} name @param {number} maxLength */
    read: (store, name, maxLength) => stores[store].read(name).slice(0, maxLength),

    /** @param {number} store @param {string} name */
    setAside: (store, name) => stores[store].setAside(name, asideName(stores[store], name)),

    /** @param {number} store @param {string} text */
    keep: (store, text) => stores[store].keep(asideName(stores[store], 'save.json'), text),

    countAsides: () => asides().length,

    /** @param {number} index @param {number} maxLength */
    readAside: (index, maxLength) => asides()[index]().slice(0, maxLength),

    /** False if another tab has saved meanwhile. @param {string} name */
    mayWrite(name) {
      if (!tabs.hasLock() && loaded?.[1] && mirror.changedElsewhere(name)) giveWay();
      return !elsewhere;
    },

    /** @param {number} store @param {string} name @param {string} text */
    write(store, name, text) {
      stores[store].write(name, text);
      clearTimeout(writeTimer);
      writeTimer = window.setTimeout(() => {
        writeTimer = 0;
        wakeOnChange();
      }, WRITE_WAIT_MS);
      tabs.announceWrite();
      if (!hasWritten) askToPersist();
      hasWritten = true;
    },

    erase() {
      held = '';
      for (const store of stores) store.erase();
      tabs.announceWrite();
    },
  };
}
