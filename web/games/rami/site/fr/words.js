// The landing page of Rami, which ../page.js lays out.
// Type plain spaces and apostrophes: typography.js makes them French.

export const page = {
  path: 'comment-jouer/',
  name: 'Rami',
  title: 'Les règles du rami',
  description: `Suites, brelans, as et jokers : les règles du rami en images, et une leçon de trois minutes à
    jouer avec Marlène.`,
  hero: {
    heading: `Le rami s'apprend <em>cartes en main.</em>`,
    lead: `Trois minutes à la table de Marlène, et vous saurez piocher, poser et finir avant tout le
      monde.`,
    bubble: 'Asseyez-vous, je distribue.',
    facts: [
      '<b>2 à 4</b> <span>joueurs</span>',
      '<b>13</b> <span>cartes en main</span>',
      '<b>6</b> <span>jokers, 2 jeux</span>',
    ],
  },
  tutorial: {
    heading: 'La leçon de Marlène',
    text: `C'est le vrai jeu, avec des cartes choisies pour vous. Trompez-vous sans crainte : elle
      explique tout.`,
  },
  closing: {
    heading: 'Une place vous attend',
    text: 'Seul ou entre amis, la première manche commence en deux gestes.',
  },
};

export const turn = {
  kicker: 'Le tour',
  heading: 'Trois gestes, toujours dans cet ordre',
  lead: 'Le but : être le premier à ne plus rien tenir. Chaque tour vous en rapproche.',
  draw: {
    heading: 'Piochez',
    text: `Tentez l'inconnu avec la pioche, ou servez-vous sur la défausse si sa carte du dessus vous
      arrange.`,
  },
  lay: {
    heading: 'Posez',
    text: `Étalez une ou plusieurs combinaisons, ou attendez votre heure : rien ne vous y oblige, et
      aucun minimum de points n'est demandé.`,
  },
  discard: {
    heading: 'Défaussez',
    text: `Séparez-vous d'une carte, face visible. Votre voisin prend la main.`,
  },
};

export const melds = {
  kicker: 'Les combinaisons',
  heading: 'Ce qui se pose, ce qui ne se pose pas',
  lead: `Il n'en existe que deux sortes, et toutes deux commencent à trois cartes.`,
  run: {
    heading: 'La suite',
    text: `Des cartes qui se suivent dans une seule couleur : pique, cœur, carreau ou trèfle. Trois
      suffisent, et vous pouvez aller jusqu'à treize.`,
    valid: 'Du 8 au valet, tout à pique.',
    mixedSuits: `Un carreau s'est glissé parmi les cœurs.`,
  },
  set: {
    heading: 'Le brelan et le carré',
    text: `La même valeur trois fois pour un brelan, quatre fois pour un carré, et chaque couleur une
      seule fois. Méfiance : avec deux jeux mêlés, toute carte a sa jumelle.`,
    three: 'Trois dames, trois couleurs.',
    four: 'Un carré : il est complet.',
    twins: 'Deux fois le 9 de cœur.',
  },
  ace: {
    heading: `L'as, en bas ou en haut`,
    text: `Il ouvre une suite devant le 2, ou la ferme derrière le roi. On ne tourne pas autour de lui,
      et une suite n'a jamais deux as, pas même avec l'aide d'un joker.`,
    low: 'Il ouvre la suite.',
    high: 'Il la ferme.',
    wrapped: `Après l'as du haut, plus rien.`,
  },
  extend: {
    heading: 'Compléter la table',
    text: `Dès votre première combinaison posée, et sans attendre le tour suivant, toute la table vous
      est ouverte : allongez une suite ou changez un brelan en carré, peu importe qui l'a posé.`,
    run: 'Votre 6 prolonge la suite.',
    set: 'Votre roi fait le carré.',
  },
};

