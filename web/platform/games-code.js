// Fetches each game's part of the wasm when it is asked for, which may be before the first part has come.
import { createDownload } from './download.js';
import { Download } from './enums.js';

const PREFETCH_AFTER_MS = 1500;

/**
 * @param {{ usual: Record<string, string>, extras: Record<string, string> }} addresses A game's own part goes
 *   by its id, and any other by its name. The usual ones are also fetched unasked, in their order.
 * @param {(address: string) => Promise<unknown>} addWasm
 * @param {() => void} wake
 */
export function createGamesCode({ usual, extras }, addWasm, wake) {
  /** @type {Set<string>} */
  const asked = new Set();
  const downloads = new Map(
    Object.entries({ ...usual, ...extras }).map(([id, address]) => [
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

    /** A development build is whole, and lists no extra part. @param {string} id */
    state: (id) => downloads.get(id)?.state() ?? Download.ready,

    /**
     * The network may go before the service worker has cached the site, and plain HTTP has no worker. So the
     * other parts are fetched too, one at a time, to leave bandwidth for one that a tap asks for.
     */
    prefetch() {
      setTimeout(async () => {
        for (const id of Object.keys(usual)) await downloads.get(id)?.load();
      }, PREFETCH_AFTER_MS);
    },
  };
}
