// How each C++ source is compiled, restated for plain Clang, and which of our headers it reads.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { outputOf, root } from './project.js';

/** @typedef {{ file: string, flags: string[] }} Unit `file` is relative to the checkout. */

/** Splits a command line as CMake quotes it. @param {string} line */
function words(line) {
  const found = line.match(/(?:\\.|"(?:\\.|[^"\\])*"|[^\s"\\])+/g) ?? [];
  return found.map((word) => word.replace(/\\(.)|"/g, '$1'));
}

/** The flags that decide what the source means: no output, optimisation or Emscripten setting. @param {string} line */
function meaningfulFlags(line) {
  return words(line).flatMap((word, at, all) => {
    if (['-isystem', '-include'].includes(word)) return [word, all[at + 1]];
    return /^-(I|D|U|std=|fwasm-exceptions|fno-exceptions|fno-rtti)/.test(word) ? [word] : [];
  });
}

/** The target and system root that em++ gives Clang. */
async function emscriptenFlags() {
  const output = await outputOf([join(process.env.CARTES_EMSCRIPTEN ?? '', 'em++'), '--cflags']);
  const flags = words(output.split('\n').find((line) => line.includes('--sysroot')) ?? '');
  return flags.filter((flag, at) => flag !== '-mllvm' && flags[at - 1] !== '-mllvm');
}

/** A layer is compiled as one file of CMake's, which includes its sources. @param {string} file */
function sourcesIn(file) {
  if (!file.includes('/Unity/')) return [file];
  return readFileSync(file, 'utf8').match(/(?<=^#include ").*(?=")/gm) ?? [];
}

/**
 * The sources of a preset, which is configured but not built.
 * @param {string} preset
 * @returns {Promise<Unit[]>}
 */
export async function unitsOf(preset) {
  await outputOf(['cmake', '--preset', preset]);
  /** @type {{ file: string, command: string }[]} */
  const entries = JSON.parse(readFileSync(join(root, 'build', preset, 'compile_commands.json'), 'utf8'));
  const target = entries.some(({ command }) => command.includes('/em++')) ? await emscriptenFlags() : [];
  return entries.flatMap(({ file, command }) => {
    const flags = [...target, ...meaningfulFlags(command)];
    return sourcesIn(file).map((source) => ({ file: relative(root, source), flags }));
  });
}

/**
 * A unit's source and every header that it reaches through quoted includes.
 * @param {Unit} unit
 */
export function filesReadBy({ file, flags }) {
  const folders = flags.filter((flag) => flag.startsWith('-I')).map((flag) => flag.slice(2));
  const files = new Set([join(root, file)]);
  for (const path of files) {
    for (const [, name] of readFileSync(path, 'utf8').matchAll(/^\s*#\s*include "(.+?)"/gm)) {
      const header = [dirname(path), ...folders].map((folder) => join(folder, name)).find(existsSync);
      if (header) files.add(realpathSync(header));
    }
  }
  return [...files];
}
