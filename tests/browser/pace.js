// What a test fixes before the page loads: its luck and its speed.

/** A seed whose first round of Rami for two ends in a few turns. Any other is only slower. */
export const SHORT_ROUND = 26;

/** The same deals at every run. */
export function fixLuck(page, seed) {
  return page.addInitScript((state) => {
    crypto.getRandomValues = (array) => array.fill((state = (Math.imul(state, 1664525) + 1013904223) >>> 0));
  }, seed);
}

/** Shortens the game's pauses, Rami's clock included, by making the page's time run faster. */
export function hasten(page, factor = 20) {
  return page.addInitScript((factor) => {
    const [now, wait] = [performance.now.bind(performance), setTimeout];
    let ahead = 0;
    performance.now = () => now() * factor + ahead;
    window.stopHastening = () => {
      ahead += now() * (factor - 1);
      factor = 1;
    };
    // Storage and video keep their patience: their timers are long, or set before the first screen.
    window.setTimeout = (run, delay = 0, ...rest) => {
      const isPause = delay <= 1200 && document.querySelector('#semantics h1');
      return wait(run, isPause ? delay / factor : delay, ...rest);
    };
  }, factor);
}

export const stopHastening = (page) => page.evaluate(() => window.stopHastening());

/** Spares a test that reads only the semantics layer the software rasteriser, its largest cost. */
export function skipPainting(page) {
  return page.addInitScript(() => {
    const { drawElements } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.drawElements = () => {};
    window.paintAgain = () => {
      Object.assign(WebGLRenderingContext.prototype, { drawElements });
      dispatchEvent(new Event('orientationchange'));
    };
  });
}

export const paintAgain = (page) => page.evaluate(() => window.paintAgain());
