/** Opens something, looks at it, and leaves by Escape. */
export const visitor =
  (phone, look) =>
  async (name, ...taps) => {
    await phone.tap(...taps);
    await look(name);
    await phone.page.keyboard.press('Escape');
    await phone.settled();
  };

export const LONG_NAMES = [
  ...['Marie-Madeleine Wong', 'Maximilien-Alexandre', 'Anne-Charlotte Dumas', 'MOHAMMED-AMINE OMRAN'],
  ...['Guillaume de Gramont', 'Éléonore Montmorency', 'Wolfgang Emmanuel W.', 'Jean-Baptiste Moreau'],
  ...['Léa', 'Hugo', 'Zoé', 'Malik'],
];

export async function openHome(phone, largeText) {
  await phone.open();
  if (largeText) await phone.tap('Réglages', phone.control('Texte plus grand', 'switch'), 'Retour');
}
