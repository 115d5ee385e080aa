// A part of the game that is fetched after the first screen.
import { Download } from './enums.js';

/**
 * A host keeps only the latest release's files, so a missing one calls for an update. The error says so in its
 * cause, not its class: this module is bundled into both the page and the game.
 * @param {string} address
 */
export async function fetchPart(address) {
  const response = await fetch(address);
  if (response.status === 404 || response.status === 410) throw new Error(address, { cause: Download.gone });
  return response.arrayBuffer();
}

/** @param {() => Promise<unknown>} fetchAll @param {() => void} onSettled */
export function createDownload(fetchAll, onSettled) {
  let state = Download.failed;
  /** @type {Promise<unknown> | undefined} */
  let attempt;

  /** Resolves once the download has succeeded or failed. */
  function load() {
    if (state < Download.failed) return attempt;
    state = Download.loading;
    attempt = fetchAll()
      .then(
        () => (state = Download.ready),
        (error) => (state = error.cause === Download.gone ? Download.gone : Download.failed),
      )
      .then(onSettled);
    return attempt;
  }

  addEventListener('online', () => attempt && load());

  return { load, state: () => state };
}
