import { cards } from './cards.js';
import { questions, rule, section, steps } from './layout.js';

/**
 * A pictured answer. tests/site plays each one through the core, and compares with its verdict.
 * @param {string} play The console's round and guess.
 * @param {string} drawn The reference cards, then the card that decides.
 * @param {boolean} right @param {string} caption
 */
function answer(play, drawn, right, caption) {
  return `<figure class="answer ${right ? 'valid' : 'invalid'}" data-play="${play}">${cards(`${drawn}*`)}
    <figcaption><b class="verdict">${right ? 'Bien vu' : 'Raté'}</b> ${caption}</figcaption></figure>`;
}

/** @param {string} emoji */
const faces = (emoji) => `<p class="faces" aria-hidden="true">${emoji}</p>`;

const start = section(
  'Avant de commencer',
  'La table est prête en un instant',
  `Pressés ? « Mode rapide » distribue tout de suite pour quatre, sans demander de prénoms.`,
  steps([
    [
      faces('🦊🐼🐙'),
      'Faites les présentations',
      `Un prénom et un emoji par personne, de 2 à 8, dans l'ordre de la table.`,
    ],
    [
      faces('🎩'),
      'Nommez le croupier',
      `Le chapeau revient au premier de la liste, à moins que vous ne le donniez à un autre.`,
    ],
    [
      cards('?? ?? ??'),
      'Battez les cartes',
      `Un coup d'œil aux options, puis « Lancer la partie » mélange les 52 cartes.`,
    ],
  ]),
);

const turn = section(
  'Le tour',
  'Vous contre le croupier',
  `Lui ne répond à rien : il attend. Les autres passent un par un, à partir de sa gauche, et l'écran dit qui
  prend le téléphone.`,
  rule(
    'Annoncez, puis retournez',
    `Une gorgée est en jeu. Si vous voyez juste, elle est pour le croupier ; sinon, elle est pour vous. Dans les
    deux cas la carte reste devant vous : elle servira de repère aux manches suivantes.`,
    answer('color red', '8H', true, '« Rouge » : le croupier boit.'),
    answer('color red', 'JC', false, '« Rouge » : vous buvez.'),
  ) +
    rule(
      'Quitte ou double',
      `Vous avez vu juste ? Vous pouvez remettre ça, une seule fois, sur la couleur d'une carte de plus. Si elle
      vous donne raison, le croupier prend deux fois la mise. Sinon il est tiré d'affaire, et la mise vous revient.
      Un interrupteur retire cette règle.`,
      `<figure>${cards('8H ??*')}<figcaption>Rouge ou noire, la suivante ?</figcaption></figure>`,
    ),
);

const rounds = section(
  'Les manches',
  'Cinq questions, de plus en plus risquées',
  `Ici, l'as est tout en bas et le roi tout en haut.`,
  `<div class="numbered">${[
    rule(
      'Rouge ou Noir',
      `Pile ou face pour s'échauffer : cœur et carreau d'un côté, pique et trèfle de l'autre.`,
      answer('color black', '5S', true, 'Vous aviez dit « Noir ».'),
    ),
    rule(
      'Plus grand ou Plus petit',
      `Votre dernière carte sert de repère. La suivante doit tomber strictement au-dessus, ou strictement au-dessous.`,
      answer('higher higher', '5S QD', true, '« Plus grand » que le 5.'),
      answer('higher higher', '5S 5H', false, `L'égalité ne pardonne pas.`),
    ),
    rule(
      `Entre ou à l'extérieur`,
      `Vos deux dernières cartes forment une fourchette. Retomber sur l'une des deux valeurs, c'est perdu.`,
      answer('between inside', '5S QD 9C', true, '« Entre » le 5 et la dame.'),
      answer('between outside', '5S QD QC', false, 'Une dame : ni dedans ni dehors.'),
    ),
    rule(
      'Quelle famille',
      'Pique, cœur, carreau ou trèfle : à peu près une chance sur quatre, et la couleur ne suffit plus.',
      answer('suit H', '3D', false, '« Cœur » : rouge, mais carreau.'),
    ),
    rule(
      'Quelle valeur',
      `Treize réponses possibles, une seule bonne. Peu importe la famille : tous les rois se valent.`,
      answer('rank K', 'KH', true, '« Roi » : la table applaudit.'),
    ),
  ].join('')}</div>`,
);

/** @param {[emoji: string, name: string, text: string][]} items */
const tiles = (items) =>
  `<ul class="tiles">${items
    .map(
      ([emoji, name, text]) =>
        `<li><span aria-hidden="true">${emoji}</span><h3>${name}</h3><p>${text}</p></li>`,
    )
    .join('')}</ul>`;

const options = section(
  'Les options',
  'Réglez la partie à votre goût',
  'Elles se combinent toutes.',
  tiles([
    ['🎩', 'Croupier tournant', `Le chapeau avance d'une place à chaque manche.`],
    [
      '🎯',
      'Carte blanche',
      `Qui voit juste désigne celui qui prend la mise, même le croupier. Quelques secondes de vidéo l'ouvrent pour
      une partie.`,
    ],
    ['📈', 'Gorgées progressives', 'Une à la première manche, deux à la deuxième : la mise suit le numéro.'],
    [
      '🔀',
      'Manches à la carte',
      `Gardez celles que vous aimez, une au minimum, dans l'ordre qui vous plaît.`,
    ],
    [
      '🔎',
      'Aide du croupier',
      `Chaque réponse affiche ses chances, d'après ce qui reste. Une grille montre ce qui est sorti.`,
    ],
  ]),
);

