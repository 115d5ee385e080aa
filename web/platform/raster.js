import { cssFont } from './fonts.js';

// Above this size WebKitGTK measures an emoji as 0 wide. Larger text is drawn at this size and scaled up.
const LARGEST_FONT = 256;

/**
 * Turns text and vector art into atlas pixels. Whole strings go to the browser, which shapes any
 * script and knows the system's emoji.
 * @param {(x: number, y: number, picture: HTMLCanvasElement) => void} upload
 */
export function createRaster(upload) {
  const canvas = document.createElement('canvas');
  // Nothing is ever read back. The hint keeps the canvas off the GPU, where resizing it is slow.
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));

  /** @param {number} x @param {number} y @param {number} width @param {number} height @param {() => void} draw */
  function paint(x, y, width, height, draw) {
    // The canvas is sized to the sprite and uploaded whole. Reading a part of it with getImageData would
    // give blank or random pixels in privacy browsers.
    canvas.width = width;
    canvas.height = height;
    draw();
    upload(x, y, canvas);
  }

  /** @param {number} color packed as Dear ImGui does, red lowest */
  const cssColor = (color) => `rgb(${color & 255},${(color >> 8) & 255},${(color >> 16) & 255})`;

  /** Returns how much to enlarge the font by. @param {number} title @param {number} size */
  function setFont(title, size) {
    pen.font = cssFont(title, Math.min(size, LARGEST_FONT));
    return Math.max(1, size / LARGEST_FONT);
  }

  /** Moves to a part's origin, and returns its ink colour. @param {string} style */
  function startPart(style) {
    const [, x, y, angle, scale, ink] = style.split(' ');
    pen.restore();
    pen.save();
    pen.translate(Number(x), Number(y));
    pen.rotate(Number(angle));
    pen.scale(Number(scale), Number(scale));
    return ink;
  }

  return {
    /** Loading a font, and the system's emoji above all, is slow the first time. */
    warmUp() {
      for (const title of [0, 1]) {
        setFont(title, 40);
        pen.fillText('Aé 🦊', 0, 40);
      }
    },

    /** @param {string} text @param {number} title @param {number} size */
    measure(text, title, size) {
      const zoom = setFont(title, size);
      return pen.measureText(text).width * zoom;
    },

    /** Cuts a line to fit `room` and adds an ellipsis. It never cuts inside an accented letter or an emoji.
     * @param {string} text @param {number} title @param {number} size @param {number} room */
    shorten(text, title, size, room) {
      pen.font = cssFont(title, size);
      const letters = Intl.Segmenter
        ? [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment)
        : [...text];
      const line = () => `${letters.join('').replace(/[\s\u2060…]+$/, '')}…`;
      while (letters.length > 1 && pen.measureText(line()).width > room) letters.pop();
      return line();
    },

    /** @type {(x: number, y: number, width: number, height: number, text: string, title: number, size: number, color: number, room: number) => void} */
    text(x, y, width, height, text, title, size, color, room) {
      paint(x, y, width, height, () => {
        const zoom = setFont(title, size);
        pen.setTransform(zoom, 0, 0, zoom, width / 2, Math.round(height / 2 + size * 0.35));
        pen.fillStyle = cssColor(color);
        pen.textAlign = 'center';
        pen.fillText(text, 0, 0, room / zoom);
      });
    },

    /**
     * The layers' format is described in ui/art.h.
     * @type {(x: number, y: number, width: number, height: number, layers: string, scaleX: number, scaleY: number, margin: number, ink: number) => void}
     */
    art(x, y, width, height, layers, scaleX, scaleY, margin, ink) {
      paint(x, y, width, height, () => {
        pen.setTransform(scaleX, 0, 0, scaleY, margin, margin);
        pen.lineCap = pen.lineJoin = 'round';
        let inkColor = cssColor(ink);
        pen.save();
        for (const layer of layers.split(';')) {
          const [style, outline] = layer.split('|');
          const [color, stroke = '0', blur = '0'] = style.split(' ');
          if (color === 'place') {
            inkColor = startPart(style);
            continue;
          }
          const path = new Path2D(outline);
          pen.fillStyle = pen.strokeStyle = pen.shadowColor = color === 'ink' ? inkColor : color;
          pen.shadowBlur = Number(blur) * scaleX;
          pen.lineWidth = Number(stroke);
          if (color === 'clip') pen.clip(path);
          else if (Number(stroke)) pen.stroke(path);
          else pen.fill(path);
        }
      });
    },
  };
}
