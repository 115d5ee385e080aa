// Runs in the page before the services, which read the language as they load.
import { chosenLanguage } from '../../../web/platform/language.js';

document.documentElement.lang = chosenLanguage();
