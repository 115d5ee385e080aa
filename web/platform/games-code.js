// Fetches the part of the wasm that the home screen and the set-ups do without.
import { createDownload, fetchPart } from './download.js';

// Soon after the first screen, even if nobody asks: the connection may not last.
const UNASKED_AFTER_MS = 1500;

/** @param {string} address @param {(bytes: ArrayBuffer) => Promise<unknown>} addWasm @param {() => void} wake */
export function createGamesCode(address, addWasm, wake) {
  const download = createDownload(() => fetchPart(address).then(addWasm), wake);
  setTimeout(download.load, UNASKED_AFTER_MS);
  return download;
}
