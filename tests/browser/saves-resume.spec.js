import { expect, inBothStores, KEPT, SAVE, test } from './saves-test.js';
import { cardName, ROUNDS } from '../players/sec-player.js';

test('a page closed straight after a tap resumes there, in every phase', async ({ tab, context }) => {
  await context.route('**/*.mp4', (route) => route.abort());
  let game = await tab();
  async function tapAndClose(target, then = 'Reprendre la partie') {
    const { x, y } = await game.phone.reach(target);
    await game.page.touchscreen.tap(x, y);
    await game.page.close();
    game = await tab();
    await game.phone.tap(then);
  }
  const colour = (card, rightly) => ('HD'.includes(card[1]) === rightly ? 'Rouge' : 'Noir');

  await game.sec.seat('Zoé', 'Léa', 'Hugo');
  await game.sec.choose({ flip: ['Carte blanche'], rounds: [ROUNDS[0]] });
  await tapAndClose('Lancer la partie');
  await game.sec.sees('À toi, Léa');

  for (const outcome of ['Tu donnes 1 gorgée', 'Qui boit 2 gorgées']) {
    const card = await game.sec.peek();
    await tapAndClose(colour(card, true));
    await game.sec.sees(cardName(card), outcome);
    if (outcome.startsWith('Tu')) await game.phone.tap('Quitte ou double');
  }
  await tapAndClose('Zoé');
  await game.sec.sees('À toi, Hugo', 'Zoé : 2 gorgées');
  await tapAndClose(colour(await game.sec.peek(), false), 'Voir le dernier résultat');
  await game.sec.sees('Raté', 'Hugo boit 1 gorgée');
  await game.phone.tap('Voir le classement');
  expect(await game.sec.ranking()).toEqual([
    '1. 🦊 Zoé : 2 gorgées',
    '2. 🐙 Hugo : 1 gorgée',
    '3. 🐼 Léa : 0 gorgée',
  ]);
});

test('erasing the data empties both stores, set-aside copies included', async ({ tab, stored }) => {
  await stored(inBothStores(KEPT));
  await stored({ disk: { 'aside-1-save.json': 'Zoé' }, mirror: { 'aside-1-save.json': 'Zoé' } });
  const game = await tab();
  await game.phone.tap('Réglages', 'Effacer toutes les données', 'Tout effacer');
  await expect.poll(stored).toEqual({ disk: {}, mirror: {} });
  await expect(game.phone.control('Reprendre la partie')).toHaveCount(0);

  await game.phone.tap(/^Mise à Sec/, 'Mode rapide');
  await expect.poll(async () => Object.keys((await stored()).disk)).toEqual([SAVE]);
});
