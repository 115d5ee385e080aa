// `make monkey` runs this with 20,000 events. After each one, the pixels and the save are checked.
// The loop uses assert, since Playwright would keep each of thousands of expects in memory.
import assert from 'node:assert/strict';
import { isDeepStrictEqual as same } from 'node:util';
import { faintControls } from './contrast.js';
import { DEVICES } from './devices.js';
import { matchesIn } from '../players/saves.js';
import { Monkey } from './monkey.js';
import { fixLuck, hasten } from './pace.js';
import { expect, test as base } from './phone.js';
import { addProbe } from './probe.js';

const EVENTS = Number(process.env.MONKEY_EVENTS || 240);
const SEED = Number(process.env.MONKEY_SEED || 1);
// A long run is split into several tests, so that Playwright's workers can run them side by side.
const MONKEYS = Math.max(2, Math.ceil(EVENTS / 2500) || 0);
const TOUCH_DEVICES = Object.entries(DEVICES).filter(([, { hasTouch }]) => hasTouch);
const ANSWER =
  /^(Rouge|Noir|Plus |Entre|À l’extérieur|Pique|Cœur|Carreau|Trèfle|As|Roi|\d|J’en reste là|Piocher)/;
const TABLE = /^(Manche \d|Rami · tour|Tour \d)/;

/** The limit and « Ne boit pas » change a game without being moves. */
const withoutCare = (game) =>
  JSON.stringify(game, (key, value) => (/^(limit|allowance)$/.test(key) ? 0 : value));

/** How many moves lead from one Mise à Sec to the other: 0, 1, or 2 for anything else. */
function secMoves(before, after) {
  if (withoutCare(before) === withoutCare(after)) return 0;
  // The pause menu's moves: each changes the table, or takes back an answer, and draws no answer of its own.
  const answers = ({ story = [] }) => story.length;
  if (before.phase !== 'double' && before.phase !== 'give' && answers(after) === answers(before)) return 1;
  const { last } = after;
  if (!same([last?.round, last?.player], [before.round, before.player])) return 2;
  if (before.phase !== 'guess') return same(last.guess, before.last.guess) ? 1 : 2;
  const mayDouble = before.options.double_or_nothing && last.guess.verdict === 'right';
  return last.doubled || mayDouble !== (after.phase === 'double') ? 2 : 1;
}

/** The moves made or undone by people. Computer players and the clock move by themselves. */
function ramiMoves(before, after, players) {
  let kept = 0;
  while (kept < before.history.length && same(before.history[kept], after.history[kept])) kept += 1;
  const [undone, added] = [before.history.slice(kept), after.history.slice(kept)];
  assert.ok(
    undone.every(({ kind }) => /melded|extended|swapped/.test(kind)),
    'a move that cannot be undone is gone',
  );
  const timedOut = new Set(added.filter(({ kind }) => kind === 'timed_out').map(({ turn }) => turn));
  const byPeople = ({ seat, kind, turn }) =>
    !players[seat].bot && kind !== 'reshuffled' && !timedOut.has(turn);
  return [...undone, ...added].filter(byPeople).length;
}

/** The moves of each game between two saves. Only a touch may start a game, or erase one. */
function movesBetween(before, after, { touches }) {
  const moves = { sec: 0, rami: 0 };
  const secReplaced =
    !after.sec?.state.last && withoutCare(before.sec?.state) !== withoutCare(after.sec?.state);
  const ramiReplaced = before.rami?.bot_seed !== after.rami?.bot_seed;
  assert.ok(touches || !(secReplaced || ramiReplaced), 'a game was replaced with no touch');
  if (before.sec && !secReplaced) moves.sec = secMoves(before.sec.state, after.sec.state);
  if (before.rami && !ramiReplaced)
    moves.rami = ramiMoves(before.rami.state, after.rami.state, after.rami.players);
  return moves;
}

/** The seeded generator restarts at each page load, so this skips ahead. Otherwise a new game would repeat an
 * earlier deal, and the check could not tell the two games apart. */
function skipSpentLuck() {
  if (location.href === 'about:blank') return;
  sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
  for (let spent = 0; spent < sessionStorage.loads * 1000; spent += 1) crypto.getRandomValues([0]);
}

for (let index = 0; index < MONKEYS; index += 1) {
  const game = index % 2 ? 'Rami' : 'Mise à Sec';
  const [device, options] = TOUCH_DEVICES[(index >> 1) % TOUCH_DEVICES.length];
  const test = base.extend(options);
  test(`monkey ${index + 1}, starting in ${game} on the ${device}, breaks nothing, and no move is lost or doubled`, async ({
    phone,
    page,
    context,
  }) => {
    expect(Number.isInteger(EVENTS + SEED), 'EVENTS and SEED are whole numbers').toBe(true);
    test.setTimeout(180_000 + EVENTS * 1000);
    await Promise.all([addProbe(page), fixLuck(page, SEED + index), hasten(page, 8)]);
    await page.addInitScript(skipSpentLuck);
    // The checks know the French names, so the reload that follows « English » comes back in French.
    await page.addInitScript(() => {
      if (location.href !== 'about:blank') localStorage.removeItem('cartes-sur-table-language');
    });
    const monkey = new Monkey(phone, await context.newCDPSession(page), MONKEYS * SEED + index);
    await monkey.open();
    await phone.tap(new RegExp(`^${game}`), 'Lancer la partie');
    const totals = { sec: 0, rami: 0 };
    const trail = [];
    let before = await monkey.look();
    try {
      while (trail.length < EVENTS / MONKEYS) {
        const event = monkey.next(before);
        trail.push(`${trail.length}. ${before.title}: ${event.kind} ${event.pressed ?? ''}`);
        await event.run();
        const after = await monkey.look();
        assert.deepEqual(await page.evaluate(faintControls), []);
        const { sec, rami } = movesBetween(matchesIn(before.party), matchesIn(after.party), event);
        assert.ok(sec + rami <= (event.touches ? 1 : 0), 'too many moves for one event');
        if (TABLE.test(before.title) && ANSWER.test(event.pressed) && !/ de /.test(event.pressed)) {
          const progress = ({ party }) => [matchesIn(party).sec?.state, matchesIn(party).rami?.state.history];
          assert.notDeepEqual(progress(after), progress(before), 'a tap on an answer made no move');
        }
        for (const [name, count] of Object.entries({ sec, rami, [event.kind]: 1 }))
          totals[name] = (totals[name] ?? 0) + count;
        before = after;
      }
    } catch (error) {
      console.log(`Seed ${SEED}, last events:\n${trail.slice(-12).join('\n')}`);
      throw error;
    }
    console.log(`Moves and events: ${JSON.stringify(totals)}`);
    expect(totals.sec + totals.rami).toBeGreaterThan(0);

    // After all that, the save must still open and the game must still respond.
    await phone.open();
    await expect(phone.text(/abîmée/)).toBeHidden();
    await phone.tap('Réglages');
    await expect(phone.title).toHaveText('Réglages');
  });
}
