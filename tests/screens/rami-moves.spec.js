import { cardNames } from '../players/rami-player.js';
import { HUGO, LEA, resumeRami } from '../players/rami-positions.js';
import { expect, test } from './harness/test.js';

const OTHER_HAND = '3H 6S TC JD';

/** The player has drawn. */
const midTurn = (phone, hand, table = []) =>
  resumeRami(phone, { hands: [hand, OTHER_HAND], table, phase: 'play' });

test('a turn by taps: draw, lay in any order, extend, discard', async ({ phone, rami }) => {
  await resumeRami(phone, {
    players: [LEA, HUGO],
    hands: ['7H 2C 5H 9H QS', OTHER_HAND],
    table: ['9S 9D 9C'],
    opened: false,
    stock: '6H',
  });
  await phone.tap(rami.curtain, rami.stock);
  await expect(rami.card('6H')).toHaveAccessibleDescription('Carte piochée');
  await rami.pick('9H');
  await phone.tap(rami.melds.first());
  await expect(phone.text('Posez d’abord une combinaison à vous.')).toBeVisible();

  await rami.pick('9H 7H 5H 6H');
  await expect(phone.text('Suite à cœur, du 5 au 7')).toBeVisible();
  await phone.tap('Nouvelle combinaison');
  await rami.pick('9H');
  await expect(rami.litMelds).toHaveText([/^Brelan de 9/]);
  await phone.tap(rami.litMelds);
  await rami.pick('QS');
  await phone.tap(rami.discardPile);
  await expect(rami.melds).toHaveText([/^Carré de 9/, /^Suite à cœur, du 5 au 7/]);
  await expect(rami.discardPile).toHaveText('Défausse, dame de pique');
  await expect(phone.control(/^Léa\s: 1\scarte$/, 'img')).toBeVisible();
});

test('cards that make no meld say why, and stay in the hand', async ({ phone, rami }) => {
  await midTurn(phone, 'KC AC 2C 8D');
  await rami.pick('KC AC 2C');
  await expect(phone.text('L’as ne relie pas le roi au 2.')).toBeVisible();
  await phone.tap('Désélectionner');
  await expect(rami.picked).toHaveCount(0);
  await rami.expectHand('KC AC 2C 8D');
  await expect(rami.melds).toHaveCount(0);
});

test('a recovered joker is owed, and undo steps back to the draw across a reload', async ({
  phone,
  rami,
}) => {
  await resumeRami(phone, { hands: ['6H 4C 4D QS 2S', OTHER_HAND], table: ['5H JK 7H'], stock: '9C' });
  await phone.tap('Piocher');
  await rami.pick('6H');
  await phone.tap(rami.litMelds);
  await expect(rami.card('JK')).toHaveAccessibleDescription('À poser ce tour');
  await rami.pick('QS');
  await phone.tap(rami.discardPile);
  await expect(phone.text(/^Rejouez d’abord le joker repris/)).toBeVisible();
  await rami.pick('QS JK');
  await phone.tap('Poser');

  await phone.reload();
  await rami.expectHand('QS 2S 9C');
  await expect(rami.melds).toHaveText([/5 de cœur, 6 de cœur, 7 de cœur$/, /^Brelan de 4/]);
  await phone.tap('Annuler');
  await expect(rami.card('JK')).toHaveAccessibleDescription('À poser ce tour');
  await phone.tap('Annuler');
  await expect(rami.melds).toHaveText([/joker pour le 6 de cœur/]);
  expect((await rami.hand.allTextContents()).sort()).toEqual(cardNames('6H 4C 4D QS 2S 9C').sort());
  await expect(rami.card('9C')).toHaveAccessibleDescription('Carte piochée');
  await expect(phone.control('Annuler')).toBeHidden();
});

