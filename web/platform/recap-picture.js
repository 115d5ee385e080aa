import { APP_NAME } from '../text/fr/common.js';
import { cssFont } from './fonts.js';

/**
 * @typedef {{ rank: string, emoji: string, name: string, value: string, share: number, note: string }} Row
 * @typedef {{ line: string, cards: { index: string, suit: number }[] }} Remark
 * @typedef {{ title: string, headline: string, emoji: string, top: string, bottom: string, rows: Row[], remarks: Remark[] }} Recap
 */

const WIDTH = 1080;
const [HEADER, ROW, NOTE, REMARK, FOOTER] = [520, 140, 52, 72, 130];
const [CARD_WIDTH, CARD_HEIGHT] = [96, 134];
// In the order of the core's suits. The selector asks for text, where a phone would draw an emoji.
const PIPS = ['♠', '♥', '♦', '♣'].map((pip) => `${pip}\uFE0E`);
const [CREAM, GOLD] = ['#FBF6EC', '#F2C14E'];

/** @param {Row} row */
const rowHeight = (row) => ROW + (row.note ? NOTE : 0);

/** @param {Remark} remark */
const remarkHeight = ({ cards }) => REMARK + (cards.length > 0 ? CARD_HEIGHT + 36 : 0);

/** @param {Recap} recap @returns {HTMLCanvasElement} */
export function drawRecapPicture(recap) {
  const canvas = document.createElement('canvas');
  canvas.width = WIDTH;
  canvas.height = recap.rows.reduce(
    (height, row) => height + rowHeight(row),
    recap.remarks.reduce((height, remark) => height + remarkHeight(remark), HEADER + FOOTER),
  );
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

  /** @type {(text: string, x: number, y: number, font: [title: boolean, size: number], color: string, align: CanvasTextAlign, room: number) => void} */
  const write = (text, x, y, [title, size], color, align, room) => {
    Object.assign(pen, { font: cssFont(title, size), fillStyle: color, textAlign: align });
    pen.font = cssFont(title, size * Math.max(0.55, Math.min(1, room / pen.measureText(text).width)));
    pen.fillText(text, x, y, room);
  };
  /** @type {(x: number, y: number, width: number, height: number, radius: number, color: string) => void} */
  const box = (x, y, width, height, radius, color) => {
    pen.fillStyle = color;
    pen.beginPath();
    if (pen.roundRect) pen.roundRect(x, y, width, height, radius);
    else pen.rect(x, y, width, height);
    pen.fill();
  };

  const backdrop = pen.createLinearGradient(0, 0, 0, canvas.height);
  backdrop.addColorStop(0, recap.top);
  backdrop.addColorStop(1, recap.bottom);
  pen.fillStyle = backdrop;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  write(recap.title, WIDTH / 2, 110, [false, 44], GOLD, 'center', 940);
  write(recap.emoji, WIDTH / 2, 310, [false, 160], CREAM, 'center', 940);
  write(recap.headline, WIDTH / 2, 450, [true, 76], CREAM, 'center', 940);
  let y = HEADER;
  for (const row of recap.rows) {
    box(70, y, 940, rowHeight(row) - 18, 34, '#FFFFFF18');
    write(row.rank, 120, y + 76, [false, 42], CREAM, 'center', 60);
    write(row.emoji, 205, y + 84, [false, 64], CREAM, 'center', 90);
    write(row.name, 275, y + 62, [false, 46], CREAM, 'left', 440);
    if (row.share > 0) box(275, y + 84, Math.max(12, 440 * row.share), 12, 6, GOLD);
    write(row.value, 975, y + 78, [true, 46], CREAM, 'right', 235);
    write(row.note, 110, y + 148, [false, 32], GOLD, 'left', 865);
    y += rowHeight(row);
  }
  for (const remark of recap.remarks) {
    if (remark.cards.length > 0) box(70, y + 14, 940, remarkHeight(remark) - 12, 34, '#FFFFFF10');
    for (const [place, { index, suit }] of remark.cards.entries()) {
      const x = WIDTH / 2 + (place - (remark.cards.length - 1) / 2) * (CARD_WIDTH + 12);
      const ink = suit === 1 || suit === 2 ? '#C8283C' : '#1B1F24';
      box(x - CARD_WIDTH / 2, y + 32, CARD_WIDTH, CARD_HEIGHT, 12, '#FFFDF7');
      write(index, x, y + 92, [true, 56], ink, 'center', 80);
      write(PIPS[suit], x, y + 148, [false, 56], ink, 'center', 80);
    }
    write(remark.line, WIDTH / 2, (y += remarkHeight(remark)) - 20, [false, 42], CREAM, 'center', 890);
  }
  write(APP_NAME, WIDTH / 2, canvas.height - 56, [true, 44], GOLD, 'center', 940);
  return canvas;
}
