// What a test fixes before the page loads: the random seed, the date, and how fast time runs.

/** A seed whose first round of Rami for two ends in a few turns. Any other is only slower. */
export const SHORT_ROUND = 25;

/** The same deals at every run. */
export function fixLuck(page, seed) {
  return page.addInitScript((state) => {
    crypto.getRandomValues = (array) => array.fill((state = (Math.imul(state, 1664525) + 1013904223) >>> 0));
  }, seed);
}

const SINCE_FIXED_DAY_MS = Date.now() - Date.UTC(2026, 11, 25, 12);

/** The same day's deal at every run. Time still passes. */
export function fixDay(page) {
  return page.addInitScript((shift) => {
    const now = Date.now;
    Date.now = () => now() - shift;
  }, SINCE_FIXED_DAY_MS);
}

/** Shortens the game's pauses, Rami's clock included, by making the page's time run faster. */
export function hasten(page, factor = 20) {
  return page.addInitScript((factor) => {
    const [now, wait] = [performance.now.bind(performance), setTimeout];
    let ahead = 0;
    performance.now = () => now() * factor + ahead;
    window.skipAhead = (milliseconds) => (ahead += milliseconds);
    window.stopHastening = () => {
      ahead += now() * (factor - 1);
      factor = 1;
    };
    // Only short timers set after the first screen are sped up, which leaves the storage and video timeouts
    // alone.
    window.setTimeout = (run, delay = 0, ...rest) => {
      const isPause = delay <= 1200 && document.querySelector('#semantics h1');
      return wait(run, isPause ? delay / factor : delay, ...rest);
    };
  }, factor);
}

export const stopHastening = (page) => page.evaluate(() => window.stopHastening());

/** Stops the game's time, so that a slow machine cannot outlast a toast or a guard. Returns what restarts it. */
export async function freezeTime(page) {
  await page.evaluate(() => {
    const [{ now }, frozen] = [performance, performance.now()];
    performance.now = () => frozen;
    window.thaw = () => void (performance.now = now);
  });
  return () => page.evaluate(() => window.thaw());
}

/** Runs in a hastened page: lets toasts, guards and computer players end, however slow the machine is. */
export async function comeToRest() {
  const controls = () =>
    [...document.querySelectorAll('#semantics [data-id]:not([aria-label^=Chrono])')]
      .map((element) => [element.ariaLabel, element.ariaDisabled, element.textContent])
      .join();
  for (let before; before !== controls();) {
    before = controls();
    window.skipAhead(6000);
    dispatchEvent(new Event('orientationchange'));
    await window.awaitLayer();
  }
}

/** Stops a hastened page's time until it navigates. Returns what moves it on by a second. */
export async function holdTime(page) {
  await page.evaluate(() => {
    let held = performance.now();
    performance.now = () => held;
    window.stepTime = () => {
      held += 1000;
      dispatchEvent(new Event('orientationchange'));
      return window.awaitLayer();
    };
  });
  return () => page.evaluate(() => window.stepTime());
}
