// Decides what each part of the wasm holds, and refuses a program whose folders do not keep apart.
import { readLinkGraph } from './link-graph.js';
import { llvm } from './toolchain.js';

/** @typedef {import('./link-graph.js').Chunk} Chunk */
/**
 * The libraries built from each part's folders. web/CMakeLists.txt lists them.
 * @typedef {{ shared: string[], games: Record<string, string[]>, services: Record<string, string[]> }} Layout
 */

export const FIRST = 'first';

/** The game that this part is an extra of, if it is one. @param {string} part @param {string[]} games */
export const gameOfExtra = (part, games) => games.find((game) => part.startsWith(`${game}_`));

/** The extra part that every player needs sooner or later, and that is fetched unasked. @param {string} game */
export const usualExtraOf = (game) => `${game}_more`;

/** @template T @param {T[]} roots @param {(from: T) => T[]} next */
export function reachable(roots, next) {
  /** What each was first reached from. @type {Map<T, T | undefined>} */
  const reached = new Map(roots.map((root) => [root, undefined]));
  for (const from of reached.keys()) for (const to of next(from)) if (!reached.has(to)) reached.set(to, from);
  return reached;
}

/** Inline functions and templates belong to no folder, so weak symbols are left out. @param {string[]} libraries */
async function symbolsOf(libraries) {
  const lines = libraries.length > 0 ? await llvm('llvm-nm', '--portability', ...libraries) : '';
  const ofType = (/** @type {string} */ types) =>
    new Set([...lines.matchAll(new RegExp(`^(_Z\\S+) [${types}] `, 'gm'))].map(([, name]) => name));
  return { defined: ofType('TDBRtdbr'), used: ofType('U') };
}

/** @param {string} mistake @param {string[]} symbols */
async function refusal(mistake, symbols) {
  const names = await llvm('llvm-cxxfilt', ...symbols);
  return new Error(`${mistake}:\n${names}\nSee "Loading" in docs/architecture.md.`);
}

/**
 * The first part is all that the exports can reach, short of the address of `cartes::screens::NAME_entry`.
 * The part NAME is all else that this entry can reach. So no code can name a thing that has not come yet, but
 * for those entries. What every game needs goes to the first part too, and what only some later parts need is
 * in each. An entry named GAME_EXTRA_entry makes an extra part,
 * which comes after that game's, and leaves out what the game's part has.
 * @param {string} stem See readLinkGraph. @param {Layout} layout
 * @returns {Promise<Record<string, Chunk[]>>}
 */
export async function findParts(stem, { shared, games, services }) {
  const libraries = { [FIRST]: shared, ...games, ...services };
  const names = Object.keys(libraries);
  const [{ chunks, exported }, ...symbols] = await Promise.all([
    readLinkGraph(stem),
    ...Object.values(libraries).map(symbolsOf),
  ]);
  const entryOf = new Map(
    chunks.flatMap((chunk) =>
      chunk.symbols.flatMap((symbol) => {
        const [, name] = /^_ZN6cartes7screens\d+([a-z_]+)_entryE/.exec(symbol) ?? [];
        return name ? [/** @type {const} */ ([name, chunk])] : [];
      }),
    ),
  );
  /** @param {string} name */
  const gameOf = (name) => gameOfExtra(name, Object.keys(games));
  const extras = [...entryOf.keys()].filter((name) => !names.includes(name) && gameOf(name)).sort();
  const all = [...names, ...extras];
  const entries = all.slice(1).map((name) => {
    const entry = entryOf.get(name);
    if (!entry) throw new Error(`Nothing takes the address of cartes::screens::${name}_entry.`);
    return entry;
  });
  // The linker's own calls, to the constructors of globals, have no relocation: nothing seems to reach those.
  const explained = reachable(exported, ({ calls, addresses }) => [...calls, ...addresses]);
  const atStart = [...exported, ...chunks.filter((chunk) => !explained.has(chunk))];
  const reached = [atStart, ...entries.map((entry) => [entry])].map((roots) =>
    reachable(roots, ({ calls, addresses }) => [
      ...calls,
      ...addresses.filter((to) => !entries.includes(to)),
    ]),
  );

  for (const [owner, name] of all.entries()) {
    if (name === FIRST) continue;
    /** @param {string} symbol */
    const isOwned = (symbol) =>
      owner < names.length && symbols.every(({ defined }, part) => defined.has(symbol) === (part === owner));
    for (const [user, userName] of all.entries()) {
      if (user === owner || gameOf(userName) === name) continue;
      // The libraries are checked too, because the optimiser may have inlined the culprit.
      const direct = name in games ? [...(symbols[user]?.used ?? [])].filter(isOwned) : [];
      if (direct.length > 0) throw await refusal(`The ${userName} part uses what belongs to ${name}`, direct);
      /** @type {string[]} */
      const path = [];
      let chunk = [...reached[user].keys()].find(
        (to) => to === entries[owner - 1] || to.symbols.some(isOwned),
      );
      for (; chunk; chunk = reached[user].get(chunk)) path.unshift(chunk.symbols[0]);
      if (path.length > 0) throw await refusal(`The ${userName} part reaches into ${name}, through`, path);
    }
  }
  /** @param {string} name */
  const chunksOf = (name) => [...(reached[all.indexOf(name)]?.keys() ?? [])];
  const [oneGame, ...otherGames] = Object.keys(games).map(
    (game) => new Set([...chunksOf(game), ...chunksOf(usualExtraOf(game))]),
  );
  const first = new Set([
    ...chunksOf(FIRST),
    ...[...oneGame].filter((chunk) => otherGames.every((needed) => needed.has(chunk))),
  ]);
  return Object.fromEntries(
    all.map((name) => {
      const before = new Set([...first, ...chunksOf(gameOf(name) ?? FIRST)]);
      return [name, name === FIRST ? [...first] : chunksOf(name).filter((chunk) => !before.has(chunk))];
    }),
  );
}
