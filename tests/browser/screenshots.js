// Takes the manifest's screenshots and the README's picture from the game in dist/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../cmake/scripts/chromium.js';
import { startServer } from '../../cmake/scripts/server.js';
import { SCREENSHOTS } from '../../web/site/manifest.js';
import { addLayerWait } from './layer.js';
import { comeToRest, fixLuck, hasten } from './pace.js';
import { Phone, siteFolder } from './phone.js';
import { RamiPlayer } from '../players/rami-player.js';
import { SecPlayer } from '../players/sec-player.js';

async function ramiTable(phone) {
  await phone.open('?jeu=rami');
  await phone.tap('Joueurs et règles');
  const rami = new RamiPlayer(phone);
  await new SecPlayer(phone).type(0, 'Léa');
  await phone.flip('Marlène me guide');
  await phone.tap(
    'Ajouter un ordinateur',
    'Ajouter un ordinateur',
    /^Place 3/,
    /^Expert/,
    'Lancer la partie',
  );
  // A round can end before the table has filled.
  for (;;) {
    if (!(await rami.awaitTurn())) await phone.tap('Rejouer');
    else if ((await rami.melds.count()) < 5) await rami.playTurn();
    else break;
  }
  await phone.tap('Trier par suites');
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
    ...{ locale: 'fr-FR', hasTouch: true, reducedMotion: 'reduce', serviceWorkers: 'block' },
  });
  await page.addInitScript(addLayerWait);
  await fixLuck(page, 4);
  await hasten(page);
  const phone = new Phone(page, server.url);
  const snap = async (title) => (pictures[title] = await page.screenshot({ type: 'jpeg', quality: 88 }));
  // The English one is the same moment, resumed.
  async function shoot(title) {
    await snap(title);
    if (!SCREENSHOTS.some((screenshot) => screenshot.name === title)) return;
    await phone.open('?lang=en');
    if (title !== 'home') await phone.tap('Resume game');
    await phone.usable(title === 'home' ? 'Settings' : 'Help');
    await page.evaluate(comeToRest);
    await snap(`${title}-en`);
    await phone.open('?lang=fr');
    if (title !== 'home') await phone.tap('Reprendre la partie');
  }
  await play(phone, shoot);
  if (!Object.hasOwn(pictures, name)) await shoot(name);
  await page.close();
}

await photograph('mise-a-sec', miseASec);
await photograph('rami', ramiTable);
await photograph('rami-wide', ramiTable);
mkdirSync('assets/public/screenshots', { recursive: true });
for (const name of SCREENSHOTS.flatMap(({ name }) => [name, `${name}-en`]))
  writeFileSync(`assets/public/screenshots/${name}.jpg`, pictures[name]);

const sheet = await browser.newPage({ viewport: { width: 1680, height: 892 } });
const phones = ['home', 'reveal', 'recap', 'rami'].map(
  (name) => `<img src="data:image/jpeg;base64,${pictures[name].toString('base64')}">`,
);
await sheet.setContent(`<!doctype html><style>body { display: flex; gap: 24px; margin: 24px; background: #07050b }
  img { width: 390px; border-radius: 28px }</style>${phones.join('')}`);
await sheet.screenshot({ path: 'docs/screens.jpg', quality: 90 });
await browser.close();
await server.close();
