export const page = {
  path: 'how-to-play/mise-a-sec/',
  name: 'Mise à Sec',
  title: 'How to play Mise à Sec',
  description:
    'One phone, 2 to 12 friends, and five questions about the next card. The rules in pictures, with or without alcohol.',
  hero: {
    heading: 'Mise à Sec: <em>call the next card.</em>',
    lead: 'A phone goes round the table, a card turns over, and everyone holds their breath. With or without alcohol.',
    bubble: 'So, red or black?',
    facts: [
      '<b>2 to 12</b> <span>players</span>',
      '<b>5</b> <span>rounds</span>',
      '<b>1</b> <span>phone is enough</span>',
    ],
  },
  tutorial: {
    heading: 'A one-minute try',
    text: `It's the real game, just for practice: answer, turn the card, and see what happens.`,
  },
  closing: {
    heading: 'Who gets the hat?',
    text: 'Put the phone in the middle of the table: it has everything you need.',
  },
};

export const start = {
  kicker: 'Before you start',
  heading: 'The table is ready in no time',
  lead: 'In a hurry? “Quick game” deals for four straight away, without asking for names.',
  names: {
    heading: 'Make the introductions',
    text: `A name and an emoji for each of 2 to 12 people, in the order you're sitting.`,
  },
  dealer: {
    heading: 'Name the dealer',
    text: 'The hat goes to the first on the list, unless you give it to someone else.',
  },
  shuffle: { heading: 'Shuffle up', text: 'Glance at the options, then “Start game” shuffles the 52 cards.' },
};

export const turn = {
  kicker: 'A turn',
  heading: 'You against the dealer',
  lead: `The dealer answers nothing, and waits. Everyone else goes in turn, starting on the dealer's left, and the screen says who gets the phone.`,
  guess: {
    heading: 'Call it, then turn it',
    text: `One sip is at stake. Get it right and the dealer takes it; get it wrong and you do. Either way you keep the card, to compare with in later rounds.`,
    right: '“Red”: the dealer drinks.',
    wrong: '“Red”: you drink.',
  },
  double: {
    heading: 'Double or nothing',
    text: `Got it right? You can go again, just once, on the colour of one more card. Win, and the dealer takes twice the stake. Lose, and the dealer is off the hook: the stake is yours. A switch turns this rule off.`,
    next: 'Is the next one red or black?',
  },
};

export const rounds = {
  kicker: 'The rounds',
  heading: 'Five questions, riskier and riskier',
  lead: 'Aces are low here, and kings are high.',
  color: {
    heading: 'Red or Black',
    text: 'A coin toss to warm up: hearts and diamonds on one side, spades and clubs on the other.',
    right: 'You called “Black”.',
  },
  higher: {
    heading: 'Higher or Lower',
    text: 'Compare with your last card. The next one has to be strictly above it, or strictly below.',
    right: '“Higher” than the 5.',
    tie: 'A tie shows no mercy.',
  },
  between: {
    heading: 'Inside or Outside',
    text: 'Your last two cards make a range. Land on either of them and you lose.',
    right: '“Inside” the 5 and the queen.',
    tie: 'A queen: neither in nor out.',
  },
  suit: {
    heading: 'Which Suit',
    text: 'Spades, hearts, diamonds or clubs: about one chance in four, and the colour is no longer enough.',
    wrong: '“Hearts”: red, but a diamond.',
  },
  rank: {
    heading: 'Which Rank',
    text: `Thirteen answers, and only one is right. The suit doesn't matter: any king will do.`,
    right: '“King”: the table applauds.',
  },
};

