// The landing page of Mise à Sec, which ../page.js lays out.
// Type plain spaces and apostrophes: typography.js makes them French.

export const page = {
  path: 'comment-jouer/mise-a-sec/',
  name: 'Mise à Sec',
  title: 'Les règles de Mise à Sec',
  description: `Un téléphone, 2 à 12 amis et cinq questions pour deviner la prochaine carte. Les règles en
    images, avec ou sans alcool.`,
  hero: {
    heading: 'Mise à Sec : <em>devinez la suivante.</em>',
    lead: `Un téléphone fait le tour de la table, une carte se retourne, et tout le monde retient son
      souffle. Avec ou sans alcool.`,
    bubble: 'Alors, rouge ou noir ?',
    facts: [
      '<b>2 à 12</b> <span>joueurs</span>',
      '<b>5</b> <span>manches</span>',
      '<b>1</b> <span>seul téléphone</span>',
    ],
  },
  tutorial: {
    heading: `Une minute d'essai`,
    text: `C'est le vrai jeu, pour de faux : répondez, retournez la carte, et voyez ce qui arrive.`,
  },
  closing: {
    heading: 'Qui prend le chapeau ?',
    text: 'Posez le téléphone au milieu de la table : tout est dedans.',
  },
};

export const start = {
  kicker: 'Avant de commencer',
  heading: 'La table est prête en un instant',
  lead: 'Pressés ? « Mode rapide » distribue tout de suite pour quatre, sans demander de prénoms.',
  names: {
    heading: 'Faites les présentations',
    text: `Un prénom et un emoji par personne, de 2 à 12, dans l'ordre de la table.`,
  },
  dealer: {
    heading: 'Nommez le croupier',
    text: 'Le chapeau revient au premier de la liste, à moins que vous ne le donniez à un autre.',
  },
  shuffle: {
    heading: 'Battez les cartes',
    text: `Un coup d'œil aux options, puis « Lancer la partie » mélange les 52 cartes.`,
  },
};

export const turn = {
  kicker: 'Le tour',
  heading: 'Vous contre le croupier',
  lead: `Lui ne répond à rien : il attend. Les autres passent un par un, à partir de sa gauche, et
    l'écran dit qui prend le téléphone.`,
  guess: {
    heading: 'Annoncez, puis retournez',
    text: `Une gorgée est en jeu. Si vous voyez juste, elle est pour le croupier ; sinon, elle est pour
      vous. Dans les deux cas la carte reste devant vous : elle servira de repère aux manches suivantes.`,
    right: '« Rouge » : le croupier boit.',
    wrong: '« Rouge » : vous buvez.',
  },
  double: {
    heading: 'Quitte ou double',
    text: `Vous avez vu juste ? Vous pouvez remettre ça, une seule fois, sur la couleur d'une carte de
      plus. Si elle vous donne raison, le croupier prend deux fois la mise. Sinon il est tiré d'affaire, et
      la mise vous revient. Un interrupteur retire cette règle.`,
    next: 'Rouge ou noire, la suivante ?',
  },
};

export const rounds = {
  kicker: 'Les manches',
  heading: 'Cinq questions, de plus en plus risquées',
  lead: `Ici, l'as est tout en bas et le roi tout en haut.`,
  color: {
    heading: 'Rouge ou Noir',
    text: `Pile ou face pour s'échauffer : cœur et carreau d'un côté, pique et trèfle de l'autre.`,
    right: 'Vous aviez dit « Noir ».',
  },
  higher: {
    heading: 'Plus grand ou Plus petit',
    text: `Votre dernière carte sert de repère. La suivante doit tomber strictement au-dessus, ou
      strictement au-dessous.`,
    right: '« Plus grand » que le 5.',
    tie: `L'égalité ne pardonne pas.`,
  },
  between: {
    heading: `Entre ou à l'extérieur`,
    text: `Vos deux dernières cartes forment une fourchette. Retomber sur l'une des deux valeurs, c'est
      perdu.`,
    right: '« Entre » le 5 et la dame.',
    tie: 'Une dame : ni dedans ni dehors.',
  },
  suit: {
    heading: 'Quelle famille',
    text: `Pique, cœur, carreau ou trèfle : à peu près une chance sur quatre, et la couleur ne suffit
      plus.`,
    wrong: '« Cœur » : rouge, mais carreau.',
  },
  rank: {
    heading: 'Quelle valeur',
    text: `Treize réponses possibles, une seule bonne. Peu importe la famille : tous les rois se valent.`,
    right: '« Roi » : la table applaudit.',
  },
};