test('a turn by drags: draw, lay, extend, swap, discard', async ({ phone, rami }) => {
  await resumeRami(phone, {
    players: [LEA, HUGO],
    hands: ['6H 4C 4D 8H QS 2S', OTHER_HAND],
    table: ['5H JK 7H'],
    stock: '4S',
  });
  await phone.tap(rami.curtain);
  await phone.drag(rami.stock, rami.card('8H'));
  await rami.expectHand('4S 4D 4C 6H 8H QS 2S');
  await rami.pick('4C');
  await phone.drag(rami.card('4D'), rami.table);
  await phone.drag(rami.card('8H'), rami.melds.first());
  await phone.drag(rami.card('6H'), rami.melds.first());
  await phone.drag(rami.card('JK'), rami.melds.last());
  await rami.expectHand('QS 2S');
  await expect(rami.melds).toHaveText([/5 de cœur, 6 de cœur, 7 de cœur, 8 de cœur$/, /^Carré de 4.*joker/]);
  await phone.drag(rami.card('QS'), rami.discardPile);
  await expect(rami.discardPile).toHaveText('Défausse, dame de pique');
});

test('a drag takes the discard, and a card dropped nowhere comes back', async ({ phone, rami }) => {
  await resumeRami(phone, { hands: ['6H 4C QS', OTHER_HAND], discard: '2D KD' });
  await phone.drag(rami.discardPile, rami.card('4C'));
  await expect(rami.discardPile).toHaveText('Défausse, 2 de carreau');
  await phone.drag(rami.card('4C'), phone.control('Retour'));
  await rami.expectHand('6H 4C QS KD');
});

test('a hand sorts into runs or sets, melds first, or by a drag that is kept', async ({ phone, rami }) => {
  await midTurn(phone, '9D 2H KS 9S 4C 9H');
  await phone.tap('Trier par suites');
  await expect(rami.hand).toHaveText([/^9/, /^9/, /^9/, /^roi/, /^2/, /^4/]);
  const [, second, third, fourth] = await Promise.all(
    [0, 1, 2, 3].map((at) => rami.hand.nth(at).boundingBox()),
  );
  expect(fourth.x - third.x, 'a gap follows the meld').toBeGreaterThan(third.x - second.x + 10);
  await phone.tap('Trier par brelans');
  await expect(rami.hand).toHaveText([/^9/, /^9/, /^9/, /^2/, /^4/, /^roi/]);

  const [first, ...others] = await rami.hand.allTextContents();
  await phone.drag(rami.hand.first(), rami.hand.last());
  await expect(rami.hand).toHaveText([...others, first]);
  await phone.reload();
  await expect(rami.hand).toHaveText([...others, first]);
});

test('a real choice is asked: which end for a joker, and extend or swap', async ({ phone, rami }) => {
  await midTurn(phone, '5H 6H JK 9C QS 2D', ['9S 9D JK']);
  await rami.pick('5H 6H JK');
  await phone.tap('Poser');
  const ways = phone.control('Façons de poser', 'group').getByRole('button');
  await expect(ways).toHaveCount(2);
  await phone.tap('Fermer');
  await expect(rami.picked).toHaveCount(3);
  await phone.tap('Poser', /du 4 au 6$/);
  await expect(rami.melds.last()).toHaveText(/joker pour le 4 de cœur/);

  await rami.pick('9C');
  await phone.tap(rami.litMelds);
  await expect(ways).toHaveCount(2);
  await phone.tap(/^Compléter\s: carré de 9/);
  await rami.expectHand('QS 2D');
});

test('discarding a card that could be laid asks first', async ({ phone, rami }) => {
  await resumeRami(phone, {
    players: [LEA, HUGO],
    hands: ['8H QS 2D', OTHER_HAND],
    table: ['5H 6H 7H'],
    phase: 'play',
  });
  await phone.tap(rami.curtain);
  await phone.drag(rami.card('8H'), rami.discardPile);
  await phone.tap('La garder');
  await rami.expectHand('8H QS 2D');
  await phone.tap(rami.discardPile, 'Défausser quand même');
  await expect(rami.discardPile).toHaveText('Défausse, 8 de cœur');
});

test('of twins, the one touched is the one played', async ({ phone, rami }) => {
  await midTurn(phone, '5H QS 5H 2D 6H 7H 6H');
  await phone.tap(rami.hand.nth(0), rami.hand.nth(2), rami.hand.nth(5));
  await expect(phone.text('Une suite ne prend pas deux fois la même carte.')).toBeVisible();
  await phone.tap(rami.hand.nth(2), rami.hand.nth(6), 'Poser');
  await rami.expectHand('QS 5H 2D 6H');
});

