// What the browser's services say by themselves, in the page's language.
import TEXTS from 'texts:platform.js';
import { pageLanguage } from './language.js';

export const words = TEXTS[pageLanguage()];
