export const page = {
  path: 'how-to-play/',
  name: 'Rami',
  title: 'How to play rummy',
  description:
    'Runs, sets, aces and jokers: the rules of French rummy in pictures, and a three-minute lesson with Marlène.',
  hero: {
    heading: 'Learn rummy <em>with cards in hand.</em>',
    lead: `Three minutes at Marlène's table, and you'll know how to draw, meld and go out before anyone else.`,
    bubble: `Have a seat, I'll deal.`,
    facts: [
      '<b>2 to 4</b> <span>players</span>',
      '<b>13</b> <span>cards each</span>',
      '<b>6</b> <span>jokers, 2 decks</span>',
    ],
  },
  tutorial: {
    heading: `Marlène's lesson`,
    text: `It's the real game, with cards picked for you. Don't worry about mistakes: she explains everything.`,
  },
  closing: {
    heading: `There's a seat for you`,
    text: 'On your own or with friends, the first round is two taps away.',
  },
};

export const turn = {
  kicker: 'A turn',
  heading: 'Three steps, always in this order',
  lead: 'The aim is to be the first with an empty hand. Every turn gets you closer.',
  draw: {
    heading: 'Draw',
    text: 'Take a chance on the stock, or help yourself to the top discard if it suits you.',
  },
  lay: {
    heading: 'Meld',
    text: `Put down one or more melds, or bide your time: you don't have to, and there's no minimum score.`,
  },
  discard: { heading: 'Discard', text: 'Throw one card away, face up. Play passes to your neighbour.' },
};

export const melds = {
  kicker: 'Melds',
  heading: `What goes down, and what doesn't`,
  lead: 'There are only two kinds, and both start at three cards.',
  run: {
    heading: 'Runs',
    text: 'Cards in sequence, all in one suit: spades, hearts, diamonds or clubs. Three will do, and you can go up to thirteen.',
    valid: '8 to jack, all spades.',
    mixedSuits: 'A diamond has crept in among the hearts.',
  },
  set: {
    heading: 'Sets',
    text: 'Three or four cards of the same rank, with no suit repeated. Watch out: with two decks, every card has a twin.',
    three: 'Three queens, three suits.',
    four: 'Four of a kind: the set is full.',
    twins: 'The 9 of hearts twice.',
  },
  ace: {
    heading: 'Aces, low or high',
    text: `An ace starts a run before the 2, or ends one after the king. Runs don't go round the corner, and never hold two aces, not even with a joker's help.`,
    low: 'It starts the run.',
    high: 'It ends it.',
    wrapped: 'Nothing comes after a high ace.',
  },
  extend: {
    heading: 'Laying off',
    text: `As soon as your first meld is down, even in the same turn, the whole table is open to you: lengthen a run or fill a set, no matter whose it is.`,
    run: 'Your 6 extends the run.',
    set: 'Your king fills the set.',
  },
};

export const jokers = {
  kicker: 'Jokers',
  heading: 'Six jokers, and they change hands',
  standIn: {
    heading: 'It plays the missing part',
    text: `A joker is any card you like. There's one condition: in a meld, jokers never outnumber the natural cards.`,
    one: `It's the 6 of clubs.`,
    half: `Two and two: that's fine.`,
    tooMany: 'Two jokers for just one card.',
  },
  swap: {
    heading: 'You can take it',
    text: `Already melded, and holding the card that a joker on the table stands for? Swap them. The joker is then marked “Play this turn”: it has to join a meld before you discard.`,
    taken: 'Your 6 takes its place…',
    replayed: '… and the joker goes straight back down.',
  },
};

export const ending = {
  kicker: 'The end of a round',
  heading: 'You go out on a discard',
  lead: `Don't meld everything: you need one last card to throw. It's the only time a joker can be discarded, unless you've just taken it from the table. Everyone else then adds up what's left in their hand, hoping for the lowest total.`,
  pips: '2 to 10, face value',
  court: 'Jack, queen and king',
  ace: 'Ace',
  joker: 'Joker',
  points: (/** @type {{ count: number }} */ { count }) => (count === 1 ? '1 point' : `${count} points`),
};

export const asked = {
  kicker: 'Your questions',
  heading: 'To settle the arguments',
  answers: [
    {
      question: 'How many cards do you play with?',
      answer:
        '110: two decks of 52, plus six jokers. Everyone gets 13, then one is turned up to start the discard pile.',
    },
    {
      question: 'We need 51 points to open at home. Can we play that way?',
      answer:
        'Yes. Pick Rami 51, 71 or 30 before you deal, or set each rule under “House rules”. The game keeps the score sheet.',
    },
    {
      question: `I'm on my own. Who do I play?`,
      answer:
        'One to three computer players, from a beginner up to Marlène. With friends, each plays on their own phone, or one phone goes round and a curtain hides your cards between turns.',
    },
    {
      question: `Can I add a card to someone else's meld?`,
      answer: `Of course: once it's on the table, a meld belongs to everyone. You just need to have put one down yourself, even a moment earlier.`,
    },
    {
      question: 'If I take the discard, do I have to meld it?',
      answer: 'Not at all. It joins your hand, and you do what you like with it.',
    },
    {
      question: 'What happens when the stock runs out?',
      answer: `The top discard stays where it is, the rest are shuffled, and there's your new stock.`,
    },
    {
      question: 'Do I have time to think?',
      answer: `With the clock on, a turn lasts 45 seconds. Then play moves on: if you had drawn, a card is discarded for you, and a joker you took but didn't play goes back where it came from.`,
    },
    {
      question: 'What if I meld the wrong cards?',
      answer: `“Undo” takes your moves back one by one, as long as you haven't discarded. Only the draw is final.`,
    },
    {
      question: 'Can a round go on all night?',
      answer: 'No: it stops after 120 turns. The hand worth the fewest points wins, and a tie is shared.',
    },
  ],
};

export const screenshots = ['The rummy table', 'The rummy table on a large screen'];
