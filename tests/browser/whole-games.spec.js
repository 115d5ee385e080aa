// Each game from the address to its recap, in three engines, which must all match the same pictures.
import { obstacleTo } from '../../cmake/scripts/browsers.js';
import { Album } from './album.js';
import { DEVICES } from './devices.js';
import { withFirefox } from './engines/firefox.js';
import { control, mainControl, Player, text } from './engines/player.js';
import { withWebKit } from './engines/webkit.js';
import { PICTURES_OBSTACLE, skipFor } from './obstacles.js';
import { SHORT_ROUND } from './pace.js';
import { expect, test as base } from './phone.js';
import { ADVICE } from '../players/rami-player.js';

const FIRST_CHOICE = /^(Rouge|Plus grand|Entre|Pique|As)(,.*)?$/;

async function miseASec(player, look, reopen) {
  await look('home');
  await player.press(/^Mise à Sec/, /^Nom du joueur 2/);
  await player.engine.type('Malik');
  await player.press(/^Options/, /^Retour/);
  await look('set-up');
  await player.press(/^Lancer la partie/);

  const seen = new Set();
  for (;;) {
    await player.find(mainControl, control(FIRST_CHOICE));
    const title = (await player.find(text(/^(Manche \d|Fin de partie$)/))).name;
    if (title === 'Fin de partie') break;
    const next = await player.find(control(FIRST_CHOICE), control(/^J’en reste là/), mainControl);
    const round = title.slice(0, 'Manche 1'.length);
    const screen = FIRST_CHOICE.test(next.name) ? round : `before ${next.name}`;
    if (!seen.has(screen)) await look(screen);
    seen.add(screen);
    await player.tap(next);
  }
  expect([...seen].filter((screen) => screen.startsWith('Manche'))).toHaveLength(5);
  await player.find(text(/^\d\. .*Malik/));
  await look('recap');

  await player.press(/^Rejouer$/, /^C’est moi/);
  await reopen();
  await player.find(text(/À toi, /));
}

/** Taps what Marlène advises. */
async function followAdvice(player, look) {
  await player.press(/^Conseil/);
  const { name: advice } = await player.find(text(ADVICE));
  await look(`advice: ${advice.split(' ')[0]}`);
  await player.tap(await player.find(mainControl));
}

async function rami(player, look, reopen) {
  await player.press(/^Rami/);
  await look('front door');
  await player.press(/^Lancer la partie/);
  const hand = async () => {
    await player.find(control(/^Conseil/));
    return (await player.elements()).filter(({ isCard }) => isCard).map(({ name }) => name);
  };
  const dealt = await hand();
  expect(dealt).toHaveLength(13);
  await reopen();
  expect(await hand()).toEqual(dealt);
  await player.find(text(ADVICE));
  await look('deal');

  const seen = new Set();
  const lookOnce = (screen) => seen.has(screen) || (seen.add(screen) && look(screen));
  for (;;) {
    const next = await player.find(text(/^Fin de manche$/), control(/quand même$/), control(/^Conseil/));
    if (next.name === 'Fin de manche') break;
    if (next.name === 'Conseil') await followAdvice(player, lookOnce);
    else await player.tap(next);
  }
  await player.find(text(/^1\. .* 0 point — /));
  await look('recap');
}

const GAMES = { 'Mise à Sec': [miseASec, 1], Rami: [rami, SHORT_ROUND] };

const ENGINES = {
  Chromium: ({ page }, use) =>
    use({
      goto: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (...script) => page.evaluate(...script),
      screenshot: (options) => page.screenshot(options),
      tap: (x, y) => page.touchscreen.tap(x, y),
      type: (text) => page.keyboard.type(text),
    }),
  // eslint-disable-next-line no-empty-pattern
  WebKit: ({}, use) => withWebKit(DEVICES.phone, use),
  // eslint-disable-next-line no-empty-pattern
  Firefox: ({}, use) => withFirefox(DEVICES.phone, use),
};

for (const [browser, engine] of Object.entries(ENGINES)) {
  // engines/player.js defers the drawing in all three engines, so the fixture must not do it too.
  const test = base.extend({ engine, drawsEveryFrame: true, ...DEVICES.phone });
  test.describe(() => {
    skipFor(test, obstacleTo(browser) ?? PICTURES_OBSTACLE);

    for (const [game, [play, seed]] of Object.entries(GAMES)) {
      test(`a whole game of ${game} looks right in ${browser}`, async ({ engine, site }, info) => {
        test.slow();
        const player = new Player(engine);
        // Only Chromium's pictures are kept: the others must agree with them.
        const album = new Album(`whole game of ${game}`, engine, info, {
          isReference: browser === 'Chromium',
        });
        const reopen = async () => {
          expect(await player.errors()).toEqual([]);
          await player.reload(seed);
        };
        await player.open(`${site.url}?lang=fr`, seed);
        expect(await engine.evaluate(() => [innerWidth, innerHeight, devicePixelRatio])).toEqual([
          390, 844, 3,
        ]);
        await album.check((look) => play(player, look, reopen));
        expect(await player.errors()).toEqual([]);
      });
    }
  });
}