export const jokers = {
  kicker: 'Les jokers',
  heading: 'Six jokers, et ils changent de mains',
  standIn: {
    heading: 'Il tient le rôle qui manque',
    text: `Un joker devient la carte de votre choix. Une seule condition : dans une combinaison, les
      jokers ne sont jamais plus nombreux que les vraies cartes.`,
    one: 'Il joue le 6 de trèfle.',
    half: 'Deux contre deux : ça passe.',
    tooMany: 'Deux jokers pour une seule carte.',
  },
  swap: {
    heading: 'Il se reprend',
    text: `Vous avez déjà posé, et vous tenez la carte que remplace un joker de la table ? Échangez-les.
      Le joker est alors marqué « À poser ce tour » : il doit rejoindre une combinaison avant votre
      défausse.`,
    taken: 'Votre 6 prend sa place…',
    replayed: '… et le joker repart aussitôt.',
  },
};

export const ending = {
  kicker: 'La fin de la manche',
  heading: 'On gagne sur une défausse',
  lead: `Ne posez pas tout : il vous faut une dernière carte à jeter. C'est le seul moment où un joker
    peut aller à la défausse, sauf si vous venez de le reprendre sur la table. Les autres comptent alors ce
    qui leur reste, en espérant le plus petit total.`,
  pips: 'Du 2 au 10, leur valeur',
  court: 'Valet, dame et roi',
  ace: 'As',
  joker: 'Joker',
  points: (/** @type {{ count: number }} */ { count }) => (count < 2 ? `${count} point` : `${count} points`),
};

export const asked = {
  kicker: 'Vos questions',
  heading: 'De quoi trancher les débats',
  answers: [
    {
      question: 'Avec combien de cartes joue-t-on ?',
      answer: `Avec 110 : deux paquets de 52, plus six jokers. On en distribue 13 par personne, puis on en
        retourne une pour lancer la défausse.`,
    },
    {
      question: 'Chez nous, on ouvre à 51. Est-ce possible ?',
      answer: `Oui. Choisissez Rami 51, 71 ou 30 avant la donne, ou réglez chaque point dans « Règles maison ». Le jeu tient la feuille de score.`,
    },
    {
      question: 'Je suis seul : contre qui jouer ?',
      answer: `Contre un à trois adversaires tenus par le jeu, du débutant à Marlène. À plusieurs, chacun joue sur son téléphone, ou un seul passe de main en main et un rideau cache vos cartes entre deux tours.`,
    },
    {
      question: 'Puis-je ajouter une carte chez un adversaire ?',
      answer: `Bien sûr : une fois sur la table, une combinaison est à tout le monde. Il faut seulement en
        avoir posé une vous-même, ne serait-ce qu'un instant plus tôt.`,
    },
    {
      question: `Prendre la défausse m'oblige-t-il à poser ?`,
      answer: 'Pas du tout. Cette carte rejoint votre main et vous en faites ce que vous voulez.',
    },
    {
      question: 'Que se passe-t-il quand la pioche est épuisée ?',
      answer: `On laisse en place la dernière carte défaussée, on bat toutes les autres, et voilà une
        nouvelle pioche.`,
    },
    {
      question: 'Ai-je le temps de réfléchir ?',
      answer: `Avec le chrono, un tour dure 45 secondes. Ensuite, la main passe : si vous
        aviez pioché, une carte est défaussée pour vous, et un joker repris mais pas rejoué retourne d'où
        il vient.`,
    },
    {
      question: 'Et si je me trompe en posant ?',
      answer: `« Annuler » défait vos poses une à une, tant que vous n'avez pas défaussé. Seule la pioche
        est définitive.`,
    },
    {
      question: 'Une manche peut-elle durer toute la nuit ?',
      answer: `Non : elle s'arrête au bout de 120 tours. La main qui vaut le moins de points l'emporte, et
        les ex æquo se partagent la victoire.`,
    },
  ],
};

/** The captions of the listing's screenshots. */
export const screenshots = ['La table de rami', 'La table de rami sur un grand écran'];
