// Paints the game's plates, badges and lettering on a canvas, as the HUD's styles do on the page.

import { CREAM, colourOf, INK } from '../art/colours';
import type { Coat } from '../art/Painted';
import { weaponPicture } from '../art/WeaponIcon';

export const FONT = '"Lilita One", system-ui, sans-serif';
export const YELLOW = '#ffd23f';

/** One thing in a line. Text that is longer than `most` ems is cut short. */
export type Part =
  { text: string; most?: number } | { badge: number; onPaint?: boolean } | { weapon: string };

export interface Style {
  /** The height of the letters, which everything else is sized by. */
  em: number;
  /** The share of the line that lies to the left of its place: 0, a half or 1. */
  anchor: number;
  /** The paint of the plate under it. Without one, the words are outlined. */
  plate?: string;
  ink?: string;
  /** Leaves the outline off words that lie on something already painted. */
  bare?: boolean;
}

/** In ems. */
const GAP = 0.3;
const PLATE = { padding: 0.5, height: 1.6, corner: 0.45 };
/** Badges and weapons are drawn in a box this tall. */
const ART = 24;
const BORDER = 3;

export class HudPainter {
  constructor(readonly pen: CanvasRenderingContext2D) {}

  /** Writes parts side by side, with their middles at `y`. Returns the width of it all. */
  line(parts: readonly Part[], x: number, y: number, style: Style): number {
    const { em, anchor, plate } = style;
    this.pen.font = `${em}px ${FONT}`;
    const fitted = parts.map((part) => ('text' in part ? this.#shorten(part, em) : part));
    const padding = plate ? PLATE.padding * em : 0;
    const steps = fitted.map((part) => this.#widthOf(part, em) + GAP * em);
    const width = steps.reduce((sum, step) => sum + step, 2 * padding - GAP * em);
    let left = x - anchor * width;
    const height = PLATE.height * em;
    if (plate) this.plate(left, y - height / 2, width, height, plate, PLATE.corner * em);
    left += padding;
    fitted.forEach((part, index) => {
      if ('text' in part) this.#letter(part.text, left, y, style);
      else this.#illustrate(part, left, y, em);
      left += steps[index] ?? 0;
    });
    return width;
  }

  plate(x: number, y: number, width: number, height: number, paint: string, corner: number): void {
    this.#box(x - 1, y + BORDER, width + 2, height + 2, corner, `${INK}99`);
    this.#box(x, y, width, height, corner, paint);
    this.#outline(BORDER);
  }

  /** A bar that is `share` full, centred on a place. */
  gauge(x: number, y: number, width: number, height: number, share: number, paint: string): void {
    const [left, top] = [x - width / 2, y - height / 2];
    this.#box(left - 2, top - 2, width + 4, height + 4, height, INK);
    this.#box(left, top, width, height, height, '#5a5078');
    this.#box(left, top, width * Math.min(1, Math.max(0, share)), height, height, paint);
  }

  #box(x: number, y: number, width: number, height: number, corner: number, paint: string): void {
    const { pen } = this;
    pen.beginPath();
    pen.roundRect(x, y, width, height, corner);
    pen.fillStyle = paint;
    pen.fill();
  }

  #outline(width: number): void {
    this.#dipInInk(width);
    this.pen.stroke();
  }

  #dipInInk(lineWidth: number): void {
    Object.assign(this.pen, { lineWidth, strokeStyle: INK, lineJoin: 'round', lineCap: 'round' });
  }

  #widthOf(part: Part, em: number): number {
    if ('text' in part) return this.pen.measureText(part.text).width;
    return 'badge' in part ? em : (weaponPicture(part.weapon)[0] / ART) * em;
  }

  #shorten({ text, most = Infinity }: Extract<Part, { text: string }>, em: number): Part {
    const fits = (words: string): boolean => this.pen.measureText(words).width <= most * em;
    if (fits(text)) return { text };
    const letters = [...text];
    while (letters.length > 1 && !fits(`${letters.join('')}…`)) letters.pop();
    return { text: `${letters.join('')}…` };
  }

  #letter(text: string, x: number, y: number, { em, plate, ink, bare }: Style): void {
    const { pen } = this;
    // Browsers disagree on where a font's middle is, but not on its baseline.
    const baseline = y + 0.35 * em;
    this.#dipInInk(0.24 * em);
    if (!plate && !bare) pen.strokeText(text, x, baseline);
    pen.fillStyle = ink ?? (plate ? INK : CREAM);
    pen.fillText(text, x, baseline);
  }

  #illustrate(part: Exclude<Part, { text: string }>, x: number, y: number, em: number): void {
    const { pen } = this;
    pen.save();
    pen.translate(x, y - em / 2);
    pen.scale(em / ART, em / ART);
    this.#dipInInk('badge' in part ? 2.4 : 1.7);
    for (const [paint, outline] of coatsOf(part)) {
      const path = new Path2D(outline);
      pen.fillStyle = paint === 'none' ? 'transparent' : paint;
      pen.fill(path);
      pen.stroke(path);
    }
    pen.restore();
  }
}

function coatsOf(part: Exclude<Part, { text: string }>): readonly Coat[] {
  if ('weapon' in part) {
    const [, ...coats] = weaponPicture(part.weapon);
    return coats;
  }
  const { paint, text, badge } = colourOf(part.badge);
  return [[part.onPaint ? text : paint, badge]];
}
