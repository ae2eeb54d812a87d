// The cut-out shapes that effects and floor decoration are stamped with. Each is 128 pixels square.

import { COLOURS } from '../../art/colours';
import { Chance } from '../chance';
import { TAU } from '../motion';
import { AMBER, WHITE } from '../palette';
import { type Atlas, type Painter, paintAtlas, STAMP_COLUMNS } from './atlas';
import type { Brush } from './brush';
import { SIGNS } from './signs';

function flash(brush: Brush): void {
  brush.star('#ff7d1f', 64, 64, 61, 8, 0.42);
  brush.star('#ffd84a', 64, 64, 48, 8, 0.44);
  brush.star(WHITE, 64, 64, 31, 8, 0.55);
}

function puff(brush: Brush): void {
  for (const [paint, shift, radius] of [
    ['#d3cbe0', 0, 25],
    [WHITE, -3, 21.5],
  ] as const) {
    brush.disc(paint, 64 + shift, 64 + shift, radius * 1.4);
    for (let lobe = 0; lobe < 6; lobe++) {
      const [x, y] = [Math.cos(lobe * 1.05) * 31, Math.sin(lobe * 1.05) * 28];
      brush.disc(paint, 64 + shift + x, 64 + shift + y, radius + (lobe % 3) * 2 - 1);
    }
  }
}

/** Fills the path with white whose opacity, as two hex digits each, changes along a line. */
function fillFading(brush: Brush, line: [number, number, number, number], stops: string[]): void {
  const gradient = brush.context.createLinearGradient(...line);
  for (const [at, opacity] of stops.entries()) {
    gradient.addColorStop(at / (stops.length - 1), WHITE + opacity);
  }
  brush.fill(gradient);
}

function streak(brush: Brush): void {
  brush.context.beginPath();
  brush.context.moveTo(4, 64);
  brush.context.ellipse(110, 64, 14, 50, 0, -TAU / 4, TAU / 4);
  fillFading(brush, [4, 0, 124, 0], ['00', 'd0', 'ff']);
}

function band(...stops: string[]): Painter {
  return (brush) => {
    brush.context.beginPath();
    brush.context.rect(0, 4, 128, 120);
    fillFading(brush, [0, 4, 0, 124], stops);
  };
}

function slash(brush: Brush): void {
  brush.context.beginPath();
  brush.context.arc(64, 64, 60, -1.2, 1.2);
  brush.context.arc(44, 64, 62, 0.9, -0.9, true);
  fillFading(brush, [0, 120, 0, 8], ['20', 'c0', 'ff']);
}

function flame(brush: Brush): void {
  const tongue = 'M13 0c1 5 8 8 8 15a9 9 0 0 1-18 0c0-3 1-5 3-8l2 3c2-3 2-7 5-10z';
  brush.path('#ff6420', tongue, 4, 4, 5);
  brush.path('#ffc23a', tongue, 23, 36, 3.4);
  brush.disc('#fff6cf', 64, 96, 15);
}

function scorch(brush: Brush): void {
  const chance = new Chance(2);
  brush.glow(WHITE, 64, 64, 52, 0.25);
  for (let ray = 0; ray < 3; ray++) brush.star('#ffffff48', 64, 64, 60 - ray * 7, 9 + ray * 2, 0.4);
  for (let speck = 0; speck < 24; speck++) {
    brush.disc('#ffffffa0', 64 + chance.spread(44), 64 + chance.spread(44), chance.between(1, 2.5));
  }
}

function flower(brush: Brush): void {
  for (let petal = 0; petal < 5; petal++) {
    const angle = (petal * TAU) / 5;
    brush.disc(WHITE, 64 + Math.cos(angle) * 33, 64 + Math.sin(angle) * 33, 24);
  }
  brush.disc(AMBER, 64, 64, 18);
}

function button(brush: Brush): void {
  brush.disc('#30205050', 68, 61, 55);
  brush.disc(WHITE, 62, 66, 54);
  brush.disc('#cfc6d4', 62, 66, 42);
  brush.disc('#f0ecf0', 63, 64, 39);
  for (const x of [49, 75]) for (const y of [53, 79]) brush.disc('#4a3c5c', x, y, 7.5);
}

