// Serves the site as docs/hosting.md asks of a host.
import { createPartialResponse } from 'workbox-range-requests';

/** @type {Record<string, string | undefined>} */
const COMPRESSED_TYPES = {
  css: 'text/css; charset=utf-8',
  html: 'text/html; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  json: 'application/json',
  svg: 'image/svg+xml',
  txt: 'text/plain; charset=utf-8',
  wasm: 'application/wasm',
  webmanifest: 'application/manifest+json',
};
/** @type {Record<string, string | undefined>} */
const PLAIN_TYPES = {
  jpg: 'image/jpeg',
  mp4: 'video/mp4',
  png: 'image/png',
  webp: 'image/webp',
  woff2: 'font/woff2',
};

/** Compressing the wasm at each request would hold up every room. @type {Map<string, { etag: string, body: ArrayBuffer }>} */
const compressed = new Map();

const notFound = () => new Response('Not found\n', { status: 404 });

/** @param {string} path @param {string} etag @param {Response} file */
async function gzipped(path, etag, file) {
  let entry = compressed.get(path);
  if (entry?.etag !== etag) {
    entry = {
      etag,
      body: await new Response(file.body?.pipeThrough(new CompressionStream('gzip'))).arrayBuffer(),
    };
    compressed.set(path, entry);
  }
  return entry.body;
}

/** On one's own machine. @param {Request} request @param {Fetcher} folder workerd's view of it, which keeps within it and hides dotfiles. */
export async function serveFile(request, folder) {
  if (request.method !== 'GET' && request.method !== 'HEAD') return new Response(null, { status: 405 });
  const { pathname, search } = new URL(request.url);
  const path = pathname.endsWith('/') ? `${pathname}index.html` : pathname;
  const range = request.headers.get('Range');
  const file = await folder.fetch(`http://site${path}`, { headers: range ? { Range: range } : {} });
  if (file.status === 416) return file;
  if (!file.ok) return notFound();
  // workerd gives that type to a folder alone. Without the slash, its page's relative links would break.
  if (file.headers.get('Content-Type') === 'application/json')
    return new Response(null, {
      status: 301,
      headers: { Location: `./${path.split('/').at(-1)}/${search}` },
    });

  const extension = path.slice(path.lastIndexOf('.') + 1);
  const size = file.headers.get('Content-Range')?.split('/')[1] ?? file.headers.get('Content-Length');
  const etag = `W/"${size}-${Date.parse(file.headers.get('Last-Modified') ?? '')}"`;
  const headers = new Headers({
    'Content-Type': COMPRESSED_TYPES[extension] ?? PLAIN_TYPES[extension] ?? 'application/octet-stream',
    'Cache-Control': path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    'Accept-Ranges': 'bytes',
    Vary: 'Accept-Encoding',
    ETag: etag,
  });
  if (request.headers.get('If-None-Match') === etag) return new Response(null, { status: 304, headers });
  if (file.status === 206) headers.set('Content-Range', file.headers.get('Content-Range') ?? '');
  const accepted = range ? '' : (request.headers.get('Accept-Encoding') ?? '');
  const brotli = /\bbr\b/.test(accepted) && (await folder.fetch(`http://site${path}.br`));
  if (brotli && brotli.ok) {
    await file.body?.cancel();
    headers.set('Content-Encoding', 'br');
    return new Response(brotli.body, { headers, encodeBody: 'manual' });
  }
  if (!COMPRESSED_TYPES[extension] || !accepted.includes('gzip'))
    return new Response(file.body, { status: file.status, headers });
  headers.set('Content-Encoding', 'gzip');
  return new Response(await gzipped(path, etag, file), { headers, encodeBody: 'manual' });
}

/** On Cloudflare, whose asset server ignores Range. Only the videos come this way. @param {Request} request @param {Fetcher} assets */
export async function serveAsset(request, assets) {
  const whole = new Request(request);
  whole.headers.delete('Range');
  const asset = await assets.fetch(whole);
  if (asset.status !== 200) return asset;
  const file = new Response(asset.body, asset);
  file.headers.set('Accept-Ranges', 'bytes');
  return request.method === 'GET' && request.headers.has('Range')
    ? createPartialResponse(request, file)
    : file;
}
