// Rami in a room, with a phone for each player.
import { RamiPlayer } from '../players/rami-player.js';
import { codeOf, createRoom, dealForTwo, discardFirst, joinRoom, sees, typeIn } from '../players/rooms.js';
import { secRevision } from '../players/saves.js';
import { expect, test } from './harness/test.js';

const handOf = (player) => player.hand.allTextContents();

test.describe(() => {
  // A deal that ends in a few turns.
  test.use({ luck: 17 });

  test('three phones play a round, one of them through a tunnel, and then another', async ({ guest }) => {
    const phones = await Promise.all([guest(), guest(), guest()]);
    const code = await createRoom(phones[0], 'rami', 'Léa');
    await joinRoom(phones[1], code, 'Hugo');
    await phones[2].open();
    await phones[2].tap('Rejoindre un salon');
    await typeIn(phones[2], 'Code du salon', `${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
    await phones[2].tap('Continuer');
    await typeIn(phones[2], 'Mon prénom', '<i>Zoé##');
    await phones[2].usable('Rejoindre');
    await phones[2].page.keyboard.press('Enter');
    await sees(phones[0], '<i>Zoé##, en ligne');
    await phones[0].flip('Conseils de Marlène');
    await phones[0].tap('Lancer la partie');
    const players = phones.map((phone) => new RamiPlayer(phone));
    const [lea, hugo] = players;

    await expect(phones[0].page).toHaveTitle(/À moi de jouer/);
    await expect(phones[1].page).toHaveTitle('Cartes sur table');
    await expect(phones[1].control(/^Chrono/, 'img')).toBeVisible();
    await phones[1].tap('Trier par brelans');
    const sorted = await handOf(hugo);
    await phones[1].tunnel.enter();
    await expect(phones[0].control(/^Hugo.*hors ligne/, 'img')).toBeVisible();
    await lea.playTurn();
    phones[1].tunnel.leave();
    await expect(phones[1].page).toHaveTitle(/À moi de jouer/);
    expect(await handOf(hugo)).toEqual(sorted);

    for (let seat = 1; await players[seat].awaitTurn(); seat = (seat + 1) % 3) await players[seat].playTurn();
    const rankings = [];
    for (const { phone, recap } of players) {
      await expect(recap).toBeVisible();
      rankings.push(await phone.text(/^\d\. /).allTextContents());
    }
    expect(rankings[0]).toHaveLength(3);
    expect(rankings.slice(1)).toEqual([rankings[0], rankings[0]]);
    await sees(phones[1], 'Léa va lancer la prochaine');
    await phones[0].tap('Rejouer');
    await phones[1].usable('Piocher');
    await expect(players[2].hand).toHaveCount(13);
  });
});

test('a socket that looks open and is dead is replaced when the page shows again', async ({ guest }) => {
  const { lea, hugo } = await dealForTwo(guest);
  hugo.phone.tunnel.swallow();
  await lea.phone.tap('Piocher');
  await discardFirst(lea);
  await hugo.phone.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await hugo.phone.usable('Piocher');
});

test('the leader reorders and removes; reactions are seen; a room leaves the phone’s own game alone', async ({
  guest,
}) => {
  const [lea, hugo] = await Promise.all([guest(), guest()]);
  await hugo.open('?jeu=sec');
  await hugo.tap('Mode rapide', 'C’est moi');
  const code = await createRoom(lea, 'rami', 'Léa');
  await joinRoom(hugo, code, 'Hugo');
  // His row moves the button under it.
  await sees(lea, 'Hugo, en ligne');
  await lea.tap('Ajouter un ordinateur', /^Expert/, 'Monter Hugo', 'Lancer la partie');
  await hugo.tap('Piocher', 'Salon et réactions', /^Bravo/);
  await expect(lea.page.locator('#live')).toContainText(/Hugo\s: Bravo/);
  await lea.tap('Salon et réactions', 'Voir le salon');
  expect(await codeOf(lea)).toBe(code);
  await lea.tap('Retirer Hugo', 'Retirer');
  await sees(hugo, 'Vous regardez la partie');
  await expect(new RamiPlayer(hugo).hand).toHaveCount(0);

  await hugo.tap('Retour', 'Reprendre la partie', 'Rouge');
  await expect(hugo.page).not.toHaveURL(/salon/);
  await hugo.reload();
  await expect(hugo.title).toHaveText(/^Manche 1/);
  expect(await secRevision(hugo)).toBe(1);
});

test('« Tout poser » and its undo reach the other phone whole, and the lobby says if it is off', async ({
  guest,
}) => {
  const { lea, hugo } = await dealForTwo(guest);
  await lea.phone.tap('Piocher', 'Tout poser');
  await expect(hugo.melds.nth(1)).toBeVisible();
  await lea.phone.tap('Annuler');
  await expect(lea.hand).toHaveCount(14);
  await expect(hugo.melds).toHaveCount(0);

  await hugo.phone.tap('Salon et réactions', 'Voir le salon');
  await sees(hugo.phone, /avec pose rapide/);
  await lea.phone.tap('Salon et réactions', 'Voir le salon');
  await lea.phone.flip('Pose rapide');
  await sees(hugo.phone, /sans pose rapide/);
  await lea.phone.tap('Retour');
  await expect(lea.mainButton).toHaveText('Choisir une carte');
});
