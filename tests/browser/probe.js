// Measures the shipped game from outside, by watching the browser interfaces that it calls.

/** Gives each page a `probe`: frames drawn, the atlas's side, the wasm's memory, when it became usable. */
export function addProbe(page) {
  return page.addInitScript(() => {
    const probe = (window.probe = { frames: 0 });
    function watch(owner, method, note) {
      const real = owner[method];
      owner[method] = function (...values) {
        const result = real.apply(this, values);
        note(values, result);
        return result;
      };
    }
    watch(WebGLRenderingContext.prototype, 'viewport', () => (probe.frames += 1));
    watch(WebGLRenderingContext.prototype, 'texImage2D', (values) => (probe.atlasSide = values[3]));
    watch(WebAssembly, 'instantiate', async (_, result) => {
      const { exports } = (await result).instance;
      probe.memory ??= Object.values(exports).find((value) => value instanceof WebAssembly.Memory);
    });
    const observer = new MutationObserver(() => {
      if (!document.querySelector('#loading[hidden] ~ #stage button:not([aria-disabled])')) return;
      observer.disconnect();
      requestAnimationFrame(() => (probe.usableAt = performance.now()));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
}

/** For long runs that look at no pixel: drawing triangles in software is most of a frame's cost. */
export function skipRasterising(page) {
  return page.addInitScript(() => {
    WebGLRenderingContext.prototype.drawElements = WebGLRenderingContext.prototype.bufferData = () => {};
  });
}

/** Lets what is moving end, then counts the frames drawn in the next seconds. */
export function framesAtRest(page, seconds) {
  return page.evaluate(async (seconds) => {
    const sleep = (time) => new Promise((done) => setTimeout(done, time));
    // Waits until no frame is drawn for 700 ms. If that never happens, it gives up and counts anyway.
    for (let attempt = 0, seen; attempt < 10 && seen !== window.probe.frames; attempt += 1) {
      seen = window.probe.frames;
      await sleep(700);
    }
    const [before, start] = [window.probe.frames, performance.now()];
    await sleep(seconds * 1000);
    return { frames: window.probe.frames - before, seconds: (performance.now() - start) / 1000 };
  }, seconds);
}

/** Returns a function that lists what the page has fetched since, with the bytes sent for each. */
export function watchDownloads(page) {
  const requests = [];
  page.on('request', (request) => request.url().startsWith('http') && requests.push(request));
  return async () => {
    const sized = async (request) => ({
      url: request.url(),
      // A refused request has no sizes.
      bytes: (await request.response()) ? (await request.sizes()).responseBodySize : 0,
    });
    const files = await Promise.all(requests.map(sized));
    return { files, bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) };
  };
}

/** Returns a list that fills with whatever breaks a page's policy, fails, or leaves the site's folder. */
export async function watchTrespasses(context, siteUrl) {
  const trespasses = [];
  await context.exposeFunction('trespass', (what) => trespasses.push(what));
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      window.trespass(`${event.violatedDirective} ${event.blockedURI}`),
    ),
  );
  context.on('request', (request) => {
    if (request.url().startsWith('http') && !request.url().startsWith(siteUrl))
      trespasses.push(request.url());
  });
  context.on('response', (response) => response.status() >= 400 && trespasses.push(response.url()));
  return trespasses;
}

/** The worker has cached the site and taken charge of the page. */
export const cachedForOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
