// Fetches each game's part of the wasm when it is asked for. That may be before the first part has come.
import { createDownload, fetchPart } from './download.js';

/**
 * @param {Record<string, string>} addresses By the game's id.
 * @param {(bytes: ArrayBuffer) => Promise<unknown>} addWasm
 * @param {() => void} wake
 */
export function createGamesCode(addresses, addWasm, wake) {
  const downloads = new Map(
    Object.entries(addresses).map(([id, address]) => [
      id,
      createDownload(() => fetchPart(address).then(addWasm), wake),
    ]),
  );
  return {
    /** Anything but a game's id is ignored. @param {string} id */
    load: (id) => downloads.get(id)?.load(),
    /** @param {string} id */
    state: (id) => downloads.get(id)?.state(),
  };
}
