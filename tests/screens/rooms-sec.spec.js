import { seat } from '../rooms/caller.js';
import { createRoom, joinRoom, typeIn } from '../players/rooms.js';
import { expect, test } from './harness/test.js';
import { ROUNDS, SecPlayer } from '../players/sec-player.js';

test('two phones, a guest and a television play Mise à Sec, and all see each card', async ({ guest }) => {
  const phones = await Promise.all([guest(), guest(), guest()]);
  const [lea, hugo, television] = phones;
  const players = phones.map((phone) => new SecPlayer(phone));
  const code = await createRoom(lea, 'sec', 'Léa');
  await hugo.open(`?salon=${code}`);
  await typeIn(hugo, 'Mon prénom', 'Hugo');
  await hugo.flip('Je ne bois pas');
  await hugo.tap('Rejoindre');
  await joinRoom(television, code);
  await players[0].sees('Hugo, en ligne · 💧 Ne boit pas', '1 spectateur');
  await lea.tap('Ajouter un invité sans téléphone');
  await typeIn(lea, 'Son prénom', 'Mamie');
  await lea.tap('Ajouter');
  await players[0].choose({ flip: ['Quitte ou double'], rounds: [ROUNDS[0]] });
  await lea.tap('Lancer la partie');

  async function allSeeTheCard(words) {
    const cards = [];
    for (const player of players) {
      await player.sees(words, /Bien vu|Raté/);
      cards.push(
        await player.phone.control(/ de (cœur|pique|carreau|trèfle)$/, 'img').getAttribute('aria-label'),
      );
    }
    expect(new Set(cards).size).toBe(1);
  }
  await hugo.tap(/^À moi/);
  await players[2].sees('Hugo réfléchit');
  await expect(lea.control('Rouge')).toHaveCount(0);
  await hugo.tap('Rouge');
  await allSeeTheCard('Hugo a dit : Rouge');
  await players[0].sees('Passe le téléphone à 🐙 Mamie');
  await lea.tap('C’est moi', 'Noir');
  await allSeeTheCard('Mamie a dit : Noir');

  for (const phone of [lea, hugo]) await phone.tap('Voir le classement');
  for (const player of players) await player.sees('Fin de partie', 'Hugo : 0 gorgée');
  await lea.tap('Rejouer');
  await players[1].sees('Croupier : Hugo');
});

test('the leader goes on without an absent player, who drinks nothing, and can stop the drinking at once', async ({
  guest,
  rooms,
}) => {
  const lea = await guest();
  const sec = new SecPlayer(lea);
  const [hugo] = await seat(rooms, await createRoom(lea, 'sec', 'Léa'), ['Hugo']);
  await lea.tap('Lancer la partie');
  hugo.socket.close();
  await lea.tap(/^Continuer sans attendre/);
  await sec.sees('Hugo est hors ligne, en pause eau');
  await lea.tap('Salon et réactions', 'Voir le salon');
  await lea.flip('Mode sans alcool');
  await sec.sees('Arrêter de boire tout de suite');
  await lea.tap(lea.frame.locator('#semantics .primary'));
  await sec.sees('Manche 1 sur 5 · 1 point');
});
