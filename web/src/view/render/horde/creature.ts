// One creature: turns its rows into the motions of a wind-up toy.

import type { AttackKind, CreatureInfo, CreatureRow } from '@tinfront/sim-worker';
import { TICK_RATE } from '@tinfront/sim-worker';
import type { Moment } from '../actors/moment';
import { type Sample, Track } from '../actors/track';
import type { DrawList } from '../drawList';
import { approach, clamp01, easing, hump, TAU } from '../motion';
import { WHITE } from '../palette';
import type { Pose } from '../toys/pose';
import { RigPose } from './creatureBatches';
import type { Kind } from './kinds/kind';
import { ALARM } from './warnings';

/** What all creatures of one kind share. */
export interface Breed extends Kind {
  info: CreatureInfo;
}

/** How the whole toy moves at the height of a warning or a strike. */
interface Stance {
  lunge: number;
  rear: number;
  squash: number;
  lift: number;
  swell: number;
}

function stance(rest: Partial<Stance>): Stance {
  return { lunge: 0, rear: 0, squash: 0, lift: 0, swell: 0, ...rest };
}

// biome-ignore format: an attack a line
const STANCES: Record<AttackKind, { tense: Stance; strike: Stance }> = {
  bite: { tense: stance({ lunge: -0.2, rear: 0.3 }), strike: stance({ lunge: 0.55, rear: -0.22 }) },
  slam: { tense: stance({ lift: 0.25, squash: -0.14 }), strike: stance({ squash: 0.3 }) },
  burst: { tense: stance({ swell: 0.5 }), strike: stance({}) },
  leap: { tense: stance({ squash: 0.32, lunge: -0.1 }), strike: stance({ squash: -0.18 }) },
  rush: { tense: stance({ lunge: -0.35, rear: 0.2 }), strike: stance({ rear: 0.08, squash: 0.08 }) },
  spit: { tense: stance({ rear: 0.2, swell: 0.12 }), strike: stance({ lunge: -0.25, rear: -0.1 }) },
};

/** In seconds. */
const LASTS = { fade: 0.2, blink: 0.16, strike: 0.3, doze: 0.3 };
/** Tiles added to the radius at which it is hit. From above, small toys need it to be read. */
const PADDING = { above: 0.14, close: 0.07 };
/** How fast its key turns in each act, in radians a second. It is wound backward as it rises. */
const KEY_SPEEDS: Record<CreatureRow['act'], number> = {
  moving: 7,
  rising: -24,
  warning: 26,
  striking: 18,
  resting: 2.5,
  asleep: 0.6,
  unwound: 0,
};

/** How much larger than its mould a kind is drawn. */
export function scaleOf({ info }: Breed, { close }: DrawList): number {
  return (info.radius + (close ? PADDING.close : PADDING.above)) * 2;
}

export class Creature {
  x: number;
  y: number;
  z = 0;
  yaw: number;
  /** How far through its act it is, at the playhead. */
  progress = 0;
  /** The part of its health that its bar has yet to drain to. */
  drained: number;
  blaze: number;
  /** The frame that last held it, by the horde's count. */
  heard = 0;
  readonly rigPose = new RigPose();
  private readonly track: Track;
  /** The track keeps the last sample that it was given, so these two take turns. */
  private sample: Sample;
  private spare: Sample;
  /** The changes over one tick, on the way to the newest row. */
  private climb = 0;
  private advance = 0;
  /** Whether it is rising because it has just come, rather than woken. */
  private arriving: boolean;
  private pace = 0;
  private stride: number;
  private blink = 0;

  constructor(
    readonly breed: Breed,
    public row: CreatureRow,
    private tick: number,
    opacity: number,
  ) {
    const { x, y, vx, vy, yaw, act } = row;
    this.sample = { x, y, vx, vy, yaw };
    this.spare = { ...this.sample };
    this.track = new Track(this.sample, tick);
    [this.x, this.y, this.yaw] = [x, y, yaw];
    this.drained = row.health;
    this.blaze = row.burning ? 1 : 0;
    this.arriving = act === 'rising';
    // Each keeps its own time, or a swarm would march in step.
    this.stride = this.rigPose.key = (row.id % 64) / 10;
    this.rigPose.opacity = this.arriving ? 1 : opacity;
    this.rigPose.limp = this.dormant ? 1 : 0;
  }

  get dormant(): boolean {
    return this.row.act === 'asleep' || this.row.act === 'unwound';
  }

  /** How far off the floor its feet are. */
  get altitude(): number {
    return this.z + this.breed.gait.hover * (1 - this.rigPose.limp);
  }

  /** The height of its head, in its present stance. */
  top(scale: number): number {
    const { lift, squash, swell } = STANCES[this.breed.info.attack].tense;
    const { height } = this.breed;
    return (
      this.altitude + (height + (lift * 2 + (swell - squash) * height) * this.rigPose.tense) * scale
    );
  }

  hear(row: CreatureRow, tick: number): void {
    const { row: last, spare: sample } = this;
    const ticks = tick - this.tick;
    // A leap moves it without giving it a velocity, which the track would take for a rollback.
    const flown = ticks > 0 && row.z + last.z > 0 ? TICK_RATE / ticks : 0;
    sample.x = row.x;
    sample.y = row.y;
    sample.vx = flown ? (row.x - last.x) * flown : row.vx;
    sample.vy = flown ? (row.y - last.y) * flown : row.vy;
    sample.yaw = row.yaw;
    this.track.hear(sample, tick);
    this.spare = this.sample;
    this.sample = sample;
    if (ticks > 0) {
      this.climb = (row.z - last.z) / ticks;
      this.advance = row.act === last.act ? Math.max(0, row.progress - last.progress) / ticks : 0;
    }
    if (row.health < last.health) this.blink = 1;
    if (row.act === 'resting' && last.act !== 'resting') this.rigPose.strike = 1;
    this.arriving &&= row.act === 'rising';
    this.row = row;
    this.tick = tick;
  }

