// How every test and benchmark waits for the semantics layer.

/** Runs in the page. `awaitLayer()` then resolves once the layer shows the game's next frame. */
export function addLayerWait() {
  const { port1, port2 } = new MessageChannel();
  const waiting = [];
  port1.onmessage = () => waiting.shift()();

  // A tap may wait for a later part of the wasm, so each such download is followed until it runs or fails.
  const downloads = new Set();
  const linking = new WeakMap();
  const [{ fetch }, { instantiate }] = [window, WebAssembly];
  window.fetch = (address, ...rest) => {
    const answer = fetch(address, ...rest);
    if (!/(games|extra|settings)-[\w-]+\.wasm$/.test(address)) return answer;
    const { promise, resolve } = Promise.withResolvers();
    downloads.add(promise);
    answer.then((response) => {
      if (!response.ok) return resolve();
      const read = response.arrayBuffer.bind(response);
      response.arrayBuffer = () => {
        const body = read();
        body.then((bytes) => linking.set(bytes, resolve), resolve);
        return body;
      };
    }, resolve);
    return answer;
  };
  WebAssembly.instantiate = (bytes, imports) => {
    const result = instantiate(bytes, imports);
    result.then(linking.get(bytes), linking.get(bytes) ?? (() => {}));
    return result;
  };

  const twoFrames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  window.awaitLayer = async () => {
    await twoFrames();
    for (const download of downloads) {
      await download.then(twoFrames);
      downloads.delete(download);
    }
    // The layer changes in a task after its frame, which a busy browser may put after the next frame too.
    // A task of the same kind comes behind it.
    await new Promise((done) => port2.postMessage(waiting.push(done)));
  };
}
