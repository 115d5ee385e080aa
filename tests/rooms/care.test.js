// In a room, a person's limit and « Ne boit pas » follow them to any seat.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createDice, isNumbered, keyOf, LIMIT, SPELLINGS } from '../console/people.js';
import { Caller, deal, playOne, seat, secOptions } from './caller.js';
import { startRooms } from './server.js';

const server = await startRooms();
after(() => server.close());

const CARE = { type: 'rules', rules: { sec: secOptions({ limit: LIMIT, progressive: true }) } };
const namesOf = (seats) => seats.map(({ name }) => name);
const allowanceOf = ({ state }) => state.view.allowances[state.seat];

async function roomOf(...names) {
  const code = await server.create('sec');
  const callers = await seat(server, code, names);
  await callers[0].ask(CARE);
  return { code, callers };
}

for (const [how, name] of Object.entries({ 'their name': 'Bob', capitals: 'BOB' })) {
  test(`one of two who reaches the limit, leaves and joins under ${how} has their seat and no sip left`, async () => {
    const { code, callers } = await roomOf('Léa', 'Bob');
    const [lea, bob] = callers;
    do {
      if (!lea.state.room.under_way) await deal(callers);
      else await playOne(callers);
    } while (!lea.state.room.under_way || allowanceOf(bob) > 0);
    await bob.ask({ type: 'leave' }, ({ room }) => room?.you === 0);
    const again = new Caller(server, code, name);
    const { room, seat: place, view } = await again.enter();
    assert.deepEqual([namesOf(room.players), place, view.allowances[1]], [['Léa', 'Bob'], 1, 0]);
  });
}

test('someone who does not drink, leaves and sits again, does not drink until they say so', async () => {
  const { callers } = await roomOf('Léa', 'Hugo', 'Zoé');
  const zoe = callers[2];
  await zoe.ask({ type: 'abstain', abstains: true }, ({ room }) => room?.chairs[2].abstains);
  await zoe.ask({ type: 'leave' }, ({ room }) => room?.you === 0);
  await zoe.ask({ type: 'sit', name: 'Zoé', abstains: false }, ({ room }) => room?.you > 0);
  await deal(callers);
  assert.equal(allowanceOf(zoe), 0);
  await zoe.ask({ type: 'abstain', abstains: false }, ({ room }) => room && !room.chairs[2].abstains);
  assert.equal(allowanceOf(zoe), LIMIT);
});

test('sips drunk elsewhere that evening count towards the limit, and are not counted again', async () => {
  const { code, callers } = await roomOf('Léa');
  const hugo = new Caller(server, code, 'Hugo');
  await hugo.enter({ drunk: 4 });
  await deal([...callers, hugo]);
  assert.equal(allowanceOf(hugo), 1);
  await hugo.hangUp();
  await hugo.enter({ drunk: 4 });
  assert.equal(allowanceOf(hugo), 1);
});

test('reports add the sips of each phone’s own games, and count another room once', async () => {
  const { callers } = await roomOf('Léa', 'Hugo', 'Zoé');
  const [lea, hugo, zoe] = callers;
  await deal(callers);
  const report = { type: 'report', chair: zoe.state.room.you, in_rooms: 1 };
  await lea.request({ ...report, on_phone: 1 });
  await lea.request({ ...report, on_phone: 1 });
  const { view } = await hugo.request({ ...report, on_phone: 2 });
  assert.deepEqual(view.allowances, [LIMIT, LIMIT, LIMIT - 4]);
  await zoe.until(({ room }) => room.elsewhere === 4);

  assert.equal((await hugo.request({ ...report, abstains: true })).view.allowances[2], 0);
  assert.equal((await zoe.request({ type: 'abstain', abstains: false })).view.allowances[2], LIMIT - 4);
  assert.equal((await hugo.request({ ...report, chair: 99 })).error, 'no_such_chair');
  assert.equal((await hugo.ask({ ...report, on_phone: -1 }, ({ error }) => error)).error, 'bad_frame');
});

test('someone who enters before the first answer of round 2 plays it', async () => {
  const { code, callers } = await roomOf('Léa', 'Hugo');
  await deal(callers);
  await playOne(callers);
  callers.push(...(await seat(server, code, ['Zoé'])));
  await Promise.all(callers.map((caller) => caller.until(({ room }) => room.players.length === 3)));
  const { view } = await playOne(callers);
  assert.deepEqual([view.round, view.player], [2, 2]);
});

const SEEDS = 4;
const STEPS = 220;

