// A family table's notifications. Their title is the table's name.

export const MESSAGES = {
  turn: 'C’est à vous\u00A0!',
  reminder: 'C’est toujours à vous\u00A0: la table vous attend.',
  round_over: 'La manche est finie. Venez distribuer la suivante.',
  match_over: 'La partie est finie. Venez voir le résultat.',
};

/** @param {string} code */
export const unnamedTable = (code) => `Table ${code}`;
