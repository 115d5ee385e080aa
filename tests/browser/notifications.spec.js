// « C'est à vous », from the real server through a push service on loopback to the real service worker. Only the
// browser's own link to its maker's service is replaced, since that needs the network.
import { launchOptions } from '../../cmake/scripts/chromium.js';
import { playTurn, TABLE_PAGE, tableOf } from '../players/family.js';
import { RamiPlayer } from '../players/rami-player.js';
import { discardFirst } from '../players/rooms.js';
import { startPushService } from '../rooms/push-service.js';
import { startRooms } from '../rooms/server.js';
import { test as base, expect } from './phone.js';
import { cachedForOffline } from './probe.js';

const TABLE = '<b>Chez Mamie</b> & Cie';

/** Runs in the page. Like a real subscription, this one outlives a reload. */
function replacePushManager() {
  const current = () => {
    const kept = JSON.parse(localStorage.getItem('subscription'));
    if (!kept) return null;
    const key = Uint8Array.from(atob(kept.key.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    return {
      endpoint: kept.json.endpoint,
      options: { applicationServerKey: key.buffer },
      toJSON: () => kept.json,
      unsubscribe: async () => localStorage.removeItem('subscription'),
    };
  };
  PushManager.prototype.getSubscription = async () => current();
  PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
    localStorage.setItem('subscription', JSON.stringify({ key, json: await window.newSubscription(key) }));
    return current();
  };
}

/** Runs in the page and in the worker. */
const recordBadge = () => void (navigator.setAppBadge = async (count) => void (self.badge = count));

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  service: async ({}, use) => {
    const service = await startPushService();
    await use(service);
    service.close();
  },
  rooms: async ({ service }, use) => {
    const server = await startRooms({ settings: { PUSH_ORIGINS: service.origin } });
    await use(server);
    await server.close();
  },
  /** Each subscription that the page has made, in order. */
  devices: async ({ context, service, rooms }, use) => {
    const devices = [];
    await context.exposeFunction('newSubscription', async (key) => {
      const device = await service.subscribe(rooms);
      expect(key).toBe(device.pushKey);
      devices.push(device);
      return device.subscription;
    });
    await context.addInitScript(replacePushManager);
    await context.addInitScript(recordBadge);
    await use(devices);
  },
  phone: ({ phone, rooms }, use) => use(Object.assign(phone, { url: rooms.url })),
});
// The headless shell has no notifications.
test.use({ serviceWorkers: 'allow', launchOptions });

const isNotified = async (phone, code) =>
  phone.page.evaluate(
    (wanted) =>
      JSON.parse(localStorage.getItem('cartes-sur-table-rooms')).rooms.find((room) => room.code === wanted)
        .summary.notified,
    code,
  );

async function serviceWorkerOf(page) {
  await cachedForOffline(page);
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(recordBadge);
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise((done) => devtools.on('ServiceWorker.workerRegistrationUpdated', done));
  await devtools.send('ServiceWorker.enable');
  const [{ registrationId, scopeURL }] = (await registered).registrations;
  return {
    deliver: ({ content }) =>
      devtools.send('ServiceWorker.deliverPushMessage', {
        origin: new URL(scopeURL).origin,
        registrationId,
        data: JSON.stringify(content),
      }),
    shown: () =>
      worker.evaluate(async () =>
        (await self.registration.getNotifications()).map(({ title, body }) => `${title}: ${body}`).sort(),
      ),
    badge: () => worker.evaluate(() => self.badge),
    /** Returns the address of the window that it opened, if any. Only a real tap may open one. */
    tap: (tag) =>
      worker.evaluate(async (wanted) => {
        let opened;
        self.clients.openWindow = async (url) => void (opened = url);
        const [notification] = await self.registration.getNotifications({ tag: wanted });
        const event = new self.NotificationEvent('notificationclick', { notification });
        const handled = new Promise((done) => (event.waitUntil = done));
        self.dispatchEvent(event);
        await handled;
        return opened;
      }, tag),
  };
}

