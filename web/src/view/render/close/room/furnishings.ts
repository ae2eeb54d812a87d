// The things in a room's panorama, in degrees from their left edge and above the horizon.

import { cycle } from '../../chance';
import type { Brush } from '../../paint/brush';
import {
  AMBER,
  BRASS,
  CREAM,
  INK,
  PROP_PAINTS,
  RED,
  STEEL,
  TEAL,
  TIMBER,
  WHITE,
  WOOD,
} from '../../palette';
import type { Furnishing } from './panorama';

const PINE = '#d09a5c';

function shape(brush: Brush, paint: string, outline: string): void {
  brush.path(paint, outline, 0, 0, 1);
}

export const stripes: Furnishing = (brush) => {
  for (let x = 0; x < 360; x += 8) brush.rect('#ffe0b01c', x, 0, 4, 44);
  brush.rect('#f0d8b890', 0, 43, 360, 2.2);
};

export const tiles: Furnishing = (brush) => {
  for (let x = 0; x < 360; x += 8) brush.rect('#ffffff70', x, 0, 0.6, 42);
  for (let y = 2; y < 44; y += 8) brush.rect('#ffffff70', 0, y, 360, 0.6);
  for (let x = 0; x < 360; x += 16) brush.rect('#3070a050', x + 0.6, 18.6, 7.4, 7.4);
};

export function casement(night: boolean, curtains: string): Furnishing {
  return (brush, chance) => {
    brush.rect('#f0d4ac', 8, 5, 44, 35);
    brush.rect(night ? '#27408c' : '#a8dcff', 10, 7, 40, 31);
    brush.glow(night ? '#a9c4ff' : WHITE, 21, 28, 11);
    brush.disc('#fff6d8', 21, 28, 2.8);
    for (let star = 0; star < 16; star++) {
      const x = chance.between(13, 47);
      if (night) brush.disc(WHITE, x, chance.between(12, 37), 0.35);
      brush.disc(night ? '#1c2c64' : '#78c070', x, 9, chance.between(1.5, 2.6));
    }
    brush.rect('#f0d4ac', 29.2, 7, 1.6, 31);
    brush.rect('#f0d4ac', 10, 21, 40, 1.2);
    brush.rect(CREAM, 6, 4.5, 48, 2.4);
    for (const side of [0, 48]) {
      brush.rect(curtains, side, 0, 12, 41);
      for (let fold = 0; fold < 4; fold++) brush.rect('#30103040', side + fold * 3, 0, 1.3, 41);
    }
    brush.rect(BRASS, -2, 40.5, 64, 1.2, 0.6);
  };
}

export const bookcase: Furnishing = (brush, chance) => {
  brush.rect(PINE, 0, 0, 40, 36, 1);
  for (const y of [2, 13.3, 24.6]) {
    brush.rect('#4a2c40', 1.5, y, 37, 10);
    for (let x = 2.2; x < 35; x += chance.next() < 0.12 ? 5 : 2.5) {
      const tall = chance.between(6, 9.2);
      brush.rect(chance.pick([WOOD, ...PROP_PAINTS]), x, y, 2.2, tall);
      brush.rect('#ffe9a090', x, y + tall * 0.7, 2.2, 0.5);
    }
  }
};

export const door: Furnishing = (brush) => {
  brush.rect(CREAM, 0, 0, 27, 41);
  brush.rect('#ffd880', 2, 0, 23, 39);
  brush.rect('#c8a888', 2, 0, 19.5, 39);
  for (const x of [4.2, 12.5]) for (const y of [3, 21]) brush.rect('#a88870', x, y, 6.5, 15, 0.6);
  brush.disc(BRASS, 20, 19, 1.1);
  brush.glow('#ffd880', 24, 12, 12);
};

export const painting: Furnishing = (brush) => {
  brush.rect(BRASS, 0, 17, 22, 17, 0.6);
  brush.rect('#a8d8f0', 1.4, 18.4, 19.2, 14.2);
  brush.rect('#3c8cc8', 1.4, 18.4, 19.2, 4);
  shape(brush, RED, 'M5 23.5h12l-2.5-2.5h-7z');
  shape(brush, WHITE, 'M11.3 24v7.5l5-7.5zM10.6 24v6l-4.5-6z');
};

export const wallClock: Furnishing = (brush) => {
  brush.disc(RED, 7, 27, 7);
  brush.disc(CREAM, 7, 27, 5.7);
  brush.rect(INK, 6.6, 26.6, 0.8, 4.8);
  brush.rect(INK, 7, 26.6, 3.4, 0.8);
};

