// What the server tells whoever runs it, and what it does for a room that it hears nothing from.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Caller, deal, playOne, seat } from './caller.js';
import { must, openTable, playTurn, startWithPush, subscribe } from './family.js';
import { MINUTE } from './simulation.js';
import { until } from './until.js';

async function countsOf(server) {
  const samples = (await server.metrics())
    .trim()
    .split('\n')
    .filter((line) => !line.startsWith('# '));
  for (const line of samples) assert.match(line, /^cartes_\w+(\{\w+="[^"]+"\})? [\d.]+$/);
  return Object.fromEntries(
    samples
      .map((line) => line.slice('cartes_'.length).split(' '))
      .map(([name, value]) => [name, Number(value)]),
  );
}

test('the counts follow play, and neither they nor the log tell who plays what, or where', async (context) => {
  const { server, service } = await startWithPush(context);
  const code = await server.create('rami');
  const callers = await seat(server, code, ['Marguerite', 'Apolline']);
  await must(callers[0], { type: 'rules', rules: { timed: false } });
  await deal(callers);
  for (let move = 0; move < 6; move += 1) await playOne(callers);
  await callers[0].refusalOf('{');
  await fetch(`${server.url}rooms/K7MQ2X`);
  await fetch(`${server.url}rooms`, { headers: { Origin: 'https://other.example' } });
  const family = await openTable(server, ['Honorine', 'Barnabé']);
  const device = await subscribe(family.callers[0], { server, service });
  device.answers.push({ status: 500 });
  await must(family.callers[0], { type: 'start' });
  await server.skip(MINUTE / 6);
  await server.skip(MINUTE);

  const counts = await countsOf(server);
  const expected = {
    ...{ rooms: 2, sockets: 4, moves_total: 6, rooms_created_total: 2, rooms_limit: server.capacity },
    ...{ 'refusals_total{error="bad_frame"}': 1, 'refusals_total{error="no_such_room"}': 1 },
    ...{ 'pushes_total{result="failed"}': 1, 'pushes_total{result="sent"}': 1 },
  };
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((name) => [name, counts[name]])), expected);
  assert.ok(counts.answer_seconds_count > 0);
  assert.equal(counts['answer_seconds_bucket{le="+Inf"}'], counts.answer_seconds_count);
  for (const path of ['metrics', 'roll-call']) assert.equal((await fetch(server.url + path)).status, 404);

  family.callers[0].send({ type: 'erase' });
  await until(() => server.log.at(-1).event === 'room_erased');
  assert.deepEqual(
    server.log.map(({ time, ...entry }) => (assert.ok(Date.parse(time)), entry)),
    [
      { event: 'room_created', game: 'rami' },
      { event: 'refused', error: 'foreign_origin', total: 1 },
      { event: 'room_created', game: 'rami' },
      { event: 'push_failed', status: 500 },
      { event: 'room_erased' },
    ],
  );
  const { rooms, sockets } = await countsOf(server);
  assert.deepEqual([rooms, sockets], [1, 2]);
});

test('a client that never pings is told and closed once it stops speaking, even alone in its room', async (context) => {
  const { server } = await startWithPush(context);
  const [lea, hugo] = await seat(server, await server.create('sec'), ['Léa', 'Hugo']);
  const alone = await new Caller(server, await server.create('sec'), 'Tom').connect();
  await server.skip(1.5 * MINUTE);
  await must(lea, { type: 'seen' });
  assert.equal(lea.state.room.chairs[1].presence, 'here');
  await server.skip(1.1 * MINUTE);
  await server.callRoll();
  for (const silent of [hugo, alone])
    assert.equal((await silent.next(({ error }) => error)).error, 'silent_socket');
  await lea.until(({ room }) => room.chairs[1].presence === 'away');
  assert.equal((await countsOf(server)).sockets, 1);
  assert.equal((await hugo.enter()).seat, 1);
});

test('while the thinker is stopped, other rooms play, and its room still answers', async (context) => {
  const { server } = await startWithPush(context, { simulatesTime: false });
  const [lea] = await seat(server, await server.create('rami'), ['Léa']);
  await must(lea, { type: 'add', level: 'expert' });
  await must(lea, { type: 'start' });
  const people = await seat(server, await server.create('rami'), ['Zoé', 'Hugo']);
  await deal(people);
  process.kill(server.thinkerPid(), 'SIGSTOP');
  await playTurn(lea);
  for (let move = 0; move < 10; move += 1) await playOne(people);
  await server.callRoll();
  assert.equal((await must(lea, { type: 'seen' })).view.turn, 1);
  assert.equal((await countsOf(server)).thinking_seconds_count, 0);
  process.kill(server.thinkerPid(), 'SIGCONT');
  await lea.until(({ view }) => view.turn === 2 || view.phase === 'over');
  assert.ok((await countsOf(server)).thinking_seconds_count >= 2);
});

test('a family table’s computer needs no alarm for each move, and plays on after a kill', async (context) => {
  const { server } = await startWithPush(context);
  const { callers } = await openTable(server, ['Léa']);
  const [lea] = callers;
  for (const level of ['easy', 'normal']) await must(lea, { type: 'add', level });
  await must(lea, { type: 'start' });
  await playTurn(lea);
  await lea.until(({ view }) => view.turn === 2);
  assert.equal(await server.alarms(), 0);
  await server.kill();
  await server.start();
  await server.skip(1.1 * MINUTE);
  await until(async () => (await countsOf(server)).moves_total > 0);
});
