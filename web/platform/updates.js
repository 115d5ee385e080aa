// Offline play and new releases. A release waits in the service worker until the player asks for it.

const HANDOVER_WAIT_MS = 2000;

/** Plain HTTP has no service worker, and in a sandboxed iframe merely reading the property throws. */
export function serviceWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}

/**
 * @param {() => void} wake Called when `ready()` may have changed.
 */
export function createUpdates(wake) {
  const workers = serviceWorkers();
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let controlled = Boolean(workers?.controller);
  let outdated = false;

  workers?.addEventListener('controllerchange', () => {
    // The first change is only the worker's installation. A later one means that a new release is
    // active, perhaps accepted in another tab.
    outdated = controlled;
    controlled = true;
    wake();
  });

  async function register() {
    const found = (registration = await workers?.register('sw.js'));
    if (!found) return;
    const follow = () => found.installing?.addEventListener('statechange', () => ready() && wake());
    found.addEventListener('updatefound', follow);
    follow();
    if (ready()) wake();
    // Browsers look for a release when a page loads, but an installed game can stay open for weeks.
    document.addEventListener('visibilitychange', () => document.hidden || found.update().catch(() => {}));
  }

  // Registering downloads the whole site, so it waits until the first screen is up.
  setTimeout(() => register().catch(() => {}), 500);

  // Chromium lets a new worker in only once the old one has stopped, and a request at that moment starts the
  // old one again, for up to minutes. Without a worker, the reload gets the release from the host.
  async function goRoundWorker() {
    const host = await fetch('sw.js', { cache: 'no-store' });
    if (!host.ok) throw new Error('No release');
    await (await workers?.getRegistration())?.unregister();
    location.reload();
  }

  const ready = () => outdated || Boolean(registration?.waiting && registration.active);

  return {
    ready,

    apply() {
      const waiting = registration?.waiting;
      if (!waiting && (outdated || !controlled)) return location.reload();
      // The host has a release that the worker has not fetched yet, so a mere reload would bring this one back.
      if (!waiting) return void goRoundWorker().catch(() => location.reload());
      waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
      waiting.postMessage('activate');
      setTimeout(() => registration?.waiting && goRoundWorker().catch(() => {}), HANDOVER_WAIT_MS);
    },
  };
}
