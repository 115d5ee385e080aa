// Redraws the icons, the link previews and the video into assets/public: make.js [icons|previews|video...]
import { chromium } from '@playwright/test';
import { launchOptions } from '../cmake/scripts/chromium.js';
import { announce, fail, run } from '../cmake/scripts/project.js';
import { makeIcons } from './icons.js';
import { makePreviews } from './previews.js';
import { makeVideo } from './video.js';

const makers = Object.entries({ icons: makeIcons, previews: makePreviews, video: makeVideo });
const wanted = makers.filter(([name]) => process.argv.length === 2 || process.argv.includes(name));
if (wanted.length === 0) fail('Choose among icons, previews and video.');
if (wanted.some(([name]) => name === 'video') && !(await run(['ffmpeg', '-version'])).ok) {
  fail(
    'ffmpeg is missing: install it with libx264 (on Debian: sudo apt-get install ffmpeg), then try again.',
  );
}

const browser = await chromium.launch(launchOptions);
for (const [name, make] of wanted) {
  announce(`Making the ${name}`);
  await make(await browser.newPage());
}
await browser.close();
