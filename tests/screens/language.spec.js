import { expect, test } from './harness/test.js';

test('unnamed players of a game begun in French are named in English', async ({ phone, page }) => {
  await phone.open('?lang=fr&jeu=sec');
  await phone.tap('Mode rapide', 'C’est moi', 'Rouge');
  await phone.open('?lang=en');
  await phone.tap('Resume game');
  await expect(phone.text('Player 2').first()).toBeVisible();
  expect(await page.content()).not.toContain('Joueur');
});
