import { layoutFaults } from '../players/layout-faults.js';
import { listen } from '../players/listener.js';
import { FULL_TABLE, GASTON, LEA, resumeRami } from '../players/rami-positions.js';
import { expect, test } from './harness/test.js';

test('a preset is one tap, is remembered, and is what « Aide » then tells', async ({ phone }) => {
  await phone.open('?jeu=rami');
  await phone.tap('Joueurs et règles', 'Rami 71');
  await phone.open('?jeu=rami');
  await phone.tap('Joueurs et règles');
  await expect(phone.control('Rami 71')).toHaveAttribute('aria-pressed', 'true');
  await phone.tap('Règles maison', '30', 'Retour', 'Aide');
  await expect(phone.text(/^Vous recevez 14\scartes/)).toBeVisible();
  await expect(phone.text(/il faut 30\spoints, avec une tierce franche/)).toHaveCount(1);
});

test('a preset keeps its name in a shorter match, and that length outlasts a change of preset', async ({
  phone,
}) => {
  await phone.open('?jeu=rami');
  await phone.tap('Joueurs et règles', 'Rami 51', 'Règles maison', 'Manches', 'Retour');
  await expect(phone.control('Rami 51')).toHaveAttribute('aria-pressed', 'true');
  await phone.tap('Rami 51', 'Rami 30');
  await expect(phone.control('Rami 30')).toHaveAttribute('aria-pressed', 'true');
  await expect(phone.control('Règles maison')).toHaveAccessibleDescription(/manches$/);
});

test('an opening shows its progress, and a match goes on to its podium', async ({ phone, rami }) => {
  await resumeRami(phone, {
    hands: ['JH QH KH 7S 7D 7C 2D', '5S 5D'],
    phase: 'play',
    rules: 'opening=51 dry=on match=rounds:2',
  });
  await rami.pick('JH QH KH');
  await phone.tap('Poser');
  await expect(phone.text(/^51\spoints\s: vous avez de quoi ouvrir/)).toBeVisible();
  await expect(phone.text(/^Posez encore pour ouvrir/)).toBeVisible();
  await rami.playRound();
  await expect(phone.control(/^Rami sec de Léa/, 'heading')).toBeVisible();

  await phone.reload();
  await phone.tap('Reprendre la partie', 'Manche suivante');
  await rami.awaitTurn();
  await expect(phone.title).toHaveText(/^Manche 2\/2 · tour/);
  await phone.tap('Feuille de score');
  await expect(phone.text(/^Manche 1\s: Léa\s: 0 et Marlène\s: 20$/)).toBeVisible();
  await phone.tap('Fermer');
  await rami.playRound();
  await expect(phone.control('Fin de partie', 'heading')).toBeVisible();
  await expect(phone.control(/ la partie$/, 'heading')).toBeVisible();
  await expect(phone.control('Rejouer')).toBeVisible();
  const tabs = phone.frame.locator('[aria-pressed]');
  await expect(tabs.first()).toHaveAttribute('aria-pressed', 'true');
  await expect(tabs).toHaveText([/partie/i, /manche/i, /soirée/i]);
  await expect(
    phone.control(/^Les totaux, manche après manche. Léa\s: 0, \d+\. Marlène\s: 20, \d+$/, 'img'),
  ).toBeVisible();
});

test('extending a meld moves no other', async ({ phone, rami }) => {
  await resumeRami(phone, {
    hands: ['8H 9H TH 2C 3D', '5S'],
    table: ['4H 5H 6H 7H', '9S 9D 9C', 'KS KH KD'],
    phase: 'play',
  });
  const others = () => Promise.all([1, 2].map((at) => rami.melds.nth(at).boundingBox()));
  await rami.pick('8H 9H TH');
  const before = await others();
  await phone.tap(rami.litMelds);
  await rami.expectHand('2C 3D');
  expect(await others()).toEqual(before);
});

test('melds take one column more only if that makes them larger', async ({ phone, rami }) => {
  await phone.open('?jeu=rami');
  await phone.tap('Énigme 1', 'Énigmes', 'Énigme 120');
  // In three columns they would be 53 px high.
  expect((await rami.melds.first().boundingBox()).height).toBeGreaterThan(55);
});

