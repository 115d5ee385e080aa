// What a real finger sends besides pointer events: clicks, and scrolls that would steal a drag.
import { RamiPlayer } from '../players/rami-player.js';
import { resumeRami } from '../players/rami-positions.js';
import { freezeTime, stopHastening } from './pace.js';
import { expect, test } from './sec-test.js';

test('one tap is one action, and a double tap answers nothing more', async ({ phone, sec, page }) => {
  await phone.open();
  await stopHastening(page);
  await phone.tap(/^Mise à Sec/, 'Ajouter un joueur');
  await phone.reach('Mode rapide');
  await expect(page.getByRole('textbox')).toHaveCount(4);
  await phone.tap('Mode rapide');

  // The answers appear where « C'est moi » was, so a double tap could answer by accident.
  const { x, y } = await phone.reach('C’est moi');
  const thaw = await freezeTime(page);
  for (let tap = 0; tap < 2; tap += 1) await page.touchscreen.tap(x - 60, y);
  await thaw();
  await phone.reach('Rouge');
  await sec.sees('À toi, Joueur 2');

  await sec.callColour(false);
  await phone.reach('C’est moi');
  await sec.sees('Joueur 2 : 1 gorgée', 'Joueur 3 : 0 gorgée', 'Joueur 1 : 0 gorgée');
});

test('a row is dragged by its emoji, and the drag opens nothing', async ({ phone, sec }) => {
  await phone.open();
  await sec.seat('Zoé', 'Malik', 'Hugo');
  await phone.drag('Modifier Zoé', phone.control('Modifier Hugo'));
  await expect(sec.field(0)).toHaveValue('Malik');
  await expect(sec.field(2)).toHaveValue('Zoé');
});

test('a card is dragged from the stock to the hand, and from the hand to a meld', async ({ phone }) => {
  const rami = new RamiPlayer(phone);
  await resumeRami(phone, { hands: ['8H QS 2S', '3H 6S'], table: ['5H 6H 7H'], stock: '4S' });
  await phone.drag(rami.stock, rami.card('2S'));
  await phone.drag(rami.card('8H'), rami.melds.first());
  await rami.expectHand('QS 2S 4S');
});