const care = section(
  'Chacun son rythme',
  'Tout le monde joue, personne ne se force',
  `Avec de l'alcool, ce jeu est réservé aux adultes, et se joue avec modération.`,
  tiles([
    [
      '🎭',
      'Mode sans alcool',
      `On compte des points, sans plafond. Qui en a le plus à la fin tire l'un des dix gages, tous inoffensifs :
      un mime, par exemple.`,
    ],
    [
      '💧',
      'Limite par joueur',
      `Fixez un plafond pour la soirée : 5, 10, 15 ou 20 gorgées. Une fois atteint, c'est « pause eau », et l'on
      continue à jouer.`,
    ],
    ['🚗', 'Ne boit pas', `Pour qui conduit, ou n'en a pas envie : la pause eau dès la première carte.`],
  ]),
);

const asked = section(
  'Vos questions',
  'Au fil de la soirée',
  '',
  questions([
    [
      'Comment finit une partie ?',
      `Après la dernière manche, un classement range la table selon les gorgées, ou les points. « Partager » en
      fait une image à envoyer.`,
    ],
    [
      'Et pour la revanche ?',
      `« Rejouer » garde la table et ses options, et passe le chapeau au voisin du croupier.`,
    ],
    [
      `Les parties s'additionnent-elles ?`,
      `Oui : à partir de la deuxième, le classement montre aussi le total de la soirée. Il s'efface après 12 heures
      sans jouer, ou quand vous touchez « Nouvelle soirée ».`,
    ],
    [
      `Je n'ai pas encore de carte repère : que faire ?`,
      `Rien. Si l'ordre des manches vous en prive, le jeu retourne ce qu'il vous manque avant de poser sa question,
      et cela ne coûte rien.`,
    ],
    [
      'Une carte peut-elle sortir deux fois ?',
      `Pas tant que le paquet dure. Si une grande tablée en vient à bout, un paquet neuf est battu et chacun garde
      ses cartes.`,
    ],
    [
      'Le téléphone sonne en pleine partie ?',
      `Répondez. Même si la page se ferme, « Reprendre la partie » vous ramène au tour exact où vous étiez.`,
    ],
  ]),
);

/** @type {import('./layout.js').Page} */
export const miseASec = {
  game: 'sec',
  path: 'comment-jouer/mise-a-sec/',
  name: 'Mise à Sec',
  title: 'Les règles de Mise à Sec',
  description: `Un téléphone, 2 à 8 amis et cinq questions pour deviner la prochaine carte. Les règles en images, avec ou sans alcool.`,
  colour: '#26132F',
  hero: {
    heading: 'Mise à Sec : <em>devinez la suivante.</em>',
    lead: `Un téléphone fait le tour de la table, une carte se retourne, et tout le monde retient son souffle. Avec
      ou sans alcool.`,
    fan: 'AS 4C JD KH ??',
    bubble: `<span aria-hidden="true">🎩</span> Alors, rouge ou noir ?`,
    facts: [
      ['2 à 8', 'joueurs'],
      ['5', 'manches'],
      ['1', 'seul téléphone'],
    ],
  },
  lesson: {
    heading: `Une minute d'essai`,
    text: `C'est le vrai jeu, pour de faux : répondez, retournez la carte, et voyez ce qui arrive.`,
  },
  body: start + turn + rounds + options + care + asked,
  closing: {
    heading: 'Qui prend le chapeau ?',
    text: `Posez le téléphone au milieu de la table : tout est dedans.`,
  },
};
