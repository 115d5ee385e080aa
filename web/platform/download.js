// A part of the game that is fetched after the first screen.

/** The values of platform::Download in loading.h. */
const State = { loading: 0, ready: 1, failed: 2, gone: 3 };

/** A host keeps only the latest release's files, so a missing one calls for an update. */
class GoneError extends Error {}

/** @param {string} address */
export async function fetchPart(address) {
  const response = await fetch(address);
  if (response.status === 404 || response.status === 410) throw new GoneError(address);
  return response.arrayBuffer();
}

/** @param {() => Promise<unknown>} fetchAll @param {() => void} onSettled */
export function createDownload(fetchAll, onSettled) {
  let state = State.failed;
  /** @type {Promise<unknown>} */
  let arrival;

  function load() {
    if (state < State.failed) return;
    state = State.loading;
    arrival = fetchAll();
    arrival
      .then(
        () => (state = State.ready),
        (error) => (state = error instanceof GoneError ? State.gone : State.failed),
      )
      .then(onSettled);
  }

  addEventListener('online', () => arrival !== undefined && load());

  return {
    load,
    state: () => state,
    loaded() {
      load();
      return arrival;
    },
  };
}
