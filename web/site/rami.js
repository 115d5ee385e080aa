import { card, cards, meld } from './cards.js';
import { questions, rule, section, steps } from './layout.js';

/** @param {string} notations The stock, then the top discard. */
const piles = (notations) => `<div class="piles">${cards(notations)}</div>`;

const turn = section(
  'Le tour',
  'Trois gestes, toujours dans cet ordre',
  `Le but : être le premier à ne plus rien tenir. Chaque tour vous en rapproche.`,
  steps([
    [
      piles('??* 9D'),
      'Piochez',
      `Tentez l'inconnu avec la pioche, ou servez-vous sur la défausse si sa carte du dessus vous arrange.`,
    ],
    [
      cards('7D 8D 9D*'),
      'Posez',
      `Étalez une ou plusieurs combinaisons, ou attendez votre heure : rien ne vous y oblige, et aucun minimum de
      points n'est demandé.`,
    ],
    [piles('?? KS*'), 'Défaussez', `Séparez-vous d'une carte, face visible. Votre voisin prend la main.`],
  ]),
);

const melds = section(
  'Les combinaisons',
  'Ce qui se pose, ce qui ne se pose pas',
  `Il n'en existe que deux sortes, et toutes deux commencent à trois cartes.`,
  rule(
    'La suite',
    `Des cartes qui se suivent dans une seule famille : pique, cœur, carreau ou trèfle. Trois suffisent, et vous
    pouvez aller jusqu'à treize.`,
    meld('8S 9S TS JS', true, 'Du 8 au valet, tout à pique.'),
    meld('4H 5H 6D', false, `Un carreau s'est glissé parmi les cœurs.`),
  ) +
    rule(
      'Le brelan et le carré',
      `La même valeur trois fois pour un brelan, quatre fois pour un carré, et chaque famille une seule fois.
      Méfiance : avec deux jeux mêlés, toute carte a sa jumelle.`,
      meld('QH QS QD', true, 'Trois dames, trois familles.'),
      meld('7S 7H 7C 7D', true, 'Un carré : il est complet.'),
      meld('9C 9H 9H', false, 'Deux fois le 9 de cœur.'),
    ) +
    rule(
      `L'as, en bas ou en haut`,
      `Il ouvre une suite devant le 2, ou la ferme derrière le roi. On ne tourne pas autour de lui, et une suite
      n'a jamais deux as, pas même avec l'aide d'un joker.`,
      meld('AC 2C 3C', true, 'Il ouvre la suite.'),
      meld('QD KD AD', true, 'Il la ferme.'),
      meld('KS AS 2S', false, `Après l'as du haut, plus rien.`),
    ) +
    rule(
      'Compléter la table',
      `Dès votre première combinaison posée, et sans attendre le tour suivant, toute la table vous est ouverte :
      allongez une suite ou changez un brelan en carré, peu importe qui l'a posé.`,
      meld('3H 4H 5H 6H*', true, 'Votre 6 prolonge la suite.'),
      meld('KC KH KS KD*', true, 'Votre roi fait le carré.'),
    ),
);

const jokers = section(
  'Les jokers',
  'Six jokers, et ils changent de mains',
  '',
  rule(
    'Il tient le rôle qui manque',
    `Un joker devient la carte de votre choix. Une seule condition : dans une combinaison, les jokers ne sont
    jamais plus nombreux que les vraies cartes.`,
    meld('5C JK=6C 7C', true, 'Il joue le 6 de trèfle.'),
    meld('JH JS JK JK', true, 'Deux contre deux : ça passe.'),
    meld('8D JK JK', false, 'Deux jokers pour une seule carte.'),
  ) +
    rule(
      'Il se reprend',
      `Vous avez déjà posé, et vous tenez la carte que remplace un joker de la table ? Échangez-les. Le joker est
      alors marqué « À rejouer ce tour » : il doit rejoindre une combinaison avant votre défausse.`,
      meld('5C 6C* 7C', true, 'Votre 6 prend sa place…'),
      meld('TH TS JK*', true, '… et le joker repart aussitôt.'),
    ),
);

