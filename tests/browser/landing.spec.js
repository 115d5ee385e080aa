import axe from 'axe-core';
import { pages } from '../../web/site/pages.js';
import { expect, Phone, test } from './phone.js';
import { watchDownloads, watchTrespasses } from './probe.js';

const SET_UP = { rami: /^Rami$/, sec: /^Qui joue/ };

for (const { name, path, game } of pages.filter(({ words }) => words.LANGUAGE === 'fr')) {
  test.describe(`the ${name} page`, () => {
    test('weighs under 60 kB, with nothing of the game', async ({ page, site }) => {
      const downloads = watchDownloads(page);
      await page.goto(site.url + path);
      await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
      await page.evaluate(() => document.fonts.ready);
      const { files, bytes } = await downloads();
      expect(files.filter(({ url }) => /game-|sw\.js/.test(url))).toEqual([]);
      expect(files.filter(({ url }) => url.endsWith('.woff2'))).toHaveLength(2);
      expect(bytes).toBeLessThan(60_000);
    });

    test('has a link preview, and no dead link', async ({ page, site, request }) => {
      await page.goto(site.url + path);
      const preview = (key) => page.locator(`meta[property="og:${key}"]`).getAttribute('content');
      expect((await preview('title')).toLowerCase()).toContain(name.toLowerCase());
      const links = await page.locator('a, link').evaluateAll((all) => all.map(({ href }) => href));
      for (const link of new Set([...links, new URL(await preview('image'), page.url()).href])) {
        expect(link.startsWith(site.url), link).toBe(true);
        await expect(await request.get(link), link).toBeOK();
      }
    });

    test('satisfies axe-core and fits, from 320 px to a desktop', async ({ page, site }) => {
      await page.goto(site.url + path);
      await page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
      await page.evaluate(axe.source);
      for (const width of [320, 1280]) {
        await page.setViewportSize({ width, height: 800 });
        const { violations } = await page.evaluate(() => window.axe.run());
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
        const spilling = await page.locator('h1, h2, h3, p, a, figcaption, .card').evaluateAll((all) =>
          all
            .filter((each) => {
              const { left, right } = each.getBoundingClientRect();
              return left < 0 || right > innerWidth || each.scrollWidth > each.clientWidth + 1;
            })
            .map((each) => each.ariaLabel ?? each.textContent),
        );
        expect(spilling).toEqual([]);
      }
    });

    test('plays the tutorial in place, within its policy, then offers a game', async ({
      phone,
      page,
      context,
    }) => {
      await page.setViewportSize({ width: 390, height: 844 });
      const trespasses = await watchTrespasses(context, phone.url);
      await page.goto(phone.url + path);
      await page.getByRole('link', { name: 'Voir comment jouer' }).tap();
      await expect(page.getByRole('status')).toHaveText('À vous de jouer');
      const lesson = new Phone(page, phone.url, page.frameLocator('iframe'));
      while (!(await lesson.control('Jouer une vraie partie').isVisible())) await lesson.tap('Passer');
      await expect(page.getByRole('status')).toHaveText(/^Bravo/);
      expect(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()])).toEqual([
        0,
        [],
      ]);
      await page.locator('#stage').getByRole('link', { name: 'Jouer' }).tap();
      await expect(phone.title).toHaveText(SET_UP[game]);
      expect(trespasses).toEqual([]);
    });

    test.describe('without JavaScript', () => {
      test.use({ javaScriptEnabled: false });

      test('shows its cards, its answers and how to install', async ({ page, site }) => {
        await page.goto(site.url + path);
        await expect(page.getByRole('img', { name: 'dame de carreau' }).first()).toBeVisible();
        await page.locator('.questions summary').first().tap();
        await expect(page.locator('.questions p').first()).toBeVisible();
        await page.getByText('Installer', { exact: true }).tap();
        await expect(page.getByText(/Dans Safari, touchez/)).toBeVisible();
        await expect(page.getByRole('link', { name: 'Jouer', exact: true }).last()).toHaveAttribute(
          'href',
          new RegExp(`\\?jeu=${game}$`),
        );
      });
    });
  });
}
