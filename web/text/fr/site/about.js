// How the site describes itself: in its manifest, under a link to it, and above its licences.

export const SHORT_NAME = 'Cartes';
export const DESCRIPTION =
  'Un téléphone, des amis, deux jeux : Mise à Sec et le rami. Sans compte, et même sans réseau.';
export const LICENCES_HEADING = 'Cartes sur table contient les logiciels et les polices qui suivent.';

/** Its caption in the browser's installation dialogue. */
export const HOME_SCREENSHOT = 'L’accueil';