/** @type {[card: string, points: number, label: string][]} */
const VALUES = [
  ['7H', 7, 'Du 2 au 10, leur valeur'],
  ['QS', 10, 'Valet, dame et roi'],
  ['AD', 11, 'As'],
  ['JK', 25, 'Joker'],
];

const ending = section(
  'La fin de la manche',
  'On gagne sur une défausse',
  `Ne posez pas tout : il vous faut une dernière carte à jeter. C'est le seul moment où un joker peut aller à la
  défausse, sauf si vous venez de le reprendre sur la table. Les autres comptent alors ce qui leur reste, en
  espérant le plus petit total.`,
  `<ul class="values">${VALUES.map(
    ([code, points, label]) => `<li>${card(code)}<b>${points} points</b><span>${label}</span></li>`,
  ).join('')}</ul>`,
);

const asked = section(
  'Vos questions',
  'De quoi trancher les débats',
  '',
  questions([
    [
      'Avec combien de cartes joue-t-on ?',
      `Avec 110 : deux paquets de 52, plus six jokers. On en distribue 13 par personne, puis on en retourne une
      pour lancer la défausse.`,
    ],
    [
      'Je suis seul : contre qui jouer ?',
      `Contre un à trois adversaires tenus par le jeu, du débutant à Marlène. À plusieurs, le téléphone passe de
      main en main et un rideau cache vos cartes entre deux tours.`,
    ],
    [
      'Puis-je ajouter une carte chez un adversaire ?',
      `Bien sûr : une fois sur la table, une combinaison est à tout le monde. Il faut seulement en avoir posé une
      vous-même, ne serait-ce qu'un instant plus tôt.`,
    ],
    [
      `Prendre la défausse m'oblige-t-il à poser ?`,
      'Pas du tout. Cette carte rejoint votre main et vous en faites ce que vous voulez.',
    ],
    [
      'Que se passe-t-il quand la pioche est épuisée ?',
      `On laisse en place la dernière carte défaussée, on bat toutes les autres, et voilà une nouvelle pioche.`,
    ],
    [
      'Ai-je le temps de réfléchir ?',
      `Un tour dure 45 secondes, sauf si vous coupez le chrono. Ensuite, la main passe : si vous aviez pioché, une
      carte est défaussée pour vous, et un joker repris mais pas rejoué retourne d'où il vient.`,
    ],
    [
      'Et si je me trompe en posant ?',
      `« Annuler » défait vos poses une à une, tant que vous n'avez pas défaussé. Seule la pioche est définitive.`,
    ],
    [
      'Une manche peut-elle durer toute la nuit ?',
      `Non : elle s'arrête au bout de 120 tours. La main qui vaut le moins de points l'emporte, et les ex æquo se
      partagent la victoire.`,
    ],
  ]),
);

/** @type {import('./layout.js').Page} */
export const rami = {
  game: 'rami',
  path: 'comment-jouer/',
  name: 'Rami',
  title: 'Les règles du rami',
  description: `Suites, brelans, as et jokers : les règles du rami en images, et une leçon de trois minutes à jouer avec Marlène.`,
  colour: '#145443',
  hero: {
    heading: `Le rami s'apprend <em>cartes en main.</em>`,
    lead: `Trois minutes à la table de Marlène, et vous saurez piocher, poser et finir avant tout le monde.`,
    fan: '8H 9H TH JK QH',
    bubble: `<span aria-hidden="true">👩‍🦰</span> Asseyez-vous, je distribue.`,
    facts: [
      ['2 à 4', 'joueurs'],
      ['13', 'cartes en main'],
      ['6', 'jokers, 2 jeux'],
    ],
  },
  lesson: {
    heading: 'La leçon de Marlène',
    text: `C'est le vrai jeu, avec des cartes choisies pour vous. Trompez-vous sans crainte : elle explique tout.`,
  },
  body: turn + melds + jokers + ending + asked,
  closing: {
    heading: 'Une place vous attend',
    text: `Seul ou entre amis, la première manche commence en deux gestes.`,
  },
};
