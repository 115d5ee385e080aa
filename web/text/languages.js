// The pages' texts in each language, for the site's build. The languages are the folders beside this file.
import { readdirSync } from 'node:fs';

/** @typedef {typeof import('./fr/index.js')} Words */

const folders = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((entry) =>
  entry.isDirectory(),
);

/** French first. */
export const LANGUAGE_CODES = [...new Set(['fr', ...folders.map(({ name }) => name)])];

/**
 * The places where two sets of texts differ in shape.
 * @param {unknown} model @param {unknown} other @param {string} path
 * @returns {string[]}
 */
export function mismatches(model, other, path) {
  if (typeof model !== typeof other) return [path];
  if (typeof model === 'function') return model.length === Object(other).length ? [] : [path];
  if (typeof model !== 'object') return [];
  const keys = new Set([...Object.keys(Object(model)), ...Object.keys(Object(other))]);
  return [...keys].flatMap((key) => mismatches(Object(model)[key], Object(other)[key], `${path}.${key}`));
}

/**
 * Imports one module from each language's folder. It throws unless they all have the shape of the French one.
 * @param {URL} parent The folder that holds those folders.
 * @param {string} file
 */
export async function importInEachLanguage(parent, file) {
  const urls = LANGUAGE_CODES.map((code) => new URL(`${code}/${file}`, parent).href);
  const modules = await Promise.all(urls.map((url) => import(url)));
  const faults = modules.flatMap((module, index) => mismatches(modules[0], module, urls[index]));
  if (faults.length > 0) throw new Error(`These texts do not match the French ones: ${faults.join(', ')}`);
  return modules;
}

/** In the order of LANGUAGE_CODES. @type {Words[]} */
export const LANGUAGES = await importInEachLanguage(new URL('./', import.meta.url), 'index.js');
