// A static server that behaves like a plain host: gzip, ranges, revalidation, a slash after a folder.
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, resolve, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';

/** @typedef {import('node:http').IncomingMessage} Request */
/** @typedef {import('node:http').ServerResponse} Response */

/** @type {Record<string, string | undefined>} */
const COMPRESSED_TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/** @type {Map<string, { etag: string, body: Buffer }>} */
const compressed = new Map();

/** @param {string} file @param {string} type @param {Request} request @param {Response} response */
function sendCompressed(file, type, request, response) {
  const { size, ctimeMs } = statSync(file);
  const etag = `W/"${size}-${ctimeMs}"`;
  let entry = compressed.get(file);
  if (entry?.etag !== etag) compressed.set(file, (entry = { etag, body: gzipSync(readFileSync(file)) }));
  const headers = { ETag: etag, 'Cache-Control': 'no-cache', Vary: 'Accept-Encoding' };
  if (request.headers['if-none-match'] === etag) return response.writeHead(304, headers).end();
  const content = { 'Content-Type': type, 'Content-Encoding': 'gzip', 'Content-Length': entry.body.length };
  return response.writeHead(200, { ...headers, ...content }).end(entry.body);
}

/** @param {string} folder @param {string} base @param {Request} request @param {Response} response */
function respond(folder, base, request, response) {
  const { pathname, search } = new URL(request.url ?? '/', 'http://localhost');
  const notFound = () => void response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
  if (!`${pathname}/`.startsWith(base)) return notFound();
  let file = join(folder, decodeURIComponent(pathname.slice(base.length)));
  if (!(file + sep).startsWith(folder + sep)) return notFound();
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) {
    // Without the slash, the page's relative links would start from the folder above.
    if (!pathname.endsWith('/')) {
      return response.writeHead(301, { Location: `./${pathname.split('/').at(-1)}/${search}` }).end();
    }
    file = join(file, 'index.html');
  }
  if (!statSync(file, { throwIfNoEntry: false })) return notFound();
  const type = COMPRESSED_TYPES[extname(file)];
  if (type && !request.headers.range && request.headers['accept-encoding']?.includes('gzip')) {
    return sendCompressed(file, type, request, response);
  }
  request.url = pathname.slice(base.length - 1);
  return sirv(folder, { dev: true, etag: true })(request, response, notFound);
}

/**
 * Serves a folder.
 * @param {object} options
 * @param {string} options.folder
 * @param {string} [options.base] The sub-path, with both its slashes.
 * @param {string} [options.host] Loopback unless told otherwise.
 * @param {number} [options.port] Any free one unless told otherwise.
 * @param {Record<string, string>} [options.headers] Added to every response.
 */
export async function startServer({ folder, base = '/', host = '127.0.0.1', port = 0, headers = {} }) {
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    try {
      respond(resolve(folder), base, request, response);
    } catch {
      response.writeHead(400, { 'Content-Type': 'text/plain' }).end('Bad request\n');
    }
  });
  await new Promise((listening, failed) =>
    server.once('error', failed).listen(port, host, () => listening(0)),
  );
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
