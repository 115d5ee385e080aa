// Runs the LLVM and Binaryen programs that Emscripten uses.
import { join } from 'node:path';
import { outputOf } from '../../../cmake/scripts/project.js';

// What Emscripten's output uses. Binaryen would take any other feature as leave to use it: given reference
// types, wasm-split adds a second table, and a stub in the first part for each function that it moves.
const FEATURES = [
  'exception-handling',
  'bulk-memory',
  'sign-ext',
  'nontrapping-float-to-int',
  'mutable-globals',
  'multivalue',
  'simd',
].map((feature) => `--enable-${feature}`);

/** @param {string} name */
const setting = (name) => outputOf([join(process.env.CARTES_EMSCRIPTEN ?? '', 'em-config'), name]);
/** @type {Promise<string> | undefined} */
let llvmRoot;
/** @type {Promise<string> | undefined} */
let binaryenRoot;

/** @param {string} program @param {string[]} parameters */
export async function llvm(program, ...parameters) {
  return outputOf([join(await (llvmRoot ??= setting('LLVM_ROOT')), program), ...parameters]);
}

/** @param {string} program @param {string[]} parameters */
export async function binaryen(program, ...parameters) {
  const folder = await (binaryenRoot ??= setting('BINARYEN_ROOT'));
  return outputOf([join(folder, 'bin', program), ...FEATURES, ...parameters]);
}
