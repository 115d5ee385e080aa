// What « Mes tables » shows. family-tables.js, which comes with the rooms' code, keeps it fresh.
import { serviceWorkers } from './updates.js';

/** @param {import('./room-memory.js').Entry} entry */
const urgencyOf = ({ summary }) =>
  Number(summary?.status === 'your_turn') - Number(summary?.status === 'lost');

/** @param {ReturnType<typeof import('./room-memory.js').createRoomMemory>} memory @param {() => void} wake */
export function createMyTables(memory, wake) {
  let edition = 0;
  /** Whether each table answered last time. @type {Record<string, boolean>} */
  const hasAnswered = {};

  // A notification was tapped.
  serviceWorkers()?.addEventListener('message', ({ data: { table } }) => {
    if (table && new URLSearchParams(location.search).get('salon') !== table)
      location.assign(`?salon=${encodeURIComponent(table)}`);
  });

  return {
    edition: () => edition,

    /** @param {string} code @param {boolean} [answered] */
    noteChange(code, answered = hasAnswered[code]) {
      hasAnswered[code] = answered;
      edition += 1;
      wake();
    },

    /** As platform/family_tables.h reads them. Those that wait for this phone come first. @param {number} isCutOff */
    lines: (isCutOff) =>
      memory
        .tables()
        .sort((a, b) => urgencyOf(b) - urgencyOf(a))
        .map(({ code, told, summary: { name, status, turn_of, knocks, unread_words, players } }) =>
          [
            code,
            name,
            status,
            turn_of,
            knocks,
            unread_words,
            isCutOff || hasAnswered[code] === false ? told : 0,
          ]
            .concat(players.flatMap((player) => [player.name, player.total ?? '']))
            .join('\t'),
        )
        .join('\n'),
  };
}