export const finale = {
  kicker: 'Le final',
  heading: 'Gardez vos cartes : la partie continue',
  lead: `Deux façons de prolonger la partie, à activer dans les options, ensemble ou séparément.`,
  pyramid: {
    heading: 'La pyramide',
    text: `Chacun retient ses quatre dernières cartes, qui passent face cachée. Dix autres se retournent
      une à une, en rangs qui valent de 1 à 4 gorgées. Vous avez la même valeur, ou vous voulez le faire
      croire ? Désignez quelqu'un. S'il vous croit, il boit la mise. S'il doute, vous retournez une de vos
      cartes, et celui qui a tort boit le double.`,
    hand: 'Même vous, vous ne les voyez plus.',
    proof: `Un roi annoncé, un roi montré : il fallait y croire.`,
  },
  road: {
    heading: `L'autoroute`,
    text: `Celui qui s'est le plus trompé dans les manches a cinq cartes à passer, à plus grand ou plus petit.
      Une erreur ou une égalité coûte une gorgée, et renvoie au départ. À la cinquième erreur, on s'arrête.`,
    step: 'Le 6 est passé. Plus grand ou plus petit que le 8 ?',
  },
  preset: {
    heading: 'La totale',
    text: `Quatre manches, un croupier tournant, puis la pyramide et l'autoroute. Avec de l'alcool, la limite est de 20
      gorgées, sauf si la vôtre est plus basse.`,
  },
  along: {
    heading: 'Tout le monde parie',
    text: `Sur plusieurs téléphones, chacun annonce en secret la carte des autres. Cela rapporte du flair, et
      ne se boit jamais.`,
  },
  television: {
    heading: 'Sur la télé',
    text: `Un ordinateur ouvre le salon et montre la partie en grand. Les téléphones n'ont qu'à scanner.`,
  },
};

export const options = {
  kicker: 'Les options',
  heading: 'Réglez la partie à votre goût',
  lead: 'Elles se combinent toutes.',
  rotatingDealer: {
    heading: 'Croupier tournant',
    text: `Le chapeau avance d'une place à chaque manche.`,
  },
  carteBlanche: {
    heading: 'Carte blanche',
    text: `Qui voit juste désigne celui qui prend la mise, même le croupier. Quelques secondes de vidéo
      l'ouvrent pour une partie.`,
  },
  progressive: {
    heading: 'Gorgées progressives',
    text: 'Une à la première manche, deux à la deuxième : la mise suit le numéro.',
  },
  chosenRounds: {
    heading: 'Manches à la carte',
    text: `Gardez celles que vous aimez, une au minimum, dans l'ordre qui vous plaît.`,
  },
  aid: {
    heading: 'Aide du croupier',
    text: `Chaque réponse affiche ses chances, d'après ce qui reste. Une grille montre ce qui est sorti.`,
  },
};

export const care = {
  kicker: 'Chacun son rythme',
  heading: 'Tout le monde joue, personne ne se force',
  lead: `Avec de l'alcool, ce jeu est réservé aux adultes, et se joue avec modération.`,
  sober: {
    heading: 'Mode sans alcool',
    text: `On compte des points, sans plafond. Qui en a le plus à la fin tire un gage inoffensif : l'un
      des dix classiques, des trente autres si vous les ajoutez, ou l'un des vôtres.`,
  },
  limit: {
    heading: 'Limite par joueur',
    text: `Fixez un plafond pour la soirée : 5, 10, 15 ou 20 gorgées. Une fois atteint, c'est « pause
      eau », et l'on continue à jouer.`,
  },
  abstains: {
    heading: 'Ne boit pas',
    text: `Pour qui conduit, ou n'en a pas envie : la pause eau dès la première carte.`,
  },
};

export const asked = {
  kicker: 'Vos questions',
  heading: 'Au fil de la soirée',
  answers: [
    {
      question: 'Comment finit une partie ?',
      answer: `Après la dernière manche, un classement range la table selon les gorgées, ou les points.
        « Partager » en fait une image à envoyer.`,
    },
    {
      question: 'Et pour la revanche ?',
      answer: '« Rejouer » garde la table et ses options, et passe le chapeau au voisin du croupier.',
    },
    {
      question: `Les parties s'additionnent-elles ?`,
      answer: `Oui : à partir de la deuxième, le classement montre aussi le total de la soirée. Il
        s'efface après 12 heures sans jouer, ou quand vous touchez « Nouvelle soirée ».`,
    },
    {
      question: `Je n'ai pas encore de carte repère : que faire ?`,
      answer: `Rien. Si l'ordre des manches vous en prive, le jeu retourne ce qu'il vous manque avant de
        poser sa question, et cela ne coûte rien.`,
    },
    {
      question: 'Une carte peut-elle sortir deux fois ?',
      answer: `Pas tant que le paquet dure. Si une grande tablée en vient à bout, un paquet neuf est battu
        et chacun garde ses cartes.`,
    },
    {
      question: 'Le téléphone sonne en pleine partie ?',
      answer: `Répondez. Même si la page se ferme, « Reprendre la partie » vous ramène au tour exact où
        vous étiez.`,
    },
  ],
};

export const verdicts = {
  right: 'Bien vu',
  wrong: 'Raté',
};

/** The captions of the listing's screenshots. */
export const screenshots = ['Une question de Mise à Sec'];
