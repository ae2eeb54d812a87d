// Draws wind-up toys. Joints move in the shader, so a whole kind is one draw call however many of it
// there are, and the rarer kinds share theirs.

import { BufferAttribute, type Material } from 'three';
import { Batch } from '../batch';
import type { DrawList } from '../drawList';
import { WHITE } from '../palette';
import { ENAMEL, type Program, TIN } from '../shaders';
import { Pose } from '../toys/pose';
import { mouldRack, outlined } from '../toys/toyBatches';
import { bear, dragon, jack, locomotive } from './kinds/bosses';
import * as fodder from './kinds/fodder';
import { doll, kangaroo, monkey, robot, tortoise } from './kinds/heavy';
import type { Shape } from './kinds/kind';
import { KINDS } from './kinds/kinds';
import { pointer, wagon } from './kinds/props';
import { type Drive, Rig } from './rig';

/** The state of one toy's joints and paint, for one draw. */
export class RigPose implements Drive {
  step = 0;
  flap = 0;
  tense = 0;
  strike = 0;
  key = 0;
  wheel = 0;
  limp = 0;
  opacity = 1;
  /** From 0 to 1 as it springs apart. */
  apart = 0;
  /** How far its paint has dulled. */
  dull = 0;
  /** A colour laid over the whole toy, and how thickly. */
  wash = WHITE;
  washed = 0;
}

/**
 * Tin whose vertices hang on joints. `rig.ts` says what `hinge`, `gears` and `cogs` hold. With the
 * three that three.js declares, it has all 16 attributes that WebGL promises.
 */
export const CLOCKWORK: Program = {
  vertexShader: /* glsl */ `${ENAMEL}
    attribute vec4 hinge, gears, cogs, action, running, state;

    vec3 turned(vec3 point, vec3 axis, float angle) {
      return mix(axis * dot(axis, point), point, cos(angle)) + cross(axis, point) * sin(angle);
    }

    vec3 coat() {
      if (paint.a > .75) return paint.rgb;
      vec3 dark = vec3(.15, .11, .23), white = mix(vec3(1.1), vec3(1.3, .25, .12), action.z);
      vec3 open = paint.a < .1 ? dark : white, shut = paint.a < .4 ? dark : paint.rgb * .9;
      return mix(open, paint.a < .1 ? paint.rgb * .9 : shut, step(.5, running.z));
    }

    void main() {
      gl_Position = vec4(2., 2., 2., 1.);
      if (part.x != state.w) return;
      int way = int(hinge.w + .5);
      vec3 axis = vec3(equal(ivec3(way % 3), ivec3(0, 1, 2))), at = position - hinge.xyz;
      float moved = dot(gears, action) + dot(cogs, running), apart = state.y;
      if (way > 2) at += axis * moved * (way > 5 ? dot(at, axis) : 1.);
      float angle = (way > 2 ? 0. : moved) + apart * 2.8;
      if (way > 2) axis = vec3(0., 0., 1.);
      // Sprung apart, each joint flies away from the middle, tumbling, and drops to the floor.
      vec3 away = hinge.xyz - vec3(0., .35, 0.);
      away = vec3(away.x, 0., away.z + sin(away.y * 9.) * .3) * 2.4;
      vec3 pivot = hinge.xyz + away * apart;
      pivot.y = mix(pivot.y, .16, apart) + sin(apart * 3.14) * (.3 + hinge.y);
      vec3 colour = coat();
      colour = mix(colour, dot(colour, vec3(.3)) * vec3(.95, .9, 1.05), state.z);
      enamel(pivot + turned(at, axis, angle), turned(normal, axis, angle), colour, state.x);
    }`,
  fragmentShader: TIN.fragmentShader,
};

const FIELDS = ['column0', 'column1', 'column2', 'column3', 'blink', 'action', 'running', 'state'];
/** The most creatures that a match holds, and room for those that are fading or in pieces. */
const CAPACITY = 256;
/** Toys come in crowds, so they get fewer sides than soldiers do, and never more than this. */
const DETAIL = { share: 0.8, most: 1.05, giants: 1.6 };

export type Racks = readonly (readonly Shape[])[];

const GIANTS = [jack, bear, locomotive, dragon].map(({ shape }) => shape);
const SHARED: Racks = [
  [robot.shape, tortoise.shape, doll.shape],
  [monkey.shape, kangaroo.shape],
  GIANTS,
  [wagon, pointer],
];
const ALONE = [...KINDS.values()].filter(({ shape }) => !SHARED.flat().includes(shape));
/** Each is one draw call. The first to be met come first. */
export const RACKS = [...ALONE.map(({ shape }) => [shape]), ...SHARED];

/** For a second look, which has few draw calls: those that come in swarms, and the rest. */
const SWARMING = Object.values(fodder).map(({ shape }) => shape);
export const SKETCH_RACKS = [
  SWARMING,
  [...KINDS.values()].map(({ shape }) => shape).filter((shape) => !SWARMING.includes(shape)),
];

const NOWHERE = new Pose().scale(0);
const IDLE = new RigPose();

export class CreatureBatches {
  private readonly shelves = new Map<Shape, { batch: Batch; member: number }>();
  private warmed = 0;

  constructor(
    private readonly drawList: DrawList,
    private readonly material: Material,
    private readonly racks: Racks,
  ) {}

  /** Moulds and uploads one more rack, so that all are ready within the countdown. */
  warm(): void {
    const shape = this.racks[this.warmed]?.[0];
    if (!shape) return;
    this.warmed++;
    this.draw(shape, NOWHERE, IDLE);
  }

  draw(shape: Shape, pose: Pose, rigPose: RigPose, opacity = rigPose.opacity): void {
    if (!this.shelves.has(shape)) this.mould(shape);
    const shelf = this.shelves.get(shape);
    shelf?.batch
      .putMatrix(pose.matrix.elements)
      .putPaint(rigPose.wash, rigPose.washed)
      .put(rigPose.step, rigPose.flap, rigPose.tense, rigPose.strike)
      .put(rigPose.key, rigPose.wheel, rigPose.limp, 0)
      .put(opacity, rigPose.apart, rigPose.dull, shelf.member);
  }

  private mould(shape: Shape): void {
    const rack = this.racks.find((each) => each.includes(shape)) ?? [shape];
    const detail = Math.min(DETAIL.most, this.drawList.detail * DETAIL.share);
    const rig = new Rig(detail * (rack === GIANTS ? DETAIL.giants : 1));
    const geometry = mouldRack(rig, rack);
    rig.fix();
    const joints = { hinge: rig.hinges, gears: rig.gears, cogs: rig.cogs };
    for (const [name, numbers] of Object.entries(joints))
      geometry.setAttribute(name, new BufferAttribute(new Float32Array(numbers), 4));
    const batch = new Batch('toys', outlined(rig, geometry), this.material, FIELDS, CAPACITY);
    for (const [member, each] of rack.entries()) this.shelves.set(each, { batch, member });
    this.drawList.toys.adopt(batch);
  }
}
