// A look that has been checked, with the toys that mould it.

import { MathUtils } from 'three';
import { DRIVES, type Joint, MOTIONS, RIGID } from '../shapes/joint';
import type { Mould } from '../shapes/mould';
import type { Toy } from '../toys/toyBatches';
import { checkLook, type LookData, type PartData } from './schema';
import { mouldShapes } from './shapes';

export interface Look extends LookData {
  /** Every part in one mesh. */
  whole: Toy;
  /** Each part alone, by its name. */
  toys: Readonly<Record<string, Toy>>;
  /** Whether it faces with its hull, leaving only some parts, or a driver, to turn to the aim. */
  turret: boolean;
}

/** Whole toys come in crowds, so they gain no more sides than this from a close camera. */
const FINEST = 1.3;

/** Every look has every field, since objects of one shape are much quicker to read. */
const ABSENT = Object.fromEntries(
  [
    'scale',
    'finale',
    'badge',
    'muzzle',
    'exhaust',
    'light',
    'pane',
    'figure',
    'army',
    'vehicle',
  ].map((field) => [field, undefined]),
);

/** Throws if the data is not a look. */
export function makeLook(data: unknown, file: string): Look {
  const look = checkLook(data, file);
  const parts = Object.values(look.parts);
  const toys = Object.entries(look.parts).map(([name, part]): [string, Toy] => [
    name,
    (mould) => mouldPart(mould, part),
  ]);
  const whole: Toy = (mould) => {
    mould.detail = Math.min(FINEST, mould.detail) * look.detail;
    for (const part of parts) mouldPart(mould, part);
  };
  return {
    ...ABSENT,
    ...look,
    whole,
    toys: Object.fromEntries(toys),
    turret: parts.some(({ aims }) => aims) || look.vehicle !== undefined,
  };
}

function mouldPart(mould: Mould, part: PartData): void {
  const build = (): void => mouldShapes(mould, part.shapes);
  const joint = jointOf(part);
  mould.hang(joint, build);
  if (part.mirror)
    mould.hang(reflection(joint, part.mirror === 'alternate'), () => mould.reflected(build));
}

function jointOf({ joint, aims }: PartData): Joint {
  if (!joint) return { ...RIGID, aims };
  const unit = MOTIONS.indexOf(joint.motion) < 3 ? MathUtils.DEG2RAD : 1;
  const gearing = DRIVES.map((drive) => (joint[drive] ?? 0) * unit);
  return { motion: joint.motion, pivot: joint.at, gearing, aims };
}

/** The same joint on the other side. One that alternates swings the other way, as legs do. */
function reflection(joint: Joint, alternates: boolean): Joint {
  const [x, y, z] = joint.pivot;
  const way = ['roll', 'yaw', 'shift'].includes(joint.motion) ? -1 : 1;
  const swings = (drive: number): boolean => DRIVES[drive] === 'step' || DRIVES[drive] === 'flap';
  const gearing = joint.gearing.map(
    (gear, drive) => gear * (alternates && swings(drive) ? -way : way),
  );
  return { ...joint, pivot: [x, y, -z], gearing };
}
