// Real saves of chosen Rami positions, which the game opens like any other.
import { readFileSync } from 'node:fs';

const KEPT_SAVE = new URL('../saves/v1.json', import.meta.url);
const EMOJI = ['🦊', '🐼', '🐙', '🦄', '🐸', '🦁'];
const DECK = [...'SHDC'].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit));
const PACK = [...DECK, ...DECK, ...Array(6).fill('JK')];

export const LEA = { name: 'Léa' };
export const HUGO = { name: 'Hugo' };
export const MARLENE = { name: 'Marlène', emoji: '👩‍🦰', bot: 'expert' };
/** Against him, the advice is always to lay what can be laid. */
export const GASTON = { name: 'Gaston', bot: 'normal' };

/** Four players, 18 melds, and 14 cards in the hand of the first, who has drawn. */
export const FULL_TABLE = {
  players: [LEA, MARLENE, GASTON, { name: 'Lucien', bot: 'easy' }],
  hands: ['AS 5S 8S QS 2H 9H KH 3D 7D JD 4C 8C KC JK', '6S 9D 2C TH', 'JS 4H 6D', '3S QD 7C 5H TC'],
  table: [
    ...['AH 2H 3H 4H 5H 6H 7H', '2S 3S 4S JK 6S', '9S TS JS QS KS AS', '8H 9H TH JH', 'AD 2D 3D 4D'],
    ...['5D 6D JK 8D 9D', 'TD JD QD KD', 'AC 2C 3C', '4C 5C 6C 7C', '9C TC JC QC', '7S 7H 7D', 'QH QC JK'],
    ...['KS KH KD KC', '5S 5D 5C', '8S 8H 8D 8C', 'AH AD AC', 'TS TD JK', 'JH JC JK'],
  ],
  discard: '6H',
  phase: 'play',
  drawn: 'JK',
  turn: 44,
};

/** The same melds, with six players. */
export const SIX_SEATS = {
  ...FULL_TABLE,
  players: [
    LEA,
    MARLENE,
    { name: 'Fernand', emoji: '👨‍🦲', bot: 'normal' },
    ...['Maximilien-Alexandre', 'Hugo', 'Zoé'].map((name) => ({ name })),
  ],
  hands: [FULL_TABLE.hands[0], '6S 9D 2C', 'JS 4H 6D', '3S QD 7C', '5H TC', 'TH'],
};

export function withChecksum(save) {
  const rest = `",${JSON.stringify(save).slice(1)}`;
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(rest)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return `{"checksum":"${hash.toString(16).padStart(16, '0')}${rest}`;
}

/** The cards that are not in `named`, in an order that deals no ready melds. */
function restOfPack(named) {
  const rest = PACK.map((_, index) => PACK[(index * 47) % PACK.length]);
  for (const card of named.join(' ').split(' ').filter(Boolean)) {
    if (!rest.includes(card)) throw new Error(`The pack has no more ${card}.`);
    rest.splice(rest.indexOf(card), 1);
  }
  return rest;
}

/** Cards are in the console's notation, piles are written bottom first, and unnamed cards lie under `stock`. */
export function ramiSave({
  players = [LEA, MARLENE],
  hands,
  table = [],
  discard = 'KD',
  stock = '',
  opened = table.length > 0,
  phase = 'draw',
  drawn = null,
  player = 0,
  turn = 0,
  timed = false,
  settings = {},
  rules = '',
}) {
  const { party } = JSON.parse(readFileSync(KEPT_SAVE, 'utf8'));
  const seated = players.map((who, seat) => ({
    ...{ id: party.next_id + seat, emoji: EMOJI[seat], abstains: false, deals: false, bot: null },
    ...who,
  }));
  const noTotals = { games: 0, sips: 0, points: 0, wins: 0 };
  const people = seated.map(({ id, name, emoji }) => ({ id, name, typed: name, emoji, ...noTotals }));
  const now = Math.floor(Date.now() / 1000);
  Object.assign(party.settings, { four_colours: false }, settings);
  Object.assign(party.evening, { rami: { people, games: 0 }, last_move: now, latest_move: now });
  Object.assign(party, { next_id: party.next_id + seated.length, last_played: 'rami', sec: null });
  Object.assign(party.rami, { players: seated, timed });
  // The next round follows the option, and a hastened clock would play for a slow test.
  party.rami_timed = timed;
  Object.assign(party.rami.game, {
    seats: hands.map((hand) => ({ hand, opened })),
    stock: [...restOfPack([...hands, ...table, discard, stock]), stock].join(' ').trim(),
    ...{ table, discard, player, turn, phase, drawn },
    ...{ owed: 0, undo: [], history: [], past: [], clock_ms: 45_000 },
    ...(rules && { rules }),
  });
  return withChecksum({ version: 1, revision: 1, origin: 0, party });
}

/** Opens the game on that position. A reload then finds what has been played since. */
export async function resumeRami(phone, position) {
  await phone.page.addInitScript((save) => {
    if (location.protocol === 'http:') localStorage['cartes-sur-table/save.json'] ??= save;
  }, ramiSave(position));
  await phone.open();
  await phone.tap('Reprendre la partie');
}