test('a turn brings a notification and a badge, and its tap opens the table', async ({
  phone,
  page,
  context,
  rooms,
  devices,
}) => {
  const first = await tableOf(rooms, ['Léa', 'Hugo'], { name: TABLE });
  await page.addInitScript(() => {
    const ask = Notification.requestPermission;
    Notification.requestPermission = async () => {
      window.wasAskedInTap = navigator.userActivation.isActive;
      await window.allowNotifications();
      return ask.call(Notification);
    };
  });
  await page.exposeFunction('allowNotifications', () => context.grantPermissions(['notifications']));
  await phone.open(first.links[0]);
  await phone.tap('Piocher');
  expect(await page.evaluate(() => window.wasAskedInTap)).toBeUndefined();
  await discardFirst(new RamiPlayer(phone));
  await phone.tap('Me prévenir');
  expect(await page.evaluate(() => window.wasAskedInTap)).toBe(true);
  await expect.poll(() => isNotified(phone, first.code), { timeout: 60_000 }).toBe(true);

  // A second table needs no question, and shares the subscription.
  const second = await tableOf(rooms, ['Zoé', 'Léa'], { name: 'Les cousins' });
  await phone.open(second.links[1]);
  await expect.poll(() => isNotified(phone, second.code)).toBe(true);
  expect(devices).toHaveLength(1);
  await phone.tap('Retour');
  const worker = await serviceWorkerOf(page);

  for (const [index, { callers }] of [first, second].entries()) {
    await playTurn(callers);
    await worker.deliver(await devices[0].next());
    await expect.poll(worker.badge).toBe(index + 1);
  }
  await expect
    .poll(worker.shown)
    .toEqual([`${TABLE}: C’est à vous\u00A0!`, 'Les cousins: C’est à vous\u00A0!']);

  await expect(phone.control('Les cousins')).toHaveAccessibleDescription(/^C’est à vous/);

  expect(await worker.tap(first.code)).toBeUndefined();
  await expect(page).toHaveURL(`${rooms.url}?salon=${first.code}`);
  await phone.tap('Piocher');
  await discardFirst(new RamiPlayer(phone));
  await expect.poll(() => page.evaluate(() => window.badge)).toBe(1);
  await expect.poll(worker.shown).toEqual(['Les cousins: C’est à vous\u00A0!']);

  await page.goto(`${rooms.url}comment-jouer/`);
  expect(await worker.tap(second.code)).toBe(`${rooms.url}?salon=${second.code}`);
});

test('a subscription follows the language, is renewed once it has expired, and ends with its switch', async ({
  phone,
  context,
  rooms,
  devices,
}) => {
  await context.grantPermissions(['notifications']);
  const { code, callers, links } = await tableOf(rooms, ['Hugo', 'Léa']);
  await phone.open(links[1]);
  await expect.poll(() => isNotified(phone, code), { timeout: 60_000 }).toBe(true);
  const token = await phone.page.evaluate(
    () => JSON.parse(localStorage.getItem('cartes-sur-table-rooms')).rooms[0].token,
  );
  const serverNotifies = async () =>
    (
      await (
        await fetch(`${rooms.url}rooms/${code}`, {
          method: 'POST',
          body: JSON.stringify({ type: 'summary', token }),
        })
      ).json()
    ).notified;
  await phone.page.goto(`${rooms.url}comment-jouer/`);
  devices[0].answers.push({ status: 410 });
  await playTurn(callers);
  await expect.poll(serverNotifies).toBe(false);

  await phone.open('?lang=en');
  await expect.poll(serverNotifies).toBe(true);
  await playTurn(callers);
  await playTurn(callers);
  expect((await devices[1].next()).content).toMatchObject({ title: 'Chez Mamie', body: 'It’s your turn!' });

  await phone.open(`?salon=${code}`);
  await phone.tap(TABLE_PAGE);
  await phone.flip('Me prévenir');
  await expect.poll(serverNotifies).toBe(false);
  await phone.reload();
  await phone.tap(TABLE_PAGE);
  await expect(phone.control('Me prévenir', 'switch')).not.toBeChecked();
  expect(devices).toHaveLength(2);
});
