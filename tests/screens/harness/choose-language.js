// Runs in the page before the services, which read the language as they load.
import TEXTS from 'texts:platform.js';
import { chosenLanguage } from '../../../web/platform/language.js';

document.documentElement.lang = chosenLanguage(Object.keys(TEXTS));
