// A development build caches nothing, and evicts the worker that `make run` left at the same address.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
worker.addEventListener('install', () => worker.skipWaiting());
worker.addEventListener('activate', (event) => event.waitUntil(worker.registration.unregister()));
export {};
