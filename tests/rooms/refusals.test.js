// Bad input on the real server. core/room's own tests have the many kinds of bad frame.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Caller, deal, playOne, seat } from './caller.js';
import { startRooms } from './server.js';

const FRIEND = 'https://cartes.example';
const server = await startRooms({ settings: { ORIGINS: `https://other.example ${FRIEND}` } });
after(() => server.close());

async function refusalOf(path, options, { url } = server) {
  const response = await fetch(url + path, options);
  return [response.status, (await response.json()).error];
}
const post = (body, headers) => ({ method: 'POST', body, headers });

const storedFiles = ({ data }) =>
  readdirSync(data, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

test('malformed and oversized frames, and a flood, are refused by name, and the round goes on', async () => {
  const callers = await seat(server, await server.create('rami'), ['Léa', 'Hugo']);
  const hugo = callers[1];
  await deal(callers);
  assert.equal(await hugo.refusalOf('{'), 'bad_frame');
  assert.equal(await hugo.refusalOf(new Uint8Array(9)), 'bad_frame');
  assert.equal(await hugo.refusalOf('é'.repeat(2049)), 'frame_too_big');
  assert.equal(await hugo.refusalOf('x'.repeat(500_000)), 'frame_too_big');
  const { revision } = hugo.state;
  assert.equal(await hugo.refusalOf({ type: 'move', revision, move: 'draw', seat: 0 }), 'not_your_turn');
  for (let frame = 0; frame < 1000; frame += 1) hugo.send('x');
  assert.ok(await hugo.next(({ error }) => error === 'too_fast'));
  await hugo.closed;
  assert.equal((await hugo.enter()).revision, revision);
  for (let move = 0; move < 6; move += 1) await playOne(callers);
});

test('a seventh player is told that the room is full, and watches', async () => {
  const code = await server.create('rami');
  await seat(server, code, ['Léa', 'Hugo', 'Zoé', 'Malik', 'Nina', 'Tom']);
  const ines = new Caller(server, code, 'Inès');
  assert.equal((await ines.enter()).error, 'room_full');
  assert.equal((await ines.until(() => true)).seat, -1);
});

test('a room of no game is not created', async () => {
  for (const body of ['', '{', 'null', '{"game":"belote"}', '{"game":["rami"]}'])
    assert.deepEqual(await refusalOf('rooms', post(body)), [400, 'no_such_game']);
  assert.deepEqual(await refusalOf('rooms', post(' '.repeat(4097))), [413, 'frame_too_big']);
  assert.deepEqual(await refusalOf('rooms/K7MQ2X', { method: 'DELETE' }), [405, 'bad_method']);
});

test('an unknown code is refused by name, on a socket too, and leaves nothing on disk', async () => {
  const before = storedFiles(server).length;
  for (const code of ['K7MQ2X', 'nope', '%ff']) {
    assert.deepEqual(await refusalOf(`rooms/${code}`), [404, 'no_such_room']);
    const caller = new Caller(server, code, 'Léa');
    await (
      await caller.connect()
    ).closed;
    assert.deepEqual(caller.heard, ['{"type":"refused","error":"no_such_room"}']);
  }
  assert.equal(storedFiles(server).length, before);
});

test('a foreign origin is refused, and one that the host names is let in', async () => {
  const game = '{"game":"sec"}';
  for (const Origin of ['https://evil.example', 'null', `${FRIEND}.evil.example`, 'http://127.0.0.1:1'])
    assert.deepEqual(await refusalOf('rooms', post(game, { Origin })), [403, 'foreign_origin']);
  const created = await fetch(`${server.url}rooms`, post(game, { Origin: FRIEND }));
  assert.equal(created.headers.get('Access-Control-Allow-Origin'), FRIEND);
  const { code } = await created.json();
  const handshake = (Origin) =>
    new Promise((done) => {
      const headers = {
        Origin,
        Connection: 'Upgrade',
        Upgrade: 'websocket',
        'Sec-WebSocket-Version': 13,
        'Sec-WebSocket-Key': btoa('0123456789abcdef'),
      };
      const finish = (response) => done(response.destroy().statusCode);
      request(`${server.url}rooms/${code}`, { headers }).on('upgrade', finish).on('response', finish).end();
    });
  assert.deepEqual(
    await Promise.all(['https://evil.example', FRIEND, server.url.slice(0, -1)].map(handshake)),
    [403, 101, 101],
  );
});

test('one address creates only so many rooms and tries only so many codes, whatever its headers say', async (context) => {
  const strict = await startRooms({ settings: { ROOMS_AN_HOUR: '2' } });
  context.after(() => strict.close());
  const [lea] = await seat(strict, await strict.create('sec'), ['Léa']);
  const code = await strict.create('sec');
  const disguise = { 'CF-Connecting-IP': '192.0.2.1', 'X-Forwarded-For': '192.0.2.1' };
  assert.deepEqual(await refusalOf('rooms', post('{"game":"sec"}', disguise), strict), [
    429,
    'too_many_rooms',
  ]);
  let tries = 0;
  while ((await refusalOf('rooms/K7MQ2X', {}, strict))[0] === 404) tries += 1;
  assert.equal(tries, 300);
  assert.deepEqual(await refusalOf(`rooms/${code}`, {}, strict), [429, 'too_many_tries']);
  assert.equal((await lea.ask({ type: 'add', name: 'Mamie' })).type, 'state');
});

test('an idle room is erased, even across a kill, and its code is then unknown', async (context) => {
  const brief = await startRooms({ settings: { IDLE_SECONDS: '2' } });
  context.after(() => brief.close());
  const code = await brief.create('sec');
  const [before] = await seat(brief, code, ['Marguerite']);
  const holdsName = () => storedFiles(brief).some((file) => readFileSync(file).includes(before.name));
  assert.ok(holdsName());
  await brief.kill();
  await brief.start();
  // A socket that says no hello does not count as use.
  const onlooker = await new Caller(brief, code, 'Hugo').connect();
  assert.equal((await onlooker.next()).error, 'no_such_room');
  assert.deepEqual(await refusalOf(`rooms/${code}`, {}, brief), [404, 'no_such_room']);
  assert.ok(!holdsName());
  await brief.kill();
  await brief.start();
  await brief.tidied();
  assert.deepEqual(
    storedFiles(brief).filter((file) => !file.includes('metadata')),
    [],
  );
});
