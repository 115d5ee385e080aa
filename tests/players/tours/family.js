// The screens of a family table, for index.js. The other people are callers without a screen.
import { deal } from '../../rooms/caller.js';
import { playRound, playTurn, TABLE_PAGE, tableOf } from '../family.js';
import { sees, typeIn } from '../rooms.js';
import { onAServer } from './rooms.js';

const NAMES = ['Marie-Madeleine Wong', 'Maximilien-Alexandre', 'MOHAMMED-AMINE OMRAN'];
const TABLE = 'Le rami des cousins de Quimper';
const WORD =
  'Désolé pour le joker 🙈 Je suis chez Mamie jusqu’à dimanche, je rejouerai lundi matin sans faute. Embrassez les petits !';

/** Runs in the page. A real server's dates would change the pictures. */
function fixDates() {
  Date.prototype.toLocaleDateString = () => '24 décembre';
  Date.prototype.toLocaleTimeString = () => '21:04';
}

async function playForDays(phone, server, look) {
  await phone.page.addInitScript(fixDates);
  await phone.tap(/^Rami/, 'Sur plusieurs téléphones', 'Sur plusieurs jours');
  await typeIn(phone, 'Mon prénom', NAMES[0]);
  await look('creating');

  const { code, callers, links, knock } = await tableOf(server, NAMES, {
    name: TABLE,
    rami: 'match=rounds:1',
  });
  await phone.open(`?salon=${code}`);
  await phone.usable('Demander à entrer');
  await look('a closed table');

  await playRound(callers);
  await deal(callers);
  await playTurn(callers);
  await playTurn(callers);
  await playTurn(callers);
  await callers[1].request({ type: 'word', text: WORD });
  const day = Math.floor(callers[1].state.family.waiting_since / 86_400);
  await callers[0].request({ type: 'daily', day, won: false, points: 34, turns: 11 });
  await callers[1].request({ type: 'daily', day, won: true, points: 0, turns: 9 });
  await phone.open(links[0]);
  await phone.usable('Répondre');
  await look('a word to read');
  await phone.tap('Répondre');
  await typeIn(phone, 'Votre mot', 'Pas de souci !');
  await phone.tap('Envoyer');
  await sees(phone, 'Pas de souci');
  await look('words');
  await phone.tap('Retour');
  await look('waiting');
  await knock('Maximilien-Alexandre');
  await phone.tap(TABLE_PAGE);
  await phone.tap(/demande à entrer/);
  await look('someone knocks');
  await phone.tap('Retour');
  await look('the table’s page');
  await phone.tap('Carnet');
  await look('the book');
  await phone.tap('Parties');
  await look('the matches');
  await phone.tap('Retour', 'Donne du jour');
  await look('the day’s deal');
  await phone.tap('Retour', 'Mon lien privé');
  await look('the private link');
  await phone.tap('Retour', 'Rendre une place');
  await look('giving a seat back');
  await phone.tap('Retour');
  await phone.reach('Effacer la table');
  await look('the end of the table’s page');

  await playTurn(callers);
  await playTurn(callers);
  await phone.open();
  await phone.expect(phone.control(TABLE)).toHaveAccessibleDescription(/C’est à vous/);
  await look('home');
  await server.kill();
  await phone.page.evaluate(() => dispatchEvent(new Event('offline')));
  await phone.expect(phone.control(TABLE)).toHaveAccessibleDescription(/Hors ligne/);
  await look('home, offline');
}

export const family = (device, look, largeText) =>
  onAServer(device, largeText, (phone, server) => playForDays(phone, server, look));
