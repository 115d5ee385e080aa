// Downloads the parts of the wasm and links them. web/site/build/split-wasm.js makes them.
import { fetchPart } from './download.js';

// A later part waits until this much of the first has come. Sooner, it would take bandwidth from the first, and
// the game could not start while it downloads. Later, the connection would be idle for a round trip.
const NEXT_PART_FROM = 0.75;

/** `Promise.withResolvers`, which Safari 16 lacks. @template T */
function deferred() {
  /** @type {(value: T) => void} */
  let resolve = () => {};
  /** @type {Promise<T>} */
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}

/** Starts to download the first part. @param {string} address @param {number} size In bytes. */
export function createWasm(address, size) {
  const request = fetch(address).catch(() => null);
  const bytes = new Uint8Array(size);
  const nearlyThere = deferred();
  const started = deferred();
  // What the games' parts export, for their extra parts.
  const later = {};

  return {
    /** @param {(share: number) => void} onProgress */
    async download(onProgress) {
      const response = await request;
      if (!response?.ok || !response.body) throw new Error('No wasm');
      const reader = response.body.getReader();
      let length = 0;
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        bytes.set(read.value, length);
        length += read.value.length;
        if (length >= NEXT_PART_FROM * size) nearlyThere.resolve(null);
        onProgress(length / size);
      }
      // A Wi-Fi login page may answer in place of the wasm. Report a failed download, not an old browser.
      if (length !== size) throw new Error('Not the wasm');
    },

    /** Once it is downloaded. @param {WebAssembly.Imports} imports */
    async instantiate(imports) {
      const { instance } = await WebAssembly.instantiate(bytes, imports);
      started.resolve(instance.exports);
      return instance;
    },

    /** A later part puts its functions in the first part's table, and its constants in its memory. @param {string} part */
    async add(part) {
      await nearlyThere.promise;
      const code = await fetchPart(part);
      const { instance } = await WebAssembly.instantiate(code, { primary: await started.promise, later });
      Object.assign(later, instance.exports);
    },
  };
}
