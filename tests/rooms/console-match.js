// A Rami match in the console, to give a room its moves and to check its scores.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root } from '../../cmake/scripts/project.js';

/** Gives `use` a function that sends a command, which must be accepted, and returns the reply. */
export async function withConsole(use) {
  const child = spawn(process.env.CONSOLE ?? join(root, 'build/console'));
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  try {
    return await use(async (line) => {
      child.stdin.write(`${line}\n`);
      const reply = JSON.parse((await replies.next()).value);
      assert.ok(reply.ok, `${line}: ${reply.error}`);
      return reply;
    });
  } finally {
    child.stdin.end();
  }
}

/** The seed of each of the console's deals: the one given, then what cards/random.h draws from it. */
export function* seedsFrom(first) {
  yield first;
  const cut = (number) => BigInt.asUintN(64, number);
  for (let state = BigInt(first); ;) {
    let mixed = (state = cut(state + 0x9e3779b97f4a7c15n));
    mixed = cut((mixed ^ (mixed >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = cut((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    yield mixed ^ (mixed >> 31n);
  }
}

/**
 * A computer of that level plays every seat. Returns the text of the `rules`, and the `turns`: each has its
 * `player`, their `hand` and `moves`, and the round's `seed` if it is the first of one.
 */
export const playMatch = ({ preset, players, seed, level }) =>
  withConsole(async (ask) => {
    let state = await ask(`rami new rules=${preset} players=${players} seed=${seed}`);
    const { rules } = (await ask('view 0')).view;
    const seeds = seedsFrom(seed);
    const turns = [];
    while (state.match_winners.length === 0) {
      if (state.phase === 'over') state = await ask('next');
      const { player, hands, turn } = state;
      state = await ask(`bot ${level}`);
      const { moves } = state;
      turns.push({ player, hand: hands[player], moves, ...(turn === 0 && { seed: seeds.next().value }) });
    }
    return { rules, turns };
  });
