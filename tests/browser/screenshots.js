// Takes the manifest's screenshots and the README's picture from the game in dist/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../cmake/scripts/chromium.js';
import { startServer } from '../../cmake/scripts/server.js';
import { SCREENSHOTS } from '../../web/site/manifest.js';
import { fixLuck } from './pace.js';
import { Phone, siteFolder } from './phone.js';
import { RamiPlayer } from './rami-player.js';
import { LEA, MARLENE, resumeRami } from './rami-positions.js';
import { SecPlayer } from './sec-player.js';

async function ramiTable(phone) {
  await resumeRami(phone, {
    players: [LEA, MARLENE, { name: 'Gaston', emoji: '🐻', bot: 'normal' }],
    hands: ['3S 4S JS QS 5H 6H 7H TH 4D 8D 7C KC JK', '6S 9D 2C TH', '5C 4H 6D 8C TC'],
    table: ['9S 9D 9C', '3C 4C JK 6C', 'QD KD AD', '2S 2H 2D', 'TS JS QS KS', 'KH KC KS KD'],
    ...{ discard: '8S', player: 2, turn: 17, timed: true },
  });
  await phone.tap('Piocher');
  await new RamiPlayer(phone).pick('5H 6H 7H');
}

async function miseASec(phone, shoot) {
  const player = new SecPlayer(phone);
  await phone.open();
  await shoot('home');
  await player.seat('Zoé', 'Malik', 'Anaïs', 'Hugo');
  await player.choose({ flip: ['Aide du croupier'] });
  await phone.tap('Lancer la partie', 'C’est moi');
  await player.callColour(true);
  await phone.reach('Quitte ou double');
  await shoot('reveal');
  await player.playUntil(/^Entre, /m);
  await shoot('mise-a-sec');
  await player.playToRecap();
  await shoot('recap');
}

const server = await startServer({ folder: siteFolder });
const browser = await chromium.launch(launchOptions);
const pictures = {};

/** Plays on a screen of the size that the manifest states for `name`. */
async function photograph(name, play) {
  const { width, height } = SCREENSHOTS.find((screenshot) => screenshot.name === name);
  const density = width < height ? 2 : 1;
  const page = await browser.newPage({
    ...{ viewport: { width: width / density, height: height / density }, deviceScaleFactor: density },
    ...{ hasTouch: true, reducedMotion: 'reduce', serviceWorkers: 'block' },
  });
  await fixLuck(page, 4);
  const shoot = async (title) => (pictures[title] = await page.screenshot({ type: 'jpeg', quality: 88 }));
  await play(new Phone(page, server.url), shoot);
  if (!Object.hasOwn(pictures, name)) await shoot(name);
  await page.close();
}

await photograph('mise-a-sec', miseASec);
await photograph('rami', ramiTable);
await photograph('rami-wide', ramiTable);
mkdirSync('assets/public/screenshots', { recursive: true });
for (const { name } of SCREENSHOTS) writeFileSync(`assets/public/screenshots/${name}.jpg`, pictures[name]);

const sheet = await browser.newPage({ viewport: { width: 1680, height: 892 } });
const phones = ['home', 'reveal', 'recap', 'rami'].map(
  (name) => `<img src="data:image/jpeg;base64,${pictures[name].toString('base64')}">`,
);
await sheet.setContent(`<!doctype html><style>body { display: flex; gap: 24px; margin: 24px; background: #07050b }
  img { width: 390px; border-radius: 28px }</style>${phones.join('')}`);
await sheet.screenshot({ path: 'docs/screens.jpg', quality: 90 });
await browser.close();
await server.close();
