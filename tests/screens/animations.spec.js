import { fixLuck } from '../browser/pace.js';
import { RamiPlayer } from '../players/rami-player.js';
import { LEA, resumeRami } from '../players/rami-positions.js';
import { expect, test } from './harness/test.js';

test.use({ reducedMotion: 'no-preference' });
test.beforeEach(({ page }) => fixLuck(page, 1));

async function tapThenWait(page, { x, y }, milliseconds) {
  await page.touchscreen.tap(x, y);
  await page.clock.runFor(milliseconds);
}

test('a card turns over after a suspense, which a tap skips', async ({ phone, page }) => {
  await phone.open('?jeu=sec');
  await phone.tap('Mode rapide', 'C’est moi');
  const red = await phone.reach('Rouge');
  page.clock.pause();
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
  page.clock.pause();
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
  page.clock.pause();
  await tapThenWait(page, main, 600);
  await expect(phone.control('Derniers tours')).toHaveAccessibleDescription(/^Léa jette/);
  await expect(phone.control('Accélérer')).toBeEnabled();
  // Without « Accélérer », the computer player would not have drawn and discarded until 1,700 ms.
  await tapThenWait(page, main, 900);
  await expect(phone.control('Piocher')).toBeVisible();
});

test('a puzzle’s solution is hurried move by move, and only then left', async ({ phone, page }) => {
  await phone.open('?jeu=rami');
  await phone.tap('Énigme 1');
  const [solution, main] = [await phone.reach('Solution'), await phone.reach('Indice')];
  main.x = page.viewportSize().width - 50;
  page.clock.pause();
  await tapThenWait(page, solution, 800);
  await expect(phone.control('Suivante')).toBeHidden();
  await tapThenWait(page, main, 200);
  await expect(phone.text(/^Jetez /)).toBeVisible();
  await page.clock.runFor(2000);
  await expect(phone.control('Suivante')).toBeVisible();
  await expect(phone.title).toHaveText('Énigme 1');
});
