// The steps that every test of a room takes.
import { RamiPlayer } from './rami-player.js';

export const sees = (phone, words) => phone.expect(phone.text(words).first()).toBeVisible();

export async function typeIn(phone, field, words) {
  await phone.control(field, 'textbox').fill(words);
  await phone.settled();
}

export async function codeOf(phone) {
  return (await phone.control(/^Code du salon/, 'img').getAttribute('aria-label')).slice(-6);
}

/** From a game's set-up to the lobby of a new room. Returns its code. */
export async function createRoom(phone, game, name) {
  await phone.open(`?jeu=${game}`);
  await phone.tap('Sur plusieurs téléphones');
  await typeIn(phone, 'Mon prénom', name);
  await phone.tap('Créer le salon');
  return codeOf(phone);
}

export async function joinRoom(phone, code, name) {
  await phone.open(`?salon=${code}`);
  if (name) await typeIn(phone, 'Mon prénom', name);
  await phone.tap(name ? 'Rejoindre' : 'Regarder seulement');
}

export async function discardFirst(player) {
  const { phone, hand } = player;
  await player.pickAlone(hand.filter({ hasNotText: 'joker' }).first());
  await phone.tap('Défausser');
  if (await phone.control('Défausser quand même').isVisible()) await phone.tap('Défausser quand même');
}

/** Léa and Hugo, each on a new phone, at the first turn of Rami. */
export async function dealForTwo(guest) {
  const phones = await Promise.all([guest(), guest()]);
  const code = await createRoom(phones[0], 'rami', 'Léa');
  await joinRoom(phones[1], code, 'Hugo');
  await phones[0].tap('Lancer la partie');
  const [lea, hugo] = phones.map((phone) => new RamiPlayer(phone));
  await hugo.phone.expect(hugo.hand).toHaveCount(13);
  return { lea, hugo, code };
}
