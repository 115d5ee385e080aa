// Mise à Sec's landing page: its sections and pictures.
import { deck } from '../../../site/cards.js';
import { questions, rule, section, steps } from '../../../site/layout.js';

/** @type {import('../../../site/pages.js').Listing} */
export const listing = {
  id: 'sec',
  menuOrder: 2,
  icon: { ground: '#7A2140', suits: ['S', 'H'] },
  screenshots: [{ name: 'mise-a-sec', width: 780, height: 1688 }],
};

/** @param {string} emoji */
const faces = (emoji) => `<p class="faces" aria-hidden="true">${emoji}</p>`;

/** @param {[emoji: string, words: import('../../../site/layout.js').Passage][]} items */
function tiles(items) {
  const rows = items.map(
    ([emoji, { heading, text }]) =>
      `<li><span aria-hidden="true">${emoji}</span><h3>${heading}</h3><p>${text}</p></li>`,
  );
  return `<ul class="tiles">${rows.join('')}</ul>`;
}

/**
 * @param {import('../../../text/languages.js').Words} words
 * @param {typeof import('./fr/words.js')} gameWords
 * @returns {import('../../../site/layout.js').Content}
 */
export function landingPage(words, gameWords) {
  const { asked, care, finale, options, page, rounds, start, turn, verdicts } = gameWords;
  const { cards } = deck(words.cards);

  /**
   * A pictured answer. tests/site plays each one through the core, and compares with its verdict.
   * @param {string} play The console's round and guess.
   * @param {string} drawn The reference cards, then the card that decides.
   * @param {boolean} right @param {string} caption
   */
  function answer(play, drawn, right, caption) {
    return `<figure class="answer ${right ? 'valid' : 'invalid'}" data-play="${play}">${cards(`${drawn}*`)}
    <figcaption><b class="verdict">${right ? verdicts.right : verdicts.wrong}</b> ${caption}</figcaption></figure>`;
  }

  /** @param {string} shown @param {string} caption */
  const pictured = (shown, caption) => `<figure>${cards(shown)}<figcaption>${caption}</figcaption></figure>`;

  const { color, higher, between, suit, rank } = rounds;
  const fiveRounds = [
    rule(color, answer('color black', '5S', true, color.right)),
    rule(
      higher,
      answer('higher higher', '5S QD', true, higher.right),
      answer('higher higher', '5S 5H', false, higher.tie),
    ),
    rule(
      between,
      answer('between inside', '5S QD 9C', true, between.right),
      answer('between outside', '5S QD QC', false, between.tie),
    ),
    rule(suit, answer('suit H', '3D', false, suit.wrong)),
    rule(rank, answer('rank K', 'KH', true, rank.right)),
  ];

  return {
    ...page,
    colour: '#26132F',
    fan: 'AS 4C JD KH ??',
    speaker: '🎩',
    sections: [
      section(
        start,
        steps([
          [faces('🦊🐼🐙'), start.names],
          [faces('🎩'), start.dealer],
          [cards('?? ?? ??'), start.shuffle],
        ]),
      ),
      section(
        turn,
        rule(
          turn.guess,
          answer('color red', '8H', true, turn.guess.right),
          answer('color red', 'JC', false, turn.guess.wrong),
        ),
        rule(turn.double, pictured('8H ??*', turn.double.next)),
      ),
      section(rounds, `<div class="numbered">${fiveRounds.join('')}</div>`),
      section(
        finale,
        rule(
          finale.pyramid,
          pictured('?? ?? ?? ??', finale.pyramid.hand),
          pictured('KH KS*', finale.pyramid.proof),
        ),
        rule(finale.road, pictured('6S 8D* 3C TH 2S', finale.road.step)),
        tiles([
          ['🎉', finale.preset],
          ['🔮', finale.along],
          ['📺', finale.television],
        ]),
      ),
      section(
        options,
        tiles([
          ['🎩', options.rotatingDealer],
          ['🎯', options.carteBlanche],
          ['📈', options.progressive],
          ['🔀', options.chosenRounds],
          ['🔎', options.aid],
        ]),
      ),
      section(
        care,
        tiles([
          ['🎭', care.sober],
          ['💧', care.limit],
          ['🚗', care.abstains],
        ]),
      ),
      section(asked, questions(asked.answers)),
    ],
  };
}
