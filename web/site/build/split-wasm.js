// Cuts the game's wasm in three: what the home screen and the set-ups need, what a game needs, and rooms.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf } from '../../../cmake/scripts/project.js';
import { moveData, rangeOf } from './wasm-data.js';

// What Emscripten's output uses. Binaryen would take any other feature as leave to use it.
const FEATURES = [
  'exception-handling',
  'bulk-memory',
  'sign-ext',
  'nontrapping-float-to-int',
  'mutable-globals',
]
  .concat('reference-types', 'multivalue')
  .map((feature) => `--enable-${feature}`);
// The optimiser merges identical functions under one name, so a small one may serve anywhere.
const SHARED_UP_TO_LINES = 40;
const OF_ROOMS = /^cartes::(room|screens::rooms)::/;
// Nothing runs these, though the libraries link them: SDL has no surface, listener or hint here,
// Dear ImGui no widget, and no number is printed or read as a fraction.
const NEVER_RUN = `SDL_Blit_Slow SDL_ConvertSurface SDL_CreateRGBSurface SDL_DestroyWindow Emscripten_HandleKey
  Emscripten_HandleMouse Emscripten_HandleTouch Emscripten_HandleWheel ImGui::SetTooltip ImGui::Scrollbar
  ImGui::FindBestWindowPosForPopup ImGui::NavScoreItem SDL_SendTouch strtod fmt_fp __rem_pio2_large`;
// The build fails if a function of the first part holds the address of one of these.
/** @type {string[]} */
const LATE_DATA = [];

/** @param {string} names @param {(name: string) => string} source */
const patterns = (names, source) => names.split(/\s+/).map((name) => new RegExp(source(name)));
const OF_GAMES = [...patterns(NEVER_RUN, (name) => `^${name}`)];

/** The names that follow a pattern. @param {string} text @param {RegExp} pattern */
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/**
 * The functions that nothing can reach but through those of games, and through those of rooms.
 * @param {string} text The module, disassembled.
 * @param {string[]} symbols By function index.
 * @param {import('./wasm-data.js').Range[]} lateData
 */
function laterFunctions(text, symbols, lateData) {
  const [head, ...bodies] = text.split(/^ \(func (?=\$)/m);
  const imported = head.match(/^ \(import .*\(func /gm)?.length ?? 0;
  const functions = new Map(
    bodies.map((body, index) => [
      namesIn(body, /^\$(\S+)/g)[0],
      {
        body,
        calls: namesIn(body, /\((?:return_)?call \$([^\s)]+)/g),
        symbol: body.split('\n').length > SHARED_UP_TO_LINES ? symbols[imported + index] : '',
      },
    ]),
  );
  const roots = [
    ...namesIn(head, /^ \(export .*\(func \$([^\s)]+)/gm),
    ...namesIn(head.match(/^ \(elem .*/gm)?.join() ?? '', / \$([^\s)]+)/g),
  ];
  /** @param {RegExp[]} parts */
  function outOfReachWithout(...parts) {
    const isKept = (/** @type {string} */ name) =>
      !parts.some((part) => part.test(functions.get(name)?.symbol ?? ''));
    const needed = new Set(roots.filter(isKept));
    for (const name of needed) functions.get(name)?.calls.filter(isKept).forEach(needed.add, needed);
    return [...functions.keys()].filter((name) => !needed.has(name));
  }
  const stale = OF_GAMES.filter((part) => ![...functions.values()].some(({ symbol }) => part.test(symbol)));
  if (stale.length > 0) throw new Error(`No function of some size matches ${stale.join(', ')}.`);
  const rooms = outOfReachWithout(OF_ROOMS);
  const late = outOfReachWithout(OF_ROOMS, ...OF_GAMES);
  for (const { address } of lateData) {
    const readers = [...functions].filter(([, { body }]) => body.includes(`(i32.const ${address})`));
    if (readers.length === 0 || !readers.every(([name]) => late.includes(name)))
      throw new Error(`The first part may read the late data at ${address}.`);
  }
  return { rooms, games: late.filter((name) => !rooms.includes(name)) };
}

/** @param {string} built The folder that holds game.wasm and its symbols. */
export async function splitWasm(built) {
  const binaryen = await outputOf([join(process.env.CARTES_EMSCRIPTEN ?? '', 'em-config'), 'BINARYEN_ROOT']);
  const path = (/** @type {string} */ end) => join(built, `game.${end}`);
  await outputOf([join(binaryen, 'bin/wasm-dis'), ...FEATURES, path('wasm'), '-o', path('wat')]);
  const lines = readFileSync(path('js.symbols'), 'utf8').trim().split('\n');
  const symbols = lines.map((line) => line.slice(line.indexOf(':') + 1).replaceAll('\\28', '('));
  const ranges = LATE_DATA.map((symbol) => rangeOf(symbol, readFileSync(path('map'), 'utf8')));
  const { games, rooms } = laterFunctions(readFileSync(path('wat'), 'utf8'), symbols, ranges);
  writeFileSync(path('parts.txt'), ['rooms', ...rooms, '', 'games', ...games].join('\n'));
  await outputOf([
    join(binaryen, 'bin/wasm-split'),
    ...[...FEATURES, path('wasm'), '--multi-split', '--manifest', path('parts.txt')],
    ...['--out-prefix', path(''), '-o', path('first.wasm')],
  ]);
  const [first, ofGames, ofRooms] = ['first', 'games', 'rooms'].map((part) =>
    readFileSync(path(`${part}.wasm`)),
  );
  return { first, games: moveData(first, ofGames, ranges), rooms: ofRooms };
}
