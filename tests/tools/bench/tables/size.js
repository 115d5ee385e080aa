// What a table stores as its matches add up. Each is played through the server, move by move.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { seedsFrom, withConsole } from '../../../rooms/console-match.js';
import { must, openTable, play } from '../../../rooms/family.js';
import { startRooms } from '../../../rooms/server.js';
import { DAY } from '../../../rooms/simulation.js';
import { untilAsleep } from './sleep.js';

const NAMES = ['Mamie', 'Léa', 'Hugo'];
const RULES = 'match=rounds:1';
const SEEDS_TRIED = 100;
const WORD = 'Bien joué ! '.repeat(12).slice(0, 140);

/** For each seat that may begin, the deal that the console's computer ends in the fewest moves. */
const shortestMatches = () =>
  withConsole(async (ask) => {
    const shortest = [];
    for (let first = 1; first <= SEEDS_TRIED; first += 1) {
      const seeds = seedsFrom(first);
      for (const seat of NAMES.keys()) {
        let state = await ask(seat ? 'replay' : `rami new players=${NAMES.length} seed=${first} ${RULES}`);
        const match = { seed: seeds.next().value, moves: [] };
        while (state.phase !== 'over') match.moves.push(...(state = await ask('bot normal')).moves);
        if (!shortest[seat] || match.moves.length < shortest[seat].moves.length) shortest[seat] = match;
      }
    }
    return shortest;
  });

/** @param {number} bytes */
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** @param {number} matches It is weighed after that many, and after each power of ten on the way. */
export async function weighTable(matches) {
  const deals = await shortestMatches();
  const lengths = deals.map(({ moves }) => moves.length).join(', ');
  const server = await startRooms({ simulatesTime: true });
  const { callers } = await openTable(server, NAMES, RULES);
  for (const caller of callers) caller.forgets = true;
  console.log(
    `A table of ${NAMES.length}, with a match a day: one round (of ${lengths} moves in turn), and a word of ${WORD.length} characters`,
  );

  for (let match = 1; match <= matches; match += 1) {
    const { seed, moves } = deals[(match - 1) % NAMES.length];
    await server.chooseSeed(seed);
    let state = await must(callers[0], { type: 'start' });
    for (const move of moves) {
      const mover = callers[state.view.player];
      await mover.until(({ revision }) => revision >= state.revision);
      state = await play(mover, move);
    }
    const { book } = await must(callers[match % NAMES.length], { type: 'word', text: WORD });
    if (book.match_count !== match) throw new Error(`Match ${match} is not in the book.`);
    await server.skip(DAY);
    if (!/^10+$/.test(String(match)) && match < matches) continue;
    const [texts] = await server.stored();
    await untilAsleep(server);
    const folder = join(server.data, 'rooms');
    const file = readdirSync(folder).find((name) => !name.startsWith('metadata'));
    const stored = Object.values(texts).reduce((sum, bytes) => sum + bytes);
    console.log(
      `  after ${match}: ${kB(stored)} of texts, in a file of ${kB(statSync(join(folder, file)).size)}`,
    );
  }
  await server.close();
}
