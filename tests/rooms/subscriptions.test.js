// Which subscriptions a table takes. No table here is dealt, so nothing is ever sent to any of them.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { seat } from './caller.js';
import { must, openTable, post, startWithPush, summaryOf } from './family.js';
import { startPushService } from './push-service.js';

const { server, service } = await startWithPush({ after }, { simulatesTime: false });
const unlisted = await startPushService();
after(unlisted.close);
const { subscription } = await service.subscribe(server);
const at = (endpoint) => ({ ...subscription, endpoint });
const withKeys = (keys) => ({ ...subscription, keys: { ...subscription.keys, ...keys } });
const bytes = (...parts) => Buffer.concat(parts).toString('base64url');

async function alone() {
  const { code, callers } = await openTable(server, ['Léa']);
  return { code, lea: callers[0] };
}

test('each browser maker’s service is accepted', async () => {
  const { lea } = await alone();
  for (const endpoint of [
    'https://fcm.googleapis.com/fcm/send/a:b',
    'https://jmt17.google.com/fcm/send/a:b',
    'https://updates.push.services.mozilla.com/wpush/v2/a',
    'https://web.push.apple.com/a',
    'https://wns2-par02p.notify.windows.com/w/?token=a%2b',
  ]) {
    for (const each of [at(endpoint), null]) {
      const { family } = await must(lea, { type: 'notify', subscription: each });
      assert.equal(family.summary.notified, each !== null, endpoint);
    }
  }
});

const { host } = new URL(service.origin);
const REFUSED = {
  'plain HTTP': [at('http://push.example/a')],
  'another scheme': [at(`https://${host}/a`), at(`ws://${host}/a`), at(`blob:${service.origin}/a`)],
  'an origin that is not listed': [at(`${unlisted.origin}/a`), at('https://push.example/a')],
  'a look-alike host': [
    'https://fcm.googleapis.com.example/a',
    'https://web.push.apple.com.push.example/a',
    'https://fcm-googleapis.example/a',
    'https://push.example/fcm.googleapis.com',
    'https://push.example#.push.apple.com',
    'https://push.example\\.push.apple.com/a',
  ].map(at),
  credentials: [`http://lea:secret@${host}/a`, `http://${host}@${new URL(unlisted.origin).host}/a`].map(at),
  'no address, or too long a one': ['', 'push', `${service.origin}/${'a'.repeat(2048)}`].map(at),
  'a p256dh that is not on the curve': [bytes(Buffer.of(4), Buffer.alloc(64, 1)), 'AAAA', ''].map((p256dh) =>
    withKeys({ p256dh }),
  ),
  'an auth of the wrong length': [0, 15, 17].map((length) => withKeys({ auth: bytes(Buffer.alloc(length)) })),
};
for (const [what, subscriptions] of Object.entries(REFUSED)) {
  test(`a subscription with ${what} is refused`, async () => {
    const { code, lea } = await alone();
    for (const each of subscriptions) {
      const frame = { type: 'notify', subscription: each };
      const [bySocket, byPost] = [
        await lea.request(frame),
        await post(server, code, { ...frame, token: lea.token }),
      ];
      assert.deepEqual(
        [bySocket.error, byPost.error, byPost.http],
        ['bad_subscription', 'bad_subscription', 400],
        JSON.stringify(each),
      );
    }
    assert.equal((await summaryOf(server, code, lea)).notified, false);
    assert.deepEqual([service.connections(), unlisted.connections()], [0, 0]);
  });
}

test('a request sent right behind a subscription does not overtake it', async () => {
  const { lea } = await alone();
  lea.send({ type: 'notify', subscription, id: 100 });
  lea.send({ type: 'rename', name: 'Chez Mamie', id: 101 });
  const { summary } = (await lea.until(({ accepted }) => accepted === 101)).family;
  assert.deepEqual([summary.notified, summary.name], [true, 'Chez Mamie']);
});

test('without a socket, a member reads the summary, subscribes and unsubscribes, and is not shown as here', async () => {
  const { code, callers } = await openTable(server, ['Léa', 'Hugo']);
  const [lea, hugo] = callers;
  await hugo.hangUp();
  await lea.until(({ room }) => room.chairs[1].presence === 'away');
  const { family } = await must(lea, { type: 'rename', name: 'Chez Mamie' });
  const expected = { http: 200, type: 'summary', ...family.summary };
  assert.deepEqual([expected.status, expected.name, expected.notified], ['seating', 'Chez Mamie', false]);
  assert.deepEqual(await summaryOf(server, code, hugo), expected);
  const notify = (each) => post(server, code, { type: 'notify', token: hugo.token, subscription: each });
  assert.deepEqual(await notify(subscription), { ...expected, notified: true });
  assert.deepEqual(await notify(null), expected);
  assert.equal((await must(lea, { type: 'seen' })).room.chairs[1].presence, 'away');
});

test('without a socket, each refusal has its status', async () => {
  const { code, lea } = await alone();
  const live = await server.create('rami');
  const [hugo] = await seat(server, live, ['Hugo']);
  const summary = { type: 'summary', token: lea.token };
  for (const [expected, ...request] of [
    ['400 bad_frame', code, ''],
    ['400 bad_frame', code, '{"type":'],
    ['400 bad_frame', code, { type: 'erase', token: lea.token }],
    ['403 turned_away', code, { type: 'summary', token: hugo.token }],
    ['403 turned_away', code, { type: 'notify', token: hugo.token, subscription }],
    ['403 not_over_days', live, { type: 'summary', token: hugo.token }],
    ['403 foreign_origin', code, summary, { Origin: 'https://other.example' }],
    ['404 no_such_room', 'K7MQ2X', summary],
    ['413 frame_too_big', code, { ...summary, more: 'a'.repeat(4096) }],
  ]) {
    const { http, error } = await post(server, ...request);
    assert.equal(`${http} ${error}`, expected);
  }
});
