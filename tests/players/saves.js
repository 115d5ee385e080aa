// The only place where a test of the screens reads the inside of a save that the game has written.
import { readFileSync } from 'node:fs';

/** A real version 1 save, in which Zoé is about to name who drinks two sips. */
export const KEPT = readFileSync(new URL('../saves/v1.json', import.meta.url), 'utf8').trim();
/** The time of its last move, in milliseconds. */
export const KEPT_AT = JSON.parse(KEPT).party.evening.last_move * 1000;

/** What a save holds, apart from when it was written. */
export const contentOf = (save) => JSON.parse(save).party;

export const savedContent = async ({ page }) =>
  contentOf(await page.evaluate(() => localStorage.getItem('cartes-sur-table/save.json')));

/** A game's table in what a save holds.  */
const tableIn = (content, game) => content.tables.find(({ id }) => id === game);

/** The match on show at each table, by its game. */
export const matchesIn = (content) =>
  Object.fromEntries(content?.tables.map(({ id, matches }) => [id, matches[0]]) ?? []);

const savedMatch = async (phone, game) => matchesIn(await savedContent(phone))[game];

/** The top card of Mise à Sec's deck, such as "7H". */
export const nextCard = async (phone) => (await savedMatch(phone, 'sec')).state.deck.slice(-2);

/** How many more sips each seat of Mise à Sec may drink. */
export const allowances = async (phone) =>
  (await savedMatch(phone, 'sec')).state.seats.map(({ allowance }) => allowance);

/** How many moves Mise à Sec's referee has taken. */
export const secRevision = async (phone) => tableIn(await savedContent(phone), 'sec').revision;

/** The level of each seat of Rami; null for a person. */
export const ramiLevels = async (phone) => (await savedMatch(phone, 'rami')).players.map(({ bot }) => bot);

/** Each seat's four cards in Mise à Sec's pyramid, once they are face down. */
export const faceDown = async (phone) =>
  (await savedMatch(phone, 'sec')).state.face_down.map((hand) => hand.split(' '));
