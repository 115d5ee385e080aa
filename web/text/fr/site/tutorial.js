// What a landing page's script says around the tutorial. These are shown as typed.

export const FRAME_TITLE = 'Le jeu, en mode leçon';

export const statuses = {
  asked: 'Un instant…',
  failed: 'La leçon n’a pas pu être téléchargée. Vérifiez votre connexion.',
  ready: 'À vous de jouer',
  finished: 'Bravo\u00a0!',
};