export const finale = {
  kicker: 'The finale',
  heading: 'Keep your cards: the game goes on',
  lead: 'Two ways to carry on, which you switch on in the options, together or apart.',
  pyramid: {
    heading: 'The pyramid',
    text: `Everyone memorises their last four cards, which then go face down. Ten more are turned one by one,
      in rows worth 1 to 4 sips. Hold the same rank, or want it believed? Name someone. If they believe you,
      they drink the stake. If they doubt it, you turn one of your cards, and whoever is wrong drinks double.`,
    hand: `Even you can't see them now.`,
    proof: 'A king claimed, a king shown: it was true.',
  },
  road: {
    heading: 'The road',
    text: `Whoever was wrong most often in the rounds has five cards to get past, calling higher or lower. A
      miss or a tie costs a sip, and it's back to the start. The fifth miss ends it.`,
    step: 'The 6 is behind you. Higher or lower than the 8?',
  },
  preset: {
    heading: 'The works',
    text: `Four rounds, a rotating dealer, then both finales. With alcohol the limit is 20 sips, unless yours
      is lower.`,
  },
  along: {
    heading: 'Everyone calls',
    text: `On several phones, everyone secretly calls the others' cards. It earns flair, which is never drunk.`,
  },
  television: {
    heading: 'On the TV',
    text: 'A laptop opens the room and shows the game on the big screen. Phones just scan the code.',
  },
};

export const options = {
  kicker: 'Options',
  heading: 'Play it your way',
  lead: 'They all work together.',
  rotatingDealer: { heading: 'Rotating dealer', text: 'The hat moves one seat along each round.' },
  carteBlanche: {
    heading: 'Carte blanche',
    text: 'Whoever guesses right picks who takes the stake, even the dealer. A few seconds of video unlock it for one game.',
  },
  progressive: {
    heading: 'Rising sips',
    text: 'One in the first round, two in the second: the stake follows the round.',
  },
  chosenRounds: { heading: 'Pick your rounds', text: 'Keep the ones you like, at least one, in any order.' },
  aid: {
    heading: 'Show the odds',
    text: `Each answer shows its chances, going by the cards left. A grid shows what's already out.`,
  },
};

export const care = {
  kicker: 'At your own pace',
  heading: 'Everyone plays, and nobody has to drink',
  lead: 'With alcohol, this game is for adults only. Please drink responsibly.',
  sober: {
    heading: 'Alcohol-free mode',
    text: 'You count points instead, with no cap. Whoever ends with the most draws a harmless dare: one of the ten classics, of thirty more if you add them, or of your own.',
  },
  limit: {
    heading: 'Limit per player',
    text: `Set a cap for the night: 5, 10, 15 or 20 sips. Reach it and you're on a water break, and still in the game.`,
  },
  abstains: {
    heading: 'Not drinking',
    text: `For the driver, or anyone who'd rather not: a water break from the very first card.`,
  },
};

export const asked = {
  kicker: 'Your questions',
  heading: 'As the night goes on',
  answers: [
    {
      question: 'How does a game end?',
      answer:
        'After the last round, the table is ranked by sips, or by points. “Share” turns that into a picture to send.',
    },
    {
      question: 'What about a rematch?',
      answer: `“Play again” keeps the table and its options, and passes the hat to the dealer's neighbour.`,
    },
    {
      question: 'Do games add up?',
      answer: `Yes: from the second game on, the standings also show the night's totals. They clear after 12 hours without play, or when you tap “Reset totals”.`,
    },
    {
      question: `I don't have a card to compare with yet. What do I do?`,
      answer:
        'Nothing. If the order of the rounds leaves you short, the game deals you what you need before it asks, at no cost.',
    },
    {
      question: 'Can a card come up twice?',
      answer:
        'Not while the deck lasts. If a big table gets through it, a fresh deck is shuffled and everyone keeps their cards.',
    },
    {
      question: 'What if the phone rings mid-game?',
      answer:
        'Answer it. Even if the page closes, “Resume game” takes you back to the very turn you were on.',
    },
  ],
};

export const verdicts = { right: 'Good call', wrong: 'Wrong' };

export const screenshots = ['A question in Mise à Sec'];
