// Fetches each game's part of the wasm when it is asked for. That may be before the first part has come.
import { createDownload } from './download.js';

/**
 * @param {Record<string, string>} addresses By the game's id. The settings screen's part is among them.
 * @param {(address: string) => Promise<unknown>} addWasm
 * @param {() => void} wake
 */
export function createGamesCode(addresses, addWasm, wake) {
  const downloads = new Map(
    Object.entries(addresses).map(([id, address]) => [id, createDownload(() => addWasm(address), wake)]),
  );
  return {
    /** An unknown id is ignored. @param {string} id */
    load: (id) => downloads.get(id)?.load(),
    /** @param {string} id */
    state: (id) => downloads.get(id)?.state(),
  };
}
