/**
 * Runs the game's passes, and none while nothing moves.
 * @param {(milliseconds: number, paint: boolean) => number} pass returns the wait until the next one, or -1
 * @param {(error: unknown) => void} onCrash
 */
export function createFrames(pass, onCrash) {
  let requested = false;
  let running = false;
  let stopped = true;
  let timer = 0;

  /** @param {boolean} paint */
  function run(paint) {
    // A pass can move the focus or the scroll, whose events must not start another inside it.
    if (running || stopped) return -1;
    running = true;
    try {
      return pass(performance.now(), paint);
    } catch (error) {
      stopped = true;
      onCrash(error);
      throw error;
    } finally {
      running = false;
    }
  }

  function paint() {
    requested = false;
    clearTimeout(timer);
    const wait = run(true);
    if (wait === 0) wake();
    else if (wait > 0) timer = window.setTimeout(wake, wait);
  }

  function wake() {
    if (requested) return;
    requested = true;
    requestAnimationFrame(paint);
  }

  return {
    wake,
    start() {
      stopped = false;
      paint();
    },
    /** Acts inside the browser's own event: sharing and sound need the tap itself, and a save cannot wait. */
    act() {
      run(false);
      wake();
    },
  };
}
