// The main screens in English, for index.js. The French tours cover the rarer ones.
import { LAN_URL } from '../../rooms/server.js';
import { FULL_TABLE, HUGO, LEA, ramiSave } from '../rami-positions.js';
import { visitor } from './visitor.js';

const primary = (phone) => phone.frame.locator('#semantics .primary').first();

async function rami(phone, look, visit) {
  await phone.tap('Resume game', 'Hint');
  await phone.text(/^(Meld|Lay off|Swap|Discard) .*: /).waitFor();
  await look('Rami');
  await visit('Rami rules', 'Help');
  await visit('score sheet', 'Score sheet');
  await visit('log', /^(Last|Recent) turns/);
  await phone.tap('Back', /^Rami/);
  await look('Rami front door');
  await phone.tap('Players and rules', 'Rami 51');
  await look('Rami set-up');
  await visit('levels', /^Seat 2/);
  await visit('house rules', 'House rules');
  await phone.tap('Back');
  await visit('record', 'Your stats');
  await phone.tap('Puzzle 1');
  await look('puzzle');
  await phone.tap('Puzzles');
  await look('puzzles');
  await phone.tap('Back', 'Back', 'How to play', /^Rami, Takes/, 'Skip');
  await look('lesson');
  await phone.tap('Back');
}

async function miseASec(phone, look, visit) {
  await phone.tap(/^Mise à Sec/, 'Short');
  await phone.flip('Alcohol-free mode');
  await look('Mise à Sec set-up');
  await visit('Mise à Sec rules', 'Help');
  await phone.tap('Options');
  await look('options');
  await visit('dares', 'Dares');
  await phone.tap('Back');
  await phone.tap('Start game');
  await visit('pause', 'Pause');
  const seen = new Set();
  while ((await phone.title.textContent()) !== 'Game over') {
    await phone.expect(primary(phone)).toBeEnabled();
    const step = (await primary(phone).textContent()).replace(/^(Red|Higher|Inside).*/, '$1');
    if (!seen.has(step)) await look(`before ${step}`);
    seen.add(step);
    await phone.tap(primary(phone));
  }
  await look('recap');
}

async function room(device, look) {
  const server = await device.startRooms({ luck: 1, settings: { LAN_URL } });
  try {
    const phone = device.at(server.url);
    await phone.open(`?salon=${await server.create('rami')}&lang=en`);
    await phone.control('Your name', 'textbox').fill('Sam');
    await phone.settled();
    await look('invitation');
    await phone.tap('Join');
    // The rules come in a later part, and lengthen the list.
    await phone.usable(/^House rules/);
    await phone.reach('Leave the room');
    await look('lobby');
  } finally {
    await server.close();
  }
}

async function openOn(phone, position, largeText) {
  await phone.page.addInitScript(
    (save) => (localStorage['cartes-sur-table/save.json'] ??= save),
    ramiSave({ ...position, settings: { large_text: largeText } }),
  );
  await phone.open('?lang=en');
}

export async function englishMatch(phone, look, largeText) {
  const visit = visitor(phone, look);
  const hands = ['5H 6H 7H KD', '2S 9S 4D QC JK'];
  const lastTurn = { players: [LEA, HUGO], hands, phase: 'play', drawn: '7H', rules: 'match=rounds:1' };
  await openOn(phone, lastTurn, largeText);
  await phone.tap(/^Rami/);
  await look('a game is under way');
  await phone.tap('Resume game');
  await look('curtain');
  await phone.tap(primary(phone), 'Hint');
  for (const move of ['Meld', 'Discard']) {
    await phone.text(new RegExp(`^${move} .*: `)).waitFor();
    await phone.tap(primary(phone));
  }
  await phone.usable('Round');
  await look('podium');
  await phone.tap('Round');
  await look('recap');
  await phone.tap('Share');
  await phone.reach('Download the picture');
  await look('sharing');
  await phone.tap('Close', 'Back', /^Rami/, 'Daily deal', 'Play this deal');
  await phone.usable('Draw');
  await look('daily deal');
  await visit('its score sheet', 'Score sheet');
}

export async function english(phone, look, largeText) {
  const visit = visitor(phone, look);
  await openOn(phone, FULL_TABLE, largeText);
  await look('home');
  await visit('settings', 'Settings');
  await rami(phone, look, visit);
  await miseASec(phone, look, visit);
  await room(phone, look);
}
