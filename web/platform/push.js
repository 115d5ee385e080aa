// This browser's push subscription, which all its family tables share.
import { PushState } from './enums.js';
import { isIosBrowserTab } from './install.js';

// The worker is ready only once it has cached the whole site.
const WORKER_WAIT_MS = 60_000;

const isSupported = () => window === parent && 'PushManager' in window && 'Notification' in window;

/** What stands in the way, or `pending` if nothing does. */
export function pushObstacle() {
  if (!isSupported()) return isIosBrowserTab() ? PushState.needsInstall : PushState.none;
  return { default: PushState.off, denied: PushState.denied, granted: PushState.pending }[
    Notification.permission
  ];
}

/** @param {ArrayBuffer | null} bytes */
const toBase64Url = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes ?? [])))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

/** @returns {Promise<ServiceWorkerRegistration>} */
const readyWorker = () =>
  new Promise((resolve, reject) => {
    navigator.serviceWorker.ready.then(resolve);
    setTimeout(reject, WORKER_WAIT_MS);
  });

/**
 * The current subscription, or a new one if it is missing, dead or tied to another server's key.
 * @param {string} key The server's public key, in base64url.
 * @param {string} [dead] An endpoint that the push service has given up. The browser may not know yet.
 */
export async function subscription(key, dead) {
  const { pushManager } = await readyWorker();
  const current = await pushManager.getSubscription();
  if (current && current.endpoint !== dead && toBase64Url(current.options.applicationServerKey) === key)
    return current;
  await current?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

const worker = async () => (isSupported() ? navigator.serviceWorker.getRegistration() : undefined);

export const unsubscribe = async () => (await (await worker())?.pushManager.getSubscription())?.unsubscribe();

/** @param {string} code */
export async function closeNotifications(code) {
  for (const notification of (await (await worker())?.getNotifications({ tag: code })) ?? [])
    notification.close();
}
