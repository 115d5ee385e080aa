// The service worker: one release of the whole site, cached together so that its files always match.
import { clientsClaim } from 'workbox-core';
import { addPlugins, cleanupOutdatedCaches, getCacheKeyForURL, precacheAndRoute } from 'workbox-precaching';
import { RangeRequestsPlugin } from 'workbox-range-requests';
import './notifications.js';

// Safari plays a video only from a source that answers ranges.
addPlugins([new RangeRequestsPlugin()]);
precacheAndRoute(
  FILES.map(({ url, revision }) => ({ url, revision: revision && `${revision}-${EDITION}` })),
  { ignoreURLParametersMatching: [/.*/] },
);
cleanupOutdatedCaches();
clientsClaim();

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Redirects `folder` to `folder/`, as a host does. Without the slash, the page's relative links would break.
worker.addEventListener('fetch', (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  if (getCacheKeyForURL(`${origin}${pathname}/index.html`))
    event.respondWith(Response.redirect(`${origin}${pathname}/${search}`));
});
worker.addEventListener('message', ({ data }) => data === 'activate' && worker.skipWaiting());
