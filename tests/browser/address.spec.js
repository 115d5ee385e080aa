// What `?jeu=` leaves in the address and in the history.
import { expect, test } from './sec-test.js';

test('`?jeu=` serves once: a reload returns to the table, or to the home screen once it is left', async ({
  phone,
  page,
}) => {
  await phone.open('?de=ami&jeu=sec#table');
  await phone.tap('Mode rapide');
  await expect(page).toHaveURL(`${phone.url}?de=ami#table`);
  await phone.reload();
  await expect(phone.title).toHaveText(/^Manche 1 sur 5/);
  await page.goBack();
  await phone.usable('Reprendre la partie');
  await phone.reload();
  await expect(page.locator('#semantics .primary')).toHaveText('Reprendre la partie');
});

// Safari's back gesture would skip an entry added before a tap, and leave the game.
test('no history entry is added before the first tap', async ({ phone, page }) => {
  await page.addInitScript(() => (window.entriesAtLoad = history.length));
  await phone.open('?jeu=sec');
  expect(await page.evaluate(() => history.length - window.entriesAtLoad)).toBe(0);
  await phone.tap('Mode rapide');
  await page.goBack();
  await expect(phone.title).toHaveText(/^Cartes\ssur table/);
});

// A screen that opens during a reload leaves the history in one of two states, too rarely to wait for.
for (const [state, spoil] of [
  ['the first entry claims a depth', (page) => page.evaluate(() => history.replaceState({ depth: 1 }, ''))],
  [
    'the entry before is listed but gone',
    async (page) => {
      await page.evaluate(() => history.pushState({ depth: 1 }, ''));
      await page.addInitScript(() => {
        history.go = () => location.replace('about:blank');
        navigation.traverseTo = () => ({
          committed: Promise.reject(new DOMException('', 'InvalidStateError')),
        });
      });
    },
  ],
]) {
  test(`a reload stays in the game when ${state}`, async ({ phone, page }) => {
    await phone.open();
    await spoil(page);
    await phone.reload();
    await expect.poll(() => page.evaluate(() => history.state.depth)).toBe(0);
    await phone.tap('Réglages');
    await expect(phone.title).toHaveText('Réglages');
    await page.goBack();
    await phone.usable('Comment jouer');
  });
}
