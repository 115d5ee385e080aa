// A phone whose connection fails loses no request, and finds its way back.
import { playOne, seat } from '../rooms/caller.js';
import { listen } from '../players/listener.js';
import { RamiPlayer } from '../players/rami-player.js';
import { createRoom, dealForTwo, discardFirst, joinRoom, sees, typeIn } from '../players/rooms.js';
import { expect, test } from './harness/test.js';

test('a player is told of a move that came too late, and of what a stand-in did', async ({
  guest,
  rooms,
}) => {
  const code = await rooms.create('rami');
  const [hugo] = await seat(rooms, code, ['Hugo']);
  await hugo.ask({ type: 'rules', rules: { timed: false } });
  const phone = await guest();
  const rami = new RamiPlayer(phone);
  await joinRoom(phone, code, 'Léa');
  await hugo.until(({ room }) => room.chairs.length === 2);
  await hugo.ask({ type: 'start' }, ({ view }) => view);
  while (hugo.state.view.turn === 0) await playOne([hugo]);
  await phone.tap('Piocher');
  await expect(rami.hand).toHaveCount(14);
  await phone.tunnel.enter();
  await discardFirst(rami);
  const { room } = await hugo.until((state) => state.room.chairs[1].presence === 'away');
  hugo.send({ type: 'go_on', chair: room.chairs[1].id });
  await hugo.until(({ view }) => view.turn === 2);

  phone.tunnel.leave();
  await expect(phone.title).toHaveText('Pendant ce temps');
  await sees(phone, /Le dernier coup n’a pas été joué.*Un ordinateur a pris le relais pendant 1\stour/);
  await sees(phone, /jette/);
  await phone.tap('Compris');
  await phone.reload();
  await expect(phone.title).toHaveText(/tour 3/);
});

test('requests made on a socket that has died are sent again', async ({ guest, rooms }) => {
  const lea = await guest();
  const [hugo] = await seat(rooms, await createRoom(lea, 'sec', 'Léa'), ['Hugo']);
  await sees(lea, 'Hugo, en ligne');
  lea.tunnel.swallow();
  await lea.flip('Je ne bois pas');
  await lea.tap('Courte', 'Lancer la partie');
  const { view, room } = await hugo.until((state) => state.view);
  expect([view.allowances[0], view.options.rounds.length, room.deal]).toEqual([0, 3, 1]);
});

test('a request that cannot wait is refused at once while the phone is offline', async ({ guest, rooms }) => {
  const lea = await guest();
  await seat(rooms, await createRoom(lea, 'sec', 'Léa'), ['Hugo']);
  await sees(lea, 'Hugo, en ligne');
  await lea.tunnel.enter();
  await expect(lea.page.locator('#live')).toContainText('Hors ligne');
  await lea.tap('Lancer la partie');
  await expect(lea.page.locator('#live')).toContainText('Pas de connexion');
});

test('« Rejoindre » while offline, then « Réessayer », seats the player as they asked', async ({
  guest,
  rooms,
}) => {
  const code = await rooms.create('sec');
  const [lea] = await seat(rooms, code, ['Léa']);
  const zoe = await guest();
  await zoe.open(`?salon=${code}`);
  await zoe.tunnel.enter();
  await typeIn(zoe, 'Mon prénom', 'Zoé');
  await zoe.flip('Je ne bois pas');
  await zoe.tap('Rejoindre', 'Réessayer');
  await zoe.page.reload();
  zoe.tunnel.leave();
  const { room } = await lea.until((state) => state.room.chairs.length + state.room.watchers === 2);
  expect(room.chairs[1]).toMatchObject({ name: 'Zoé', abstains: true });
});

test('a network that comes and goes neither floods the server nor resets the back-off', async ({ guest }) => {
  const lea = await guest();
  const { clock } = lea.page;
  const sayOnline = () => lea.page.evaluate(() => dispatchEvent(new Event('online')));
  await createRoom(lea, 'rami', 'Léa');
  await lea.tunnel.enter();
  await expect(lea.page.locator('#live')).toContainText('Hors ligne');
  // Hardly any attempt is due, however often the browser says that the network is back.
  await clock.runFor(60_000);
  let before = lea.tunnel.attempts();
  for (let flap = 0; flap < 20; flap += 1) await sayOnline().then(() => clock.runFor(10));
  expect(lea.tunnel.attempts() - before).toBeLessThanOrEqual(2);

  // After a dozen attempts they are 5 s apart. The news brings one forward, and the rest keep that pace.
  while (lea.tunnel.attempts() < before + 12) await clock.runFor(5000);
  before = lea.tunnel.attempts();
  await sayOnline();
  for (let step = 0; step < 56; step += 1) await clock.runFor(250);
  expect(lea.tunnel.attempts() - before).toBeLessThanOrEqual(4);
});

test('pings go on after a socket was replaced while it was closing', async ({ guest }) => {
  const lea = await guest();
  await createRoom(lea, 'rami', 'Léa');
  lea.tunnel.swallow();
  await lea.page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (frame) {
      if (frame.includes('ping')) {
        WebSocket.prototype.send = send;
        queueMicrotask(() => Object.defineProperty(this, 'readyState', { value: WebSocket.CLOSING }));
      }
      send.call(this, frame);
    };
  });
  const reconnects = async () => {
    const before = lea.tunnel.attempts();
    await expect.poll(lea.tunnel.attempts).toBeGreaterThan(before);
  };
  await reconnects();
  await lea.page.clock.runFor(100);
  await lea.tap('Rami 51');
  await expect(lea.control('Rami 51')).toHaveAttribute('aria-pressed', 'true');
  lea.tunnel.swallow();
  await reconnects();
});

test.describe(() => {
  test.use({ settings: { IDLE_SECONDS: '8' } });

  test('someone in a room as it is erased is told that it has closed', async ({ guest }) => {
    const lea = await guest();
    await lea.open('?jeu=sec');
    await lea.tap('Sur plusieurs téléphones');
    await typeIn(lea, 'Mon prénom', 'Léa');
    await lea.tap('Créer le salon');
    await expect(lea.text('Ce salon a fermé')).toBeVisible({ timeout: 60_000 });
    await expect(lea.control('Saisir un autre code')).toHaveCount(0);
  });
});

test('a server that cannot store says so, and the move that waited is then played', async ({
  guest,
  rooms,
}) => {
  const listeners = [];
  const { lea, hugo } = await dealForTwo(async () => {
    const phone = await guest();
    listeners.push([phone, await listen(phone.page)]);
    return phone;
  });
  const [, heard] = listeners.find(([phone]) => phone === lea.phone);
  rooms.outage = 'storage_failed';
  rooms.kill();
  rooms.start();
  await lea.phone.tap('Piocher');
  await expect.poll(heard).toContain('Serveur en panne. Patience…');
  await hugo.phone.reload();
  await sees(hugo.phone, /ne peut plus enregistrer les parties/);
  rooms.outage = '';
  await expect(lea.hand).toHaveCount(14);
  await expect(hugo.hand).toHaveCount(13);
});

test('a full server says so to whoever creates a room, who can try again', async ({ guest, rooms }) => {
  const phone = await guest();
  rooms.outage = 'server_full';
  await phone.open('?jeu=rami');
  await phone.tap('Sur plusieurs téléphones');
  await typeIn(phone, 'Mon prénom', 'Léa');
  await phone.tap('Créer le salon');
  await sees(phone, /Le serveur est complet/);
  rooms.outage = '';
  await phone.tap('Réessayer', 'Créer le salon');
  await sees(phone, 'Léa');
});