  /** `present` is whether the newest frame holds it. */
  move({ time, elapsed, passed, seconds, calm }: Moment, present: boolean): void {
    const { row, rigPose, track } = this;
    const { gait, info } = this.breed;
    track.advance(time, elapsed);
    const ahead = Math.min(time - this.tick, 1);
    this.x = track.x;
    this.y = track.y;
    this.yaw = track.yaw;
    this.z = Math.max(0, row.z + this.climb * ahead);
    this.progress = clamp01(row.progress + this.advance * ahead);

    const speed = row.z > 0 || this.dormant ? 0 : Math.sqrt(row.vx * row.vx + row.vy * row.vy);
    const warns = row.act === 'warning';
    this.pace += (clamp01(speed / 1.2) - this.pace) * easing(elapsed, 0.08);
    this.stride += (Math.min(speed, 5) * elapsed * TAU) / gait.stride;
    this.blink = approach(this.blink, 0, elapsed / LASTS.blink);
    this.blaze = approach(this.blaze, row.burning ? 1 : 0, elapsed / LASTS.fade);
    this.drained += (row.health - this.drained) * easing(elapsed, 0.25);

    rigPose.opacity = approach(rigPose.opacity, present ? 1 : 0, passed / LASTS.fade);
    rigPose.limp = approach(rigPose.limp, this.dormant ? 1 : 0, elapsed / LASTS.doze);
    rigPose.dull = rigPose.limp * (row.act === 'unwound' ? 0.6 : 0.15);
    rigPose.tense = warns ? 1 - (1 - this.progress) ** 3 : approach(rigPose.tense, 0, elapsed * 25);
    rigPose.strike =
      row.act === 'striking' ? 1 : approach(rigPose.strike, 0, elapsed / LASTS.strike);
    rigPose.step = Math.sin(this.stride) * this.pace;
    rigPose.flap = Math.sin(seconds * gait.flaps * TAU + (row.id % 16)) * (1 - rigPose.limp);
    rigPose.key = (rigPose.key + KEY_SPEEDS[row.act] * elapsed) % TAU;
    rigPose.wheel += (warns && info.attack === 'rush' ? 5 : speed * 0.8) * elapsed;
    const flicker = calm ? 0.5 : 0.5 + Math.sin(this.progress ** 2 * 14) / 2;
    rigPose.wash = this.blink > 0 ? WHITE : ALARM;
    rigPose.washed =
      this.blink > 0 ? this.blink ** 2 * (calm ? 0.35 : 0.7) : rigPose.tense * flicker * 0.3;
  }

  /** Sets `pose` to where it stands and how it leans, at `scale` times its mould. */
  place(pose: Pose, scale: number, { seconds, calm }: Moment): Pose {
    const { row, rigPose, stride, progress } = this;
    const { gait, info } = this.breed;
    const { tense, strike } = STANCES[info.attack];
    const wound = rigPose.tense;
    const struck = rigPose.strike ** 2;
    const sway = this.pace * (calm ? 0.4 : 1);
    const rising = row.act === 'rising' ? progress : 1;
    const landed = info.attack === 'leap' && row.act === 'resting';
    const hop = Math.max(0, Math.sin(stride)) * gait.hop;
    const lift =
      (Math.abs(Math.sin(stride)) * gait.bounce + hop) * sway +
      (gait.hover ? rigPose.flap * -0.04 : 0) +
      (calm ? 0 : hump(rising * 1.6) * 0.45) +
      tense.lift * wound;
    const rear =
      Math.cos(stride) * gait.nod * sway +
      tense.rear * wound +
      strike.rear * struck +
      (row.z > 0 ? 0.5 - progress : 0);
    const shiver = calm ? 0 : Math.sin(seconds * 55) * (wound * 0.05 + this.blink * 0.14);
    const slump = row.act === 'unwound' ? 0.2 : 0;
    const squash =
      tense.squash * wound +
      (landed ? 0.35 : strike.squash) * struck +
      Math.min(0, Math.sin(stride)) * gait.hop * sway * -0.4 +
      hump((rising - 0.62) / 0.38) * 0.2 +
      (row.act === 'asleep' ? 0.08 + Math.sin(seconds * 2 + (row.id % 8)) * 0.04 : 0);
    const grown = this.arriving ? 1 - (1 - clamp01(rising * 2.2)) ** 2 * 0.95 : 1;
    const size = scale * grown * (1 + tense.swell * wound);
    return pose
      .at(this.x, this.y, this.altitude + (lift + Math.abs(rear) * 0.3 + slump * 0.3) * scale)
      .yaw(this.yaw + Math.cos(stride) * gait.wag * sway)
      .move(tense.lunge * wound + strike.lunge * struck, 0, 0)
      .pitch(rear)
      .roll(Math.sin(stride) * gait.rock * sway + shiver + slump)
      .scale(size * (1 + squash / 2), size * (1 - squash), size * (1 + squash / 2));
  }
}
