// A plain static host for the tests and the benchmarks: gzip, ranges, revalidation, a slash after a folder.
import { once } from 'node:events';
import compression from 'compression';
import express from 'express';

/**
 * Serves a folder on loopback, at any free port.
 * @param {object} options
 * @param {string} options.folder
 * @param {string} [options.base] The sub-path, with both its slashes.
 * @param {Record<string, string>} [options.headers] Added to every response.
 */
export async function startServer({ folder, base = '/', headers = {} }) {
  const server = express()
    .use((request, response, next) => {
      // The download budgets are in gzip, which is all that some hosts offer.
      if (request.acceptsEncodings('gzip')) request.headers['accept-encoding'] = 'gzip';
      response.set({ 'Cache-Control': 'no-cache', ...headers });
      next();
    })
    .use(compression({ threshold: 0 }))
    .use(base, (...exchange) => express.static(folder)(...exchange))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    port: address.port,
    url: `http://127.0.0.1:${address.port}${base}`,
    /** Serves another folder from now on, as a deploy would. @param {string} next */
    deploy(next) {
      folder = next;
    },
    close: () => new Promise((closed) => server.close(closed).closeAllConnections()),
  };
}
