import { expect, test } from './phone.js';

test.describe('in an English browser', () => {
  test.use({ locale: 'en-US' });

  test('the game speaks English, until the address or the setting says otherwise', async ({
    phone,
    page,
  }) => {
    await phone.open();
    await phone.tap(/^Mise à Sec/, 'Quick game');
    await expect(phone.text('Dealer: Player 1')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    const manifest = await page.request.get(
      await page.locator('link[rel=manifest]').evaluate(({ href }) => href),
    );
    expect((await manifest.json()).lang).toBe('en');

    await phone.open('?lang=fr');
    await phone.usable('Reprendre la partie');
    await phone.open('?lang=en');
    await phone.tap('Settings');
    await Promise.all([page.waitForEvent('load'), phone.press('Français')]);
    await expect(phone.title).toHaveText('Réglages');
    await phone.tap('Retour');
    await phone.usable('Reprendre la partie');
    await phone.open();
    await phone.usable('Réglages');
  });

  test('after a change of language, the back gesture leads home', async ({ phone, page }) => {
    await phone.open();
    await phone.tap('Settings');
    await Promise.all([page.waitForEvent('load'), phone.press('Français')]);
    await expect(phone.title).toHaveText('Réglages');
    await page.goBack();
    await phone.usable('Comment jouer');
  });

  test('a language chosen in the settings outlasts the one in an older address', async ({ phone, page }) => {
    await phone.open('?lang=en');
    await phone.tap('Settings');
    await Promise.all([page.waitForEvent('load'), phone.press('Français')]);
    await expect(phone.title).toHaveText('Réglages');
    await page.goBack();
    await phone.usable('Comment jouer');
    await phone.reload();
    await phone.usable('Comment jouer');
  });

  test('a French landing page gives way to the English one, whose lesson is in English', async ({
    phone,
    page,
  }) => {
    await page.goto(`${phone.url}comment-jouer/`);
    await page.getByRole('link', { name: 'See how to play' }).tap();
    await expect(page.frameLocator('iframe').locator('#semantics h1')).toHaveText('1/8 · Drawing');
    await page.goto(`${phone.url}comment-jouer/?lang=fr`);
    await page.getByRole('link', { name: 'Jouer', exact: true }).first().tap();
    await phone.usable('Lancer la partie');
  });
});

test.describe('in a browser of neither language', () => {
  test.use({ locale: 'de-DE' });

  test('the game speaks French, and fetches no English', async ({ phone, page }) => {
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await phone.open();
    await phone.usable('Réglages');
    expect(asked.filter((url) => url.includes('translation'))).toEqual([]);
  });
});
