// Turns what a body is doing into a posture: the rocking, hopping and flinching of a wind-up toy.
// Nothing here lasts from one draw to the next, so a body can be posed for any number of cameras.

import type { AttackKind } from '@tinfront/sim-worker';
import type { Moment } from '../actors/moment';
import type { DrawList } from '../drawList';
import { clamp01, hump, TAU, turnBetween } from '../motion';
import { WHITE } from '../palette';
import type { BodyView } from './body';
import { ALARM } from './warnings';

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
const STANCES: Record<AttackKind | 'none', { tense: Stance; strike: Stance }> = {
  none: { tense: stance({}), strike: stance({}) },
  bite: { tense: stance({ lunge: -0.2, rear: 0.3 }), strike: stance({ lunge: 0.55, rear: -0.22 }) },
  cut: { tense: stance({ lunge: -0.06, rear: 0.16 }), strike: stance({ lunge: 0.14, rear: -0.2 }) },
  slam: { tense: stance({ lift: 0.25, squash: -0.14 }), strike: stance({ squash: 0.3 }) },
  burst: { tense: stance({ swell: 0.5 }), strike: stance({}) },
  leap: { tense: stance({ squash: 0.32, lunge: -0.1 }), strike: stance({ squash: -0.18 }) },
  rush: { tense: stance({ lunge: -0.35, rear: 0.2 }), strike: stance({ rear: 0.08, squash: 0.08 }) },
  shoot: { tense: stance({ rear: 0.2, swell: 0.12 }), strike: stance({ lunge: -0.25, rear: -0.1 }) },
};

/** In seconds. */
export const LASTS = { blink: 0.15, reel: 0.35, drop: 0.3, squash: 0.4 };
/** Close to, a hat shows over a low wall, so a figure that goes out of sight ducks this far. */
const DUCK = 0.45;
/** How far a figure leans into a run and along a rope, in radians. */
const LEANS = { running: 0.2, hauled: 0.6 };
const LEAF = '#2f7a48';
const DUSK = '#3a3670';

/** Returns the height of its head above its floor, leaving out the bounce of each step. */
export function animate(body: BodyView, drawList: DrawList, moment: Moment): number {
  const { posture, look } = body;
  const scale = posture.scaleIn(drawList);
  posture.x = body.x;
  posture.y = body.y;
  posture.yaw = look.turret ? body.hull : body.yaw;
  posture.drives.aim = look.turret ? turnBetween(posture.yaw, body.yaw) : 0;
  posture.lift = body.z - posture.floor + look.gait.hover * (1 - posture.drives.limp);
  posture.seconds = moment.calm ? 0.5 : moment.seconds;
  attack(body, scale);
  enter(body, scale, moment);
  const head =
    posture.lift + look.height * scale * posture.swell * (1 - Math.min(0, posture.squash));
  walk(body, scale, moment);
  lean(body, moment);
  if (body.footwork === 'dodging') dodge(body, scale, moment);
  paint(body, moment);
  if (look.figure) {
    posture.figure.chinUp = drawList.close ? 0 : 0.3;
    if (drawList.close) posture.squash += (1 - body.opacity) * DUCK;
  }
  return head;
}

function attack(body: BodyView, scale: number): void {
  const { posture, kind, act } = body;
  const { muzzle } = body.look;
  const wound = posture.drives.tense;
  const struck = Math.max(0, posture.drives.strike) ** 2;
  // What has a muzzle only kicks. Anything else throws its whole body into an attack.
  const still = muzzle !== undefined || (wound === 0 && struck === 0);
  const { tense, strike } = still ? STANCES.none : STANCES[kind.attack ?? 'none'];
  const landed = kind.attack === 'leap' && act === 'resting';
  const kick = muzzle?.kick ?? 0;
  posture.lift += tense.lift * wound * scale;
  posture.lunge = tense.lunge * wound + strike.lunge * struck;
  posture.rear = tense.rear * wound + (strike.rear + kick) * struck;
  if (body.leaping) posture.rear += 0.5 - body.progress;
  posture.squash = tense.squash * wound + (landed ? 0.35 : strike.squash) * struck;
  posture.swell = 1 + tense.swell * wound;
}

/** Each way of coming onto the table. A creature that is woken hops too, but does not grow. */
function enter(body: BodyView, scale: number, { calm }: Moment): void {
  const { posture, since } = body;
  const rising = body.act === 'rising' ? body.progress : 1;
  switch (body.look.enters) {
    case 'hop':
      if (rising === 1) break;
      posture.lift += calm ? 0 : hump(rising * 1.6) * 0.45 * scale;
      posture.squash += hump((rising - 0.62) / 0.38) * 0.2;
      if (body.arriving) posture.swell *= 1 - (1 - clamp01(rising * 2.2)) ** 2 * 0.95;
      break;
    case 'drop': {
      if (calm) break;
      const falling = clamp01(since.spawn / LASTS.drop);
      const landed = clamp01((since.spawn - LASTS.drop) / LASTS.squash);
      posture.lift += (1 - falling * falling) * 3.5;
      posture.squash += falling < 1 ? -0.15 : Math.cos(landed * 9) * (1 - landed) ** 2 * 0.35;
      break;
    }
    case 'unfold':
      posture.risen = 0.35 + 0.65 * rising;
      posture.lift *= posture.risen;
      if (!calm) posture.drives.aim += (1 - rising) ** 2 * TAU * 2;
      break;
    case 'grow':
      posture.swell *= Math.max(0.01, body.opacity);
  }
}

