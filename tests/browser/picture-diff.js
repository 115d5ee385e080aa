// Compares two pictures as an eye would: blind to smoothing and compression, but not to a digit or a tint.
import sharp from 'sharp';

// Pictures are compared by the means of squares of `side` CSS pixels, which may differ by `limit` out of 255.
// `shape` compares lightness, and `tint` each colour channel.
export const SAME_ENGINE = { shape: { side: 3, limit: 40 }, tint: { side: 16, limit: 12 } };
// Engines round the advances of letters differently, which moves a word by a pixel or so.
export const OTHER_ENGINE = { shape: { side: 12, limit: 30 }, tint: { side: 32, limit: 12 } };

/** A screenshot or a kept picture, as RGB at one pixel per CSS pixel. `hidden` boxes are blacked out. */
export async function decode(file, width, hidden = []) {
  const { data, info } = await sharp(file)
    .resize({ width, fastShrinkOnLoad: false })
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  for (const { left, top, right, bottom } of hidden)
    for (let y = top; y < bottom; y += 1) data.fill(0, (y * width + left) * 3, (y * width + right) * 3);
  return { data, width, height: info.height };
}

/** As small a file as still compares equal to the picture, with some room to spare. */
export async function encode(picture) {
  const { data, width, height } = picture;
  const tightened = ({ side, limit }) => ({ side, limit: limit * 0.9 });
  const tolerance = { shape: tightened(SAME_ENGINE.shape), tint: tightened(SAME_ENGINE.tint) };
  for (let quality = 50; ; quality += 15) {
    const file = await sharp(data, { raw: { width, height, channels: 3 } })
      .webp({ quality, smartSubsample: true })
      .toBuffer();
    if (quality > 90 || differences(picture, await decode(file, width), tolerance).length === 0) return file;
  }
}

/** For each corner between pixels, the weighted gap between two pictures summed above it and to its left. */
function summedGaps({ data, width, height }, { data: other }, [red, green, blue]) {
  const sums = new Float64Array((width + 1) * (height + 1));
  for (let y = 0, at = 0; y < height; y += 1) {
    for (let x = 1, row = 0; x <= width; x += 1, at += 3) {
      row +=
        red * (data[at] - other[at]) +
        green * (data[at + 1] - other[at + 1]) +
        blue * (data[at + 2] - other[at + 2]);
      sums[(y + 1) * (width + 1) + x] = sums[y * (width + 1) + x] + row;
    }
  }
  return sums;
}

/** The squares, overlapping by about half, over which the weighted gap is beyond the limit on average. */
function squaresBeyond(one, other, { side, limit }, weights) {
  const { width, height } = one;
  const sums = summedGaps(one, other, weights);
  const squares = [];
  const step = side >> 1;
  for (let top = 0; top + side <= height; top += step) {
    for (let left = 0; left + side <= width; left += step) {
      const above = top * (width + 1) + left;
      const below = above + side * (width + 1);
      const sum = sums[below + side] - sums[below] - sums[above + side] + sums[above];
      if (Math.abs(sum) > limit * side * side) squares.push({ left, top, side });
    }
  }
  return squares;
}

/** The squares where two pictures differ: none if they look the same. */
export function differences(one, other, { shape, tint }) {
  if (one.width !== other.width || one.height !== other.height)
    return [{ left: 0, top: 0, side: Math.min(one.width, one.height) }];
  const only = (channel) => [0, 0, 0].with(channel, 1);
  return [
    squaresBeyond(one, other, shape, [0.3, 0.59, 0.11]),
    ...[0, 1, 2].map((channel) => squaresBeyond(one, other, tint, only(channel))),
  ].flat();
}

/** A copy of a picture with those squares in magenta. */
export function marked(picture, squares) {
  const data = Buffer.from(picture.data);
  const magenta = Buffer.from([255, 0, 255]);
  for (const { left, top, side } of squares) {
    for (let y = top; y < top + side; y += 1) {
      const start = (y * picture.width + left) * 3;
      data.fill(magenta, start, start + side * 3);
    }
  }
  return { ...picture, data };
}
