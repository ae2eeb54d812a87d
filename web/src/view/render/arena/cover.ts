// The low props, which stop feet but not shots.

import { cycle } from '../chance';
import { IVORY } from '../paint/prints';
import { INK, PROP_PAINTS, RED, STEEL, TEAL, VIOLET, WOOD } from '../palette';
import { EASTWARD, type Mould } from '../shapes/mould';
import { middles, type Site } from './site';

export function crate({ mould, chance, height }: Site): void {
  mould.box('#eab872', [0, height / 2, 0], [0.9, height, 0.9], {
    turn: [0, chance.spread(0.11), 0],
    bevel: 0.035,
    top: 'crate',
    front: 'crate',
    end: 'crate',
  });
}

export function die({ mould, chance, width, height }: Site): void {
  const [top, front, end] = chance.pick([
    [5, 1, 3],
    [6, 3, 2],
    [1, 4, 5],
  ] as const);
  mould.box(IVORY, [0, height / 2, 0], [width * 0.86, height, width * 0.86], {
    turn: [0, chance.spread(0.2), 0],
    bevel: width * 0.09,
    top: `die ${top}`,
    front: `die ${front}`,
    end: `die ${end}`,
  });
}

export function dominoPile({ mould, chance, width, height }: Site): void {
  const thick = height / 2;
  for (const level of [0, 1]) {
    mould.within([0, level * thick, 0], { turn: [0, level * chance.spread(0.12), 0] }, () => {
      mould.box('#40365c', [0, thick * 0.22, 0], [width - 0.07, thick * 0.44, 0.93]);
      mould.box(IVORY, [0, thick * 0.72, 0], [width - 0.07, thick * 0.56, 0.93], {
        top: `domino ${chance.pick([0, 1, 2, 3])}`,
      });
    });
  }
}

export function matchbox({ mould, chance, width, depth, height }: Site): void {
  const [sleeve, across] = [width * 0.68, depth - 0.1];
  const [end, open] = [width / 2 - 0.05, width * 0.32];
  mould.box('#f7c43c', [sleeve / 2 - end, height / 2, 0], [sleeve, height, across], {
    bevel: 0.035,
    top: 'matchLabel',
    front: 'striker',
  });
  const [card, wall, middle] = ['#f0e0c0', height * 0.86, end - open / 2];
  mould.box('#75584c', [middle, height * 0.28, 0], [open - 0.02, height * 0.56, across - 0.14], {
    bevel: 0,
  });
  mould.box(card, [end, wall / 2, 0], [0.06, wall, across - 0.06], { bevel: 0 });
  for (const side of [-1, 1]) {
    mould.box(card, [middle, wall / 2, side * (across / 2 - 0.06)], [open, wall, 0.06], {
      bevel: 0,
    });
  }
  for (const z of middles(across - 0.22, Math.round(across * 4))) {
    const tip = end - chance.between(0.17, 0.17 + open * 0.25);
    mould.box(WOOD, [tip - open / 2, height * 0.68, z], [open, 0.09, 0.09], { bevel: 0 });
    mould.ball('#e0402f', [tip, height * 0.7, z], 0.085, { scale: [1.4, 1, 1] });
  }
}

/** A pencil centred on the origin, with its point to the east. */
export function pencil(mould: Mould, paint: string, length: number, radius: number): void {
  const [shaftStart, shaftEnd] = [radius * 2.2, length - radius * 3];
  const lead = length - radius;
  mould.within([-length / 2, 0, 0], { turn: EASTWARD }, () => {
    mould.lathe(
      '#f7a0a0',
      [0, 0, 0],
      [0, 0, radius * 0.6, 0, radius * 0.9, radius * 0.3, radius * 0.9, radius * 1.1],
    );
    mould.drum(STEEL, [0, radius * 1.1, 0], radius * 0.98, radius * 1.1, { print: 'thread' });
    mould.drum(paint, [0, shaftStart, 0], radius * 1.06, shaftEnd - shaftStart, { facets: 6 });
    mould.lathe(WOOD, [0, 0, 0], [radius * 0.95, shaftEnd, radius * 0.33, lead]);
    mould.lathe(paint === PENCIL_YELLOW ? INK : paint, [0, 0, 0], [radius * 0.33, lead, 0, length]);
  });
}

const PENCIL_YELLOW = '#f9c332';

/** Three pencils with two more on top. */
export function pencilPile({ mould, chance, width, height }: Site): void {
  const radius = Math.min(0.16, height / 3.7);
  const first = Math.floor(chance.next() * 4);
  for (const [index, place] of [-2, -1, 0, 1, 2].entries()) {
    const upper = index % 2;
    const paint = cycle([TEAL, PENCIL_YELLOW, VIOLET, RED, '#5cab52'], first + index);
    const length = width - 0.04 - upper * Math.min(0.5, width * 0.1);
    const turn = [0, (index >> 1) * Math.PI + (upper * chance.spread(0.08)) / width, 0] as const;
    mould.within([0, radius * (1 + upper * 1.7), place * radius], { turn }, () =>
      pencil(mould, paint, length, radius),
    );
  }
}

export function eraser({ mould, chance, height }: Site): void {
  mould.within([0, height / 2, 0], { turn: [0, chance.spread(0.12), 0] }, () => {
    mould.box('#f7a0a0', [0, 0, 0], [0.95, height - 0.04, 0.82], { bevel: 0.11 });
    mould.box('#3f78b8', [0.14, 0, 0], [0.56, height, 0.86]);
    mould.box(IVORY, [0.14, 0, 0], [0.2, height + 0.01, 0.87]);
  });
}

/** A cotton reel standing on the origin. */
function cottonReel(mould: Mould, thread: string, radius: number, height: number): void {
  const [rim, round] = [height * 0.15, radius * 0.93];
  for (const y of [0, height - rim]) {
    mould.lathe(
      '#f0cb90',
      [0, y, 0],
      [round, 0, radius, rim / 2, round, rim, radius * 0.8, rim, 0, rim],
    );
  }
  mould.lathe(
    thread,
    [0, 0, 0],
    [radius * 0.78, rim, radius * 0.83, height / 2, radius * 0.78, height - rim],
    {
      print: 'thread',
    },
  );
  mould.lathe('#5b3a2e', [0, height + 0.005, 0], [radius * 0.24, 0, 0, 0]);
  mould.lathe(thread, [0, height + 0.005, 0], [radius * 0.66, 0, radius * 0.42, 0]);
}

export function reel({ mould, chance, width, height }: Site): void {
  cottonReel(mould, chance.pick(['#d070b0', ...PROP_PAINTS]), width * 0.48, height);
}
