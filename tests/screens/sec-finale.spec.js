import { createRoom, joinRoom } from '../players/rooms.js';
import { faceDown } from '../players/saves.js';
import { cardName, ROUNDS, SecPlayer } from '../players/sec-player.js';
import { seat, secOptions } from '../rooms/caller.js';
import { expect, test } from './harness/test.js';

const ONE_ROUND = { flip: ['Quitte ou double', 'La pyramide', 'L’autoroute'], rounds: [ROUNDS[0]] };
const DRINKING = /boi[ts]|gorgée|pause eau/;

async function reachPyramid(sec, flip = []) {
  await sec.phone.open();
  await sec.seat('Léa', 'Hugo', 'Zoé');
  await sec.choose({ ...ONE_ROUND, flip: [...ONE_ROUND.flip, ...flip] });
  await sec.phone.tap('Lancer la partie');
  await sec.playUntil(/Place à la pyramide/);
  await sec.phone.tap(/^Place à/, 'Compris');
}

test('the finale comes back after a reload at each step, and names no face-down card', async ({
  phone,
  sec,
  page,
}) => {
  await reachPyramid(sec, ['Aide du croupier']);
  const hands = await sec.screen();
  await phone.tap(/^Cacher les cartes/);
  for (const card of (await faceDown(phone)).flat()) expect(hands).toContain(cardName(card));

  async function seesAgain(words, { except } = {}) {
    for (const reloads of [false, true]) {
      if (reloads) await phone.reload();
      await sec.sees(words);
      const said = `${await sec.screen()} ${await page.locator('#live').textContent()}`.replace(/\s/g, ' ');
      for (const card of (await faceDown(phone)).flat())
        expect(said.includes(cardName(card)), card).toBe(card === except);
    }
  }
  await seesAgain('Pyramide, carte 1 sur 10');
  await phone.tap(/^Hugo\s:/);
  await sec.sees('face cachée');
  await phone.tap('Fermer');
  await sec.claim('Hugo', 'Zoé');
  await seesAgain('Zoé, tu y crois ?');
  await phone.tap(/^Tu bluffes/);
  await seesAgain('Zoé crie au bluff');
  await phone.tap('Montrer la carte 3');
  await seesAgain(/(Hugo|Zoé) boit 2 gorgées/, { except: (await faceDown(phone))[1][2] });
  await phone.tap('Carte suivante');
  await seesAgain('Pyramide, carte 2 sur 10');
  await sec.playUntil(/le plus trompé prend la route/);
  await phone.tap('Compris', /^Plus grand/);
  await seesAgain(/Ça passe|retour au départ/);
  await sec.playUntil(/Voir le classement/);
  await seesAgain(/au bout de l’autoroute|Cinquième erreur/);
  await phone.tap('Voir le classement');
  await sec.sees('Fin de partie', 'Les grands moments');
});

test('without alcohol the finale counts points and ends on a dare, and its lessons come once', async ({
  phone,
  sec,
}) => {
  await phone.open('?jeu=sec');
  await phone.flip('Mode sans alcool');
  await reachPyramid(sec);
  await phone.tap(/^Cacher les cartes/);
  await sec.claim('Hugo', 'Zoé');
  const screens = [...(await sec.playToRecap())];
  await phone.tap('Rejouer');
  const again = await sec.playToRecap();
  expect(screens.join()).toMatch(/Zoé prend 1 point.*Compris.*Gage/s);
  expect([...screens, ...again].join()).not.toMatch(DRINKING);
  expect(again.join()).toMatch(/À chacun de retenir.*Autoroute/s);
  expect(again.join()).not.toContain('Compris');
});

test('the pause menu stops the drinking in the pyramid, and takes back a guess on the road', async ({
  phone,
  sec,
}) => {
  await reachPyramid(sec);
  await phone.tap(/^Cacher les cartes/);
  await sec.claim('Hugo', 'Zoé');
  await phone.tap('Pause', 'Quelqu’un arrête de boire', 'Zoé');
  await phone.tap(/^Je te crois, 0\sgorgée pour Zoé/);
  await sec.sees('Zoé ne boit pas');
  await sec.playUntil(/Compris/);
  await phone.tap('Compris');
  const start = await phone.control(/^Autoroute/, 'img').getAttribute('aria-label');
  await phone.tap('Plus grand');
  await phone.tap('Pause', /^Rejouer le tour/);
  await expect(phone.control(start, 'img')).toBeVisible();
  await phone.tap('Pause', 'Arrêter l’autoroute');
  await sec.sees('Fin de partie');
});

async function threePhones(guest, options) {
  const phones = await Promise.all([guest(), guest(), guest()]);
  const players = phones.map((phone) => new SecPlayer(phone));
  const code = await createRoom(phones[0], 'sec', 'Léa');
  await joinRoom(phones[1], code, 'Hugo');
  await joinRoom(phones[2], code, 'Zoé');
  await players[0].choose(options);
  await phones[0].tap('Lancer la partie');
  return { phones, players };
}

