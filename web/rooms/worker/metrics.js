// This process's counts, in Prometheus's text format. docs/running-a-server.md lists them.

/** @type {(() => string[])[]} */
const metrics = [];

/** @param {string} name @param {string} type @param {string} help @param {() => string[]} samples What follows the name on each line. */
function declare(name, type, help, samples) {
  const lines = () => samples().map((sample) => `cartes_${name}${sample}`);
  metrics.push(() => [`# HELP cartes_${name} ${help}`, `# TYPE cartes_${name} ${type}`, ...lines()]);
}

/** @param {string} name @param {string} help @param {() => number} read */
export const gauge = (name, help, read) => declare(name, 'gauge', help, () => [` ${read()}`]);

/** @param {string} name @param {string} help @param {string} [label] */
function counter(name, help, label) {
  const totals = new Map(label ? [] : [['', 0]]);
  const samples = () => [...totals].map(([key, total]) => `${label ? `{${label}="${key}"}` : ''} ${total}`);
  declare(`${name}_total`, 'counter', help, samples);
  return {
    /** Returns the new total. @param {number} count */
    add(count, key = '') {
      totals.set(key, (count += totals.get(key) ?? 0));
      return count;
    },
  };
}

const BOUNDS_MS = [1, 2, 5, 10, 25, 50, 100, 250, 1000, 5000, Infinity];

/** @param {string} name @param {string} help */
function histogram(name, help) {
  const counts = BOUNDS_MS.map(() => 0);
  let sum = 0;
  declare(`${name}_seconds`, 'histogram', help, () => {
    let count = 0;
    const buckets = BOUNDS_MS.map(
      (bound, at) => `_bucket{le="${bound === Infinity ? '+Inf' : bound / 1000}"} ${(count += counts[at])}`,
    );
    return [...buckets, `_sum ${sum / 1000}`, `_count ${count}`];
  });
  return {
    /** @param {number} start By Date.now(). */
    since(start) {
      const elapsed = Math.max(0, Date.now() - start);
      sum += elapsed;
      counts[BOUNDS_MS.findIndex((bound) => elapsed <= bound)] += 1;
    },
  };
}

export const roomsCreated = counter('rooms_created', 'Rooms created.');
export const roomsErased = counter('rooms_erased', 'Rooms erased.');
export const moves = counter('moves', 'Moves played, by people, computers and the clock.');
export const refusals = counter('refusals', 'Refusals.', 'error');
export const pushes = counter('pushes', 'Tries at sending a notification.', 'result');
export const answerTime = histogram(
  'answer',
  'From taking up a frame until what it changed is on disk, for one frame in seven.',
);
export const thinkingTime = histogram('thinking', 'From asking for a computer’s moves until they come.');

export const writeMetrics = () => `${metrics.flatMap((lines) => lines()).join('\n')}\n`;
