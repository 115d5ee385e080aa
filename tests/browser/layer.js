// How every test and benchmark waits for the semantics layer.

/** Runs in the page. `awaitLayer()` then resolves once the layer shows the game's next frame. */
export function addLayerWait() {
  const { port1, port2 } = new MessageChannel();
  const waiting = [];
  port1.onmessage = () => waiting.shift()();

  // A tap may wait for the second wasm, so that download is followed until it runs or fails.
  let download = null;
  const [{ fetch }, { instantiate }] = [window, WebAssembly];
  window.fetch = (address, ...rest) => {
    const answer = fetch(address, ...rest);
    if (!/games-\w+\.wasm$/.test(address)) return answer;
    download = Promise.withResolvers();
    answer.then((got) => (got.ok ? got.clone().arrayBuffer() : Promise.reject(got))).catch(download.resolve);
    return answer;
  };
  WebAssembly.instantiate = (...values) => {
    const result = instantiate(...values);
    if (download) result.then(download.resolve, download.resolve);
    return result;
  };

  const twoFrames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  window.awaitLayer = async () => {
    await twoFrames();
    const awaited = download;
    if (awaited) await awaited.promise.then(twoFrames);
    if (download === awaited) download = null;
    // The layer changes in a task after its frame, which a busy browser may put after the next frame too.
    // A task of the same kind comes behind it.
    await new Promise((done) => port2.postMessage(waiting.push(done)));
  };
}
