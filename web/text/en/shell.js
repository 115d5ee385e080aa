import { APP_NAME, LANGUAGE } from './common.js';

export const page = {
  language: LANGUAGE,
  appName: APP_NAME,
  description: 'Mise à Sec and rummy on one phone or several, with no account, even offline.',
  loading: 'Loading',
  noScript: 'The game needs JavaScript. Turn it on, then reload the page.',
  retry: 'Try again',
};

export const failures = {
  download: 'The game couldn’t be downloaded. Check your connection, then try again.',
  wasm: 'This browser can’t run the game: WebAssembly is missing or too old. It needs Safari or iOS 16.4, Chrome 97, Firefox 102, or later.',
  lockdown:
    'This browser can’t run the game: WebAssembly is turned off, probably by Lockdown Mode. Exclude this site from Lockdown Mode under Website Settings, in the menu of Safari’s address bar, then try again.',
  webgl:
    'This browser can’t show the game: WebGL is missing or turned off. Turn it on, or try another browser.',
  lost: 'The browser has cut the game’s graphics. Try again: play resumes from the last saved move. If that doesn’t help, close the browser and reopen it.',
  crash: 'The game has stopped. Try again: play resumes from the last saved move.',
};
