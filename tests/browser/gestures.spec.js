import { resumeRami } from '../players/rami-positions.js';
import { expect, test } from './phone.js';

test('the back gesture goes up one screen at a time, and then leaves', async ({ phone, page }) => {
  await resumeRami(phone, { hands: ['6H 4C QS', '3H 6S TC JD'] });
  await phone.tap('Aide', 'Retour');
  await expect.poll(() => page.evaluate(() => history.state?.depth)).toBe(1);
  await phone.tap('Derniers tours');
  for (const title of [/^Rami · tour 1/, /^Cartes\ssur table/]) {
    await page.goBack();
    await expect(phone.title).toHaveText(title);
  }
  await phone.tap(/^Mise à Sec/, 'Options', 'Aide');
  for (const title of [/^Options/, /^Qui joue/, /^Cartes\ssur table/]) {
    await page.goBack();
    await expect(phone.title).toHaveText(title);
  }
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

for (const pointer of ['finger', 'mouse']) {
  test(`a ${pointer} scrolls a list without firing the control under it`, async ({ phone, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await phone.open('?jeu=sec');
    await phone.tap('Options');
    const pressed = phone.control('Aide du croupier', 'switch');
    const { x, y } = await phone.reach(pressed);
    if (pointer === 'finger') {
      await phone.drag({ x, y }, { x, y: y - 150 });
    } else {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x, y - 150, { steps: 5 });
      await page.mouse.up();
    }
    await expect.poll(async () => (await pressed.boundingBox()).y).toBeLessThan(y - 100);
    await phone.settled();
    await expect(pressed).not.toBeChecked();
  });
}

// Chromium does this now and then, after a swipe that scrolled nothing.
test('a tap that comes as a click alone, straight after a swipe, still counts', async ({ phone }) => {
  await phone.open('?jeu=sec');
  await phone.tap('Mode rapide', 'C’est moi');
  await (
    await phone.usable('Rouge')
  ).evaluate((button) => {
    for (const type of ['pointerdown', 'pointercancel'])
      button.dispatchEvent(new PointerEvent(type, { bubbles: true, isPrimary: true, pointerType: 'touch' }));
    button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
  });
  await expect(phone.text(/a dit\s: Rouge/)).toBeVisible();
});

test('a list keeps its place under a sheet and under another screen', async ({ phone, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await phone.open('?jeu=sec');
  await phone.tap(...Array(3).fill('Ajouter un joueur'));
  const last = phone.control(/^Modifier /).last();
  const list = phone.control('Joueurs', 'group');
  await phone.reach(last);
  const scrollTop = () => list.evaluate((element) => element.scrollTop);
  const place = await scrollTop();
  expect(place).toBeGreaterThan(0);
  await phone.tap(last, 'Fermer');
  await expect.poll(scrollTop).toBe(place);
  await phone.tap('Aide', 'Retour');
  await expect.poll(scrollTop).toBe(place);
});
