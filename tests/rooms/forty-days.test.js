// Three people play a whole match of Rami 51 over forty days, and are never online together.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Caller } from './caller.js';
import { playMatch, withConsole } from './console-match.js';
import { must, play, startWithPush, subscribe, summaryOf } from './family.js';
import { DAY, MINUTE } from './simulation.js';

const NAMES = ['Mamie', 'Léa', 'Hugo'];
const MATCH = { preset: '51', players: NAMES.length, seed: 1, level: 'normal' };
const TURN = 'C’est à vous\u00A0!';
const REMINDER = 'C’est toujours à vous\u00A0: la table vous attend.';

/** Three phones that have each sat down, subscribed and left. */
async function gather(context, rules) {
  const { server, service } = await startWithPush(context);
  const code = await server.create('rami');
  const phones = NAMES.map((name) => new Caller(server, code, name));
  /** Every subscription ever made, with its seat. */
  const devices = [];

  const gathering = {
    ...{ server, code, phones, devices },
    deviceOf: (seat) => devices.findLast((each) => each.seat === seat).device,
    /** What has come since the last call, to any subscription. */
    news: () => devices.flatMap(({ device }) => device.take().map(({ body }) => [device.subscription, body])),

    /** Opens the table, subscribes if the server lacks a subscription, does `act`, and closes it. */
    async visit(seat, act, hello) {
      const phone = phones[seat];
      const { room, family } = await phone.enter(hello);
      assert.deepEqual(
        room.chairs.map(({ presence }) => presence),
        room.chairs.map((_, each) => (each === seat ? 'here' : 'away')),
      );
      assert.equal(room.missed, undefined, 'no turn was played for them');
      if (!family) await must(phone, { type: 'rules', rules: { pace: 'days', rami: rules } });
      if (!family?.summary.notified)
        devices.push({ seat, device: await subscribe(phone, { server, service }) });
      const result = await act?.(phone);
      await phone.hangUp();
      return result;
    },

    async killServer() {
      await server.kill();
      await server.start();
    },
  };
  for (const seat of NAMES.keys()) await gathering.visit(seat);
  return gathering;
}

/** What befalls the player between the notification of their turn and playing it. */
const MISHAPS = {
  async 'the server is killed in mid-turn'({ phones, killServer }, seat, playNextMove) {
    await phones[seat].enter();
    await playNextMove(phones[seat]);
    await killServer();
  },

  async 'they change phone'({ server, code, phones, visit }, seat) {
    const old = phones[seat];
    const [{ key }] = (await visit(seat, (phone) => must(phone, { type: 'link' }))).family.keys;
    phones[seat] = new Caller(server, code);
    await visit(seat, (phone) => must(phone, { type: 'link', chair: phone.state.room.you }), { key });
    assert.equal((await old.enter()).error, 'link_revoked');
  },

  async 'they are away for a week'({ server, visit, news, deviceOf, killServer }, seat) {
    await killServer();
    await server.skip(4 * DAY);
    // The leader could now ask for a computer, and does not.
    const { room } = await visit(0, ({ state }) => state);
    assert.equal(room.awaited, room.players[seat].id);
    await server.skip(3 * DAY);
    assert.deepEqual(news(), [[deviceOf(seat).subscription, REMINDER]]);
  },

  async 'their subscription has expired'({ server, code, phones }, seat) {
    const { status, notified } = await summaryOf(server, code, phones[seat]);
    assert.deepEqual([status, notified], ['your_turn', false]);
  },
};

test('a match of forty days tells each turn once, plays none unasked, and scores as the console does', async (context) => {
  const { rules, turns } = await playMatch(MATCH);
  const family = await gather(context, rules);
  const { server, visit, news, deviceOf } = family;
  const pause = Math.ceil((40 * DAY) / turns.length);
  assert.ok(pause < DAY / 2, 'an ordinary turn is played before its reminder');
  // They are spread over the match, and none falls to the leader.
  const mishaps = new Map(
    Object.keys(MISHAPS).map((name, order) => [
      turns.find(({ player }, at) => at > ((order + 1) * turns.length) / 5 && player === 1 + (order % 2)),
      name,
    ]),
  );
  const began = server.now();
  /** What the server accepted, as the console's commands. */
  const played = [];
  let dealer = 0;

  for (const [number, turn] of turns.entries()) {
    const { player, hand, seed } = turn;
    const mishap = mishaps.get(turn);
    const where = `turn ${number}, ${mishap ?? 'an ordinary one'}`;
    if (seed !== undefined) {
      await server.chooseSeed(seed);
      await visit(dealer, (phone) => must(phone, { type: 'start' }));
      await server.chooseSeed(null);
      played.push(number === 0 ? `rami new rules=51 players=${NAMES.length} seed=${seed}` : 'next');
    }
    await server.skip(pause);
    assert.deepEqual(news(), [[deviceOf(player).subscription, TURN]], where);

    const moves = [...turn.moves];
    const playNextMove = async (phone) => {
      if (moves.length === turn.moves.length)
        assert.deepEqual(phone.state.view.hand.toSorted(), hand.toSorted(), where);
      await play(phone, moves[0]);
      played.push(moves.shift());
    };
    await MISHAPS[mishap]?.(family, player, playNextMove);
    const next = turns[number + 1];
    if (mishaps.get(next) === 'their subscription has expired')
      deviceOf(next.player).answers.push({ status: 410 });
    await visit(player, async (phone) => {
      while (moves.length > 0) await playNextMove(phone);
    });
    dealer = player;
  }

  await server.skip(MINUTE);
  assert.deepEqual(news(), []);
  assert.ok(server.now() - began >= 47 * DAY);
  assert.equal(mishaps.size, 4);
  assert.equal(family.devices.length, NAMES.length + 2, 'one for the new phone, one after the expiry');

  const end = await withConsole(async (ask) => {
    for (const command of played) await ask(command);
    return ask('state');
  });
  for (const seat of NAMES.keys()) {
    const { book } = await visit(seat, ({ heard }) => JSON.parse(heard.at(-1)));
    const nameOf = (id) => book.players.find((player) => player.id === id).name;
    assert.deepEqual(
      [book.match_count, book.matches[0].rules, book.matches[0].rounds],
      [1, rules, end.round],
    );
    assert.deepEqual(
      book.matches[0].rows.map(({ player, total, won }) => [nameOf(player), total, won]),
      NAMES.map((name, each) => [name, end.totals[each], end.match_winners.includes(each)]),
    );
  }
  context.diagnostic(`${end.round} rounds, ${turns.length} turns, totals ${end.totals.join(', ')}`);
});
