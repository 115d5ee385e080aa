// Every text of the pages, for the site's build.
export * as platform from './platform.js';
export * as push from './push.js';
export * as shell from './shell.js';
export * as about from './site/about.js';
export * as cards from './site/cards.js';
export * as layout from './site/layout.js';
export * as tutorial from './site/tutorial.js';
export * as pictures from './site/pictures.js';
export * from './common.js';
export { typeset } from './site/typography.js';
