// Where the eye is and how it is held: at the muzzle or a hatch, rocking, shaken, and at last toppled.
// While its soldier stands, nothing here changes yaw or pitch, so the middle of the picture is the aim.

import type { Catalog } from '@tinfront/sim-worker';
import { MathUtils } from 'three';
import type { Moment } from '../actors/moment';
import type { SeatedBody } from '../bodies/bodyList';
import { approach, clamp01, easing, hump, turnBetween } from '../motion';
import type { RenderOptions, Viewpoint } from '../types';

/** How much plain sights magnify. */
const SIGHTS_ZOOM = 1.3;
/** How long each motion lasts, in seconds. */
const LASTS = { sighting: 0.14, dive: 0.3, fall: 0.5, lie: 1.25 };
const BOB = { height: 0.02, roll: 0.005 };
/** What a tile of tremor does to the roll, in radians, and to the width of the field. */
const SHAKEN = { roll: 0.14, punch: 0.2 };
/** How much wider the field is in a run, and in a dodge or on a rope; and how far those roll it. */
const RUSH = { run: 0.05, dash: 0.13, roll: 0.1 };
/** Where a dive from above starts, in tiles over and behind the eye. */
const DIVE = { up: 5, back: 2.5 };
const FALLEN = { height: 0.24, roll: 1.25, pitch: 0.22, slide: 0.25 };

export class Head implements Viewpoint {
  x = 0;
  y = 0;
  z = 0;
  yaw = 0;
  pitch = 0;
  roll = 0;
  zoom = 1;
  sighting = 0;
  /** What a jolt multiplies the field of view by. */
  punch = 1;
  /** The seat whose head this is, standing or falling. */
  seat: number | undefined;
  /** The standing soldier. */
  soldier: SeatedBody | undefined;
  /** From 1 at the top of a dive from above, to 0 in the head. */
  diving = 0;
  private magnifies = SIGHTS_ZOOM;
  private tremor = 0;
  private feet = 0;
  private widened = 0;
  private banked = 0;
  private fall: (Viewpoint & { blow: number; age: number }) | undefined;

  constructor(private readonly catalog: Pick<Catalog, 'soldier' | 'weapons'>) {}

  /** Leaves whoever it was in, so that nothing eases from them. */
  leave(): void {
    this.seat = undefined;
    this.soldier = undefined;
    this.fall = undefined;
    this.tremor = this.widened = this.banked = 0;
    this.diving = 0;
    this.sighting = 0;
    this.zoom = 1;
  }

  shake(strength: number): void {
    this.tremor = Math.max(this.tremor, strength);
  }

  /** Falls from a blow that was going toward a yaw, and stays down for a moment. */
  topple(blow: number, late: number): void {
    const { x, y, z, yaw, pitch } = this;
    this.fall = { x, y, z, yaw, pitch, blow, age: late };
  }

  /** Returns whether there is anyone to look through. */
  update(eyes: SeatedBody | undefined, moment: Moment, options: RenderOptions): boolean {
    const { fall } = this;
    const lying = fall && eyes?.seat !== this.seat && (fall.age < LASTS.lie || !eyes);
    if (lying) this.lie(fall, moment);
    else if (eyes) this.stand(eyes, moment, options.bob !== false && !moment.calm);
    else return false;
    this.rush(moment, options.bob !== false && !moment.calm);
    const still = moment.calm || options.shake === false || moment.elapsed === 0;
    const tremor = still ? 0 : this.tremor;
    this.roll += Math.sin(moment.seconds * 47) * tremor * SHAKEN.roll;
    this.punch = 1 + tremor * SHAKEN.punch + this.widened;
    this.tremor *= 1 - easing(moment.passed, 0.09);
    this.zoom = this.magnifies ** MathUtils.smoothstep(this.sighting, 0, 1);
    return true;
  }

  private stand(eyes: SeatedBody, { passed }: Moment, bobs: boolean): void {
    const { row } = eyes;
    // A unit of an army reloads after every shot, and its picture must not pump.
    const steady =
      eyes.kind.army || (row.reload === undefined && eyes.figure.weapon.kind === 'gun');
    const raised = row.sighting && steady;
    const step = eyes === this.soldier ? passed / LASTS.sighting : 1;
    this.sighting = approach(this.sighting, raised || row.scoped ? 1 : 0, step);
    if (raised || row.scoped)
      this.magnifies = this.catalog.weapons[row.weapon ?? -1]?.scope ?? SIGHTS_ZOOM;
    this.fall = undefined;
    this.soldier = eyes;
    this.seat = eyes.seat;
    this.diving = approach(this.diving, 0, passed / LASTS.dive);
    const high = this.diving ** 2;
    const { stride, lookout } = eyes;
    const { yaw, pitch } = lookout ?? eyes;
    const loose = bobs ? 1 - this.sighting : 0;
    const rock = lookout ? 0 : eyes.pace * loose;
    const ahead = (lookout?.ahead ?? 0) - DIVE.back * high;
    this.feet = eyes.z;
    this.yaw = yaw;
    this.pitch = pitch;
    this.x = eyes.x + Math.cos(yaw) * ahead;
    this.y = eyes.y + Math.sin(yaw) * ahead;
    this.z =
      eyes.z +
      (lookout?.up ?? (eyes.kind.army ? eyes.kind : this.catalog.soldier).muzzle) +
      Math.sin(stride) * BOB.height * rock +
      DIVE.up * high;
    this.roll = lookout ? lookout.roll * loose : Math.sin(stride / 2) * BOB.roll * rock;
  }

  /** Speed widens the field, and a dash to one side banks the head that way. */
  private rush({ elapsed }: Moment, bobs: boolean): void {
    const body = bobs ? this.soldier : undefined;
    const dashes = body?.footwork === 'dodging' || body?.footwork === 'hauled';
    const widened =
      dashes || body?.footwork === 'boosting' ? RUSH.dash : (body?.figure.running ?? 0) * RUSH.run;
    const banked = dashes ? Math.sin(body.heading - body.yaw) * RUSH.roll : 0;
    this.widened += (widened - this.widened) * easing(elapsed, 0.07);
    this.banked += (banked - this.banked) * easing(elapsed, 0.06);
    this.roll += this.banked;
  }

  /** It turns as it goes, to face whatever struck it. With reduced motion it only sinks. */
  private lie(fall: NonNullable<Head['fall']>, { elapsed, passed, calm }: Moment): void {
    fall.age += elapsed;
    const down = clamp01(fall.age / LASTS.fall) ** 2 - hump((fall.age - LASTS.fall) / 0.22) * 0.09;
    const turned = calm ? 0 : MathUtils.smoothstep(fall.age, 0, LASTS.fall * 1.4);
    const turn = turnBetween(fall.yaw, fall.blow + Math.PI);
    this.soldier = undefined;
    this.sighting = approach(this.sighting, 0, passed / LASTS.sighting);
    this.x = fall.x + Math.cos(fall.blow) * FALLEN.slide * down;
    this.y = fall.y + Math.sin(fall.blow) * FALLEN.slide * down;
    this.z = MathUtils.lerp(fall.z, this.feet + FALLEN.height, down);
    this.yaw = fall.yaw + turn * turned;
    this.pitch = MathUtils.lerp(fall.pitch, FALLEN.pitch, turned);
    this.roll = calm ? 0 : FALLEN.roll * down * (turn < 0 ? -1 : 1);
  }
}