test('a puzzle too tall for its felt starts at the top', async ({ phone, rami, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await phone.open('?jeu=rami');
  await phone.tap('Énigme 1', 'Énigmes', 'Énigme 118');
  await page.clock.runFor(6000);
  const [first, middle] = [await rami.melds.first().boundingBox(), await rami.melds.nth(4).boundingBox()];
  const felt = await rami.table.boundingBox();
  expect(first.y).toBeGreaterThanOrEqual(felt.y);
  expect(first.height).toBeCloseTo(middle.height);
});

test('zoomed in or on its side, the table has a hand to tap and shows the meld that a card fits', async ({
  phone,
  rami,
}) => {
  await resumeRami(phone, FULL_TABLE);
  for (const size of [
    [195, 422],
    [260, 563],
    [640, 300],
  ]) {
    // Twice the size on screen, so a smaller button is as easy to hit.
    const faults = (await layoutFaults(phone, size)).filter(
      (fault) => size[0] > 200 || !/(Pioche|Défausse|Trier|Conseil).*too small/.test(fault),
    );
    expect(faults).toEqual([]);
    await rami.pick('5S');
    await expect(rami.litMelds.first()).toBeInViewport({ ratio: 0.9 });
    await rami.pick('5S');
  }
  await phone.resize({ width: 390, height: 844 });
  await rami.pick('8S');
  await phone.resize({ width: 640, height: 300 });
  await expect(rami.litMelds.first()).toBeInViewport({ ratio: 0.9 });
});

test('on a low screen, advice leaves the rivals in view, and gives way to the player’s own choice', async ({
  phone,
  rami,
}) => {
  await resumeRami(phone, { players: [LEA, GASTON], hands: ['JH QH KH 7S 2D', '5S 5D'], phase: 'play' });
  await phone.resize({ width: 640, height: 300 });
  await phone.tap('Conseil');
  await expect(rami.advice).toBeVisible();
  await expect(phone.control(/^Gaston.*2\scartes/, 'img')).toBeVisible();
  await expect(phone.page.locator('#semantics')).not.toHaveAttribute('data-cut');
  await rami.pick('2D');
  await expect(rami.advice).toBeHidden();
  await rami.pick('2D');
  await expect(rami.advice).toBeVisible();
});

test('asking for advice takes an earlier refusal away', async ({ phone, rami }) => {
  await resumeRami(phone, {
    hands: ['JH QH KH 8S 2D', '5S 5D'],
    table: ['5S 6S 7S'],
    opened: false,
    phase: 'play',
  });
  await phone.resize({ width: 640, height: 300 });
  await rami.pick('8S');
  await phone.tap(rami.melds.first());
  await expect(phone.text(/^Posez d’abord/)).toBeVisible();
  await phone.tap('Conseil');
  await expect(rami.advice).toBeVisible();
  await expect(phone.text(/^Posez d’abord/)).toHaveCount(0);
});

test('advice that only counts its cards names them to a screen reader', async ({ phone, rami, page }) => {
  const heard = await listen(page);
  await resumeRami(phone, { hands: ['4H 5H 6H 7H 2D', '5S 5D'], phase: 'play' });
  await phone.tap('Conseil');
  await expect(rami.advice).toHaveText(/^Posez ces 4\scartes/);
  await expect
    .poll(heard)
    .toContainEqual(expect.stringMatching(/^Posez ces 4.*le 4 de cœur.*le 7 de cœur\.$/));
});

test('a puzzle refuses a discard that is no win, gives hints, and is kept once solved', async ({
  phone,
  rami,
}) => {
  await phone.open('?jeu=rami');
  await phone.tap('Énigme 1', rami.hand.first(), rami.discardPile);
  if (await phone.control('Défausser quand même').isVisible()) await phone.tap('Défausser quand même');
  await expect(phone.text(/^Il vous resterait 3/)).toBeVisible();
  await phone.tap('Indice');
  await expect(phone.text(/^Votre main cache/)).toBeVisible();
  await expect(phone.control('Poser')).toHaveCount(0);
  await phone.tap('Indice', 'Poser', 'Indice', 'Défausser', 'Suivante', 'Solution');
  await expect(phone.text(/^Et voilà/)).toBeVisible();
  await phone.open('?jeu=rami');
  await expect(phone.control('Énigme 2')).toHaveAccessibleDescription(/^1\srésolue$/);
  await phone.tap('Palmarès');
  await expect(phone.control('Énigmes')).toHaveAccessibleDescription(/sur 120, dont 1 avec indice/);
  await phone.tap('Énigmes');
  await expect(phone.control('Énigme 1, résolue avec indice')).toBeVisible();
});

test('a reload returns to the puzzle that was open, as it stood', async ({ phone, rami }) => {
  await phone.open('?jeu=rami');
  await phone.tap('Énigme 1', 'Indice', 'Indice', 'Poser');
  await phone.reload();
  await expect(phone.title).toHaveText(/^Énigme 1\b/);
  await expect(rami.hand).toHaveCount(1);
  await phone.tap('Retour');
  await expect(phone.title).toHaveText('Rami');
});

test('a double tap on « Indice » spends one hint', async ({ phone }) => {
  await phone.open('?jeu=rami');
  await phone.tap('Énigme 1');
  const hint = await phone.usable('Indice');
  await hint.evaluate((button) => [button.click(), button.click()]);
  await expect(phone.text(/^Votre main cache/)).toBeVisible();
  await expect(phone.control('Poser')).toHaveCount(0);
});

test('a preset asks before it replaces house rules', async ({ phone }) => {
  await phone.open('?jeu=rami');
  await phone.tap('Joueurs et règles', 'Règles maison', '40', 'Retour', 'Rami 51', 'Annuler');
  await expect(phone.control('Règles maison')).toHaveAccessibleDescription(/40/);
  await phone.tap('Rami 51', 'Remplacer');
  await expect(phone.control('Règles maison')).toHaveAccessibleDescription(/51/);
});
