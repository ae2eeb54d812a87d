// How each weapon sits in the hands, and which of its parts move.

import type { Vec } from '../../shapes/surface';
import * as guns from '../../toys/guns';
import type { Toy } from '../../toys/toyBatches';
import { weaponOf } from '../../toys/weapons';
import * as models from './models';

/** A part that each shot drives: back and forth along X, or round it. */
export interface Action {
  toy: Toy;
  /** Seconds after the shot that it starts, and that it takes. */
  after: number;
  takes: number;
  travel: number;
  /** Whether the left hand works it. */
  pumped?: boolean;
  spins?: boolean;
}

/** What a reload puts in. */
export interface Feed {
  toy: Toy;
  /** Where the left hand meets it. */
  port: Vec;
  /** A `magazine` is pulled out first, a `round` goes out of sight, and a `warhead` stays in view. */
  kind: 'magazine' | 'round' | 'warhead';
}

export interface Held {
  body: Toy;
  /** Where its grip rests: ahead of the eye, up and to the right. */
  hip: Vec;
  /** Its yaw, pitch and roll there. */
  tilt: Vec;
  size: number;
  /** How far up and right of the grip its sights are. */
  sights?: readonly [number, number];
  /** The height of its bore. */
  bore: number;
  /** Where the left hand holds it. */
  support?: Vec;
  /** Where its winding key sticks out to the left. */
  key?: Vec;
  action?: Action;
  feed?: Feed;
  /** What each shot throws out. */
  spent?: Toy;
}

const GUN = { hip: [0.68, -0.33, 0.36], tilt: [-0.1, 0.05, 0], size: 0.88, bore: 0.06 } as const;
const SNAP = { after: -0.06, takes: 0.16 };

const HELD = new Map<string, Held>([
  [
    'knife',
    { ...GUN, body: guns.knife, hip: [0.66, -0.29, 0.38], tilt: [-0.4, 0.55, 1], size: 0.7 },
  ],
  ['axe', { ...GUN, body: guns.axe, hip: [0.76, -0.4, 0.5], tilt: [-0.2, 1, -0.7], size: 0.72 }],
  [
    'pistol',
    {
      ...GUN,
      body: models.pistol,
      hip: [0.7, -0.27, 0.33],
      tilt: [-0.17, 0.05, 0],
      size: 0.85,
      sights: models.SIGHTS.pistol,
      key: [0.09, 0.06, -0.06],
      action: { ...SNAP, toy: models.pistolSlide, travel: 0.07 },
      feed: { toy: models.pistolClip, port: [-0.04, -0.18, 0], kind: 'magazine' },
      spent: models.casing,
    },
  ],
  [
    'shotgun',
    {
      ...GUN,
      body: models.shotgun,
      sights: models.SIGHTS.shotgun,
      support: [0.39, -0.03, 0],
      key: [0.1, 0.05, -0.07],
      action: { toy: models.pump, after: 0.24, takes: 0.36, travel: 0.11, pumped: true },
      feed: { toy: models.shell, port: [0.2, 0, -0.05], kind: 'round' },
      spent: models.shell,
    },
  ],
  [
    'chaingun',
    {
      ...GUN,
      body: models.chaingun,
      hip: [0.8, -0.38, 0.43],
      sights: models.SIGHTS.chaingun,
      support: [0.3, -0.07, -0.03],
      action: { ...SNAP, toy: guns.chaingunBarrels, travel: 0.012, spins: true },
      feed: { toy: models.chaingunDrum, port: [0.08, -0.08, -0.16], kind: 'magazine' },
      spent: models.casing,
    },
  ],
  [
    'rifle',
    {
      ...GUN,
      body: models.rifle,
      hip: [0.66, -0.35, 0.36],
      sights: models.SIGHTS.rifle,
      support: [0.43, -0.01, 0],
      action: { ...SNAP, toy: models.bolt, travel: 0.09 },
      feed: { toy: guns.rifleMagazine, port: [0.2, -0.16, 0], kind: 'magazine' },
      spent: models.casing,
    },
  ],
  [
    'bolt-rifle',
    {
      ...GUN,
      body: models.boltRifle,
      hip: [0.64, -0.34, 0.35],
      sights: models.SIGHTS.boltRifle,
      support: [0.42, -0.02, 0],
      key: [0.04, 0.03, -0.05],
      action: { toy: models.bolt, after: 0.15, takes: 0.4, travel: 0.12 },
      feed: { toy: models.casing, port: [0.2, 0.04, -0.05], kind: 'round' },
      spent: models.casing,
    },
  ],
  [
    'flamethrower',
    {
      ...GUN,
      body: models.flamethrower,
      hip: [0.82, -0.39, 0.44],
      sights: models.SIGHTS.flamethrower,
      support: [0.45, 0, 0],
      feed: { toy: models.fuelFlask, port: [0.2, -0.22, -0.07], kind: 'magazine' },
    },
  ],
  [
    'launcher',
    {
      ...GUN,
      body: models.launcher,
      hip: [0.82, -0.43, 0.52],
      bore: guns.TUBE,
      sights: models.SIGHTS.launcher,
      support: [0.36, 0.02, -0.03],
      key: [0.2, 0.1, -0.11],
      feed: { toy: guns.warhead, port: [0.7, 0.04, -0.03], kind: 'warhead' },
    },
  ],
]);

/** These are shaped to lie on the floor or fly, and are turned to be looked at. */
const GADGETS = new Map<string, Partial<Held>>([
  ['mine', { tilt: [0, -0.1, -0.45], size: 0.5 }],
  ['sentry', { tilt: [-0.7, 0, 0], size: 0.62 }],
  ['drone', { body: models.drone, tilt: [-2.5, -0.1, 0.1], size: 0.52 }],
  ['airstrike', { tilt: [-0.4, 0.25, -0.2], size: 0.55 }],
]);

/** Any other weapon is held as the toy that others see. */
export function heldOf(id: string): Held {
  const known = HELD.get(id);
  if (known) return known;
  const { build, kind } = weaponOf(id);
  const gadget = { hip: [0.72, -0.27, 0.38], size: 0.6, ...GADGETS.get(id) } as const;
  const made = { ...GUN, body: build, ...(kind === 'thrown' && gadget) };
  HELD.set(id, made);
  return made;
}
