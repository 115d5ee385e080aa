// The harness can fail: every other test here is worth only as much as these.
import { expect, test } from './harness/test.js';

test('each assertion refuses what the screen does not show', async ({ phone, page }) => {
  await phone.open('?jeu=rami');
  await phone.tap('Joueurs et règles');
  const [start, clock] = [await phone.usable('Lancer la partie'), phone.control('Chrono', 'switch')];
  const missing = phone.control('Lancer');
  const untruths = [
    () => expect(missing).toBeVisible(),
    () => expect(missing).not.toBeChecked(),
    () => expect(start).toBeHidden(),
    () => expect(start).toHaveCount(0),
    () => expect(start).toHaveText('Lancer'),
    () => expect(start).toHaveText([/Lancer/, /Lancer/]),
    () => expect(start).toContainText('Quitter'),
    () => expect(start).toBeDisabled(),
    () => expect(start).not.toBeEnabled(),
    () => expect(start).toBeFocused(),
    () => expect(start).toHaveAttribute('aria-pressed', 'true'),
    () => expect(start).toHaveAccessibleName('Quitter'),
    () => expect(start).toHaveAccessibleDescription(/./),
    () => expect(clock).toBeChecked(),
    () => expect(page.getByRole('textbox').first()).toHaveValue('Zoé'),
    () => expect(page).toHaveTitle('Rami'),
    () => expect(page).toHaveURL(/salon/),
    () => phone.tap(missing),
  ];
  for (const untruth of untruths)
    await expect(untruth(), String(untruth)).rejects.toThrow(/The screen shows/);
  await expect(expect.poll(() => start.count()).toBe(2)).rejects.toThrow(/toBe/);
  await expect(expect(page.getByRole('button')).toBeVisible()).rejects.toThrow(/ambiguous/);
});

test('a row that its list hides is out of the viewport', async ({ phone }) => {
  await phone.open('?jeu=rami');
  await phone.tap('Énigme 1', 'Énigmes');
  const last = phone.control('Énigme 120');
  await expect(last).not.toBeInViewport({ ratio: 0.1 });
  await phone.reach(last);
  await expect(last).toBeInViewport({ ratio: 1 });
});

test('a tap is a touch at a place: beside its control, it does nothing', async ({ phone, page }) => {
  await phone.open();
  const { x, y, height } = await (await phone.usable('Réglages')).boundingBox();
  await page.touchscreen.tap(x + 20, y + height + 3);
  await phone.settled();
  await expect(phone.title).toHaveText(/^Cartes\ssur table/);
  await page.touchscreen.tap(x + 20, y + height - 3);
  await expect(phone.title).toHaveText('Réglages');
});

test('an error in the page fails the next expectation', async ({ phone, page }) => {
  await phone.open();
  await page.evaluate(() => void setTimeout(() => window.nothing.here));
  await phone.settled();
  await expect(expect(phone.title).toBeVisible()).rejects.toThrow(/here/);
  page.clock.errors.length = 0;
});
