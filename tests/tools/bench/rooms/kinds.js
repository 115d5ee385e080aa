// The kinds of room that load a server. Each seats its players, and returns what plays it from then on.
import { chooseMove, secOptions } from '../../../rooms/caller.js';
import { Phone, tell } from './phone.js';

const NAMES = ['Léa', 'Hugo', 'Zoé', 'Malik', 'Nina', 'Tom'];
const COMPUTER_PAUSE_MS = 850;
const BEAT_MS = 1000;

/** @typedef {import('./load.js').Load} Load */

/** @param {Load} load @param {string} game @param {number} count */
async function seat(load, game, count) {
  const code = await load.server.create(game);
  const phones = [];
  for (const name of NAMES.slice(0, count)) {
    const told = phones.map((phone) => new Promise((done) => (phone.onState = done)));
    phones.push(await new Phone().enter(load.server, code, name));
    await Promise.all(told);
  }
  load.phones.push(...phones);
  return { code, phones, say: (sender, frame) => tell(phones, sender, frame) };
}

/** A phone groups its hand after a draw, and tells the room. @param {Load} load @param {Phone} phone */
function ramiMove(load, phone) {
  const { view } = phone.state;
  if (load.ordersHands && view.phase === 'play' && phone.orderedAt !== view.turn) {
    phone.orderedAt = view.turn;
    phone.send({ type: 'order', hand: view.hand.toSorted() });
  }
  return phone.moveFrame(chooseMove(view));
}

/** Four people at Rami, who make a move a second between them. @param {Load} load @param {number} headStart In moves. */
export async function people(load, headStart) {
  const { phones, say } = await seat(load, 'rami', 4);
  let mover = phones[0];
  function step() {
    const { view, room } = mover.state;
    if (!room.under_way) return say(phones[0], { type: 'start' });
    mover = phones[view.player];
    return say(mover, ramiMove(load, mover));
  }
  for (let move = 0; move <= headStart; move += 1) await step();
  load.everySecond('people', step);
}

/** One person, who takes a second over each move, and three experts. @param {Load} load */
export async function experts(load) {
  const { phones, say } = await seat(load, 'rami', 1);
  const [phone] = phones;
  for (let added = 0; added < 3; added += 1) await say(phone, { type: 'add', level: 'expert' });
  let awaited;
  let due;
  const play = () => phone.send(phone.state.room.under_way ? ramiMove(load, phone) : { type: 'start' });
  function schedule(personsWait) {
    const { view, seat: own, room } = phone.state;
    awaited = room.under_way && view.player !== own ? 'an expert' : 'with experts';
    due = performance.now() + (awaited === 'an expert' ? COMPUTER_PAUSE_MS : personsWait);
    if (awaited !== 'an expert') load.after(personsWait, play);
  }
  phone.onState = () => {
    load.record(awaited, due);
    schedule(BEAT_MS);
  };
  schedule(Math.random() * 8 * BEAT_MS);
}

/** Six people at Mise à Sec. The others call each card, one a second, and then it is guessed. @param {Load} load */
export async function calls(load) {
  const { phones, say } = await seat(load, 'sec', 6);
  await say(phones[0], { type: 'rules', rules: { sec: secOptions({ along: true }) } });
  load.everySecond('Mise à Sec', () => {
    const { view, room } = phones[0].state;
    if (!room.under_way) return say(phones[0], { type: 'start' });
    const caller = phones.findIndex((_, other) => other !== view.player && !view.callers?.includes(other));
    const sender = phones[caller < 0 ? view.player : caller];
    const guess = chooseMove(view);
    return say(sender, phones[0].moveFrame(caller < 0 ? guess : guess.replace('guess', `call ${caller}`)));
  });
}

/** A family table of two, dealt and left. Returns a visit, in which the turn is played. @param {Load} load */
export async function waiting(load) {
  const { code, phones, say } = await seat(load, 'rami', 2);
  await say(phones[0], { type: 'rules', rules: { pace: 'days' } });
  await say(phones[0], { type: 'start' });
  let mover = phones[0].state.view.player;
  for (const phone of phones) phone.socket.close();
  return async () => {
    const phone = await phones[mover].enter(load.server, code, NAMES[mover]);
    while (phone.state.room.under_way && phone.state.view.player === mover)
      await tell([phone], phone, ramiMove(load, phone));
    mover = phone.state.view.player;
    phone.socket.close();
  };
}
