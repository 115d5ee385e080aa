/** The address of the rooms' server: the site's own folder, unless the page names another. */
export function roomServer() {
  const named = document.querySelector('meta[name=rooms]')?.getAttribute('content');
  return new URL(named || '.', document.baseURI).href;
}

const REQUEST_WAIT_MS = 10_000;

/** Rejects if no answer comes. The body is null unless it is JSON. @param {string} path @param {RequestInit} [options] */
export async function callServer(path, options) {
  const signal = AbortSignal.timeout?.(REQUEST_WAIT_MS);
  const response = await fetch(new URL(path, roomServer()), { ...options, signal });
  return { status: response.status, body: await response.json().catch(() => null) };
}