function sprig(brush: Brush): void {
  brush.context.lineCap = 'round';
  for (const lean of [-1, 0, 1]) {
    brush.context.beginPath();
    brush.context.moveTo(64 + lean * 12, 106);
    brush.context.quadraticCurveTo(64 + lean * 16, 64, 64 + lean * 46, 20 + Math.abs(lean) * 24);
    brush.stroke(WHITE, 13);
  }
}

function clip(brush: Brush): void {
  for (const [x, y, width] of [
    [8, 44, 112],
    [30, 55, 78],
  ] as const) {
    brush.context.beginPath();
    brush.context.roundRect(x, y, width, 128 - 2 * y, 20);
    brush.stroke(WHITE, 5);
  }
}

function shell(brush: Brush): void {
  for (let rib = 0; rib < 7; rib++) {
    const angle = -2.55 + rib * 0.33;
    brush.context.beginPath();
    brush.context.moveTo(64, 112);
    brush.context.arc(
      64 + Math.cos(angle) * 50,
      84 + Math.sin(angle) * 56,
      11,
      angle - 1.6,
      angle + 1.6,
    );
    brush.fill(rib % 2 ? '#e4d2d2' : WHITE);
  }
}

function plus(brush: Brush): void {
  brush.rect(WHITE, 46, 12, 36, 104, 10);
  brush.rect(WHITE, 12, 46, 104, 36, 10);
}

const SHAPES = {
  ...SIGNS,
  flash,
  puff,
  streak,
  slash,
  flame,
  scorch,
  flower,
  button,
  sprig,
  clip,
  shell,
  plus,
  glow: (brush) => brush.glow(WHITE, 64, 64, 61),
  blob: (brush) => brush.glow(WHITE, 64, 64, 61, 0.5),
  disc: (brush) => brush.disc(WHITE, 64, 64, 58),
  star: (brush) => brush.star(WHITE, 64, 68, 60),
  twinkle: (brush) => {
    brush.star('#e06a1c', 64, 68, 62, 5, 0.55);
    brush.star(WHITE, 64, 68, 46, 5, 0.52);
  },

  chip: (brush) => brush.rect(WHITE, 14, 34, 100, 60, 10),
  tread: (brush) => {
    for (const x of [12, 74]) brush.rect(WHITE, x, 8, 42, 112, 10);
  },
  stitch: (brush) => brush.rect(WHITE, 8, 24, 112, 80, 30),
  hem: band('00', 'ff', 'ff', '00'),
  curtain: band('00', '30', 'ff'),
  bubble: (brush) => {
    brush.disc('#ffffff28', 64, 64, 58);
    brush.stroke('#ffffffd0', 3.5);
    brush.context.beginPath();
    brush.context.arc(64, 64, 46, 3.5, 4.4);
    brush.stroke(WHITE, 6);
  },
} satisfies Record<string, Painter>;

const BADGES = COLOURS.map(
  ({ badge }): Painter =>
    (brush) =>
      brush.path(WHITE, badge, 4, 4, 5),
);
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const FIRST_BADGE = Object.keys(SHAPES).length;
const FIRST_LETTER = FIRST_BADGE + BADGES.length;

/** Each shape's place in the atlas. */
export const STAMP = Object.fromEntries(
  Object.keys(SHAPES).map((name, index) => [name, index]),
) as Record<keyof typeof SHAPES, number>;

export function badgeStamp(colour: number): number {
  return FIRST_BADGE + (colour % BADGES.length);
}

/** The stamp of a label of one letter or digit, or a star for any other. */
export function labelStamp(label: string): number {
  const index = label.length === 1 ? LETTERS.indexOf(label) : -1;
  return index < 0 ? STAMP.star : FIRST_LETTER + index;
}

export function paintStamps(): Atlas {
  const letters = [...LETTERS].map(
    (letter): Painter =>
      (brush) =>
        brush.text(WHITE, letter, 64, 70, 124),
  );
  const atlas = paintAtlas([...Object.values(SHAPES), ...BADGES, ...letters], 128, STAMP_COLUMNS);
  atlas.texture.premultiplyAlpha = true;
  return atlas;
}
