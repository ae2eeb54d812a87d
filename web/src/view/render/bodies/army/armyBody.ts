// A unit, a building or a prop of a match with armies, followed from frame to frame.

import { type BodyRow, keep } from '@tinfront/sim-worker';
import type { Moment } from '../../actors/moment';
import type { Floor } from '../../arena/floor';
import { approach, easing, TAU, turnBetween } from '../../motion';
import { weaponLook } from '../../toys/weapons';
import type { OwnAim } from '../../types';
import { LASTS } from '../animation';
import { BodyView, type Rates } from '../body';
import { handleWeapon } from '../weapon';
import { type ArmyLook, armyLookOf } from './armyLook';
import { lookOut } from './driven';

/** The parts of a beat by which a tool is fully raised, and has landed. */
const BEAT = { raised: 0.6, landed: 0.75 };
/** The seconds that work takes to start and to stop. A builder rests for a tick between spells. */
const WARMS_UP = 0.2;
/** Seconds that each lags. A building is raised in spells, and would otherwise jump at each. */
const LAG = { built: 0.3, bank: 0.25 };
/** Where `built` comes to rest. It is eased, and would never quite reach 1. */
const FINISHED = 1.02;
/** At this many radians a second, a flyer is fully banked. */
const TIGHTEST_TURN = 3;

/** From 1, where the last blow landed, slowly back to -1 and then quickly down again. */
function swing(beats: number): number {
  const part = beats % 1;
  const rest = 1 - BEAT.landed;
  if (part < rest) return 1;
  if (part < rest + BEAT.raised) return Math.cos(((part - rest) / BEAT.raised) * Math.PI);
  return 2 * ((part - rest - BEAT.raised) / (BEAT.landed - BEAT.raised)) ** 2 - 1;
}

export class ArmyBody extends BodyView {
  readonly art: ArmyLook = armyLookOf(this.look, this.kind.look);
  readonly isBuilding = this.kind.army?.size !== undefined;
  /** How much larger than its mould it is from above, and how tall that makes it. */
  readonly scale = this.posture.scaleIn({ close: false });
  readonly height = this.look.height * this.scale;
  /** The radius of its aura, or 0. */
  readonly aura = this.kind.army?.aura?.[0] ?? 0;
  /** How much of a building stands, from 0 to 1. */
  built = this.isSite ? this.row.progress : FINISHED;
  /** It eases from 0 to 1 as it sets to work. */
  labour = 0;
  /** The beats of work that it has done. A blow lands on each. */
  beats = (this.id * 0.618) % 1;
  /** Whether a blow landed since the last draw. */
  landed = false;
  /** What a worker is at work on. */
  job: ArmyBody | undefined;
  /** From -1 to 1, how hard it is turning to its right. */
  bank = 0;
  /** How far its driver sees its nose go down, in radians. */
  dip = 0;
  /** Whether it has gained health since that was last shown, and the seconds since then. */
  mending = false;
  mendedAgo = (this.id * 0.618) % 1;
  /** Whether it was in the last picture. */
  shown = false;
  /** Whether a pump stands over it. */
  covered = false;
  /** A prop that nothing is happening to needs no work from frame to frame. */
  private resting = false;
  /** The gloom in which a resting prop was last posed. */
  private posedIn = -1;

  /** Whether it is a building that is planned or unfinished. */
  get isSite(): boolean {
    return this.act === 'planned' || this.act === 'unfinished';
  }

  /** Whether its posture must be worked out afresh for this draw. Ask once. */
  needsPosing(): boolean {
    const { posture, posedIn } = this;
    const settled = this.resting && this.present && this.since.hit > LASTS.reel;
    this.posedIn = settled ? posture.gloom : -1;
    return !settled || posedIn !== posture.gloom;
  }

  override hear(row: BodyRow, tick: number): void {
    this.resting &&= row.health === this.row.health;
    if (this.resting) {
      this.row = keep(row, this.row);
      this.present = true;
      return;
    }
    const { health } = this.posture;
    const { isSite } = this;
    super.hear(row, tick);
    this.mending ||= this.posture.health > health && !isSite;
  }

  override move(moment: Moment, rates: Rates, floor: Floor, aim: OwnAim | undefined): void {
    if (this.resting && this.present) return;
    const { yaw, art, posture } = this;
    const { elapsed } = moment;
    super.move(moment, rates, floor, aim);
    if (art.work) this.work(art.work.beats, moment);
    if (this.isBuilding)
      this.built +=
        ((this.isSite ? this.progress : FINISHED) - this.built) * easing(elapsed, LAG.built);
    if (art.banks > 0 && elapsed > 0) {
      const turning = turnBetween(yaw, this.yaw) / elapsed / TIGHTEST_TURN;
      this.bank += (Math.max(-1, Math.min(1, turning)) - this.bank) * easing(elapsed, LAG.bank);
    }
    if (this.seat !== undefined) this.lend(moment);
    this.resting =
      this.kind.scenery && this.opacity === 1 && Math.abs(this.drained - posture.health) < 0.001;
  }

  /** A driver sees hands with what the look `holds`, or else looks out over the toy itself. */
  private lend({ elapsed }: Moment): void {
    const { art } = this;
    if (art.holds) {
      if (this.landed) this.since.swing = 0;
      this.figure.weapon = weaponLook(art.holds);
      handleWeapon(this, elapsed);
      // It fires too often for the whole business of loading to be shown.
      this.figure.winding = 0;
      return;
    }
    this.lookout ??= { yaw: 0, pitch: 0, roll: 0, ahead: 0, up: 0 };
    this.dip = lookOut(this, this.lookout);
  }

  private work(beatsASecond: number, { elapsed, calm }: Moment): void {
    const { drives } = this.posture;
    this.labour = approach(this.labour, this.act === 'working' ? 1 : 0, elapsed / WARMS_UP);
    const before = this.beats;
    this.beats += beatsASecond * this.labour * elapsed;
    this.landed = Math.floor(this.beats) > Math.floor(before);
    if (this.labour === 0) {
      this.job = undefined;
      return;
    }
    const reach = this.labour * (calm ? 0.4 : 1);
    drives.strike = swing(this.beats) * reach;
    if (!this.isBuilding) return;
    drives.step = Math.sin(this.beats * TAU) * reach;
    if (!calm) drives.wheel = this.beats;
  }
}
