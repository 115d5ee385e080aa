// A room needs the rooms' part of the wasm and its own game's, and no other.
import { createRoom, sees, typeIn } from '../players/rooms.js';
import { seat } from '../rooms/caller.js';
import { test } from './rooms-test.js';

for (const [game, other, dealt] of [
  ['sec', 'rami', 'Hugo réfléchit'],
  ['rami', 'sec', 'Piocher'],
]) {
  test(`a room of ${game} is created and dealt without the other game’s part`, async ({ guest, rooms }) => {
    const phone = await guest();
    await phone.page.route(`**/games-${other}-*.wasm`, (route) => route.abort());
    const code = await createRoom(phone, game, 'Léa');
    await seat(rooms, code, ['Hugo']);
    await sees(phone, 'Hugo, en ligne');
    await phone.tap('Lancer la partie');
    await sees(phone, dealt);
  });
}

test('a guest whose game fails to download can try again', async ({ guest, rooms }) => {
  const code = await rooms.create('sec');
  await seat(rooms, code, ['Léa']);
  const phone = await guest();
  await phone.page.route('**/games-*.wasm', (route) => route.abort());
  await phone.open(`?salon=${code}`);
  await phone.usable('Réessayer');
  await phone.page.unroute('**/games-*.wasm');
  await phone.tap('Réessayer');
  await typeIn(phone, 'Mon prénom', 'Zoé');
  await phone.tap('Rejoindre');
  await sees(phone, 'Léa, en ligne');
});
