// Walks through every screen and sheet at its fullest, and calls `look(name)` on each.
import { english, englishMatch } from './english.js';
import { RamiPlayer } from '../rami-player.js';
import { FULL_TABLE, MARLENE, resumeRami, SIX_SEATS } from '../rami-positions.js';
import { family } from './family.js';
import { finale } from './finale.js';
import { rooms } from './rooms.js';
import { KEPT, KEPT_AT } from '../saves.js';
import { ROUNDS, SecPlayer } from '../sec-player.js';
import { LONG_NAMES, openHome, visitor } from './visitor.js';

const NAMES = LONG_NAMES.slice(0, 8);

async function homeAndLessons(phone, look, largeText) {
  const visit = visitor(phone, look);
  await phone.page.addInitScript(() => Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' }));
  await openHome(phone, largeText);
  await look('home');
  await visit('installing on iOS', 'Installer');
  await phone.tap('Réglages');
  await look('settings');
  await visit('erasing', 'Effacer toutes les données');
  await phone.tap('Retour', 'Comment jouer');
  await look('lessons');
  await phone.tap(/^Rami, En/);
  for (let chapter = 1; chapter <= 8; chapter += 1) {
    await look(`Rami lesson ${chapter}`);
    if (chapter === 4) {
      await phone.tap('Piocher', new RamiPlayer(phone).discardPile, 'Montrez-moi', /^dame/);
      await phone.drag(phone.control(/^roi/), new RamiPlayer(phone).table);
      await look('a refusal and the longest prompt');
    }
    await phone.tap('Passer');
  }
  await look('end of a lesson');
  await phone.tap('Retour', 'Comment jouer', /^Mise à Sec, En/);
  for (const step of ['hand-over', 'question', 'answer']) {
    await look(`tour: ${step}`);
    await new SecPlayer(phone).step();
  }

  const closeOtherTab = await phone.playInAnotherTab();
  await look('open in another tab');

  await phone.page.evaluate(() => localStorage.setItem('cartes-sur-table/save.json', '{'));
  await closeOtherTab();
  await phone.expect(phone.title).toHaveText('Sauvegarde');
  await look('a damaged save');
}

/** The suite keeps the clip from ever coming. */
async function watchVideo(phone, look) {
  const video = phone.page.locator('video');
  await phone.flip('Carte blanche');
  // It seems to advance for as long as the look takes.
  await video.evaluate((clip) => setInterval(() => clip.dispatchEvent(new Event('timeupdate')), 2000));
  await look('video');
  await video.evaluate((clip) => clip.dispatchEvent(new Event('error')));
  await phone.expect(phone.title).toHaveText('Options');
}

async function miseASec(phone, look, largeText) {
  const sec = new SecPlayer(phone);
  const visit = visitor(phone, look);
  await openHome(phone, largeText);
  await sec.seat(...NAMES);
  await look('set-up');
  await visit('rules', 'Aide');
  await visit('player', /^Modifier Maximilien/, phone.control('Ne boit pas', 'switch'));
  await phone.tap('Options', '5');
  for (const option of ['Gorgées progressives', 'Aide du croupier']) await phone.flip(option);
  await watchVideo(phone, look);
  await look('options');
  await visit('dares', 'Gages');
  await phone.tap('Retour', 'Lancer la partie');
  await visit('cards out', 'Cartes sorties');
  await visit('pause', 'Pause');
  await visit('who leaves', 'Pause', 'Quelqu’un part');

  const seen = new Set();
  const play = async () => {
    for (;;) {
      await phone.reach(phone.page.locator('#semantics .primary').first());
      const screen = await sec.screen();
      if (screen.includes('Fin de partie')) return;
      const headings = await phone.page.locator('#semantics h2').allTextContents();
      const moments = new Set(screen.match(/Qui boit|C’est moi|Quitte ou double|passe en pause|Retourner/g));
      const kind = screen.includes('Un autre gage') ? 'a dare' : [...headings, ...moments].join();
      if (!seen.has(kind)) await look(kind);
      seen.add(kind);
      if (screen.includes('Quitte ou double') && !seen.has('double')) {
        seen.add('double');
        await phone.tap('Quitte ou double');
        await look('double');
      }
      await sec.step();
    }
  };
  await play();
  for (const moment of [...ROUNDS, 'Qui boit', 'double']) phone.expect([...seen].join()).toContain(moment);
  await look('recap');
  await visit('carte blanche again', 'Rejouer');
  await visit('new evening', 'Nouvelle soirée');

  await phone.tap('Joueurs et options');
  await phone.flip('Mode sans alcool');
  await sec.choose({ rounds: [ROUNDS[4]] });
  await phone.tap('Lancer la partie');
  await play();
  await look('recap with dares');
  await phone.tap('Soirée');
  await look('evening');

  await phone.tap('Joueurs et options');
  await sec.type(1, 'Christophe-Emmanuel');
  await phone.tap('Lancer la partie');
  await look('a renamed player');
  await phone.tap('Oui, la même', 'Retour', /^Mise à Sec/);
  await look('set-up during a game');
  await phone.tap('Options');
  await look('options during a game');
  await phone.tap('Retour');
  await phone.flip('Mode sans alcool');
  await phone.tap('Lancer la partie', 'Nouvelle partie', 'Retour', /^Mise à Sec/);
  await phone.flip('Mode sans alcool');
  await look('alcohol switched off during a game');
}

async function rami(phone, look, largeText) {
  const player = new RamiPlayer(phone);
  const visit = visitor(phone, look);
  const players = NAMES.slice(0, 4).map((name) => ({ name }));
  await resumeRami(phone, {
    ...FULL_TABLE,
    players,
    turn: 118,
    rules: 'match=rounds:1',
    settings: { large_text: largeText },
  });
  await look('curtain');
  await phone.tap(player.curtain);
  await look('full table');
  await phone.tap('Cacher mes cartes');
  await look('hand hidden again');
  await phone.tap(player.curtain);
  await visit('rules', 'Aide');
  await visit('choice', player.card('JK'), player.melds.nth(3));
  await phone.tap(player.card('JK'), player.card('5S'), player.melds.nth(1));
  await look('joker owed');
  await phone.tap('Annuler', 'Conseil');
  await player.advice.waitFor();
  await look('advice');
  for (let left = await player.picked.count(); left > 0; left -= 1) await phone.tap(player.picked.first());
  await phone.tap(player.card('8S'), player.discardPile);
  await look('discard confirmation');
  await phone.tap('Défausser quand même', player.curtain);
  await look('before the draw');
  await visit('log', 'Derniers tours');

  await phone.tap('Retour');
  await look('home with a game to resume');
  await phone.tap(/^Rami/);
  await look('front door');
  await visit('deleting a match', /^Effacer/);
  await phone.tap('Joueurs et règles', 'Ajouter un joueur');
  for (const seat of [0, 3]) await new SecPlayer(phone).type(seat, NAMES[seat]);
  await look('set-up');
  await visit('seat', /^Place 2/);
  await phone.tap('Règles maison', 'Nommer et garder ces règles');
  await phone.control('Nom de ces règles', 'textbox').fill(NAMES[1]);
  await phone.settled();
  await look('naming rules');
  await phone.tap('Garder');
  await look('house rules');
  await phone.tap('Retour', 'Retour');
  await visit('record', 'Palmarès');
  await visit('the day’s deal', 'Donne du jour');
  await phone.tap('Énigme 1', 'Énigmes');
  await look('puzzles');
  await visit('puzzle', 'Énigme 113', 'Indice', 'Indice');
  await phone.tap('Reprendre la partie');
  await player.playRound();
  await look('podium');
  await visit('score sheet', 'Feuille de score');
  await phone.tap('Manche');
  await look('recap');
  await phone.tap('Partager');
  await phone.reach('Télécharger l’image');
  await look('sharing');
  await phone.page.evaluate(() => window.stopHastening?.());
  await phone.tap('Fermer', 'Joueurs et options');
  await phone.flip('Chrono');
  await phone.tap('Lancer la partie', player.curtain);
  await look('a new deal, with the clock');
}

async function sixSeats(phone, look, largeText) {
  const player = new RamiPlayer(phone);
  await resumeRami(phone, {
    ...SIX_SEATS,
    turn: 114,
    rules: 'rules=tallage jokers=6 cards=13 match=rounds:1',
    settings: { large_text: largeText },
  });
  await phone.tap(player.curtain);
  await look('full table');
  await visitor(phone, look)('score sheet', 'Feuille de score');
  await player.playRound();
  await look('podium');
  await phone.tap('Manche');
  await look('hands');
}

async function ramiAlone(phone, look, largeText) {
  const player = new RamiPlayer(phone);
  const visit = visitor(phone, look);
  await resumeRami(phone, {
    hands: ['KS 4C 2H KH JK 6C KD 9D 8S 3H QC TD 7S', '5S 5D 9H QS'],
    stock: '4H',
    rules: 'opening=51 pure=on take=lay',
    settings: { large_text: largeText },
  });
  await look('a lesson on offer');
  await phone.tap('Piocher');
  await look('groups');
  await visit('lesson', /^Petite leçon/);
  await phone.tap('Tout poser');
  await look('opened');
  await player.playRound();
  await phone.tap('Retour', /^Rami/, 'Donne du jour', 'Jouer cette donne');
  await player.playRound();
  await look('the day’s result');
  await phone.tap('Rejouer cette donne', 'Retour', /^Rami/, /^Jouer contre Gaston/, 'Lancer la partie');
  await player.playRound();
  await phone.tap('Retour', /^Rami/);
  await visit('a curve', 'Palmarès');
  await visit('lessons', 'Apprendre');
  for (let match = 0; match < 5; match += 1) await phone.tap('Lancer la partie', 'Retour', /^Rami/);
  await look('five matches');
  await phone.open('?jeu=rami&regles=rules=tallage,bonus=20,layoff=next,take_last=off&nom=Chez%20Mamie');
  await phone.usable('Adopter ces règles');
  await look('rules from a link');
}

async function review(phone, look, largeText) {
  const player = new RamiPlayer(phone);
  await resumeRami(phone, {
    players: [{ name: NAMES[0] }, MARLENE, { name: 'Gaston', bot: 'normal' }],
    hands: [
      'KS 4C 2H KH JK 6C KD 9D 8S 3H QC TD 7S',
      '5S 5D 9H QS 2S 3S 4S JH JD JC 8C AC 6H',
      'AH AD 7C 7D 7H 9C TC 2D 5C 6D QH KC 3D',
    ],
    settings: { large_text: largeText },
  });
  // A player who throws whatever comes.
  while (await player.awaitTurn()) {
    await phone.tap(player.stock);
    await player.pickAlone(player.hand.filter({ hasNotText: 'joker' }).first());
    await phone.tap(player.discardPile);
    if (await phone.control('Défausser quand même').isVisible()) await phone.tap('Défausser quand même');
  }
  await phone.tap('Revoir la manche avec Marlène');
  await phone.usable('Revoir tour par tour');
  await look('summary');
  await phone.tap(phone.control(/^Tour \d+\s: environ/).last());
  await look('what was played');
  await phone.tap('Mieux');
  await look('what was better');
  await phone.tap('Tour suivant');
  await look('a rival’s turn');
  await phone.tap('Tour précédent', 'Reprendre ici');
  await look('playing on');
}

async function saves(phone, look, largeText) {
  const { page } = phone;
  // The cards that stand for saves show a date.
  await page.addInitScript((now) => (Date.now = () => now), KEPT_AT);
  await openHome(phone, largeText);
  await phone.tap(/^Mise à Sec/, 'Mode rapide', 'Retour', 'Réglages');
  await phone.importFile('x');
  await phone.usable('Compris');
  await look('a file that is no save');
  await phone.tap('Compris');
  await phone.importFile(KEPT);
  await phone.usable('Importer');
  await look('importing');
  await phone.tap('Importer');
  await look('imported');
  await phone.tap('Continuer', 'Réglages', 'Sauvegardes mises de côté');
  await look('saves set aside');
  await phone.tap(/^Restaurer\s:/);
  await look('restoring');
  await phone.tap('Restaurer', 'Continuer');

  await phone.putInIndexedDb(KEPT);
  await phone.open();
  await phone.usable('Restaurer l’ancienne');
  await look('a save that came back');

  await phone.breakStores();
  await phone.reload();
  await phone.tap('Réglages');
  await phone.flip('Son');
  await phone.usable('Compris');
  await look('nothing can be saved');
}

async function timeOut(phone, look, largeText) {
  const players = NAMES.slice(0, 4).map((name) => ({ name }));
  await resumeRami(phone, { ...FULL_TABLE, players, timed: true, settings: { large_text: largeText } });
  await phone.tap(new RamiPlayer(phone).curtain);
  await phone.expect(phone.text(/^Temps écoulé/)).toBeVisible({ timeout: 60_000 });
  await look('curtain');
}

export const TOURS = {
  'a time-out': timeOut,
  'home and the lessons': homeAndLessons,
  'Mise à Sec': miseASec,
  'the finale': finale,
  Rami: rami,
  'Rami with six seats': sixSeats,
  'Rami alone': ramiAlone,
  'the review': review,
  saves,
  rooms,
  'a family table': family,
  'the game in English': english,
  'a match in English': englishMatch,
};