export const bear: Furnishing = (brush) => {
  const [fur, pale] = ['#b87840', '#ecc898'];
  for (const side of [-1, 1]) {
    brush.disc(fur, 14 + side * 6.5, 28, 3.2);
    brush.disc(pale, 14 + side * 6.5, 28, 1.7);
    brush.disc(fur, 14 + side * 10.5, 9, 4);
  }
  brush.disc(fur, 14, 5, 11);
  brush.disc(pale, 14, 4, 6.5);
  brush.disc(fur, 14, 21.5, 8);
  brush.disc(pale, 14, 19, 3.6);
  for (const x of [10.8, 17.2]) brush.disc(INK, x, 23.4, 0.9);
  brush.disc(INK, 14, 20.2, 1.2);
  shape(brush, RED, 'M9 11l10 5v-5l-10 5z');
};

export const cupboards: Furnishing = (brush) => {
  brush.rect('#30205030', 0, 20.5, 60, 2);
  for (let x = 0; x < 60; x += 15) {
    brush.rect(TEAL, x, 22, 14.6, 19, 0.6);
    brush.rect('#58bcb4', x + 1.8, 24, 11, 15, 0.6);
    brush.disc(CREAM, x + (x % 30 ? 1 : 13.6), 26, 0.7);
  }
  for (const [index, paint] of PROP_PAINTS.entries()) {
    brush.rect(paint, 6 + index * 13, 0, 8, 9 + (index % 2) * 4, 1.5);
    brush.rect(WOOD, 6.5 + index * 13, 9 + (index % 2) * 4, 7, 1.6, 0.6);
  }
};

export const pans: Furnishing = (brush) => {
  brush.rect(STEEL, 0, 33, 42, 0.9);
  for (let pan = 0; pan < 4; pan++) {
    const [x, radius] = [5 + pan * 10.5, 5 - pan * 0.6];
    brush.rect(INK, x - 0.5, 22, 1, 11);
    brush.disc('#b85c34', x, 23 - radius, radius);
    brush.disc('#e8905c', x, 23 - radius, radius * 0.72);
  }
};

export const tap: Furnishing = (brush) => {
  brush.context.beginPath();
  brush.context.moveTo(14, 0);
  brush.context.arc(22, 24, 8, Math.PI, 0, true);
  brush.stroke('#8090b0', 4.4);
  brush.stroke('#e4ecf8', 2);
  brush.rect('#c8f0ffa0', 29, 0, 2, 23);
  for (const [x, paint] of [
    [3, RED],
    [24, '#3c8cc8'],
  ] as const) {
    brush.rect(STEEL, x - 1.5, 0, 3, 8);
    brush.rect(STEEL, x - 4, 7, 8, 2.4, 1.2);
    brush.disc(paint, x, 8.2, 1.4);
  }
};

export const mirror: Furnishing = (brush) => {
  brush.disc(BRASS, 13, 25, 12.5);
  brush.disc('#d4ecf8', 13, 25, 11.2);
  shape(brush, '#ffffffb0', 'M5 23l10 11h3L6 20zM9 18l12 13v-2L10 17z');
};

export const towels: Furnishing = (brush) => {
  brush.rect(STEEL, 0, 30, 40, 1.2, 0.6);
  for (const [index, paint] of ['#f08aa8', '#ffd866'].entries()) {
    brush.rect(paint, 3 + index * 18, 6 + index * 4, 16, 26 - index * 4, 1.2);
    for (const y of [9, 12]) brush.rect(WHITE, 3 + index * 18, y + index * 4, 16, 1.2);
  }
};

export const pegboard: Furnishing = (brush, chance) => {
  brush.rect('#c09060', 0, 6, 62, 31, 1);
  for (let x = 2; x < 62; x += 3) for (let y = 8; y < 37; y += 3) brush.disc('#5a3820', x, y, 0.35);
  shape(brush, STEEL, 'M4 29h8L9 9H6z');
  brush.rect(RED, 3.5, 28, 9, 6, 2);
  brush.rect(TIMBER, 19, 11, 2, 20, 0.8);
  brush.rect('#6a7090', 15.5, 29, 9, 3.6, 0.8);
  for (let tool = 0; tool < 6; tool++) {
    const long = chance.between(7, 14);
    brush.rect('#dce4f0', 30.6 + tool * 5, 27 - long, 0.9, long);
    brush.rect(cycle(PROP_PAINTS, tool), 29.8 + tool * 5, 26, 2.5, 7, 1.2);
  }
};

export function clouds(paint: string): Furnishing {
  return (brush, chance) => {
    for (let cloud = 0; cloud < 14; cloud++) {
      const [x, y, size] = [cloud * 25.7, chance.between(20, 46), chance.between(2, 4)];
      brush.context.beginPath();
      for (let puff = -2; puff <= 2; puff++) {
        const radius = size * (1.5 - Math.abs(puff) * 0.36);
        brush.context.roundRect(x + puff * size - radius, y, radius * 2.4, radius * 1.5, radius);
      }
      brush.fill(paint);
    }
  };
}

