// Splits a tiny program that is linked as the game is.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, sources } from '../../cmake/scripts/project.js';
import { splitWasm } from '../../web/site/build/split-wasm.js';
import { binaryen, llvm } from '../../web/site/build/toolchain.js';

const HEADER = `namespace cartes::screens {
  struct Entry { int (*letter)(int); };
  const Entry& red_entry(); const Entry& blue_entry(); const Entry& net_entry();
  int red_rule(int); int net_rule(int); int common(int); int shared(int);
  extern const char kRedText[];`;
const entry = (name, body) => `
  const Entry& ${name}_entry() { static const Entry entry{[](int at) -> int { return ${body}; }}; return entry; }`;
const PROGRAM = {
  main: `const Entry& (*volatile entries[])(){red_entry, blue_entry, net_entry};
    extern "C" [[clang::export_name("letter")]] int letter(int part, int at) {
      return part < 0 ? shared(at) : entries[part]().letter(at);
    }`,
  shared: `int shared(int at) { return "first words"[at]; }
    [[gnu::noinline]] int common(int at) { static int calls = 1; return "common words"[at] * calls++; }`,
  red: `const char kRedText[] = "red words"; int red_rule(int at) { return at + 1; }
    ${entry('red', 'at < 0 ? common(~at) : kRedText[at]')}`,
  blue: entry('blue', 'at < 0 ? common(~at) : "blue words"[at]'),
  net: `[[gnu::noinline]] int net_rule(int at) { return "net words"[at]; } ${entry('net', 'net_rule(at)')}`,
};

async function split(t, changes = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'cartes-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  const objects = await Promise.all(
    Object.entries({ ...PROGRAM, ...changes }).map(async ([name, code]) => {
      const [source, object] = [path(`${name}.cpp`), path(`${name}.o`)];
      writeFileSync(source, `${HEADER}${code}}`);
      await llvm('clang++', '--target=wasm32', '-std=c++20', '-Oz', '-flto', '-c', source, '-o', object);
      return object;
    }),
  );
  const options = ['--no-entry', '--emit-relocs', '--no-demangle', '-O0', `-Map=${path('linked.map')}`];
  await llvm('wasm-ld', ...options, ...objects, '-o', path('linked.wasm'));
  await binaryen('wasm-opt', '-Oz', '--strip-target-features', path('linked.wasm'), '-o', path('game.wasm'));
  const [, shared, red, blue, net] = objects.map((object) => [object]);
  writeFileSync(path('parts.json'), JSON.stringify({ shared, games: { red, blue }, services: { net } }));
  return splitWasm(folder);
}

const sharedDoing = (expression) => ({ shared: PROGRAM.shared.replace('"first words"[at]', expression) });

test('each part has its own data, and runs with the first part alone', async (t) => {
  const parts = await split(t);
  const holding = (text) => Object.keys(parts).filter((name) => parts[name].includes(`${text} words`));
  assert.deepEqual(['first', 'red', 'blue', 'net', 'common'].map(holding), [
    ['first'],
    ['red'],
    ['blue'],
    ['net'],
    ['first'],
  ]);
  const { exports } = (await WebAssembly.instantiate(parts.first)).instance;
  const letter = (part, at) => String.fromCharCode(exports.letter(part, at));
  assert.equal(letter(-1, 0), 'f');
  await WebAssembly.instantiate(parts.blue, { primary: exports });
  assert.deepEqual([letter(1, 0), letter(1, -1)], ['b', 'c']);
  await WebAssembly.instantiate(parts.red, { primary: exports });
  assert.equal(letter(0, 0), 'r');
  // A later part does not reset a variable that it shares with an earlier one.
  assert.equal(exports.letter(0, -1), 2 * 'c'.charCodeAt(0));
});

test('an extra part borrows its game’s code and data, and nobody may call it without waiting', async (t) => {
  const main = `const Entry& red_late_entry(); ${PROGRAM.main.replace('net_entry}', 'net_entry, red_late_entry}')}`;
  const rule = '[[gnu::noinline]] int red_rule(int at) { return kRedText[at] + at * 987654321; }';
  const red = `const char kRedText[] = "red words"; ${rule} ${entry('red', 'red_rule(at)')}
    ${entry('red_late', 'at == 0 ? red_rule(at) : "late words"[at]')}`;
  const parts = await split(t, { main, red });
  assert.deepEqual(
    ['red words', 'late words'].map((text) => [parts.red.includes(text), parts.red_late.includes(text)]),
    [
      [true, false],
      [false, true],
    ],
  );
  const primary = (await WebAssembly.instantiate(parts.first)).instance.exports;
  await assert.rejects(WebAssembly.instantiate(parts.red_late, { primary, later: {} }));
  const later = (await WebAssembly.instantiate(parts.red, { primary })).instance.exports;
  await WebAssembly.instantiate(parts.red_late, { primary, later });
  assert.equal(String.fromCharCode(primary.letter(3, 0), primary.letter(3, 1)), 'ra');

  const eager = `const Entry& red_late_entry(); ${red}`
    .replace('return red_rule(at)', 'return red_late_entry().letter(at)')
    .replace('const Entry& red_late_entry() {', '[[gnu::noinline]] const Entry& red_late_entry() {')
    .replace('static const Entry entry{[](int at) -> int { return at == 0', 'asm volatile(""); $&');
  await assert.rejects(split(t, { main, red: eager }), /red part reaches into red_late/);
});

for (const [mistake, changes, refusal] of [
  ['shared code calls a game', sharedDoing('red_rule(at)'), /first part uses .* red:\n.*red_rule/],
  ["shared code reads a game's data", sharedDoing('kRedText[at]'), /first part uses .* red:\n.*kRedText/],
  ['a game calls another', { blue: entry('blue', 'red_rule(at)') }, /blue part uses .* red:\n.*red_rule/],
  ['shared code calls a service', sharedDoing('net_rule(at)'), /first part reaches into net[^]*net_rule/],
  [
    'an entry is called without waiting',
    { main: PROGRAM.main.replace('shared(at)', 'red_entry().letter(at)') },
    /first part reaches into red/,
  ],
  [
    'a game runs code as the program starts',
    { red: `${PROGRAM.red} volatile int seed; volatile int early = kRedText[seed];` },
    /first part reaches into red/,
  ],
]) {
  test(`the build fails if ${mistake}`, (t) => assert.rejects(split(t, changes), refusal));
}

// web/CMakeLists.txt compiles the screens with -fignore-exceptions, which silently drops a handler.
test('no `catch` is compiled into the screens', () => {
  const compiled = sources(/^(web\/(?!rooms\/).*\.(cpp|h)|core\/.*\.h)$/);
  const catching = compiled.filter((file) => /\bcatch \(/.test(readFileSync(join(root, file), 'utf8')));
  assert.deepEqual(catching, []);
});
