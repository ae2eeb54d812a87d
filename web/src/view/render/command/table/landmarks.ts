// The one giant toy that each theme has. It stands on a block of landmark tiles, and is no taller
// than it must be, since nothing fades it for those behind.

import { enlarged, type Model, middles } from '../../arena/site';
import { cycle } from '../../chance';
import { TAU } from '../../motion';
import { BRASS, CREAM, INK, IRON, RED, STEEL, TIMBER, WHITE } from '../../palette';
import { SOUTHWARD } from '../../shapes/mould';

/** The side that each is modelled at, and the top of the base that hides the arena's plinth. */
export const LANDMARK = { side: 6, base: 0.6 };

export const globe: Model = ({ mould, chance }) => {
  mould.lathe(TIMBER, [0, 0, 0], [2.3, 0, 2.2, 0.2, 0.7, 0.4, 0.3, 0.7]);
  const radius = 2.05;
  mould.within([0, radius + 0.75, 0], { turn: [0, 0, -0.4] }, () => {
    mould.ball('#48a4dc', [0, 0, 0], radius);
    mould.hoop(BRASS, [0, 0, 0], radius + 0.2, 0.1, { turn: SOUTHWARD });
    mould.hoop(CREAM, [0, 0, 0], radius, 0.03);
    mould.ball(BRASS, [0, radius + 0.4, 0], 0.2);
    mould.ball(WHITE, [0, radius * 0.8, 0], 0.85, { scale: [1, 0.55, 1] });
    for (const [land, paint] of ['#88c860', '#f0c860', '#f09880', '#88c860'].entries())
      for (let lobe = 0; lobe < 6; lobe++) {
        const turn = [0.75 + lobe * 0.22, land * 1.5 - 0.5 + chance.spread(0.36), 0] as const;
        mould.within([0, 0, 0], { turn }, () =>
          mould.ball(paint, [0, radius - 0.11, 0], chance.between(0.34, 0.58), {
            scale: [1, 0.28, 1],
          }),
        );
      }
  });
};

export const windmill: Model = ({ mould }) => {
  mould.lathe('#b8a890', [0, 0, 0], [2.5, 0, 2.4, 0.4, 0, 0.4], { facets: 8 });
  mould.lathe(CREAM, [0, 0.4, 0], [2, 0, 1.3, 3], { facets: 8, turn: [0, TAU / 16, 0] });
  mould.lathe(RED, [0, 3.3, 0], [0, 0, 1.7, 0, 1.3, 0.8, 0, 1.6], { print: 'shingles' });
  mould.box(TIMBER, [0, 1, 1.72], [1, 1.25, 0.3], { front: 'hutDoor' });
  mould.within([0, 3.3, 2], { turn: [-0.4, 0, 0] }, () => {
    mould.rod(TIMBER, [0, 0, -1], [0, 0, 0.1], 0.16);
    mould.ball(BRASS, [0, 0, 0.15], 0.3);
    for (let sail = 0; sail < 4; sail++)
      mould.within([0, 0, 0], { turn: [0, 0, 0.5 + (sail * TAU) / 4] }, () => {
        mould.box(TIMBER, [1.45, 0, 0], [2.9, 0.13, 0.12]);
        mould.box(WHITE, [1.75, 0.42, 0], [2.2, 0.74, 0.05], { front: 'stripes' });
      });
  });
};

export const sandcastle: Model = (site) => {
  const { mould, theme } = site;
  const [wall, keep] = [theme.skins?.block?.model, theme.skins?.tree?.model];
  for (let side = 0; side < 4; side++)
    mould.within([0, 0, 0], { turn: [0, (side * TAU) / 4, 0] }, () => {
      for (const x of middles(3, 3))
        mould.within([x, 0, 2.1], {}, () => wall?.({ ...site, width: 1, depth: 1, height: 1.3 }));
      mould.within([2.1, 0, 2.1], {}, () => keep?.({ ...site, width: 1.7, depth: 1.7, height: 3 }));
    });
  if (keep) enlarged(keep, 2)({ ...site, width: 3, depth: 3, height: 5.4 });
};

/** The largest of the things that lie round the arena, on a turntable. */
export const turntable: Model = (site) => {
  const { mould, theme } = site;
  mould.drum(IRON, [0, 0, 0], 2.9, 0.12);
  mould.hoop(BRASS, [0, 0.12, 0], 2.85, 0.08);
  mould.within([0, 0.14, 0], { turn: [0, 0.45, 0] }, () => {
    for (const x of middles(5.2, 9)) mould.box(TIMBER, [x, 0, 0], [0.26, 0.08, 2.2]);
    for (const z of [-0.8, 0.8]) mould.box(STEEL, [0, 0.08, z], [5.4, 0.1, 0.1]);
    const [engine] = theme.giants ?? [];
    const scale = 5.4 / (engine?.width ?? 1);
    mould.within([0, 0.12, 0], { scale: [scale, scale * 1.2, scale] }, () =>
      engine?.model({ ...site, ...engine }),
    );
  });
};

export const rubberDuck: Model = (site) =>
  site.theme.skins?.mug?.model({ ...site, width: 5.4, depth: 5.4, height: 4.6 });

export const teddy: Model = ({ mould }) => {
  const [fur, pad] = ['#c8884c', '#f4dcb0'];
  const plush = { print: 'sponge' } as const;
  mould.ball(fur, [0, 1.3, -0.3], 1.55, plush);
  mould.ball(pad, [0, 1.35, 0.35], 1.05);
  mould.within([0, 3.2, -0.2], { turn: [-0.45, 0, 0.12] }, () => {
    mould.ball(fur, [0, 0, 0], 1.25, plush);
    mould.ball(pad, [0, -0.25, 0.95], 0.55, { scale: [1.1, 0.85, 1] });
    mould.ball(INK, [0, -0.08, 1.46], 0.17);
    for (const side of [-1, 1]) {
      mould.ball(INK, [side * 0.46, 0.3, 1.08], 0.13);
      mould.ball(fur, [side * 0.95, 0.9, 0], 0.5, { scale: [1, 1, 0.6] });
      mould.ball(pad, [side * 0.95, 0.9, 0.17], 0.3, { scale: [1, 1, 0.6] });
    }
  });
  mould.ball(RED, [0, 2.2, 1.05], 0.2);
  for (const [number, side] of [-1, 1].entries()) {
    mould.rod(RED, [0, 2.2, 1.05], [side * 0.75, 2.25, 1], 0.08, 0.34);
    const paw = [side * 2.15, cycle([1.1, 2.5], number), 0.7] as const;
    mould.rod(fur, [side * 1.1, 2, -0.2], paw, 0.52);
    mould.ball(fur, paw, 0.54, plush);
    mould.rod(fur, [side * 0.7, 0.6, 0.3], [side * 1.5, 0.6, 2], 0.6);
    mould.ball(fur, [side * 1.55, 0.72, 2.1], 0.72, plush);
    mould.ball(pad, [side * 1.62, 0.85, 2.5], 0.44, { scale: [1, 1, 0.8] });
  }
};