test('« Conseil » picks the cards of Marlène’s move, says why, and plays nothing', async ({
  phone,
  rami,
}) => {
  await resumeRami(phone, { hands: ['5H 2C 6H', OTHER_HAND], discard: '7H' });
  await phone.tap('Conseil');
  await expect(rami.advice).toHaveText(/^Prenez le 7 de cœur.*vous posez tout/);
  await rami.expectHand('5H 2C 6H');
  await phone.tap(rami.discardPile, 'Conseil');
  await expect(rami.advice).toHaveText(
    /^Posez le 5 de cœur, le 6 de cœur et le 7 de cœur.*gagner dès ce tour/,
  );
  await expect(rami.picked).toHaveText(cardNames('5H 6H 7H'));
  await phone.tap('Poser');
  await expect(rami.advice).toHaveText(/^Jetez le 2 de trèfle.*la manche est à vous/);
});

test('after « Conseil », « Poser » lays the cards her way without asking', async ({ phone, rami }) => {
  await midTurn(phone, 'QS 2H', ['QH QC JK']);
  await phone.tap('Conseil');
  await rami.advice.waitFor();
  await phone.tap('Poser');
  await rami.expectHand('2H');
});

test('a card keeps its identity through a draw, a move and an undo', async ({ phone, rami }) => {
  await resumeRami(phone, { hands: ['2S 5S 7H 8H 9H KC 3D', OTHER_HAND], stock: '8H' });
  await phone.tap('Piocher', rami.hand.nth(2), rami.hand.nth(3), rami.hand.nth(4), 'Poser');
  await rami.expectHand('2S 5S KC 3D 8H');
  await phone.tap('Annuler');
  await rami.expectHand('2S 5S 7H 8H 9H KC 3D 8H');
  await phone.tap(rami.hand.last(), 'Trier par suites');
  await expect(rami.picked).toHaveAccessibleDescription('Carte piochée');
});

test('a selection stays on the later twin after a draw', async ({ phone, rami }) => {
  await resumeRami(phone, { hands: ['8H 2S 8H', OTHER_HAND], stock: 'KC' });
  await phone.tap(rami.hand.nth(2), 'Piocher');
  await expect(rami.hand.nth(2)).toHaveAttribute('aria-pressed', 'true');
  await expect(rami.picked).toHaveCount(1);
});

test('a last card that would recover a joker is discarded to win', async ({ phone, rami }) => {
  await midTurn(phone, '4C', ['4S 4D JK']);
  await rami.pick('4C');
  await expect(rami.litMelds).toHaveCount(0);
  await phone.tap('Défausser');
  await expect(phone.control('Léa gagne', 'heading')).toBeVisible();
});

test('with a joker owed, advice names the card that it picks, and outlasts a sort', async ({
  phone,
  rami,
}) => {
  await midTurn(phone, '9S 9H 3C 4C 2D 3D 8D KD AD QD 8H', ['8D 9D TD JD JK']);
  await rami.pickAlone(rami.card('QD'));
  await phone.tap(rami.litMelds, 'Conseil');
  await rami.advice.waitFor();
  await phone.tap('Trier par suites');
  for (const name of await rami.picked.allTextContents()) await expect(rami.advice).toContainText(name);
  await expect(rami.picked).not.toHaveCount(0);
  await rami.playTurn();
});

test('a resize cancels the drag under way', async ({ phone, rami, page }) => {
  await midTurn(phone, '2S 9H KC');
  const { width } = page.viewportSize();
  await phone.resize({ width, height: 844 });
  const pile = await rami.discardPile.boundingBox();
  await phone.resize({ width, height: 664 });
  await phone.touch('touchStart', await phone.reach(rami.card('2S')));
  await phone.touch('touchMove', { x: pile.x + pile.width / 2, y: pile.y + pile.height / 2 });
  await phone.settled();
  await phone.resize({ width, height: 844 });
  await phone.touch('touchEnd');
  await phone.settled();
  await rami.expectHand('2S 9H KC');
});
