import { fixLuck } from './pace.js';
import { expect, test } from './phone.js';
import { RamiPlayer } from '../players/rami-player.js';
import { LEA, resumeRami } from '../players/rami-positions.js';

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

// The page's time is stopped, so that the machine's speed cannot matter.
test.describe('with animations', () => {
  test.use({ reducedMotion: 'no-preference' });
  test.beforeEach(async ({ page }) => {
    await fixLuck(page, 1);
    await page.clock.install();
  });

  const stopTime = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);

  async function tapThenWait(page, { x, y }, milliseconds) {
    await page.touchscreen.tap(x, y);
    // In steps, since the work between frames waits for no timer.
    for (let left = milliseconds; left > 0; left -= 50) await page.clock.runFor(Math.min(left, 50));
  }

  test('a card turns over after a suspense, which a tap skips', async ({ phone, page }) => {
    await phone.open('?jeu=sec');
    await phone.tap('Mode rapide', 'C’est moi');
    const red = await phone.reach('Rouge');
    await stopTime(page);
    await tapThenWait(page, red, 400);
    const verdict = phone.control(/^(Bien vu|Raté)/, 'heading');
    await expect(phone.text(/a dit\s: Rouge/)).toBeVisible();
    await expect(verdict).toBeHidden();
    // Away from the answer, where it would count as the second half of a double tap.
    await tapThenWait(page, { x: 195, y: 350 }, 20);
    await expect(verdict).toBeVisible();
  });

  test('a double tap never answers the next question', async ({ phone, page }) => {
    await phone.open('?jeu=sec');
    await phone.tap('Mode rapide');
    const { x, y } = await phone.reach('C’est moi');
    const overRed = { x: x - 60, y };
    await stopTime(page);
    await tapThenWait(page, overRed, 200);
    await tapThenWait(page, overRed, 1000);
    await expect(phone.control('Rouge')).toBeEnabled();
    await tapThenWait(page, overRed, 20);
    await expect(phone.text(/a dit\s: Rouge/), 'a later tap there does answer').toBeVisible();
  });

  test('a computer player moves at a pace one can follow, until hurried', async ({ phone, page }) => {
    const rami = new RamiPlayer(phone);
    const players = [LEA, { name: 'Lulu', bot: 'easy' }];
    await resumeRami(phone, { players, hands: ['6H 4C QS', '3H 6S TC JD'], phase: 'play' });
    await rami.pick('QS');
    const main = await phone.reach('Défausser');
    await stopTime(page);
    await tapThenWait(page, main, 600);
    await expect(phone.control('Derniers tours')).toHaveAccessibleDescription(/^Léa jette/);
    await expect(phone.control('Accélérer')).toBeEnabled();
    // Without « Accélérer », the computer player would not have drawn and discarded until 1,700 ms.
    await tapThenWait(page, main, 900);
    await expect(phone.control('Piocher')).toBeVisible();
  });

  test('a puzzle’s solution is hurried move by move, and only then left', async ({ phone, page }) => {
    await phone.open('?jeu=rami');
    await phone.tap('Énigmes', 'Énigme 1');
    const [solution, main] = [await phone.reach('Solution'), await phone.reach('Indice')];
    main.x = page.viewportSize().width - 50;
    await stopTime(page);
    await tapThenWait(page, solution, 800);
    await expect(phone.control('Suivante')).toBeHidden();
    await tapThenWait(page, main, 200);
    await expect(phone.text(/^Jette /)).toBeVisible();
    await page.clock.runFor(2000);
    await expect(phone.control('Suivante')).toBeVisible();
    await expect(phone.title).toHaveText('Énigme 1');
  });
});
