import { cardNames } from '../players/rami-player.js';
import { FULL_TABLE, HUGO, LEA, resumeRami } from '../players/rami-positions.js';
import { ramiLevels } from '../players/saves.js';
import { expect, test } from './harness/test.js';

test.use({ device: 'android' });

const ranking = (phone) => phone.control('Classement', 'group').getByText(/^\d\. /);

test('two taps start a coached, untimed round against the beginner, which plays to the recap and again', async ({
  phone,
  rami,
}) => {
  await phone.open();
  await phone.tap(/^Rami/, 'Lancer la partie');
  await expect(rami.hand).toHaveCount(13);
  await expect(phone.control(/^Pipo\s: 13\scartes/, 'img')).toBeVisible();
  await expect(rami.advice).toBeVisible();
  await expect(phone.control(/^Chrono/, 'img')).toHaveCount(0);

  await rami.playRound();
  await expect(ranking(phone)).toHaveText([
    /^1\. .*\s0\spoint\s— .*conseils/,
    /^2\. .*\d\spoints\. En main\s: /,
  ]);

  await phone.tap('Voir la table');
  await expect(rami.melds).not.toHaveCount(0);
  await phone.tap('Voir le résultat', 'Rejouer');
  await rami.awaitTurn();
  await expect(rami.hand).toHaveCount(13);
  await expect(phone.title, 'Pipo has started this one').toHaveText(/tour 2$/);
  await expect(rami.advice).toHaveCount(0);
  await phone.tap('Retour', /^Rami/, 'Palmarès');
  await expect(phone.text(/manche gagnée sur 1/)).toBeVisible();
});

test('two people play a whole round, with a curtain before each turn', async ({ phone, rami }) => {
  await phone.open();
  await phone.tap(/^Rami/, 'Joueurs et règles', /^Place 2/, /^Humain/);
  await phone.flip('Chrono');
  await phone.tap('Lancer la partie');
  for (let turn = 0; ; turn += 1) {
    await rami.curtain.or(rami.recap).waitFor();
    if (await rami.recap.isVisible()) break;
    await expect(phone.text(`Passez le téléphone à Joueur ${(turn % 2) + 1}`)).toBeVisible();
    await expect(rami.hand).toHaveCount(0);
    await phone.tap(rami.curtain);
    await rami.playTurn();
  }
  await expect(ranking(phone)).toHaveText([/^1\. .*Joueur \d\s: 0\spoint$/, /^2\. .*En main/]);
});

test('behind the curtain no hand is in the page, even after a reload', async ({ phone, rami, page }) => {
  const hands = ['5H 9S QC', '2D 8C JH'];
  const secrets = new RegExp(cardNames(`${hands.join(' ')} 4D`).join('|'), 'i');
  await resumeRami(phone, { players: [LEA, HUGO], hands: [`${hands[0]} 3S`, hands[1]], stock: '4D' });
  await phone.tap(rami.curtain, 'Piocher');
  await expect(page.locator('#live')).toContainText('4 de carreau');
  await rami.pick('3S');
  await phone.tap('Défausser');

  await expect(phone.text('Passez le téléphone à Hugo')).toBeVisible();
  await expect(page.locator('#live')).toContainText('jette le 3 de pique');
  expect(await page.content()).not.toMatch(secrets);
  await phone.reload();
  await expect(rami.curtain).toBeVisible();
  expect(await page.content()).not.toMatch(secrets);
  await phone.tap(rami.curtain);
  await rami.expectHand(hands[1]);
});

test('a level is chosen seat by seat, and one person always stays', async ({ phone, rami, page }) => {
  await phone.open();
  await phone.tap(/^Rami/, 'Joueurs et règles', /^Place 1/, /^Facile/);
  await expect(page.locator('#live')).toContainText('au moins un humain');
  await phone.tap('Fermer', 'Ajouter un ordinateur', 'Ajouter un ordinateur', /^Place 4/, /^Facile/);
  await expect(phone.control(/^Place \d/)).toHaveText([/Humain/, /Débutant/, /Normal/, /Facile/]);
  await phone.tap('Lancer la partie');
  await rami.playTurn();
  await rami.awaitTurn();
  await phone.tap('Derniers tours');
  const turns = phone.control(/^Derniers tours, /, 'group').locator('p');
  await expect(turns).toHaveText([/ jette /, / jette /, /^Pipo .* jette /, /^Joueur 1 .* jette /]);
  expect(await ramiLevels(phone)).toEqual([null, 'beginner', 'normal', 'easy']);
});

test('a full table of four plays on to the recap', async ({ phone, rami }) => {
  await resumeRami(phone, FULL_TABLE);
  await expect(rami.melds).toHaveCount(18);
  await expect(rami.hand).toHaveCount(14);
  await rami.playRound();
  await expect(ranking(phone)).toHaveCount(4);
});

test('after a round Marlène points out a turn that could have won it', async ({ phone, rami }) => {
  await resumeRami(phone, { hands: ['5H 6H 7H 2C', '9S 9D 9C'], phase: 'play', turn: 6 });
  await rami.pick('2C');
  await phone.tap('Défausser');
  // She went out as she opened, but « Rami sec » is not a rule of this table.
  await expect(phone.control(/^Marlène gagne/, 'heading')).toBeVisible();
  await expect(phone.text(/Rami sec/)).toHaveCount(0);
  await expect(ranking(phone).last()).toHaveText(/Léa\s: 18\spoints.*5 de cœur, 6 de cœur et 7 de cœur/);
  await expect(
    phone.text(/^Au tour 7, vous pouviez gagner la manche\s: poser une suite à cœur/),
  ).toBeVisible();
});

test('the limit shows as turn 120 nears, and then the lightest hand wins', async ({ phone, rami }) => {
  await resumeRami(phone, { hands: ['2C 4H', 'KS QD 9C 7H'], discard: '3D', stock: '5S JH', turn: 118 });
  await expect(phone.title).toHaveText('Tour 119 sur 120');
  await phone.tap('Piocher');
  await rami.pick('JH');
  await phone.tap('Défausser');
  await expect(phone.control('Léa gagne aux points', 'heading')).toBeVisible();
  await expect(ranking(phone).first()).toHaveText(/Léa\s: 6\spoints/);
});
