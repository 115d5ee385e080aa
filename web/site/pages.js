import { miseASec } from './mise-a-sec.js';
import { rami } from './rami.js';

export const pages = [rami, miseASec];

/** The game's own page, as a link to it shows. */
export const home = {
  title: 'Cartes sur table',
  description: 'Un téléphone, des amis, deux jeux : Mise à Sec et le rami. Sans compte, et même sans réseau.',
  path: '',
  picture: 'home',
};
