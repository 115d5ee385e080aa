// The preload page's home screen and invitation, made from the game's own words, colours, figures and pictures.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf, root } from '../../../cmake/scripts/project.js';

/** @typedef {{ layers: string, width: number, height: number }} Art */
/** @typedef {{ id: string, folder: string, top: number, bottom: number, pageTop: number, pageBottom: number, poster: Art }} Tile */

/** @param {string} file */
const read = (file) => readFileSync(join(root, file), 'utf8');

/** A constant of the C++ layout, as a CSS length. @param {string} name */
function figure(name) {
  const found = new RegExp(`float ${name} = ([\\d.]+)F?;`).exec(
    read('web/ui/metrics.h') + read('web/ui/theme.h'),
  );
  if (!found) throw new Error(`preload-page.css uses ${name}, which web/ui does not define.`);
  return name.endsWith('Share') ? `calc(${found[1]} * 100%)` : `${found[1]}px`;
}

/** @param {number} color Packed as Dear ImGui does, red lowest. */
const cssColor = (color) =>
  `#${[0, 8, 16, 24].map((shift) => ((color >>> shift) & 255).toString(16).padStart(2, '0')).join('')}`;

/** The format is described in web/ui/art.h. @param {Art} art */
function svgOf({ layers, width, height }) {
  const parts = `;${layers}`.split(';place ').slice(1);
  const groups = parts.map((part, index) => {
    const [place, ...drawn] = part.split(';').map((layer) => layer.split('|'));
    const [x, y, angle, scale, ink] = place[0].split(' ');
    const clip = `clip-${width}-${index}`;
    const paths = drawn.map(([style, outline]) => {
      const [color, stroke] = style.replace('ink', ink).split(' ');
      if (color === 'clip') return `<clipPath id="${clip}"><path d="${outline}"/></clipPath>`;
      return `<path d="${outline}" ${stroke ? `stroke="${color}" stroke-width="${stroke}"` : `fill="${color}"`}/>`;
    });
    const turn = `translate(${+x} ${+y})rotate(${((+angle * 180) / Math.PI).toFixed(1)})scale(${+scale})`;
    return `<g transform="${turn}"${part.includes('clip|') ? ` clip-path="url(#${clip})"` : ''}>${paths.join('')}</g>`;
  });
  return `<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${groups.join('')}</svg>`;
}

/** @param {Tile} tile */
const tileOf = ({ id, poster }) => `<button class="tile ${id}" data-opens="${id}">
  <span><b data-words="${id}"></b> <small data-words="${id}_about"></small></span>${svgOf(poster)}</button>`;

/** @param {Tile} tile */
const themeOf = ({ id, top, bottom, pageTop, pageBottom }) =>
  `.tile.${id} { --top: ${cssColor(top)}; --bottom: ${cssColor(bottom)} }
   #early-invite.${id} { --top: ${cssColor(pageTop)}; --bottom: ${cssColor(pageBottom)} }`;

/**
 * @param {string} built The folder that holds preload_page.cjs.
 * @returns {Promise<{ games: Tile[], marks: Record<string, string>, words: Record<string, Record<string, string>> }>} `marks` fill shell.html.
 */
export async function makePreloadPage(built) {
  const { poster, colors, tiles, words } = JSON.parse(
    await outputOf([process.execPath, join(built, 'preload_page.cjs')]),
  );
  const variables = Object.entries(colors).map(([name, color]) => `--${name}: ${cssColor(color)};`);
  const style = read('web/site/styles/preload-page.css').replace(/var\(--(k[A-Z]\w+)\)/g, (_, name) =>
    figure(name),
  );
  return {
    games: tiles,
    marks: {
      preloadStyle: `:root { ${variables.join('')} }${tiles.map(themeOf).join('')}${style}`,
      themeColor: cssColor(colors.top),
      poster: svgOf(poster),
      tiles: tiles.map(tileOf).join(''),
    },
    words,
  };
}
