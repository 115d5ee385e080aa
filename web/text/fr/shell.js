// The loading screen.
import { APP_NAME, LANGUAGE } from './common.js';

/** Each fills the {{mark}} of the same name in shell.html. */
export const page = {
  language: LANGUAGE,
  appName: APP_NAME,
  description: 'Mise à Sec et Rami sur un ou plusieurs téléphones, sans compte, même hors ligne.',
  loading: 'Chargement',
  noScript: 'Le jeu a besoin de JavaScript. Il faut l’activer, puis recharger la page.',
  retry: 'Réessayer',
};

/** Why the game cannot start, or has stopped. */
export const failures = {
  download: 'Le jeu n’a pas pu être téléchargé. La connexion est peut-être coupée.',
  wasm: 'Ce navigateur ne peut pas lancer le jeu : WebAssembly est absent ou trop ancien. Il faut au moins Safari ou iOS 16.4, Chrome 97 ou Firefox 102.',
  lockdown:
    'Ce navigateur ne peut pas lancer le jeu : WebAssembly est désactivé, sans doute par le mode Isolement. On peut en exclure ce site dans les réglages du site web, depuis le menu de la barre d’adresse de Safari.',
  webgl:
    'Ce navigateur ne peut pas afficher le jeu : WebGL est absent ou désactivé. Il faut l’activer, ou essayer un autre navigateur.',
  lost: 'Le navigateur a coupé l’affichage du jeu. La partie reprendra à son dernier coup enregistré. Si cela ne suffit pas, il faut fermer le navigateur, puis le rouvrir.',
  crash: 'Le jeu s’est arrêté. La partie reprendra à son dernier coup enregistré.',
};
