// What follows a person from table to table: their sips, and « Je ne bois pas ».
import { fixLuck } from '../browser/pace.js';
import { Caller, seat, secOptions } from '../rooms/caller.js';
import { createRoom, joinRoom, sees, typeIn } from '../players/rooms.js';
import { allowances } from '../players/saves.js';
import { expect, test } from './harness/test.js';
import { ROUNDS, SecPlayer } from '../players/sec-player.js';

async function roomWithLimit(rooms, names) {
  const code = await rooms.create('sec');
  const callers = await seat(rooms, code, names);
  const rules = { sec: secOptions({ limit: 5 }) };
  await callers[0].ask({ type: 'rules', rules }, ({ room }) => room?.rules.sec.limit === 5);
  return { code, leader: callers[0] };
}

async function dealTo(leader, count) {
  await leader.until(({ room }) => room.chairs.length === count);
  leader.send({ type: 'start' });
  return leader.until(({ view }) => view);
}

/** On this phone, Zoé drinks 1 sip, and Max plays as a non-drinker. */
async function playOnOnePhone(phone) {
  const sec = new SecPlayer(phone);
  await phone.open();
  await sec.seat('Léa', 'Zoé', 'Max');
  await phone.tap('Modifier Max');
  await phone.flip('Ne boit pas');
  await phone.tap('Fermer');
  await sec.choose({ press: ['5'] });
  await phone.tap('Lancer la partie', 'C’est moi');
  await sec.callColour(false);
  await sec.sees('Zoé boit 1 gorgée');
}

async function addGuest(phone, name, inForm = () => {}) {
  await phone.tap('Ajouter un invité sans téléphone');
  await typeIn(phone, 'Son prénom', name);
  await inForm();
  await phone.tap('Ajouter');
}

async function watch(rooms, code) {
  const watcher = new Caller(rooms, code);
  await watcher.enter({ watch: true });
  return watcher;
}

test('those who shared a phone keep their sips and « Ne boit pas » as guests of its room', async ({
  guest,
  rooms,
}) => {
  const lea = await guest();
  await playOnOnePhone(lea);
  const watcher = await watch(rooms, await createRoom(lea, 'sec', 'Léa'));
  await addGuest(lea, 'zoe', () => sees(lea, /a déjà bu 1\sgorgée ce soir/));
  await addGuest(lea, 'Max', () => expect(lea.control('Ne boit pas', 'switch')).toBeChecked());
  await lea.tap('Lancer la partie');
  expect((await watcher.until(({ view }) => view)).view.allowances).toEqual([5, 4, 0]);
});

test('a guest’s « Ne boit pas » can be switched off in the form', async ({ guest, rooms }) => {
  const lea = await guest();
  await playOnOnePhone(lea);
  const watcher = await watch(rooms, await createRoom(lea, 'sec', 'Léa'));
  await addGuest(lea, 'Max', () => lea.flip('Ne boit pas'));
  await lea.tap('Lancer la partie');
  expect((await watcher.until(({ view }) => view)).view.allowances).toEqual([5, 5]);
});

test('those who shared a phone keep their sips and « Ne boit pas » on phones of their own', async ({
  guest,
  rooms,
}) => {
  const [lea, zoe] = [await guest(), await guest()];
  await playOnOnePhone(lea);
  const code = await createRoom(lea, 'sec', 'Léa');
  await joinRoom(zoe, code, 'Zoé');
  await expect(zoe.page.locator('#live')).toContainText(/Tu as déjà bu 1\sgorgée ce soir/);
  const [max] = await seat(rooms, code, ['Max']);
  await max.until(({ room }) => room.chairs[2].abstains);
  await max.request({ type: 'abstain', abstains: false });
  await expect(lea.text(/^Max/)).toHaveText('Max, en ligne');
  await lea.reload();
  await lea.tap('Lancer la partie');
  expect((await max.until(({ view }) => view)).view.allowances).toEqual([5, 4, 5]);
});

