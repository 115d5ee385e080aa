// Chairs, names and absences, as phones are told of them.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Caller, deal, playOne, seat, secOptions } from './caller.js';
import { startRooms } from './server.js';

const server = await startRooms();
after(() => server.close());

const namesOf = (seats) => seats.map(({ name }) => name);
const isState = (frame) => frame.type === 'state';

async function roomOf(game, ...names) {
  const code = await server.create(game);
  const callers = await seat(server, code, names);
  await callers[0].until(({ room }) => room.chairs.length === names.length);
  return { code, callers };
}

test('a removal holds, by token and by name, until the leader lifts it', async () => {
  const { code, callers } = await roomOf('rami', 'Léa', 'Hugo');
  const [lea, hugo] = callers;
  const chair = hugo.state.room.you;
  await lea.ask({ type: 'remove', chair }, isState);
  await hugo.until(({ room }) => room.you === 0);
  assert.equal((await hugo.ask({ type: 'sit', name: 'Hector' })).error, 'removed');
  await hugo.hangUp();
  assert.deepEqual(namesOf((await hugo.enter()).room.chairs), ['Léa']);
  const other = new Caller(server, code, 'HUGO');
  await other.enter();
  assert.equal((await other.until(isState)).room.you, 0);
  assert.equal((await hugo.request({ type: 'readmit', chair })).error, 'not_seated');
  await lea.request({ type: 'readmit', chair });
  assert.deepEqual(namesOf((await hugo.request({ type: 'sit', name: 'Hugo' })).room.chairs), ['Léa', 'Hugo']);
});

test('Mise à Sec stops when one of two players is removed', async () => {
  const { callers } = await roomOf('sec', 'Léa', 'Hugo');
  await deal(callers);
  const { room } = await callers[0].ask({ type: 'remove', chair: callers[1].state.room.you }, isState);
  assert.deepEqual([room.under_way, room.players], [false, []]);
});

test('a computer keeps its name when its twin is removed, and yields it to a person', async () => {
  const { code, callers } = await roomOf('rami', 'Léa');
  const [lea] = callers;
  for (let count = 0; count < 2; count += 1) await lea.ask({ type: 'add', level: 'expert' });
  const [, first, second] = lea.state.room.chairs;
  assert.equal(first.name, 'Marlène');
  assert.deepEqual(namesOf((await lea.ask({ type: 'remove', chair: first.id })).room.chairs), [
    'Léa',
    second.name,
  ]);

  await lea.ask({ type: 'add', level: 'expert' });
  const [marlene] = await seat(server, code, ['Marlène']);
  await deal([lea, marlene]);
  for (const names of [namesOf(marlene.state.room.chairs), namesOf(marlene.state.room.players)])
    assert.deepEqual([names.indexOf('Marlène'), new Set(names).size], [3, 4]);
});

test('a newcomer to Rami may take the seat that a computer holds for a leaver, with its cards', async () => {
  const { code, callers } = await roomOf('rami', 'Léa', 'Hugo');
  const [lea, hugo] = callers;
  await deal(callers);
  const { hand } = hugo.state.view;
  const chair = hugo.state.room.you;
  const [zoe] = await seat(server, code, ['Zoé']);
  assert.equal((await zoe.ask({ type: 'take_seat', chair })).error, 'no_free_seat');
  await hugo.request({ type: 'leave' });
  const { view, room } = await zoe.request({ type: 'take_seat', chair });
  assert.deepEqual([view.hand, namesOf(room.players)], [hand, ['Léa', 'Zoé']]);
  await lea.until((state) => state.room.players[1].name === 'Zoé');
  while (lea.state.view.turn < 2) await playOne([lea, zoe]);
});

