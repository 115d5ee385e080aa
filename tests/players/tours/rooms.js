// The screens of rooms, for index.js. The other people are callers without a screen.
import { Caller, chooseMove, seat } from '../../rooms/caller.js';
import { LAN_URL } from '../../rooms/server.js';
import { codeOf, sees, typeIn } from '../rooms.js';
import { SecPlayer } from '../sec-player.js';

const FRIENDS = ['Maximilien-Alexandre', 'MOHAMMED-AMINE OMRAN', 'Éléonore Montmorency'];

export async function onAServer(device, largeText, walk) {
  const server = await device.startRooms({ luck: 1, settings: { LAN_URL } });
  try {
    const phone = device.at(server.url);
    await phone.open();
    if (largeText) await phone.tap('Réglages', phone.control('Texte plus grand', 'switch'), 'Retour');
    await walk(phone, server);
  } finally {
    await server.close();
  }
}

async function leadRami(phone, server, look) {
  await phone.tap('Rejoindre un salon');
  await typeIn(phone, 'Code du salon', 'K7MQ');
  await phone.tap('Continuer');
  await look('a code');
  await typeIn(phone, 'Code du salon', 'K7MQ2X');
  await phone.tap('Continuer');
  await phone.usable('Saisir un autre code');
  await look('no such room');
  await phone.tap('Retour', /^Rami/, 'Sur plusieurs téléphones');
  await typeIn(phone, 'Mon prénom', 'Marie-Madeleine Wong');
  await look('creating');
  await phone.tap('Créer le salon', 'Ajouter un ordinateur');
  await look('levels');
  await phone.tap('Fermer');
  const code = await codeOf(phone);
  const friends = await seat(server, code, FRIENDS);
  friends[2].socket.close();
  await sees(phone, 'hors ligne');
  await phone.flip('Chrono');
  await phone.reach('Agrandir le QR code');
  await phone.tap('Agrandir le QR code');
  await look('QR code');
  await phone.tap('Fermer');
  await look('the leader’s lobby');
  await phone.tap('Lancer la partie', 'Piocher', 'Salon et réactions');
  await look('reactions');
  await phone.tap('Fermer');
  await look('Rami');

  await phone.page.goto('about:blank');
  const { room } = await friends[0].until((state) => state.room.chairs[0].presence === 'away');
  friends[0].send({ type: 'go_on', chair: room.chairs[0].id });
  await friends[0].until(({ view }) => view.turn === 1);
  await phone.open(`?salon=${code}`);
  await phone.usable('Compris');
  await look('missed turns');
  await phone.tap('Compris', 'Salon et réactions', 'Voir le salon', `Retirer ${FRIENDS[2]}`);
  await look('removing');
  await phone.tap('Retirer');
  await phone.reach(/^Laisser revenir/);
  await look('someone removed');
}

async function joinSec(phone, server, look) {
  const code = await server.create('sec');
  const [leader] = await seat(server, code, [FRIENDS[0]]);
  const { rules } = leader.state.room;
  await leader.ask({
    type: 'rules',
    rules: { sec: { ...rules.sec, rounds: ['rank'], aid: true, limit: 5, double_or_nothing: false } },
  });
  await leader.ask({ type: 'add', name: FRIENDS[1] });
  await phone.open(`?salon=${code}`);
  await typeIn(phone, 'Mon prénom', 'Marie-Madeleine Wong');
  await look('invited');
  await phone.tap('Rejoindre');
  await new Caller(server, code, '').enter({ watch: true });
  await sees(phone, 'spectateur');
  await look('a friend’s lobby');
  await leader.ask({ type: 'start' });
  await sees(phone, 'réfléchit');
  await look('another guesses');
  await leader.move(chooseMove(leader.state.view));
  await phone.usable(/^À moi/);
  await look('my turn comes');
  await phone.tap(/^À moi/, /^Roi/, 'Voir le classement');
  await look('recap');
}

/** A game on the phone itself, whose sips then count in a room. */
async function comeFromAGame(phone, server, look) {
  const sec = new SecPlayer(phone);
  await sec.seat(FRIENDS[0], FRIENDS[1]);
  await phone.tap('Lancer la partie', 'C’est moi');
  await sec.callColour(false);
  await phone.tap('Pause', 'Quelqu’un arrive');
  await typeIn(phone, 'Son prénom', FRIENDS[1]);
  await look('someone arrives');
  await phone.open(`?salon=${await server.create('sec')}`);
  await typeIn(phone, 'Mon prénom', 'Momo');
  await phone.tap('Rejoindre');
  await look('who drank on this phone');
}

export async function rooms(device, look, largeText) {
  await onAServer(device, largeText, (phone, server) => leadRami(phone, server, look));
  await onAServer(device, largeText, (phone, server) => joinSec(phone, server, look));
  await onAServer(device, largeText, (phone, server) => comeFromAGame(phone, server, look));
}
