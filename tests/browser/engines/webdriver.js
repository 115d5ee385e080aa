// Drives a browser through Selenium, on a virtual display and with a home folder of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { Builder } from 'selenium-webdriver';
import { Pointer } from 'selenium-webdriver/lib/input.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

/** Starts `command` in its home folder, which holds `files`. Returns a function that ends it. */
async function runOnDisplay(command, { files = {}, env }) {
  const home = mkdtempSync(join(tmpdir(), 'cartes-browser-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const folders = { HOME: home, TMPDIR: home, XDG_CONFIG_HOME: join(home, '.config') };
  const child = spawn('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1800x3000x24', ...command], {
    // Its own process group, so that the display and the browser end with it.
    detached: true,
    stdio: 'ignore',
    cwd: home,
    env: { ...process.env, ...folders, ...env },
  });
  await once(child, 'spawn');
  return async () => {
    if (child.exitCode === null) {
      process.kill(-child.pid);
      await once(child, 'exit');
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
}

/**
 * Starts the driver `program`, and gives `use` an engine for player.js.
 * `prepare` sizes the window, and returns the engine's `evaluate`.
 */
export async function withWebDriver(
  { program, options = [], capabilities, pointerType, prepare, ...display },
  use,
) {
  const port = await findFreePort('127.0.0.1');
  const url = `http://127.0.0.1:${port}`;
  const stop = await runOnDisplay([program, `--port=${port}`, ...options], display);
  try {
    await expect(() => fetch(`${url}/status`), `${program} starts`).toPass({ timeout: 60_000 });
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities(capabilities)
      .build();
    const evaluate = await prepare(driver);
    const pointer = new Pointer(pointerType, pointerType);
    await use({
      evaluate,
      goto: (address) => driver.get(address),
      reload: () => driver.navigate().refresh(),
      screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
      tap(x, y) {
        const move = pointer.move({ x: Math.round(x), y: Math.round(y), duration: 0 });
        return driver
          .actions({ async: true })
          .insert(pointer, move, pointer.press(), pointer.release())
          .perform();
      },
      type: (text) => driver.actions({ async: true }).sendKeys(text).perform(),
    });
  } finally {
    await stop();
  }
}
