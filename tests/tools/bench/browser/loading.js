import { cachedForOffline, watchDownloads } from '../../../browser/probe.js';
import { spread } from './spread.js';

const VISITS = 7;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

export async function weight(withPhone) {
  const fetched = (path, lingerMs = 0) =>
    withPhone({}, async ({ phone, page }) => {
      const downloads = watchDownloads(page);
      await page.goto(phone.url + path, { waitUntil: 'networkidle' });
      await page.waitForTimeout(lingerMs);
      return downloads();
    });
  const game = await fetched('');
  const rami = await fetched('?jeu=rami');
  const pages = rami.files.find(({ url }) => url.includes('extra-rami-pages'));
  return [
    ['Up to a usable home screen, gzipped', kilobytes(game.bytes)],
    ...game.files.map(({ url, bytes }) => [`  ${new URL(url).pathname}`, kilobytes(bytes)]),
    ['Up to Mise à Sec’s first card', kilobytes((await fetched('?jeu=sec')).bytes)],
    ['Up to Rami’s first card', kilobytes(rami.bytes - pages.bytes)],
    ['  with its set-up and results, which follow', kilobytes(rami.bytes)],
    ['All that the page fetches unasked', kilobytes((await fetched('', 4000)).bytes)],
    ['The Rami page', kilobytes((await fetched('comment-jouer/')).bytes)],
    ['The Mise à Sec page', kilobytes((await fetched('comment-jouer/mise-a-sec/')).bytes)],
  ];
}

/** In the page. The game then opens on Rami's front door. */
function tapRamiAtOnce() {
  const tile = document.querySelector('#early-home:not([hidden]) .tile.rami');
  if (!tile?.getBoundingClientRect().width) return void requestAnimationFrame(tapRamiAtOnce);
  window.probe.tappableAt = performance.now();
  tile.click();
}

/** In the page. Presses each button as soon as it can be used, and notes when an answer can be given. */
function playToFirstCard() {
  const steps = ['Mise à Sec', 'Mode rapide', 'C’est moi', 'Rouge'];
  const timer = setInterval(() => {
    const button = [...document.querySelectorAll('button:not([aria-disabled])')].find(
      (each) => each.textContent.trim().startsWith(steps[0]) && each.checkVisibility(),
    );
    if (!button) return;
    steps.shift();
    if (steps.length > 0) return button.click();
    clearInterval(timer);
    window.probe.cardAt = performance.now();
  }, 30);
}

async function slowNetwork({ devTools }) {
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
}

async function firstCard(device) {
  const { page, phone } = device;
  await page.addInitScript(playToFirstCard);
  await slowNetwork(device);
  await page.goto(phone.url, { waitUntil: 'commit' });
  return (await page.waitForFunction(() => window.probe.cardAt, null, { polling: 500 })).jsonValue();
}

async function visit({ phone, page }) {
  await page.goto('about:blank');
  await page.goto(phone.url, { waitUntil: 'commit' });
  await page.waitForFunction(() => window.probe.usableAt, null, { polling: 500 });
  return page.evaluate(() => ({
    painted: performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
    tappable: window.probe.tappableAt,
    usable: window.probe.usableAt,
  }));
}

export async function loading(withPhone) {
  const runs = [];
  const cards = [];
  while (runs.length < VISITS) {
    // At 1× and with no animation, since filling the canvas in software would take most of the time.
    cards.push(await withPhone({ slowdown: 4, deviceScaleFactor: 1, reducedMotion: 'reduce' }, firstCard));
    await withPhone({ slowdown: 4, serviceWorkers: 'allow' }, async (device) => {
      await device.page.addInitScript(tapRamiAtOnce);
      await slowNetwork(device);
      const first = await visit(device);
      await cachedForOffline(device.page);
      runs.push({ first, second: await visit(device) });
    });
  }
  return [
    ['First paint, 1.6 Mbit/s, 150 ms, CPU ÷ 4', spread(runs.map(({ first }) => first.painted))],
    ['The home screen takes a tap', spread(runs.map(({ first }) => first.tappable))],
    ['Mise à Sec’s first card can be answered', spread(cards)],
    ['Rami’s front door is usable', spread(runs.map(({ first }) => first.usable))],
    ['  on a second visit', spread(runs.map(({ second }) => second.usable))],
  ];
}
