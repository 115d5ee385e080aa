// The machine's own Firefox, through WebDriver BiDi: Playwright's is a patched build that it must download.
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findFirefox } from '../../../cmake/scripts/browsers.js';
import { root } from '../../../cmake/scripts/project.js';
import { tapping, typing } from './actions.js';
import { freePort, runOnDisplay } from './display.js';

const PREFERENCES = {
  'ui.prefersReducedMotion': 1,
  'dom.w3c_touch_events.enabled': 1,
  // Without a graphics card, WebGL is drawn in software.
  'webgl.force-enabled': true,
  // The pinned fonts of fonts.conf, in place of Firefox's own emoji.
  'security.sandbox.content.read_path_whitelist': join(root, 'node_modules/'),
  'gfx.bundled-fonts.activate': 0,
};

/** Returns a function that sends a command and waits for its result. */
async function connect(port) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
  await new Promise((onopen, onerror) => Object.assign(socket, { onopen, onerror }));
  const waiting = [];
  socket.onmessage = ({ data }) => {
    const reply = JSON.parse(data);
    waiting[reply.id]?.(reply);
  };
  socket.onclose = () => waiting.forEach((answer) => answer({ error: 'the browser has gone' }));
  return async (method, params) => {
    const reply = await new Promise((answer) =>
      socket.send(JSON.stringify({ id: waiting.push(answer) - 1, method, params })),
    );
    if (reply.error) throw new Error(`Firefox, ${method}: ${reply.error}: ${reply.message}`);
    return reply.result;
  };
}

export async function withFirefox({ viewport, deviceScaleFactor }, use) {
  const port = await freePort();
  const preferences = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  const command = [findFirefox(), '--no-remote', '--profile', 'profile', `--remote-debugging-port=${port}`];
  const stop = await runOnDisplay(command, { files: { 'profile/user.js': preferences.join('\n') } });
  try {
    let send;
    await expect(async () => (send = await connect(port)), 'Firefox starts').toPass({ timeout: 60_000 });
    await send('session.new', { capabilities: {} });
    const { context } = await send('browsingContext.create', { type: 'tab' });
    const perform = (source) => send('input.performActions', { context, actions: [source] });

    await send('browsingContext.setViewport', { context, viewport, devicePixelRatio: deviceScaleFactor });
    await use({
      async evaluate(script, ...args) {
        const { result, exceptionDetails } = await send('script.evaluate', {
          expression: `(async () => JSON.stringify([await (${script})(...${JSON.stringify(args)})]))()`,
          target: { context },
          awaitPromise: true,
        });
        if (exceptionDetails) throw new Error(`Firefox: ${exceptionDetails.text}`);
        return JSON.parse(result.value)[0];
      },
      goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
      reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
      screenshot: async () =>
        Buffer.from((await send('browsingContext.captureScreenshot', { context })).data, 'base64'),
      tap: (x, y) => perform(tapping('touch', x, y)),
      type: (text) => perform(typing(text)),
    });
  } finally {
    await stop();
  }
}
