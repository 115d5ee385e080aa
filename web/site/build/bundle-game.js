// Turns a preset's wasm, web/platform and shell.html into index.html and its hashed assets.
import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, transform } from 'esbuild';
import { root } from '../../../cmake/scripts/project.js';
import { page as words } from '../../text/fr/shell.js';
import { makePreloadPage } from './preload-page.js';
import { splitWasm } from './split-wasm.js';
import { textsPlugin } from './texts-plugin.js';
import { gameOfExtra, usualExtraOf } from './wasm-parts.js';

// The oldest versions with both wasm SIMD and 'wasm-unsafe-eval' in a Content Security Policy.
const BROWSERS = ['safari16.4', 'chrome97', 'firefox102'];
const EMPTY_WASM = Buffer.from('\0asm\x01\0\0\0');

/** @param {string | Uint8Array} content */
const sha256 = (content) => createHash('sha256').update(content);

/** @param {string} entry @param {Record<string, string>} alias @param {'esm' | 'iife'} format */
async function bundle(entry, alias = {}, format = 'esm') {
  const { outputFiles } = await build({
    entryPoints: [join(root, 'web/platform', entry)],
    alias,
    plugins: [textsPlugin],
    bundle: true,
    minify: true,
    charset: 'utf8',
    format,
    target: BROWSERS,
    write: false,
  });
  return outputFiles[0].text.trim();
}

/** @param {string} template @param {Record<string, string>} values */
const fill = (template, values) => template.replace(/\{\{(\w+)\}\}/g, (mark, name) => values[name] ?? mark);

/**
 * @param {{ preset: string, outDir: string }} options
 * @returns {Promise<{ fonts: { title: string, text: string } }>} paths relative to outDir
 */
export async function bundleGame({ preset, outDir }) {
  await mkdir(join(outDir, 'assets'), { recursive: true });
  /** @param {string} name @param {string} extension @param {string | Uint8Array} content */
  async function addAsset(name, extension, content) {
    const path = `assets/${name}-${sha256(content).digest('hex').slice(0, 10)}.${extension}`;
    await writeFile(join(outDir, path), content);
    return path;
  }
  /** @param {string} family @param {number} weight */
  async function addFont(family, weight) {
    const file = join(
      root,
      `node_modules/@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`,
    );
    return addAsset(family, 'woff2', await readFile(file));
  }

  const built = join(root, 'build', preset, 'web');
  // A development build stays whole, so that it is quick to rebuild and keeps its functions' names.
  const parts =
    preset === 'web' ? await splitWasm(built) : { first: await readFile(join(built, 'game.wasm')) };
  const preloadPage = await makePreloadPage(built);
  /** @type {Record<string, string>} */
  const gamesWasm = { settings: await addAsset('settings', 'wasm', parts.settings ?? EMPTY_WASM) };
  /** @type {Record<string, string>} */
  const extrasWasm = {};
  for (const { id, folder } of preloadPage.games) {
    gamesWasm[id] = await addAsset(`games-${id}`, 'wasm', parts[folder] ?? EMPTY_WASM);
    for (const name of Object.keys(parts).filter((part) => gameOfExtra(part, [folder]))) {
      const address = await addAsset(`extra-${id}-${name.slice(folder.length + 1)}`, 'wasm', parts[name]);
      (name === usualExtraOf(folder) ? gamesWasm : extrasWasm)[name] = address;
    }
  }
  // The game has French built in. For another language, the page is told which file to download.
  for (const [code, each] of Object.entries(preloadPage.words))
    each.translation =
      code === 'fr' ? '' : await addAsset(`translation-${code}`, 'json', JSON.stringify(each.translation));
  await writeFile(join(built, 'preload-words.json'), JSON.stringify(preloadPage.words));
  const fonts = { title: await addFont('fraunces', 700), text: await addFont('outfit', 500) };
  // Not a module: the browser would defer it, and the wasm's download with it.
  const shell = await bundle('shell.js', { 'preload-words': join(built, 'preload-words.json') }, 'iife');
  let page = fill(await readFile(join(root, 'shell.html'), 'utf8'), {
    ...words,
    ...preloadPage.marks,
    gamesWasm: JSON.stringify({ usual: gamesWasm, extras: extrasWasm }),
    titleFont: fonts.title,
    textFont: fonts.text,
    script: await addAsset('game', 'js', await bundle('main.js', { 'cartes-wasm': join(built, 'game.js') })),
    wasm: await addAsset('game', 'wasm', parts.first),
    roomsScript: await addAsset('rooms', 'js', await bundle('room-connection.js')),
    roomsWasm: await addAsset('rooms', 'wasm', parts.rooms ?? EMPTY_WASM),
    wasmBytes: String(parts.first.length),
    shell,
  });
  const [, source] = /<style>(.*)<\/style>/s.exec(page) ?? ['', ''];
  const style = (await transform(source, { loader: 'css', minify: true, target: BROWSERS })).code.trim();
  page = page.replace(source, () => style);

  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${sha256(shell).digest('base64')}'`,
    `style-src 'sha256-${sha256(style).digest('base64')}'`,
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  await writeFile(join(outDir, 'index.html'), fill(page, { policy }));
  return { fonts };
}
