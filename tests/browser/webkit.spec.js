import { writeFileSync } from 'node:fs';
import { test as base, expect } from './phone.js';
import { startWebKit } from './webkit.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  safari: async ({}, use, info) => {
    const browser = await startWebKit();
    /** The semantics layer: each element's name, and the middle of those that can be used. */
    const elements = () =>
      browser.evaluate(() =>
        [...document.querySelectorAll('#semantics [data-id], #live p')].map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return {
            name: (element.getAttribute('aria-label') ?? element.textContent).replace(/[\u2068\u2069]/g, ''),
            usable: element.matches('input, button:not([aria-disabled])'),
            isCard: element.matches('.draggable[aria-pressed]'),
            middle: [x + width / 2, y + height / 2],
          };
        }),
      );
    const screen = async () => (await elements()).map(({ name }) => name).join('\n');
    await use({
      ...browser,
      screen,
      sees: (words) => expect.poll(screen, { timeout: 45_000 }).toMatch(words),
      hand: async () => (await elements()).filter(({ isCard }) => isCard).map(({ name }) => name),
      async press(...patterns) {
        for (const pattern of patterns) {
          let control;
          const look = async () =>
            (control = (await elements()).find(({ name, usable }) => usable && pattern.test(name)));
          await expect.poll(look, { message: String(pattern), timeout: 45_000 }).toBeDefined();
          await browser.click(...control.middle);
          await browser.evaluate(
            () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
          );
        }
      },
    });
    try {
      writeFileSync(info.outputPath('last-screen.png'), await browser.screenshot());
    } finally {
      await browser.stop();
    }
  },
});

test('WebKit loads, takes a name, plays a turn of each game, and resumes each', async ({ safari, site }) => {
  await safari.goto(site.url);
  await safari.press(/^Mise à Sec/, /^Nom du joueur 2/);
  await safari.type('Malik');
  await safari.press(/^Lancer la partie/, /^C’est moi/);
  await safari.sees(/À toi, Malik/);
  await safari.press(/^Rouge/);
  const CARD = /^\S+ de (pique|cœur|carreau|trèfle)$/m;
  await safari.sees(CARD);
  const [card] = CARD.exec(await safari.screen());
  await safari.reload();
  await safari.press(/^Reprendre la partie/);
  await safari.sees(new RegExp(card));
  await safari.sees(/Malik/);

  await safari.goto(`${site.url}?jeu=rami`);
  await safari.press(/^Chrono/, /^Lancer la partie/, /^Piocher/, CARD, /^Défausser$/);
  await safari.sees(/Défausser quand même|Au tour de Marlène|tour 3/);
  if ((await safari.screen()).includes('quand même')) await safari.press(/quand même/);
  await safari.sees(/tour 3/);
  const hand = await safari.hand();
  expect(hand).toHaveLength(13);
  await safari.goto(site.url);
  await safari.press(/^Reprendre la partie/);
  await safari.sees(/tour 3/);
  expect(await safari.hand()).toEqual(hand);

  const contextState = () => document.querySelector('canvas').getContext('webgl').getError();
  expect(await safari.evaluate(contextState)).toBe(0);
});