test('in a new room the dealer and the others call each card, and the recap crowns the best', async ({
  guest,
}) => {
  const { phones, players } = await threePhones(guest, { flip: ['Quitte ou double'], rounds: [ROUNDS[0]] });
  const [lea, hugo, zoe] = phones;
  await lea.tap(/^Parier\s: Noir/, /^Parier\s: Rouge/);
  await zoe.tap(/^Parier\s: Noir/);
  await lea.reload();
  await players[0].sees('Ton pari : Rouge');
  await hugo.tap(/^À moi/);
  await players[1].sees('2 personnes ont déjà parié sur ta carte');
  await hugo.tap('Rouge');
  await players[1].sees(/\+1 de flair pour .* (Léa|Zoé)/);
  const [, best] = /flair pour .* (Léa|Zoé)/.exec(await players[1].screen());
  await players[0].sees(best === 'Léa' ? 'Bien parié (Rouge)' : 'Pari perdu (Rouge)');
  // The next card can be called under this one's result.
  await expect(hugo.control(/^Parier\s: Noir/)).toBeVisible();
  await zoe.tap(/^À moi/, 'Rouge');
  await hugo.tap('Voir le classement');
  await players[1].sees(new RegExp(`${best} : .*Meilleur flair : 1`));
  await hugo.tap('Flair');
  await players[1].sees(`Le meilleur flair : ${best}`);
});

test('in a room each phone plays its own part of the pyramid, and the leader waits for claims', async ({
  guest,
}) => {
  const { phones, players } = await threePhones(guest, ONE_ROUND);
  const [lea, hugo, zoe] = phones;
  await hugo.tap(/^À moi/, 'Rouge');
  await zoe.tap(/^À moi/, 'Rouge');
  for (const phone of [lea, hugo]) await phone.tap('Compris');
  await players[0].sees('Un instant pour mémoriser');
  // Zoé is still on the lesson, and Hugo is looking at her cards.
  await players[2].sees(/^Tes cartes : /m);
  await hugo.tap(/^Zoé\s: \d/);
  await lea.tap(/^Cacher les cartes/);
  await players[1].sees('face cachée');
  await hugo.tap('Fermer');
  await players[0].sees('Un instant pour les annonces');
  await expect(lea.control('Carte suivante')).toHaveCount(0);

  await zoe.tap(/^J’ai un/);
  await players[1].claim(null, 'Léa');
  await expect(zoe.page.locator('#live')).toContainText('Hugo a parlé en premier');
  await expect(zoe.control(/^Je te crois/)).toHaveCount(0);
  await lea.tap(/^Tu bluffes/);
  await hugo.tap('Montrer la carte 1');
  for (const player of players) await player.sees(/Nouvelle carte de Hugo, à la place 1/);
  await players[2].claim(null, 'Hugo');
  await hugo.tap(/^Je te crois/);
  await players[0].sees('Hugo y croit');
  await expect(hugo.control('Carte suivante')).toHaveCount(0);
  await lea.tap('Carte suivante');
  await players[2].sees('Pyramide, carte 2 sur 10');
});

test('a phone that stays on the last game joins the next once the table waits for it', async ({ guest }) => {
  const { phones, players } = await threePhones(guest, { flip: ['Quitte ou double'], rounds: [ROUNDS[0]] });
  const [lea, hugo, zoe] = phones;
  await hugo.tap(/^À moi/, 'Rouge');
  await zoe.tap(/^À moi/, 'Rouge');
  await lea.tap('Voir le classement', 'Rejouer');
  await zoe.usable('Voir le classement');
  await expect(zoe.control(/^À moi/)).toBeVisible({ timeout: 12_000 });
  await players[1].sees('Voir le classement');
});

test.describe(() => {
  test.use({ device: 'desktop' });

  test('a laptop opens a room as the television, with its options, and may then take a seat', async ({
    guest,
    rooms,
  }) => {
    const laptop = await guest();
    const screen = new SecPlayer(laptop);
    await laptop.open('?jeu=sec');
    await laptop.tap('La totale', 'Sur plusieurs téléphones', 'Afficher sur cette télé');
    await screen.sees('Le premier téléphone qui entre mène le salon', 'limite 20');
    const [, code] = /Code du salon\W+(\w{6})/.exec(await screen.screen());
    const [lea] = await seat(rooms, code, ['Léa', 'Hugo']);
    const { room } = lea.state;
    expect([room.leader, room.rules.sec.finale, room.rules.sec.along]).toEqual([room.you, 'both', true]);
    await screen.sees('Léa va lancer la partie');
    await laptop.tap('Voir le salon', 'Prendre une place');
    await laptop.control('Mon prénom', 'textbox').fill('Zoé');
    await laptop.tap(laptop.frame.locator('#semantics .primary'));
    await screen.sees('Modifier Zoé', 'Joueurs : 3 sur 12');
  });
});

test('a watching player can skip the hand-over, to call a rank sooner', async ({ guest, rooms }) => {
  const code = await rooms.create('sec');
  const [leader] = await seat(rooms, code, ['Léa', 'Hugo']);
  const zoe = await guest();
  await joinRoom(zoe, code, 'Zoé');
  await leader.request({ type: 'rules', rules: { sec: secOptions({ rounds: ['rank'], along: true }) } });
  await leader.request({ type: 'start' });
  await zoe.tap(/^Parier sur/);
  await expect(zoe.control(/^Parier\s: Roi/)).toHaveCount(1, { timeout: 300 });
});
