// Fetches each game's part of the wasm when it is asked for, which may be before the first part has come.
import { createDownload } from './download.js';

const PREFETCH_AFTER_MS = 1500;

/**
 * @param {Record<string, string>} addresses By the game's id. The settings screen's part is among them.
 * @param {(address: string) => Promise<unknown>} addWasm
 * @param {() => void} wake
 */
export function createGamesCode(addresses, addWasm, wake) {
  /** @type {Set<string>} */
  const asked = new Set();
  const downloads = new Map(
    Object.entries(addresses).map(([id, address]) => [
      id,
      createDownload(
        () => addWasm(address),
        () => asked.has(id) && wake(),
      ),
    ]),
  );
  return {
    /** An unknown id is ignored. @param {string} id */
    load(id) {
      asked.add(id);
      downloads.get(id)?.load();
    },

    /** @param {string} id */
    state: (id) => downloads.get(id)?.state(),

    /**
     * The network may go before the service worker has cached the site, and plain HTTP has no worker. So the
     * other parts are fetched too, one at a time, to leave bandwidth for one that a tap asks for.
     */
    prefetch() {
      setTimeout(async () => {
        for (const download of downloads.values()) await download.load();
      }, PREFETCH_AFTER_MS);
    },
  };
}
