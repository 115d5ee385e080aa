// Safari's engine, through WebKitGTK's driver: Playwright's own WebKit is a patched build that it must download.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startWebKit() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'cartes-webkit-'));
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    // Its own process group, so that the display and the browser end with it.
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: home, TMPDIR: home },
  });
  await once(driver, 'spawn');

  async function send(path, body) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async function stop() {
    if (driver.exitCode === null) {
      process.kill(-driver.pid);
      await once(driver, 'exit');
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  let session;
  try {
    await expect(() => send('/status'), 'WebKitWebDriver starts').toPass({ timeout: 20_000 });
    session = await send('/session', { capabilities: {} });
  } catch (error) {
    await stop();
    throw error;
  }
  const command = (path, body) => send(`/session/${session.sessionId}/${path}`, body);
  const perform = (source) => command('actions', { actions: [{ id: source.type, ...source }] });

  return {
    version: session.capabilities.browserVersion,
    stop,
    goto: (url) => command('url', { url }),
    reload: () => command('refresh', {}),
    screenshot: async () => Buffer.from(await command('screenshot'), 'base64'),
    evaluate: (script, ...args) =>
      command('execute/sync', { script: `return (${script})(...arguments)`, args }),
    click: (x, y) =>
      perform({
        type: 'pointer',
        actions: [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ],
      }),
    type: (text) =>
      perform({
        type: 'key',
        actions: [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      }),
  };
}
