import { createTaskQueue } from './tasks.js';

/**
 * Runs the game's passes, and none while nothing moves.
 * @param {(milliseconds: number, paint: boolean) => number} pass returns the wait until the next one, or -1
 * @param {() => boolean} work does a slice of a long job, and says whether more remains
 * @param {(error: unknown) => void} onCrash
 */
export function createFrames(pass, work, onCrash) {
  let requested = false;
  let running = false;
  let stopped = true;
  let timer = 0;
  let working = false;
  const later = createTaskQueue();

  /** @template T @param {() => T} task */
  function guarded(task) {
    // A pass may move the focus or scroll a list. The events that this fires must not start a nested pass.
    if (running || stopped) return undefined;
    running = true;
    try {
      return task();
    } catch (error) {
      stopped = true;
      onCrash(error);
      throw error;
    } finally {
      running = false;
    }
  }

  const run = (/** @type {boolean} */ paint) => guarded(() => pass(performance.now(), paint)) ?? -1;

  function askForWork() {
    if (!working) later(runSlice);
    working = true;
  }

  function runSlice() {
    working = false;
    if (guarded(work)) askForWork();
    else wake();
  }

  function paint() {
    requested = false;
    if (timer) clearTimeout(timer);
    timer = 0;
    const start = performance.now();
    const wait = run(true);
    if (wait === 0) wake();
    // The wait counts from the start of the pass, which is long when a screen is drawn for the first time.
    else if (wait > 0) timer = window.setTimeout(wake, Math.ceil(wait - (performance.now() - start)));
  }

  function wake() {
    if (requested) return;
    requested = true;
    requestAnimationFrame(paint);
  }

  return {
    wake,
    askForWork,
    start() {
      stopped = false;
      paint();
    },
    /** Runs a pass now, inside the browser's event: sharing and sound are allowed only during a tap, and a
     * phone may kill the page before the next frame could save. */
    act() {
      run(false);
      wake();
    },
  };
}
