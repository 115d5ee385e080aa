// Canvases on Skia, as in Chromium, with the fonts that the site ships and the fallbacks of ../../browser/fonts.conf.
import { join } from 'node:path';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { root } from '../../../cmake/scripts/project.js';

const FONTS = {
  Outfit: '@fontsource/outfit/files/outfit-latin-500-normal.woff2',
  Fraunces: '@fontsource/fraunces/files/fraunces-latin-700-normal.woff2',
  'system-ui': 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
  'Noto Color Emoji': '@expo-google-fonts/noto-color-emoji/400Regular/NotoColorEmoji_400Regular.ttf',
};
for (const [family, file] of Object.entries(FONTS)) {
  if (!GlobalFonts.registerFromPath(join(root, 'node_modules', file), family))
    throw new Error(`${file} cannot be read.`);
}

export const newCanvas = () => createCanvas(1, 1);

const widths = new Map();

/** Every page measures the same words, so the worker remembers their widths. */
export function remembered(measure) {
  return (...values) => {
    const key = values.join();
    if (!widths.has(key)) widths.set(key, measure(...values));
    return widths.get(key);
  };
}
