// Marlène's review of a round, on one phone and in a room.
import { listen } from '../players/listener.js';
import { HUGO, LEA, resumeRami } from '../players/rami-positions.js';
import { RamiPlayer } from '../players/rami-player.js';
import { createRoom, joinRoom } from '../players/rooms.js';
import { expect, test } from './harness/test.js';

const REVIEW = 'Revoir la manche avec Marlène';
const MISSED_WIN = { hands: ['5H 6H KD', '9S 9D 2C'], stock: '9C 7H', discard: 'AS' };
const stored = (page) =>
  page.evaluate(() => JSON.parse(localStorage['cartes-sur-table/save.json']).party.tables);

async function missTheWin(phone, rami, position) {
  await resumeRami(phone, position);
  if (position.players) await phone.tap(rami.curtain);
  await phone.tap('Piocher', rami.card('KD'), 'Défausser');
}

test('a turning point shows what was played and what was better, and is played again off the record', async ({
  phone,
  rami,
  page,
}) => {
  const heard = await listen(page);
  await missTheWin(phone, rami, MISSED_WIN);
  await phone.tap(REVIEW);
  await expect(phone.control(/^Vos chances, tour après tour.* 0\s% à la fin$/, 'img')).toBeVisible();
  await expect(phone.text(/^Vous finissez avec 18\spoints de retard/)).toBeVisible();
  await expect(phone.text(/^Vos choix, sur toute la manche\s: −\d/)).toBeVisible();
  const before = await stored(page);

  await phone.tap(/^Tour 1\s: environ/);
  await expect(phone.text(/^Vous avez choisi de jeter le roi de carreau, sans rien poser/)).toBeVisible();
  await expect(phone.text(/Marlène.?\s: .*9 de pique/)).toBeVisible();
  await phone.tap('Mieux');
  await expect(phone.text(/^Vous pouviez gagner\s: poser une suite à cœur et jeter/)).toBeVisible();
  await expect(phone.control(/^Suite à cœur, du 5 au 7/, 'img')).toBeVisible();
  await expect(phone.text(/plus de cartes$/)).toBeVisible();

  await phone.tap('Reprendre ici', 'Piocher', 'Tout poser', 'Défausser');
  expect(await heard()).toContain('Ce que vous jouez ici ne compte pas.');
  await expect(phone.text(/^Cette fois\s: 0\spoint, contre 18 dans la vraie manche/).first()).toBeVisible();
  await phone.tap('Retour à l’analyse', 'Tour suivant');
  await expect(phone.text(/Carte piochée\s: 9 de trèfle/)).toBeVisible();
  expect(await stored(page)).toEqual(before);
  await phone.tap('Retour au bilan', 'Retour');
  await expect(phone.control('Marlène gagne', 'heading')).toBeVisible();
});

test('people who share a phone each get their own review', async ({ phone, rami }) => {
  await missTheWin(phone, rami, { ...MISSED_WIN, players: [LEA, HUGO] });
  await phone.tap(rami.curtain, 'Piocher', 'Tout poser', 'Défausser', REVIEW);
  await phone.usable(/^Tour 1\s: environ/);
  await phone.tap(/Hugo/);
  await expect(phone.text(/^Rien à redire/)).toBeVisible();
  await expect(phone.text(/18\spoints d’avance/)).toBeVisible();
});

for (const timed of [false, true]) {
  test(`in a room ${timed ? 'with' : 'without'} a clock, a player reviews the round while the next is dealt`, async ({
    guest,
  }) => {
    const phones = await Promise.all([guest(), guest(), guest()]);
    const code = await createRoom(phones[0], 'rami', 'Léa');
    await joinRoom(phones[1], code, 'Hugo');
    await joinRoom(phones[2], code, '');
    await phones[0].flip('Conseils de Marlène');
    if (!timed) await phones[0].flip('Chrono');
    await phones[0].tap('Lancer la partie');
    const players = phones.slice(0, 2).map((phone) => new RamiPlayer(phone));
    for (let seat = 0; await players[seat].awaitTurn(); seat = 1 - seat) await players[seat].playTurn();

    await expect(new RamiPlayer(phones[2]).recap).toBeVisible();
    await expect(phones[2].control(REVIEW)).toHaveCount(0);
    await phones[1].tap(REVIEW);
    await expect(phones[1].text(/^Rien à redire/)).toBeVisible();
    await phones[1].tap('Revoir tour par tour');
    await expect(phones[1].text(/Léa.?\s: .* et /)).toBeVisible();
    await phones[0].tap('Rejouer');
    await expect(players[0].hand).toHaveCount(13);
    // Hugo starts this round, so only a clock takes him out of the review.
    if (!timed) await phones[1].tap('Tour suivant', 'Retour', 'Retour');
    await expect(players[1].hand).toHaveCount(13);
  });
}
