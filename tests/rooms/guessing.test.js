// An address that has tried too many codes, such as a shared Wi-Fi.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Caller, deal, playOne, seat } from './caller.js';
import { must, openTable, post, summaryOf } from './family.js';
import { startRooms } from './server.js';

const server = await startRooms();
after(() => server.close());
const live = await server.create('rami');
const callers = await seat(server, live, ['Léa', 'Hugo']);
await deal(callers);
const family = await openTable(server, ['Mamie', 'Zoé']);
const guesses = await Promise.all(
  Array.from({ length: 320 }, async () => (await (await fetch(`${server.url}rooms/K7MQ2X`)).json()).error),
);

test('guesses made all at once are held to the limit too', () => {
  assert.equal(guesses.filter((error) => error === 'no_such_room').length, 300);
  assert.equal(guesses.filter((error) => error === 'too_many_tries').length, 20);
});

test('whoever holds a seat gets back in, plays, is replaced by a newer tab, and is seen to leave', async () => {
  const [lea, hugo] = callers;
  await lea.hangUp();
  assert.equal((await lea.enter()).seat, 0);
  assert.deepEqual(await lea.ask({ type: 'ping' }), { type: 'pong' });
  for (let move = 0; move < 4; move += 1) await playOne(callers);
  const tab = Object.assign(new Caller(server, live, 'Léa'), { token: lea.token });
  await tab.enter();
  assert.ok(await lea.next(({ error }) => error === 'replaced'));
  await lea.closed;
  await hugo.request({ type: 'seen' });
  await tab.hangUp();
  assert.ok(await hugo.until(({ room }) => room.players[0].presence === 'away'));
});

test('a family table answers its members, and their private links', async () => {
  const [mamie] = family.callers;
  assert.equal((await summaryOf(server, family.code, mamie)).status, 'seating');
  const [{ key }] = (await must(mamie, { type: 'link' })).family.keys;
  assert.equal((await new Caller(server, family.code, 'Mamie').enter({ key })).seat, 0);
});

test('to anyone else, a real code and a wrong one look the same', async () => {
  for (const code of [live, family.code, 'K7MQ2X']) {
    const stranger = new Caller(server, code, 'Tom');
    await stranger.enter({ key: 'a'.repeat(32) });
    await stranger.closed;
    assert.deepEqual(stranger.heard, ['{"type":"refused","error":"too_many_tries"}']);
    const refused = { http: 429, type: 'refused', error: 'too_many_tries' };
    assert.deepEqual(await summaryOf(server, code, stranger), refused);
    assert.deepEqual(await post(server, code, '{'), refused);
  }
});

test('behind a proxy, an IPv6 line counts as one address', async (context) => {
  const behind = await startRooms({ settings: { ADDRESS_HEADER: 'X-Forwarded-For', ROOMS_AN_HOUR: '1' } });
  context.after(() => behind.close());
  const statuses = [];
  for (const address of ['2001:db8::1', '2001:DB8:0:0:5::9', '2001:db8:0:1::1', '192.0.2.1', '192.0.2.2']) {
    const headers = { 'X-Forwarded-For': address };
    statuses.push(
      (await fetch(`${behind.url}rooms`, { method: 'POST', body: '{"game":"sec"}', headers })).status,
    );
  }
  assert.deepEqual(statuses, [201, 429, 201, 201, 201]);
});