function walk(body: BodyView, scale: number, { seconds, calm }: Moment): void {
  const { posture, act } = body;
  const { gait, hurt } = body.look;
  const { tense, flap } = posture.drives;
  const sway = body.pace * (calm ? 0.35 : 1);
  const sin = posture.drives.step * (calm ? 0.35 : 1);
  const cos = gait.nod > 0 || gait.wag > 0 ? Math.cos(body.stride) * sway : 0;
  const slump = act === 'unwound' ? 0.2 : 0;
  const bob = gait.hover > 0 || body.kind.gait === 'air' ? flap * -0.04 : 0;
  const shiver = tense * 0.05 + clamp01(1 - body.since.hit / LASTS.blink) * hurt.shiver;
  posture.rear += cos * gait.nod;
  posture.yaw += cos * gait.wag;
  posture.roll = slump + (calm || shiver === 0 ? 0 : Math.sin(seconds * 55) * shiver);
  posture.squash += Math.min(0, sin) * gait.hop * -0.4;
  if (act === 'asleep') posture.squash += 0.08 + Math.sin(seconds * 2 + (body.id % 8)) * 0.04;
  const step = Math.abs(sin) * gait.bounce + Math.max(0, sin) * gait.hop;
  posture.lift += (step + bob + (Math.abs(posture.rear) + slump) * 0.3) * scale;
}

/** Rocking, leaning into the walk, reeling from a hit and sagging with damage add up to one lean. */
function lean(body: BodyView, { calm }: Moment): void {
  const { posture, since, heading, hitYaw } = body;
  const { gait, hurt } = body.look;
  const sway = calm ? 0.35 : 1;
  const rock = posture.drives.step * gait.rock * sway;
  const hauled = body.footwork === 'hauled' ? LEANS.hauled : 0;
  const forward = gait.lean * body.pace + posture.figure.running * LEANS.running + hauled;
  let east = Math.cos(heading) * forward - Math.sin(heading) * rock;
  let south = Math.sin(heading) * forward + Math.cos(heading) * rock;
  if (since.hit < LASTS.reel) {
    const reel = (1 - since.hit / LASTS.reel) * Math.cos(since.hit * 20) * hurt.reel * sway;
    east += Math.cos(hitYaw) * reel;
    south += Math.sin(hitYaw) * reel;
  }
  if (hurt.sag > 0) {
    const sag = (1 - body.drained) * hurt.sag;
    east += Math.cos(body.x * 5 + body.y) * sag;
    south += Math.sin(body.x * 5 + body.y) * sag;
  }
  posture.tipped = Math.sqrt(east * east + south * south);
  posture.tippedToward = Math.atan2(south, east);
}

/** A somersault about its middle, the way that it is going. With reduced motion it only leans. */
function dodge(
  { posture, look, progress, heading }: BodyView,
  scale: number,
  moment: Moment,
): void {
  const middle = look.height * scale * 0.45;
  const turn = moment.calm ? hump(progress) * 0.5 : progress * (2 - progress) * TAU;
  const behind = Math.sin(turn) * middle;
  posture.tipped = turn;
  posture.tippedToward = heading;
  posture.x -= Math.cos(heading) * behind;
  posture.y -= Math.sin(heading) * behind;
  posture.lift += (1 - Math.cos(turn)) * middle;
  posture.squash += hump(progress) * 0.15;
}

/** One wash shows at a time: a hit, a creature's warning, a bush, or else the fog on scenery. */
function paint(body: BodyView, { calm }: Moment): void {
  const { finish, drives, gloom } = body.posture;
  const blink = clamp01(1 - body.since.hit / LASTS.blink);
  finish.opacity = body.opacity * (2 - body.opacity) * (1 - body.hidden * 0.3) * body.solidity;
  finish.dull = drives.limp * (body.act === 'unwound' ? 0.6 : 0.15);
  if (blink > 0) {
    finish.wash = WHITE;
    finish.washed = blink * blink * (calm ? 0.4 : 0.75);
  } else if (drives.tense > 0 && !body.kind.army) {
    finish.wash = ALARM;
    finish.washed = drives.tense * (calm ? 0.5 : 0.5 + Math.sin(body.progress ** 2 * 14) / 2) * 0.3;
  } else {
    finish.wash = body.hidden > 0 ? LEAF : DUSK;
    finish.washed = body.hidden > 0 ? body.hidden * 0.35 : gloom * 0.42;
  }
}
