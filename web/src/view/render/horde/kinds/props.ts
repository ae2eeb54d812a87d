// The toys that missions put on the table beside the creatures.

import { BRASS, CREAM, INK, IRON, TIMBER, WOOD } from '../../palette';
import { type Rig, SIDES } from '../rig';
import { SCARLET, YELLOW } from './kind';

/** A clockwork cart of powder kegs, with a pennant. */
export function wagon(rig: Rig): void {
  rig.box(TIMBER, [0, 0.3, 0], [1.1, 0.1, 0.62]);
  for (const side of SIDES) {
    rig.box('#2f7bea', [0, 0.42, side * 0.32], [1.14, 0.2, 0.06]);
    rig.box('#2f7bea', [side * 0.55, 0.42, 0], [0.06, 0.2, 0.66]);
    rig.wheels(TIMBER, side * 0.34, 0.42, 0.22, WOOD);
    rig.joint([side * 0.25, 0.35, 0], 'rise', { step: side * 0.015 }, () =>
      rig.within([side * 0.25, 0.35, 0], {}, () => {
        rig.lathe(SCARLET, [0, 0, 0], [0.19, 0, 0.245, 0.18, 0.245, 0.34, 0.2, 0.52, 0, 0.52]);
        rig.lathe(YELLOW, [0, 0, 0], [0.25, 0.2, 0.25, 0.32]);
        rig.hoop(IRON, [0, 0.51, 0], 0.2, 0.025);
        rig.drum(INK, [0, 0.52, 0], 0.05, 0.03);
        rig.rod(CREAM, [0, 0.53, 0], [0.06, 0.68, 0], 0.018);
      }),
    );
  }
  rig.ball(YELLOW, [0.62, 0.48, 0], 0.08);
  rig.key([-0.58, 0.42, 0], 'back', 1.1);
  rig.rod(WOOD, [-0.52, 0.4, -0.3], [-0.52, 1.35, -0.3], 0.02);
  rig.joint([-0.52, 1.2, -0.3], 'yaw', { flap: 0.25 }, () =>
    rig.fin(CREAM, [-0.66, 1.18, -0.3], [0.19, 0.012, 0.28], [0, -Math.PI / 2, Math.PI / 2]),
  );
}

/** An arrow that stands on its point. */
export function pointer(rig: Rig): void {
  const profile = [0, 0, 0.34, 0.42, 0.14, 0.42, 0.14, 0.78, 0, 0.78];
  rig.lathe(BRASS, [0, 0, 0], profile, { facets: 4 });
}
