// Safari's engine, through WebKitGTK's driver: Playwright's own WebKit is a patched build that it must download.
import { expect } from '@playwright/test';
import { tapping, typing } from './actions.js';
import { freePort, runOnDisplay } from './display.js';

const GTK_FILES = {
  // WebKit reads this as a wish for reduced motion.
  '.config/gtk-3.0/settings.ini': '[Settings]\ngtk-enable-animations=0\n',
  // The toolbar would keep the window wider than a phone.
  '.config/gtk-3.0/gtk.css': '* { min-width: 0; padding: 0; margin: 0 }',
};

export async function withWebKit({ viewport, deviceScaleFactor }, use) {
  const port = await freePort();
  const stop = await runOnDisplay(['WebKitWebDriver', `--port=${port}`], {
    files: GTK_FILES,
    env: { GDK_SCALE: String(deviceScaleFactor) },
  });

  async function send(path, body) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => send('/status'), 'WebKitWebDriver starts').toPass({ timeout: 60_000 });
    const { sessionId } = await send('/session', { capabilities: {} });
    const command = (path, body) => send(`/session/${sessionId}/${path}`, body);
    const perform = (source) => command('actions', { actions: [source] });
    const evaluate = (script, ...args) =>
      command('execute/sync', { script: `return (${script})(...arguments)`, args });

    const toolbar = (await command('window/rect')).height - (await evaluate(() => innerHeight));
    await command('window/rect', { width: viewport.width, height: viewport.height + toolbar });
    await use({
      evaluate,
      goto: (url) => command('url', { url }),
      reload: () => command('refresh', {}),
      screenshot: async () => Buffer.from(await command('screenshot'), 'base64'),
      tap: (x, y) => perform(tapping('mouse', x, y)),
      type: (text) => perform(typing(text)),
    });
  } finally {
    await stop();
  }
}
