import { ROUNDS } from '../players/sec-player.js';
import { expect, test } from './harness/test.js';

const RANKS = ['as', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'valet', 'dame', 'roi'];
const CARD = String.raw`(\S+) de (pique|cœur|carreau|trèfle)`;

/** Judges a result screen from its cards alone. The driver always takes a question's first choice. */
function judged(screen) {
  const [, player, choice] = /^(.+) a dit : (.+)$/m.exec(screen);
  const [card, rankName, suit] = new RegExp(`^${CARD}$`, 'm').exec(screen);
  const rank = RANKS.indexOf(rankName);
  const references = [...screen.matchAll(new RegExp(`^Ta carte : ${CARD}$`, 'gm'))];
  const [low, high] = references.map((match) => RANKS.indexOf(match[1]));
  const right = {
    Rouge: suit === 'cœur' || suit === 'carreau',
    'Plus grand': rank > low,
    Entre: rank > low && rank < high,
    Pique: suit === 'pique',
    As: rank === 0,
  }[choice];
  expect(screen).toMatch(right ? /^Bien vu !$/m : /^(Raté|Égalité : perdu) !$/m);
  return { player, card, right };
}

async function playAndCheck(sec, dealer, guessers) {
  const screens = await sec.playToRecap();
  const results = screens.filter((screen) => / a dit : /.test(screen) && !/Quitte ou double/.test(screen));
  const turns = results.map(judged);
  expect(turns.map(({ player }) => player)).toEqual(ROUNDS.flatMap(() => guessers));
  expect(new Set(turns.map(({ card }) => card)).size).toBe(turns.length);

  const names = [dealer, ...guessers];
  const sips = (name) => turns.filter(({ player, right }) => (right ? dealer : player) === name).length;
  const rows = await sec.ranking();
  expect(rows).toHaveLength(names.length);
  for (const name of names) {
    const rank = 1 + names.filter((other) => sips(other) > sips(name)).length;
    expect(rows).toContainEqual(expect.stringMatching(`^${rank}\\. \\S+ ${name} : ${sips(name)} gorgée`));
  }
}

test('three named players reach the recap by touch, and the next one deals the replay', async ({
  phone,
  sec,
}) => {
  await phone.open();
  await sec.seat('Zoé', 'Anaïs', 'Malik');
  await phone.tap('Modifier Malik', 'Monter', '🦖', 'Fermer', /^Croupier\s: Malik$/, 'Lancer la partie');
  await sec.sees('Passe le téléphone à 🐼 Anaïs', 'Croupier : Malik');
  await playAndCheck(sec, 'Malik', ['Anaïs', 'Zoé']);
  await sec.sees('🦖 Malik');
  await expect(phone.control('Soirée')).toHaveCount(0);
  await phone.tap('Rejouer');
  await sec.sees('Manche 1 sur 5', 'Croupier : Anaïs', 'Passe le téléphone à 🦊 Zoé');
});

test('a quick game of four reaches the recap by touch', async ({ phone, sec }) => {
  await phone.open();
  await phone.tap(/^Mise à Sec/, 'Mode rapide');
  await playAndCheck(sec, 'Joueur 1', ['Joueur 2', 'Joueur 3', 'Joueur 4']);
});

test('names are taken as typed and stay text, through a reload', async ({ phone, sec, page }) => {
  const long = 'Marie-Charlotte de la Tour';
  await phone.open();
  await sec.seat('  Le\u0301a ', 'LÉA', '%s%n##x', '<b>Bo</b>', '李雷 👨‍👩‍👧', 'سلمى', '\u00A0', long);
  await sec.sees('20 caractères au plus', 'ce sera « LÉA 2 »');
  await expect(sec.field(7)).toHaveAttribute('aria-invalid', 'true');
  await phone.tap('Lancer la partie');
  await phone.reload();
  const shown = [
    'Léa',
    'LÉA 2',
    '%s%n##x',
    '<b>Bo</b>',
    '李雷 👨‍👩‍👧',
    'سلمى',
    'Joueur 7',
    `${long.slice(0, 20)}…`,
  ];
  await sec.sees(...shown.map((name) => `\n${name} : 0 gorgée`));
  await expect(page.locator('b', { hasText: 'Bo' })).toHaveCount(0);
  await phone.tap('Retour', /^Mise à Sec/);
  await expect(sec.field(7)).toHaveValue(long);
});

test('the rules open over a game, which keeps the screen awake until it is left', async ({
  phone,
  sec,
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => {
      window.locks += 1;
      return { release: async () => (window.locks -= 1) };
    };
    navigator.wakeLock = { request };
  });
  const locks = () => page.evaluate(() => window.locks);
  await phone.open();
  expect(await locks()).toBe(0);
  await phone.tap(/^Mise à Sec/, 'Mode rapide', 'Aide');
  await sec.sees('Règles : Mise à Sec', 'Quitte ou double');
  expect(await locks()).toBe(1);
  await phone.tap('Retour');
  await sec.sees('Manche 1 sur 5');
  await phone.tap('Retour');
  await expect.poll(locks).toBe(0);
});

// WebKit grants a wake lock only to a tap.
test('a wake lock that was refused is asked for again at the next tap', async ({ phone, page }) => {
  await page.addInitScript(() => {
    const request = async () => {
      if (!window.allowsLock) throw new DOMException('', 'NotAllowedError');
      window.isAwake = true;
      return { release: async () => (window.isAwake = false) };
    };
    navigator.wakeLock = { request };
  });
  await phone.open('?jeu=sec');
  await phone.tap('Mode rapide');
  await page.evaluate(() => (window.allowsLock = true));
  await phone.tap('C’est moi');
  await expect.poll(() => page.evaluate(() => window.isAwake)).toBe(true);
});
