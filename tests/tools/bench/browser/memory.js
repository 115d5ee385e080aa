import { hasten } from '../../../browser/pace.js';
import { skipRasterising } from '../../../browser/probe.js';
import { playOneGame, prepareForAutoplay } from './autoplay.js';

const READINGS = [20, 100, 200];

/** Frames follow each other at once, with no wait for the screen. */
function chainFrames() {
  const waiting = [];
  const channel = new MessageChannel();
  channel.port1.onmessage = () => waiting.shift()(performance.now());
  window.requestAnimationFrame = (callback) => channel.port2.postMessage(waiting.push(callback));
}

function readProbe() {
  const words = new Uint32Array(window.probe.memory.buffer);
  return { size: words.byteLength, reached: 4 * words.findLastIndex(Boolean), atlas: window.probe.atlasSide };
}

export function memory(withPhone) {
  return withPhone({ reducedMotion: 'reduce' }, async ({ phone, page, devTools }) => {
    await Promise.all([hasten(page, 1000), skipRasterising(page), page.addInitScript(chainFrames)]);
    await prepareForAutoplay(phone);
    const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
    const rows = [];
    for (let games = 1; games <= READINGS.at(-1); games += 1) {
      await page.evaluate(playOneGame, games % 2 === 0);
      if (!READINGS.includes(games)) continue;
      await devTools.send('HeapProfiler.collectGarbage');
      const { size, reached, atlas } = await page.evaluate(readProbe);
      const { nodes } = await devTools.send('Memory.getDOMCounters');
      const { usedSize } = await devTools.send('Runtime.getHeapUsage');
      rows.push([
        `After ${games} games`,
        `wasm ${megabytes(size)}, written up to ${megabytes(reached)}; atlas ${atlas}²; ` +
          `${nodes} DOM nodes; JavaScript heap ${megabytes(usedSize)}`,
      ]);
    }
    return rows;
  });
}
