// Quick laying, and the lessons offered at the table.
import { cardNames } from '../players/rami-player.js';
import { GASTON, LEA, resumeRami } from '../players/rami-positions.js';
import { expect, test } from './harness/test.js';

const RULES = 'opening=51 pure=on';
const SCATTERED = {
  hands: ['KS 4C 2H KH 5C 6C KD 9D 8S 8H QC 8D 2S', '5S 5D 9H QS'],
  stock: 'JD',
  rules: RULES,
};

test('an opening of three melds takes four taps, from the draw to the discard', async ({ phone, rami }) => {
  await resumeRami(phone, SCATTERED);
  await phone.tap('Piocher', 'Tout poser', rami.card('QC'), 'Défausser');
  await expect(rami.melds).toHaveCount(3);
  await phone.tap('Derniers tours');
  await expect(phone.text(/Léa.* pose .*pose .*pose .* et jette la dame de trèfle/)).toBeVisible();
});

test('« Tout poser » is undone in one tap, and a tap picks a group', async ({ phone, rami }) => {
  await resumeRami(phone, SCATTERED);
  await phone.tap('Piocher');
  const grouped = await rami.hand.allTextContents();
  await expect(rami.card('5C')).toHaveAccessibleDescription(/^Dans une combinaison\s: suite à trèfle/);
  await phone.tap('Tout poser', 'Annuler');
  await expect(rami.hand).toHaveText(grouped);
  await rami.pick('5C');
  await expect(rami.picked).toHaveText(cardNames('4C 5C 6C'));
  await rami.pick('5C');
  await expect(rami.picked).toHaveText(cardNames('5C'));
});

test('the discard pile takes the card that picked a group, and a second sort ignores the groups', async ({
  phone,
  rami,
}) => {
  await resumeRami(phone, { hands: ['JH QH KH JS QS KS QD 2C', '5S 5D'], phase: 'play' });
  await phone.tap('Trier par brelans', 'Trier par brelans');
  await expect(rami.card('QD')).toHaveAccessibleDescription(/brelan de dames/);
  await phone.tap(rami.card('QD'), rami.discardPile, 'Défausser quand même');
  await expect(rami.hand).toHaveCount(7);
  await expect(rami.card('QD')).toHaveCount(0);
});

test('before a card is laid, the player sees how far the opening is', async ({ phone }) => {
  await resumeRami(phone, { hands: ['KS KH KD 4C JK 6C 9D', '5S 5D'], rules: RULES });
  await expect(phone.text(/^Ouverture\s: 45 sur 51, il manque la tierce franche$/)).toBeVisible();
  await phone.tap('Piocher');
  await expect(phone.control('Tout poser')).toHaveCount(0);
});

test('under « Tallage », the gauge rises with another player’s opening', async ({ phone, rami }) => {
  await resumeRami(phone, {
    players: [LEA, { name: 'Lulu', bot: 'easy' }],
    hands: ['2S 3S 4S 9D', 'JH QH KH AH TS TD TC 2C 5D'],
    stock: '7C 8H',
    player: 1,
    rules: 'opening=30 raise=on',
  });
  await rami.awaitTurn();
  await expect(phone.text(/^Ouverture\s: 9 sur (4[2-9]|[5-7]\d)$/)).toBeVisible();
});

test('the main button plays the advice on show, and gives way to the player’s own choice', async ({
  phone,
  rami,
}) => {
  await resumeRami(phone, { players: [LEA, GASTON], hands: ['5H 2C 6H 9S QD', '3H'], discard: '7H' });
  await phone.tap('Conseil', 'Prendre', 'Conseil');
  await expect(rami.mainButton).toHaveText('Poser');
  await phone.tap(rami.mainButton);
  await expect(rami.advice).toHaveText(/^Jetez /);
  await phone.tap(rami.picked, rami.card('2C'), rami.card('9S'));
  await expect(rami.advice).toHaveCount(0);
  await expect(rami.mainButton).toHaveText('Désélectionner');
});

test('a table with the help off neither groups nor lays', async ({ phone, rami }) => {
  await resumeRami(phone, SCATTERED);
  await phone.tap('Retour', /^Rami/, 'Joueurs et règles');
  await phone.flip('Pose rapide');
  await phone.tap('Retour', 'Reprendre la partie', 'Piocher');
  await rami.expectHand(`${SCATTERED.hands[0]} JD`);
  await expect(phone.text(/^Pour ouvrir\s: 51/)).toBeVisible();
  await expect(rami.mainButton).toHaveText('Choisir une carte');
  await phone.tap('Trier par brelans', rami.card('8S'));
  await expect(rami.picked).toHaveCount(1);
});

test('a lesson is offered once, when it first matters, and the round waits for it', async ({
  phone,
  rami,
}) => {
  await resumeRami(phone, SCATTERED);
  await phone.tap(/^Petite leçon\s: L’ouverture à 51/);
  await rami.pick('8H 9H TH');
  await phone.tap('Poser');
  await expect(phone.text(/^Ouverture\s: 27 sur 51$/)).toBeVisible();
  await phone.tap('Montrez-moi', 'Poser', 'Fermer');
  await rami.expectHand(SCATTERED.hands[0]);
  await phone.reload();
  await phone.usable('Piocher');
  await expect(phone.control(/^Petite leçon/)).toHaveCount(0);
});
