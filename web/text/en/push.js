export const MESSAGES = {
  turn: 'It’s your turn!',
  reminder: 'It’s still your turn: the table is waiting for you.',
  round_over: 'The round is over. Come and deal the next one.',
  match_over: 'The game is over. Come and see the result.',
};

/** @param {string} code */
export const unnamedTable = (code) => `Table ${code}`;
