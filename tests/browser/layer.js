// How every test and benchmark waits for the semantics layer.

/** Runs in the page. `awaitLayer()` then resolves once the layer shows the game's next frame. */
export function addLayerWait() {
  const { port1, port2 } = new MessageChannel();
  const waiting = [];
  port1.onmessage = () => waiting.shift()();
  window.awaitLayer = async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    // The layer changes in a task after its frame, which a busy browser may put after the next frame too.
    // A task of the same kind comes behind it.
    await new Promise((done) => port2.postMessage(waiting.push(done)));
  };
}
