export const SHORT_NAME = 'Cartes';
export const DESCRIPTION =
  'One phone, some friends, two games: Mise à Sec and rummy. No account, and it works offline.';
export const LICENCES_HEADING = 'Cartes sur table contains the following software and fonts.';

export const HOME_SCREENSHOT = 'The home screen';
