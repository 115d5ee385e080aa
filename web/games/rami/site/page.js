// Rami's landing page: its sections and pictures.
import { deck } from '../../../site/cards.js';
import { questions, rule, section, steps } from '../../../site/layout.js';

/** @type {import('../../../site/pages.js').Listing} */
export const listing = {
  id: 'rami',
  menuOrder: 1,
  icon: { ground: '#145443', suits: ['C', 'D'] },
  screenshots: [
    { name: 'rami', width: 780, height: 1688 },
    { name: 'rami-wide', width: 1280, height: 800 },
  ],
};

/**
 * @param {import('../../../text/languages.js').Words} words
 * @param {typeof import('./fr/words.js')} gameWords
 * @returns {import('../../../site/layout.js').Content}
 */
export function landingPage(words, gameWords) {
  const { asked, ending, jokers, melds, page, turn } = gameWords;
  const { card, cards, meld } = deck(words.cards);

  /** @param {string} notations The stock, then the top discard. */
  const piles = (notations) => `<div class="piles">${cards(notations)}</div>`;

  /** @param {string} code @param {number} points @param {string} label */
  const value = (code, points, label) =>
    `<li>${card(code)}<b>${ending.points({ count: points })}</b><span>${label}</span></li>`;

  const values = [
    value('7H', 7, ending.pips),
    value('QS', 10, ending.court),
    value('AD', 11, ending.ace),
    value('JK', 25, ending.joker),
  ];

  const { run, set, ace, extend } = melds;
  const { standIn, swap } = jokers;

  return {
    ...page,
    colour: '#145443',
    fan: '8H 9H TH JK QH',
    speaker: '👩‍🦰',
    sections: [
      section(
        turn,
        steps([
          [piles('??* 9D'), turn.draw],
          [cards('7D 8D 9D*'), turn.lay],
          [piles('?? KS*'), turn.discard],
        ]),
      ),
      section(
        melds,
        rule(run, meld('8S 9S TS JS', true, run.valid), meld('4H 5H 6D', false, run.mixedSuits)),
        rule(
          set,
          meld('QH QS QD', true, set.three),
          meld('7S 7H 7C 7D', true, set.four),
          meld('9C 9H 9H', false, set.twins),
        ),
        rule(
          ace,
          meld('AC 2C 3C', true, ace.low),
          meld('QD KD AD', true, ace.high),
          meld('KS AS 2S', false, ace.wrapped),
        ),
        rule(extend, meld('3H 4H 5H 6H*', true, extend.run), meld('KC KH KS KD*', true, extend.set)),
      ),
      section(
        jokers,
        rule(
          standIn,
          meld('5C JK=6C 7C', true, standIn.one),
          meld('JH JS JK JK', true, standIn.half),
          meld('8D JK JK', false, standIn.tooMany),
        ),
        rule(swap, meld('5C 6C* 7C', true, swap.taken), meld('TH TS JK*', true, swap.replayed)),
      ),
      section(ending, `<ul class="values">${values.join('')}</ul>`),
      section(asked, questions(asked.answers)),
    ],
  };
}