export function woods(dark: string, light: string): Furnishing {
  return (brush, chance) => {
    for (let tree = 0; tree < 5; tree++) {
      const [x, y] = [tree * 13, chance.between(13, 24)];
      brush.rect('#5a3c38', x - 1, 0, 2, y);
      for (let bough = 0; bough < 9; bough++) {
        const paint = bough < 5 ? dark : light;
        brush.disc(
          paint,
          x + chance.spread(6),
          y + chance.spread(4) + bough * 0.4,
          6 - bough * 0.35,
        );
      }
    }
  };
}

export const firs: Furnishing = (brush, chance) => {
  for (let x = 0; x < 70; x += chance.between(6, 11)) {
    const tall = chance.between(4, 8);
    for (let tier = 0; tier < 4; tier++) {
      const [y, half] = [tier * tall * 0.8, tall * (1 - tier * 0.2)];
      shape(brush, '#1c4460', `M${x - half} ${y}h${half * 2}l${-half} ${tall * 1.5}z`);
      shape(brush, '#c8d8f8', `M${x - half} ${y}h${half * 0.7}L${x} ${y + tall * 1.5}z`);
    }
  }
};

export function pickets(paint: string): Furnishing {
  return (brush) => {
    for (const y of [3, 8.5]) brush.rect(paint, 0, y, 360, 1.2);
    for (let x = 0; x < 360; x += 5) shape(brush, paint, `M${x} 0v11l1.8 2 1.8-2V0z`);
  };
}

export const house: Furnishing = (brush) => {
  brush.rect('#a85848', 32, 30, 4, 10);
  brush.rect('#e8cca8', 2, 0, 40, 26);
  shape(brush, RED, 'M-2 25h48l-9 11H7z');
  for (const x of [6, 18.5, 31]) {
    for (const y of [4, 15]) {
      brush.rect(TIMBER, x - 0.6, y - 0.6, 8.2, 8.2);
      for (const pane of [0, 3.8]) brush.rect('#ffdc73', x + pane, y, 3.2, 7);
    }
  }
};

export const sunflowers: Furnishing = (brush, chance) => {
  for (let x = 0; x < 30; x += 10) {
    const y = chance.between(16, 30);
    brush.rect('#3c8848', x - 0.5, 0, 1, y);
    shape(brush, '#4ca050', `M${x} ${y / 2}q3 4 7 2q-3-4-7-2q-3-2-6 3q4 1 6-3z`);
    brush.star(BRASS, x, y, 6, 14, 0.62);
    brush.disc(TIMBER, x, y, 2.8);
  }
};

export const fairyLights: Furnishing = (brush) => {
  for (let bulb = 0; bulb < 90; bulb++) {
    const y = 27 - Math.abs(Math.sin((bulb * Math.PI) / 15)) * 8;
    brush.glow(cycle([AMBER, '#ffb85c', '#ff9a80'], bulb), bulb * 4, y, 1.7);
    brush.glow('#fff3c8', bulb * 4, y, 0.8, 0.6);
  }
};

export const stars: Furnishing = (brush, chance) => {
  for (let star = 0; star < 160; star++)
    brush.glow(WHITE, chance.next() * 360, chance.between(24, 60), chance.between(0.2, 0.5), 0.4);
};

/** The lamp, sun or moon. A bearing of 33 is where the arena's light comes from. */
export function orb(paint: string, height: number): Furnishing {
  return (brush) => {
    // High up, a degree of bearing is narrower than one of height.
    brush.context.scale(1 / Math.cos((height * Math.PI) / 180), 1);
    brush.context.globalAlpha = 0.6;
    brush.glow(paint, 0, height, 22);
    brush.context.globalAlpha = 1;
    brush.glow('#fffbe8', 0, height, 5.5, 0.7);
  };
}

export const rafters: Furnishing = (brush) => {
  for (let x = 0; x < 360; x += 30) shape(brush, '#583c34', `M${x} 0h3.5l6 58h-3.5z`);
  for (const y of [20, 44]) brush.rect('#6c4838', 0, y, 360, 2.6);
};

export const fireplace: Furnishing = (brush, chance) => {
  brush.rect('#b85c48', 0, 0, 70, 40);
  brush.rect(CREAM, -4, 38, 78, 4, 1);
  brush.rect('#30203c', 12, 0, 46, 28, [0, 0, 14, 14]);
  brush.glow('#ff9030', 35, 6, 26);
  for (let x = 17; x < 48; x += 5)
    shape(brush, chance.pick(['#ffd050', '#ff8830']), `M${x} 2h8l-4 ${chance.between(10, 21)}z`);
  brush.rect(TIMBER, 16, 0, 38, 4, 2);
};