/** What the phones can tell of each person, whatever the room believes. */
function createWitness() {
  const sips = new Map();
  const nonDrinkers = new Set();
  let last = { room: {} };
  return {
    nonDrinkers,
    poured: () => [...sips.values()].reduce((total, count) => total + count, 0),
    check(state, why) {
      const { room, view } = state;
      for (const names of [namesOf(room.chairs), namesOf(room.players)])
        assert.ok(
          new Set(names.map(keyOf)).size === names.length && !names.some(isNumbered),
          why('Seated twice'),
        );
      for (const [place, score] of view?.score.entries() ?? []) {
        const person = keyOf(room.players[place].name);
        const drunk = score - ((last.room.deal === room.deal && last.view?.score[place]) || 0);
        sips.set(person, (sips.get(person) ?? 0) + drunk);
        assert.ok(sips.get(person) <= LIMIT, why(`${person} is past the limit`));
        assert.ok(drunk <= 0 || !nonDrinkers.has(person), why(`${person} drank`));
      }
      last = state;
    },
  };
}

for (let seed = 1; seed <= SEEDS; seed += 1) {
  test(`care holds through arrivals, departures, reloads and replays (seed ${seed})`, async () => {
    const dice = createDice(seed);
    const witness = createWitness();
    const { code, callers } = await roomOf('Hôte');
    const [leader] = callers;
    /** Each person's phone, by their name's key. */
    const phones = new Map();
    const log = [];
    const chairOf = (name) => leader.state.room.chairs.find((chair) => keyOf(chair.name) === keyOf(name));

    /** They come by a new browser, by their own again, or as the leader's guest. */
    async function arrive(name) {
      const [own, way, abstains] = [phones.get(keyOf(name)), dice.below(3), dice.below(5) === 0];
      let answer;
      if (way === 0) answer = await leader.request({ type: 'add', name, abstains });
      else if (way === 1 && own) answer = await own.request({ type: 'sit', name, abstains });
      else {
        await own?.hangUp();
        phones.set(keyOf(name), new Caller(server, code, name));
        answer = await phones.get(keyOf(name)).enter({ abstains });
      }
      if (abstains && !answer.error) witness.nonDrinkers.add(keyOf(name));
      return `arrives by way ${way}, ${abstains ? 'not ' : ''}drinking`;
    }

    async function act(name) {
      const chair = chairOf(name);
      if (!chair) return arrive(name);
      const phone = chair.presence === 'guest' ? leader : phones.get(keyOf(name));
      const what = dice.among([
        'leaves',
        'is removed',
        'reloads',
        'abstains',
        'drinks',
        'drinks',
        'moves up',
      ]);
      if (what === 'leaves' && phone !== leader) await phone.request({ type: 'leave' });
      if (what === 'is removed') {
        await leader.request({ type: 'remove', chair: chair.id });
        await leader.request({ type: 'readmit', chair: chair.id });
      }
      if (what === 'reloads') await phone.hangUp().then(() => phone.enter());
      if (what === 'moves up') await leader.request({ type: 'place', chair: chair.id, place: 0 });
      if (what === 'abstains' || what === 'drinks') {
        await phone.request({ type: 'abstain', chair: chair.id, abstains: what === 'abstains' });
        witness.nonDrinkers[what === 'abstains' ? 'add' : 'delete'](keyOf(name));
      }
      return what;
    }

    async function play() {
      const { room, view, revision } = leader.state;
      if (!room.under_way) return leader.request({ type: 'start' }).then(() => 'deals');
      if (dice.below(25) === 0) return leader.request({ type: 'stop' }).then(() => 'stops');
      const player = room.players[view.player];
      const move = dice.below(10) === 0 ? 'redo' : `guess ${dice.among(Object.keys(view.odds))}`;
      const phone =
        (move !== 'redo' && player.presence === 'here' && phones.get(keyOf(player.name))) || leader;
      await phone.request({ type: 'move', revision, move, seat: view.player });
      return move;
    }

    for (let step = 0; step < STEPS; step += 1) {
      const name = dice.among(SPELLINGS);
      log.push(dice.below(2) === 0 ? await play() : `${name} ${await act(name)}`);
      // A new socket brings the latest state, and a new allowance of frames.
      await leader.hangUp();
      await leader.enter();
      witness.check(
        leader.state,
        (what) => `${what} after:\n${log.join('\n')}\n${JSON.stringify(leader.state.room)}`,
      );
    }
    assert.ok(witness.poured() > LIMIT);
  });
}