test('any player may stop waiting for a leader who is offline, and then plays for the guest', async () => {
  const { code, callers } = await roomOf('sec', 'Léa');
  const [lea] = callers;
  await lea.ask({ type: 'add', name: 'Mamie' });
  const [hugo] = await seat(server, code, ['Hugo']);
  await deal([lea, hugo]);
  const chair = lea.state.room.you;
  assert.equal(hugo.state.room.players[hugo.state.view.player].name, 'Mamie');
  assert.equal((await hugo.ask({ type: 'go_on', chair })).error, 'not_leader');
  await lea.hangUp();
  await hugo.until(({ room }) => room.chairs[0].presence === 'away');
  assert.equal((await hugo.ask({ type: 'go_on', chair })).room?.may_move, true);
});

test('someone who was only offline drinks nothing, is not called a non-drinker, and is told', async () => {
  const { callers } = await roomOf('sec', 'Léa', 'Hugo');
  const [lea, hugo] = callers;
  await lea.ask({ type: 'rules', rules: { sec: secOptions({ rounds: ['rank'] }) } });
  await deal(callers);
  await hugo.hangUp();
  await lea.until(({ room }) => room.chairs[1].presence === 'away');
  const { revision } = await lea.ask({ type: 'go_on', chair: hugo.state.room.you });
  const { room, view } = await lea.ask({ type: 'move', revision, move: 'guess A', seat: 1 });
  assert.deepEqual([view.phase, view.score[1]], ['over', 0]);
  assert.deepEqual(
    [...room.players, ...room.standings].filter(({ abstains }) => abstains),
    [],
  );
  assert.equal((await hugo.enter()).room.missed.stood_in, 1);
});

test('an absence ends with its game: no computer plays the next hand at once', async () => {
  const { callers } = await roomOf('rami', 'Léa', 'Hugo');
  const [lea, hugo] = callers;
  await lea.ask({ type: 'rules', rules: { timed: false } });
  await deal(callers);
  await hugo.hangUp();
  await lea.until(({ room }) => room.chairs[1].presence === 'away');
  const { room } = await lea.ask({ type: 'go_on', chair: hugo.state.room.you });
  assert.equal(room.players[1].presence, 'stand_in');
  await lea.ask({ type: 'stop' });
  await deal([lea]);
  assert.equal(lea.state.room.players[1].presence, 'away');
});

test('the clock is on by default for two people, off for one, and otherwise as chosen', async () => {
  const { code, callers } = await roomOf('rami', 'Léa');
  const [lea] = callers;
  assert.equal((await lea.ask({ type: 'add', level: 'easy' })).room.rules.timed, false);
  const [hugo] = await seat(server, code, ['Hugo']);
  assert.equal(hugo.state.room.rules.timed, true);
  await lea.request({ type: 'rules', rules: { rami: 'clock=0' } });
  await deal([lea, hugo]);
  assert.deepEqual([hugo.state.room.rules.timed, hugo.state.room.timed], [false, false]);
});

test('a numbered request that is sent again is carried out once', async () => {
  const { callers } = await roomOf('rami', 'Léa');
  const [lea] = callers;
  const add = { type: 'add', level: 'easy', id: 7 };
  await lea.ask(add);
  await lea.hangUp();
  await lea.enter();
  const { accepted, room } = await lea.ask(add);
  assert.deepEqual([room.chairs.length, accepted], [2, 7]);
});

test('an unfinished Rami match is kept thirty times as long as another room', async (context) => {
  const brief = await startRooms({ settings: { IDLE_SECONDS: '3' } });
  context.after(() => brief.close());
  const match = await brief.create('rami');
  const callers = await seat(brief, match, ['Léa', 'Hugo']);
  await callers[0].ask({ type: 'rules', rules: { rami: 'match=points:500' } });
  await deal(callers);
  await Promise.all(callers.map((caller) => caller.hangUp()));
  const [other] = await seat(brief, await brief.create('rami'), ['Zoé']);
  assert.equal((await other.next(({ error }) => error)).error, 'no_such_room');
  assert.equal((await callers[0].enter()).room?.under_way, true);
});
