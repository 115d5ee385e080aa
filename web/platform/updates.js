// Offline play and new releases. A release waits in the service worker until the player asks for it.

/** Plain HTTP has no service worker, and a sandboxed frame throws at the mere question. */
function serviceWorkers() {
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
    // The first worker only takes charge. A later one is a release, perhaps accepted in another tab.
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
    // An installed game can stay open for weeks without a navigation.
    document.addEventListener('visibilitychange', () => document.hidden || found.update().catch(() => {}));
  }

  // The worker downloads the whole site, which must not slow the first screen.
  setTimeout(() => register().catch(() => {}), 500);

  const ready = () => outdated || Boolean(registration?.waiting && registration.active);

  return {
    ready,

    apply() {
      const waiting = registration?.waiting;
      if (!waiting) return location.reload();
      waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
      waiting.postMessage('activate');
    },
  };
}
