// The service worker: one release of the whole site, cached together so that its files always match.
import { clientsClaim } from 'workbox-core';
import { addPlugins, cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';
import { RangeRequestsPlugin } from 'workbox-range-requests';

// Safari plays a video only from a source that answers ranges.
addPlugins([new RangeRequestsPlugin()]);
precacheAndRoute(
  FILES.map(({ url, revision }) => ({ url, revision: revision && `${revision}-${EDITION}` })),
  { ignoreURLParametersMatching: [/.*/] },
);
cleanupOutdatedCaches();
clientsClaim();

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
worker.addEventListener('message', ({ data }) => data === 'activate' && worker.skipWaiting());
