// Rooms on the real server, through real sockets and tabs.
import { RamiPlayer } from '../players/rami-player.js';
import { createRoom, dealForTwo, discardFirst, sees } from '../players/rooms.js';
import { SecPlayer } from '../players/sec-player.js';
import { seat } from '../rooms/caller.js';
import { expect, test } from './rooms-test.js';

test('a move made in a tunnel, or as the server dies, shows as pending and is played once', async ({
  guest,
  rooms,
}) => {
  const { lea, hugo } = await dealForTwo(guest);
  await expect(lea.phone.control('Conseil')).toHaveCount(0);
  await lea.phone.tunnel.enter();
  await lea.phone.tap('Piocher');
  await expect(lea.phone.control('Envoi…')).toBeDisabled();
  lea.phone.tunnel.leave();
  await expect(lea.hand).toHaveCount(14);

  await rooms.kill();
  await discardFirst(lea);
  await expect(lea.phone.control('Envoi…')).toBeDisabled();
  await rooms.start();
  await hugo.phone.tap('Piocher');
  await expect(hugo.hand).toHaveCount(14);
  await expect(lea.hand).toHaveCount(13);
  await expect(lea.stock).toHaveAccessibleName(/81/);
});

test('a discard made offline outlives a reload, and the table comes back by itself', async ({
  guest,
  rooms,
}) => {
  const phone = await guest();
  const code = await createRoom(phone, 'rami', 'Léa');
  const [hugo] = await seat(rooms, code, ['Hugo']);
  await sees(phone, 'Hugo, en ligne');
  await phone.tap('Lancer la partie', 'Piocher');
  const rami = new RamiPlayer(phone);
  await expect(rami.hand).toHaveCount(14);
  await phone.tunnel.enter();
  await discardFirst(rami);
  await expect(phone.control('Envoi…')).toBeDisabled();
  await phone.page.clock.install();
  await phone.page.reload();
  await expect(phone.title).toBeVisible();
  await phone.page.clock.runFor(15_000);
  await sees(phone, 'le jeu réessaie tout seul');
  await expect(phone.page).toHaveURL(`${rooms.url}?salon=${code}`);
  phone.tunnel.leave();
  await expect(rami.hand).toHaveCount(13);
  const { view } = await hugo.until((state) => state.view?.turn === 1);
  expect([view.counts, view.discard.length]).toEqual([[13, 13], 2]);
});

test('a reload, a closed tab and a second tab all come back to the same seat and hand', async ({
  guest,
  rooms,
}) => {
  const { hugo, code } = await dealForTwo(guest);
  const { phone } = hugo;
  await phone.tap('Trier par suites');
  const hand = await hugo.hand.allTextContents();
  await phone.reload();
  await expect(hugo.hand).toHaveText(hand);
  await phone.page.goto('about:blank');
  await phone.open();
  await phone.tap('Reprendre la partie');
  await expect(hugo.hand).toHaveText(hand);

  const second = await phone.page.context().newPage();
  await second.goto(`${rooms.url}?salon=${code}`);
  await expect(second.locator('button.draggable[aria-pressed]')).toHaveText(hand);
  await sees(phone, 'ouverte dans un autre onglet');
  await phone.tap('Jouer ici');
  await expect(hugo.hand).toHaveText(hand);
});

test('an invitation takes a name before the game arrives, and seats its guest in the game under way', async ({
  guest,
  rooms,
}) => {
  const code = await rooms.create('sec');
  const [leader] = await seat(rooms, code, ['Léa', 'Hugo']);
  await leader.ask({ type: 'start' });
  const zoe = await guest();
  const { promise: held, resolve } = Promise.withResolvers();
  await zoe.page.route('**/game-*.wasm', resolve);
  await zoe.page.goto(`${rooms.url}?salon=${code}`);
  await expect(zoe.page.locator('#invited')).toHaveText(/Léa.* propose une partie/);
  await zoe.control('Mon prénom', 'textbox').pressSequentially('Zoé');
  await zoe.control(/^Je ne bois pas/, 'switch').check();
  await zoe.control('Rejoindre').tap();
  await (await held).continue();
  await new SecPlayer(zoe).sees('Zoé : 0 gorgée, en pause eau');
  await zoe.tap('Pause', 'Je m’en vais', 'Zoé');
  await expect.poll(() => leader.state.view.gone).toEqual([false, false, true]);
});
