// Whatever happens on one phone, nobody is seated twice, passes their limit, or drinks after saying they will not.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import test from 'node:test';
import { root } from '../../cmake/scripts/project.js';
import { createDice, isNumbered, keyOf, LIMIT, SPELLINGS } from './people.js';

const SEEDS = 40;
const STEPS = 250;

function startConsole(context) {
  const child = spawn(process.env.CONSOLE ?? join(root, 'build/console'));
  context.after(() => child.stdin.end());
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return async (line) => {
    child.stdin.write(`${line}\n`);
    return JSON.parse((await replies.next()).value);
  };
}

/** Nobody here has a namesake: a name is typed only where that person is not yet. */
function nextCommand(dice, state) {
  const seated = state.names.filter((_, seat) => !state.gone[seat]);
  const absentFrom = (names) =>
    dice.among(SPELLINGS.filter((name) => !names.map(keyOf).includes(keyOf(name)))) ?? '';
  const [row, seat] = [dice.below(state.list.length), dice.below(state.names.length)];
  // Until the evening's first answer, nobody has a total to follow, and unnamed rows have no fixed number.
  if (state.phase !== 'over' && (state.games === 0 || dice.below(5) < 3))
    return state.phase === 'guess'
      ? `guess ${dice.among(Object.keys(state.odds))}`
      : dice.among(['keep', 'double red']);
  return dice.among([
    'list add',
    'list add',
    `list name ${state.list.length - 1} ${absentFrom(state.list)}`,
    `list remove ${row}`,
    `list move ${row} ${dice.below(state.list.length)}`,
    `list name ${row} ${absentFrom(state.list)}`,
    `list abstain ${row} ${dice.among(['on', 'off', 'off'])}`,
    `join ${absentFrom(seated)}`,
    `join ${absentFrom(seated)}`,
    `leave ${seat}`,
    `abstain ${seat}`,
    `sec start seed=${dice.below(1000)}`,
    `sec quick seed=${dice.below(1000)}`,
    ...['replay', 'reload', 'skip', 'redo'],
  ]);
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const totalsOf = (state) =>
  new Map(state.people.map((name, index) => [keyOf(name), state.people_sips[index]]));
const areDistinct = (names) => new Set(names.map(keyOf)).size === names.length;

for (let seed = 1; seed <= SEEDS; seed += 1) {
  test(`care holds through an evening of edits, arrivals and replays (seed ${seed})`, async (context) => {
    const run = startConsole(context);
    const dice = createDice(seed);
    const nonDrinkers = new Set();
    const renamed = new Set();
    const log = [];
    let poured = 0;
    await run(`limit ${LIMIT}`);
    await run('sec start');
    let state = await run('list');

    for (let step = 0; step < STEPS; step += 1) {
      const command = nextCommand(dice, state);
      const reply = await run(command);
      if (!reply.ok) continue;
      log.push(command);
      if (reply.asks) await run(log[log.push(`list same ${dice.among(['on', 'off'])}`) - 1]);
      const before = state;
      state = await run('list');
      const why = (what) => `${what} after:\n${log.join('\n')}\n${JSON.stringify(state)}`;
      const [verb, edit, row, flag] = command.split(' ');
      const [totals, totalsBefore] = [totalsOf(state), totalsOf(before)];

      for (const names of [state.names, state.list, state.people])
        assert.ok(areDistinct(names) && !names.some(isNumbered), why('Someone is there twice'));
      const isNewGame = ['sec', 'replay'].includes(verb);
      for (const [seat, score] of state.score.entries()) {
        if (isNewGame || score <= (before.score[seat] ?? 0)) continue;
        assert.ok(state.evening[seat] <= LIMIT, why('Someone drank past the limit'));
      }
      // A second record of one person would hide sips from their limit, so every sip must be in a total.
      if (!isNewGame) poured += sum(state.score) - sum(before.score);
      assert.equal(sum(state.people_sips), poured, why('Sips were lost'));

      if (edit === 'name') renamed.add(keyOf(before.list[row]));
      if (edit === 'abstain' && flag === 'off') nonDrinkers.delete(keyOf(before.list[row]));
      const wasRenamed = new Set(renamed);
      for (const [person, sips] of totalsBefore) {
        // A total takes its new name with the next deal, and an unnamed seat's then adds to that name's.
        if (renamed.has(person) && !totals.has(person)) {
          renamed.delete(person);
          nonDrinkers.delete(person);
        }
        if (nonDrinkers.has(person) && !renamed.has(person) && !isNewGame)
          assert.ok((totals.get(person) ?? 0) <= sips, why(`${person} drank`));
        if (verb !== 'redo' && !wasRenamed.has(person) && sips > 0)
          assert.ok(totals.get(person) >= sips, why(`The total of ${person} went to someone else`));
      }
      // Someone with no name and no total is forgotten with their row, and their number is given again.
      for (const person of nonDrinkers) if (person.startsWith('joueur') && edit) nonDrinkers.delete(person);
      for (const [index, name] of state.list.entries())
        if (state.list_abstains[index]) nonDrinkers.add(keyOf(name));
      if (verb === 'abstain' && !state.names[edit].startsWith('Joueur'))
        nonDrinkers.add(keyOf(state.names[edit]));
    }
    assert.ok(poured > LIMIT);
  });
}
