// What a family table sends to a push service, and what it does with each answer.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { must, openTable, playTurn, post, startWithPush, subscribe, summaryOf } from './family.js';
import { SILENCE, startPushService } from './push-service.js';
import { DAY, HOUR, MINUTE } from './simulation.js';

const TURN = 'C’est à vous\u00A0!';
const REMINDER = 'C’est toujours à vous\u00A0: la table vous attend.';

/** A dealt table. It is Léa's turn, and Hugo, who comes next, has subscribed and left. */
async function beforeHugosTurn(context, { language, ...options } = {}) {
  const { server, service } = await startWithPush(context, options);
  const { code, callers } = await openTable(server, ['Léa', 'Hugo']);
  const [lea, hugo] = callers;
  const device = await subscribe(hugo, { server, service }, { language });
  await must(lea, { type: 'start' });
  await hugo.hangUp();
  await lea.until(({ room }) => room.players[1].presence === 'away');
  return {
    ...{ server, service, code, lea, hugo, device },
    isNotified: async () => (await summaryOf(server, code, hugo)).notified,
    async bodiesWithin(milliseconds) {
      await server.skip(milliseconds);
      return device.take().map(({ body }) => body);
    },
  };
}

// Each has a server of its own, and two of them wait in real time.
describe('a turn’s notification', { concurrency: 3 }, () => {
  test('left unanswered, it holds up no move, and is given up and sent again', async (context) => {
    const { server, lea, hugo, device, bodiesWithin } = await beforeHugosTurn(context);
    device.answers.push(SILENCE, SILENCE);
    await playTurn(lea);
    const first = await device.next();
    await hugo.enter();
    await playTurn(hugo);
    await hugo.hangUp();
    await lea.until(({ view, room }) => view.turn === 2 && room.players[1].presence === 'away');
    await playTurn(lea);
    const second = await device.next();
    assert.deepEqual([first.isUnanswered, second.isUnanswered], [true, true]);

    await server.settle();
    assert.deepEqual(await bodiesWithin(HOUR), [TURN], 'only the turn that still waits is told again');
    assert.deepEqual([first.isUnanswered, second.isUnanswered], [false, false]);
    assert.equal((await hugo.enter()).view.turn, 3);
  });

  test('a real alarm sends it to a connected page that does not say it is in sight', async (context) => {
    const { code, lea, hugo, device } = await beforeHugosTurn(context, { simulatesTime: false });
    await hugo.enter();
    await playTurn(lea);
    const { content } = await device.next();
    assert.deepEqual(content, { code, title: `Table ${code}`, body: TURN, is_turn: true });
  });

  test('a page that is in sight calls it off', async (context) => {
    const { lea, hugo, bodiesWithin } = await beforeHugosTurn(context);
    await hugo.enter();
    await playTurn(lea);
    hugo.send({ type: 'in_sight' });
    await must(hugo, { type: 'seen' });
    assert.deepEqual(await bodiesWithin(HOUR), []);
    assert.deepEqual(await bodiesWithin(DAY), [REMINDER]);
  });

  test('after a 201 there is one reminder, a day later, and nothing more', async (context) => {
    const { lea, device, bodiesWithin } = await beforeHugosTurn(context);
    await playTurn(lea);
    assert.deepEqual(await bodiesWithin(23 * HOUR), [TURN]);
    assert.deepEqual(await bodiesWithin(2 * HOUR), [REMINDER]);
    assert.deepEqual(await bodiesWithin(300 * DAY), []);
    assert.equal(Number(device.received[0].headers.ttl) * 1000, 14 * DAY);
  });

  test('it has the table’s name as typed, the phone’s language, and nothing else', async (context) => {
    const { code, lea, device } = await beforeHugosTurn(context, { language: 'en' });
    const title = '<b>"Mamie"</b> &amp; \\n 🃏';
    await must(lea, { type: 'rename', name: title });
    await playTurn(lea);
    assert.deepEqual((await device.next()).content, { code, title, body: 'It’s your turn!', is_turn: true });
  });

  test('a language that the server lacks gets French', async (context) => {
    const { lea, bodiesWithin } = await beforeHugosTurn(context, { language: 'valueOf' });
    await playTurn(lea);
    assert.deepEqual(await bodiesWithin(0), [TURN]);
  });

  for (const status of [404, 410]) {
    test(`a ${status} drops the subscription`, async (context) => {
      const { lea, device, bodiesWithin, isNotified } = await beforeHugosTurn(context);
      device.answers.push({ status });
      await playTurn(lea);
      assert.deepEqual(await bodiesWithin(7 * DAY), [TURN]);
      assert.equal(await isNotified(), false);
    });
  }

  const WAITS = { seconds: () => '3600', 'a date': (now) => new Date(now + HOUR).toUTCString() };
  for (const [form, wait] of Object.entries(WAITS)) {
    test(`after a 429 it waits for Retry-After, given as ${form}`, async (context) => {
      const { server, lea, device, bodiesWithin } = await beforeHugosTurn(context);
      device.answers.push({ status: 429, headers: { 'Retry-After': wait(server.now()) } });
      await playTurn(lea);
      assert.deepEqual(await bodiesWithin(55 * MINUTE), [TURN]);
      assert.deepEqual(await bodiesWithin(10 * MINUTE), [TURN]);
      assert.deepEqual(await bodiesWithin(20 * HOUR), []);
    });
  }

  test('after a 500 it is tried later, five times in all, and the subscription stays', async (context) => {
    const { lea, device, bodiesWithin, isNotified } = await beforeHugosTurn(context);
    device.answers.push(...Array(5).fill({ status: 500 }));
    await playTurn(lea);
    assert.deepEqual(await bodiesWithin(0), [TURN]);
    assert.deepEqual(await bodiesWithin(23 * HOUR), Array(4).fill(TURN));
    assert.equal(await isNotified(), true);
    assert.deepEqual(await bodiesWithin(2 * HOUR), [REMINDER]);
  });

  test('a redirect is neither followed nor tried again', async (context) => {
    const elsewhere = await startPushService();
    context.after(elsewhere.close);
    const { lea, device, bodiesWithin } = await beforeHugosTurn(context);
    device.answers.push(...[307, 302].map((status) => ({ status, headers: { Location: elsewhere.origin } })));
    await playTurn(lea);
    assert.deepEqual(await bodiesWithin(7 * DAY), [TURN, REMINDER]);
    assert.equal(elsewhere.connections(), 0);
  });

  test('a kill before its answer loses neither it nor the move, and the key stays', async (context) => {
    const { server, lea, hugo, device, bodiesWithin } = await beforeHugosTurn(context);
    device.answers.push(SILENCE);
    await playTurn(lea);
    await device.next();
    await server.kill();
    await server.start();
    assert.equal((await (await fetch(`${server.url}rooms`)).json()).push_key, device.pushKey);
    assert.deepEqual(await bodiesWithin(HOUR), [TURN]);
    assert.equal((await hugo.enter()).view.turn, 1);
  });

  test('it is not sent to an origin that the host has taken off its list', async (context) => {
    const { server, service, lea, bodiesWithin, isNotified } = await beforeHugosTurn(context);
    await server.kill();
    await server.start({ settings: { PUSH_ORIGINS: '' } });
    await lea.enter();
    await playTurn(lea);
    assert.deepEqual(await bodiesWithin(7 * DAY), []);
    assert.deepEqual([service.connections(), await isNotified()], [0, false]);
  });

  test('its contact is the site of the first member to subscribe, not a stranger’s', async (context) => {
    const [own, other] = ['https://cartes.example', 'https://other.example'];
    const { server, service } = await startWithPush(context, { settings: { ORIGINS: `${own} ${other}` } });
    const { code, callers } = await openTable(server, ['Léa', 'Hugo']);
    const device = await service.subscribe(server);
    const notify = (token, Origin) =>
      post(
        server,
        code.toLowerCase(),
        { type: 'notify', token, subscription: device.subscription },
        { Origin },
      );
    assert.equal((await notify('0'.repeat(32), other)).http, 403);
    assert.equal((await notify(callers[0].token, own)).http, 200);
    await must(callers[0], { type: 'start' });
    await server.skip(MINUTE);
    assert.deepEqual(
      device.received.map(({ claims, content }) => [claims.sub, content.code]),
      [[own, code]],
    );
  });
});
