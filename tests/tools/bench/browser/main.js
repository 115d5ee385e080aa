// The browser half of `make bench`: main.js [weight|loading|frames|marlene|rest|memory...]
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../../../cmake/scripts/chromium.js';
import { announce, fail } from '../../../../cmake/scripts/project.js';
import { startServer } from '../../../../cmake/scripts/server.js';
import { addLayerWait } from '../../../browser/layer.js';
import { Phone, siteFolder } from '../../../browser/phone.js';
import { addProbe } from '../../../browser/probe.js';
import { frames, marlene, rest } from './frames.js';
import { loading, weight } from './loading.js';
import { memory } from './memory.js';

const benchmarks = { weight, loading, frames, marlene, rest, memory };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);
if (!names.every((name) => Object.hasOwn(benchmarks, name)))
  fail(`Choose among ${Object.keys(benchmarks).join(', ')}.`);

const server = await startServer({ folder: siteFolder });
const browser = await chromium.launch(launchOptions);

/** Runs `use` on a new phone, with an empty cache and its CPU slowed `slowdown` times. */
async function withPhone({ slowdown = 1, ...options }, use) {
  const context = await browser.newContext({
    ...{ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, serviceWorkers: 'block' },
    ...{ locale: 'fr-FR', deviceScaleFactor: 3 },
    ...options,
  });
  const page = await context.newPage();
  await page.addInitScript(addLayerWait);
  await addProbe(page);
  const devTools = await context.newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const result = await use({ phone: new Phone(page, server.url), page, devTools });
  await context.close();
  return result;
}

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of names) {
  announce(name);
  for (const [label, figure] of await benchmarks[name](withPhone))
    console.log(`  ${label.padEnd(46)}${figure}`);
}
await browser.close();
await server.close();
