// The pyramid and the road at a full table, on one phone, then playing along in a room.
import { chooseMove, secOptions, seat } from '../../rooms/caller.js';
import { joinRoom, sees } from '../rooms.js';
import { ROUNDS, SecPlayer } from '../sec-player.js';
import { onAServer } from './rooms.js';
import { LONG_NAMES, openHome } from './visitor.js';

async function onOnePhone(phone, look, largeText) {
  const sec = new SecPlayer(phone);
  await openHome(phone, largeText);
  await sec.seat(...LONG_NAMES);
  await phone.tap('La totale');
  await look('set-up for twelve');
  await phone.tap('Options');
  await phone.flip('Quitte ou double');
  for (const round of ROUNDS.slice(1, 4)) await phone.flip(round);
  await phone.tap('5', 'Retour', 'Lancer la partie');
  await sec.playUntil(/Place à la pyramide/);
  await look('the last answer');
  await phone.tap(/^Place à/);
  await phone.usable('Compris');
  await look('the pyramid’s lesson');
  await phone.tap('Compris');
  await look('the hands');
  await phone.tap(/^Cacher les cartes/);
  for (let card = 1; card < 8; card += 1) await phone.tap('Carte suivante');
  await look('the eighth card');
  await phone.tap(/^J’ai un/);
  await look('who claims');
  await phone.tap(LONG_NAMES[1]);
  await look('who is named');
  await phone.tap(new RegExp(`^${LONG_NAMES[3]}(,|$)`));
  await look('an accusation');
  await phone.tap(/^Tu bluffes/);
  await look('a challenge');
  await phone.tap('Montrer la carte 2');
  await phone.usable('Carte suivante');
  await look('a card shown');
  await sec.claim('Léa', 'Hugo');
  await phone.tap(/^Je te crois/);
  await look('a claim believed');
  await phone.tap('Carte suivante', 'Carte suivante', 'Passer à l’autoroute');
  await phone.usable('Compris');
  await look('the road’s lesson');
  await phone.tap('Compris');
  await look('the road');
  await sec.playUntil(/retour au départ/);
  await look('a fall');
  await sec.playUntil(/Voir le classement/);
  await look('the end of the road');
  await phone.tap('Voir le classement');
  await phone.usable('Rejouer');
  await phone.reach(phone.control(/^Annuler le dernier tour/));
  await look('the best moments');
}

async function playingAlong(phone, server, look) {
  const code = await server.create('sec');
  const [leader, player] = await seat(server, code, LONG_NAMES.slice(0, 2));
  await joinRoom(phone, code, LONG_NAMES[2]);
  await sees(phone, 'en ligne');
  const sec = secOptions({ rounds: ['rank'], finale: 'both', along: true });
  await leader.request({ type: 'rules', rules: { sec } });
  await leader.request({ type: 'start' });
  const move = async (caller, text) => {
    await caller.until(({ view }) => view);
    await caller.request({ type: 'seen' });
    await caller.request({
      type: 'move',
      revision: caller.state.revision,
      move: text ?? chooseMove(caller.state.view),
    });
  };
  await phone.tap(/^Parier\s: Roi/);
  await look('a call');
  await move(leader, 'call 0 2');
  await move(player);
  await phone.usable(/^À moi/);
  await look('who called right');
  await phone.tap(/^À moi/, /^Roi/, /^Place à/);
  await phone.usable('Compris');
  await look('the lesson with one’s own cards');
  await phone.tap('Compris');
  await look('one’s own hand');
  await move(leader, 'flip');
  await phone.usable(/^J’ai un/);
  await look('a card in a room');
  for (let card = 1; card <= 10; card += 1) await move(leader, 'flip');
  await phone.tap('Compris', /^Parier\s: Plus grand/);
  await look('a call on the road');
}

export async function finale(device, look, largeText) {
  await onOnePhone(device, look, largeText);
  await onAServer(device, largeText, (phone, server) => playingAlong(phone, server, look));
}