test('« Je ne bois pas » outlasts leaving the table, until it is switched off', async ({ guest, rooms }) => {
  const { code, leader } = await roomWithLimit(rooms, ['Léa', 'Hugo']);
  const zoe = await guest();
  const chair = () => leader.state.room.chairs.find(({ name }) => name === 'Zoé');
  await joinRoom(zoe, code, 'Zoé');
  await zoe.flip('Je ne bois pas');
  await leader.until(() => chair()?.abstains);
  await dealTo(leader, 3);
  await zoe.tap('Pause', 'Je m’en vais', 'Zoé');
  await leader.until(({ view }) => view.gone[2]);
  await zoe.tap('Salon et réactions', 'Prendre une place');
  await expect(zoe.control('Je ne bois pas', 'switch')).toBeChecked();
  await zoe.tap('Valider');
  const { view } = await leader.until((state) => !state.view.gone[2]);
  expect(view.allowances).toEqual([5, 5, 0]);
  await zoe.flip('Je ne bois pas');
  await leader.until((state) => state.view.allowances[2] === 5);
});

for (const [name, answer] of [
  ['ZOE', []],
  ['Zozo', [/^Zoé.*4\sgorgées/]],
]) {
  test(`sips that Zoé drank on her phone count in a room that she enters as ${name}`, async ({
    guest,
    rooms,
  }) => {
    const zoe = await guest();
    const sec = new SecPlayer(zoe);
    await fixLuck(zoe.page, 1);
    await zoe.open();
    await sec.seat('Malik', 'Zoé');
    await sec.choose({ flip: ['Gorgées progressives'], rounds: [ROUNDS[0], ROUNDS[3], ROUNDS[4]] });
    await zoe.tap('Lancer la partie', 'C’est moi');
    await sec.callColour(false);
    await sec.playUntil(/^Trèfle/m);
    await zoe.tap('Pause', /^Passer le tour/);
    await sec.playUntil(/^Roi/m);
    await sec.miss();
    await sec.sees('Zoé boit 3 gorgées');

    const { code, leader } = await roomWithLimit(rooms, ['Léa']);
    await joinRoom(zoe, code, name);
    await zoe.tap(...answer);
    expect((await dealTo(leader, 2)).view.allowances).toEqual([5, 1]);
  });
}

// The first card of this deal is red.
test.use({ luck: 1 });

test('a room’s guests keep their sips and « Ne boit pas » on the phone that led it', async ({ guest }) => {
  const lea = await guest();
  const sec = new SecPlayer(lea);
  await createRoom(lea, 'sec', 'Léa');
  await addGuest(lea, 'Gus');
  await addGuest(lea, 'Ida', () => lea.flip('Ne boit pas'));
  await lea.tap('Lancer la partie', 'C’est moi', 'Noir');
  await sec.sees('Gus boit 1 gorgée');

  await lea.open();
  await sec.seat('Léa', 'Gus', 'Ida');
  await sec.choose({ press: ['5'] });
  await lea.tap('Lancer la partie');
  expect(await allowances(lea)).toEqual([5, 4, 0]);
});

test('sips drunk in a room count on the phone afterwards', async ({ guest, rooms }) => {
  const { code, leader } = await roomWithLimit(rooms, ['Léa']);
  const zoe = await guest();
  const sec = new SecPlayer(zoe);
  await joinRoom(zoe, code, 'Zoé');
  await dealTo(leader, 2);
  await zoe.tap(/^À moi/, 'Noir');
  await sec.sees('Zoé boit 1 gorgée');

  await zoe.open();
  await sec.seat('Zoé', 'Malik');
  await sec.choose({ press: ['5'] });
  await zoe.tap('Lancer la partie');
  expect(await allowances(zoe)).toEqual([4, 5]);
});

test('someone who comes back to a room is told of the sips drunk there too', async ({ guest, rooms }) => {
  const { code, leader } = await roomWithLimit(rooms, ['Léa']);
  const zoe = await guest();
  await joinRoom(zoe, code, 'Zoé');
  await dealTo(leader, 2);
  await zoe.tap(/^À moi/, 'Noir');
  await new SecPlayer(zoe).sees('Zoé boit 1 gorgée');
  await zoe.tap('Retour');
  await expect(zoe.control('Reprendre la partie')).toHaveAccessibleDescription(new RegExp(`salon.${code}`));

  await zoe.tap('Reprendre la partie', 'Salon et réactions', 'Voir le salon');
  await zoe.tap('Quitter le salon', 'Quitter le salon');
  await zoe.open(`?salon=${code}`);
  await sees(zoe, /Tu as déjà bu 1\sgorgée ce soir/);
});
