import { chromium } from '@playwright/test';
import { launchOptions } from '../../cmake/scripts/chromium.js';
import { expect, test } from './phone.js';

/** What Chromium sends when it can install, with a count of the prompts shown. */
const offerInstallation = (page) =>
  page.evaluate(() => {
    const prompt = async () => (window.prompts = (window.prompts ?? 0) + 1);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });

test('Chromium finds no installability error', async ({ site }, info) => {
  // Neither a private window nor the headless shell can install anything.
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), launchOptions);
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  for (const path of ['', 'comment-jouer/']) {
    await page.goto(site.url + path);
    expect(await devTools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    const { errors, manifest } = await devTools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ id: site.url, scope: site.url, startUrl: site.url });
  }
  await context.close();
});

test('the manifest’s pictures have their stated sizes, and its shortcuts work', async ({ phone, page }) => {
  const read = async (name) => (await page.request.get(`${phone.url}${name}.webmanifest`)).json();
  const { icons, screenshots, shortcuts } = await read('manifest');
  for (const [index, title] of [/^Rami$/, /^Qui joue/].entries()) {
    await phone.open(shortcuts[index].url);
    await expect(phone.title).toHaveText(title);
  }
  const apple = { src: await page.locator('[rel=apple-touch-icon]').getAttribute('href'), sizes: '180x180' };
  for (const { src, sizes } of [
    ...icons,
    ...screenshots,
    ...(await read('manifest-en')).screenshots,
    ...shortcuts.flatMap((each) => each.icons),
    apple,
  ]) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size, src).toBe(sizes);
  }
});

test('« Installer » shows an offer made while the game was loading, once', async ({ phone, page }) => {
  const held = new Promise((resolve) => page.route('**/game-*.wasm', resolve));
  await page.goto(phone.url);
  await offerInstallation(page);
  await (await held).continue();
  await phone.tap('Installer');
  expect(await page.evaluate(() => window.prompts)).toBe(1);
  await expect(phone.control('Installer')).toBeHidden();
});

test('a landing page’s « Installer » uses the browser’s offer', async ({ page, site }) => {
  await page.goto(`${site.url}comment-jouer/`);
  await offerInstallation(page);
  await page.getByText('Installer', { exact: true }).tap();
  expect(await page.evaluate(() => window.prompts)).toBe(1);
  await expect(page.getByText(/Dans Safari/)).toBeHidden();
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15' });

  test('« Installer » explains the two steps, until the game is installed', async ({ phone, page }) => {
    await phone.open();
    await phone.tap('Installer');
    await expect(phone.text(/1\..*Partager.*2\..*écran d’accueil/s)).toBeVisible();
    await page.addInitScript(() => (navigator.standalone = true));
    await phone.open();
    await phone.reach('Réglages');
    await expect(phone.control('Installer')).toBeHidden();
  });
});
