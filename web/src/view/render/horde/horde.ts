// Everything that only a co-op match draws. The renderer loads it when a frame first has a quest.

import type { ArenaInfo, Catalog, EventRow, Frame, ThingRow } from '@tinfront/sim-worker';
import type { Material } from 'three';
import type { Moment } from '../actors/moment';
import type { DrawList } from '../drawList';
import { drawBlaze } from '../effects/fire';
import type { Particles } from '../effects/particles';
import type { Materials } from '../materials';
import { clamp01 } from '../motion';
import { Pose } from '../toys/pose';
import { CoopMarkers } from './coopMarkers';
import { type Breed, Creature, scaleOf } from './creature';
import {
  CLOCKWORK,
  CreatureBatches,
  RACKS,
  type Racks,
  RigPose,
  SKETCH_RACKS,
} from './creatureBatches';
import { drawSpat, scatter, trail } from './effects';
import { kindOf } from './kinds/kinds';
import { drawSigns } from './signs';
import { drawWarning } from './warnings';

/** A scrapped toy's pieces fly, lie, and are gone by these times, in seconds. */
const SCRAP = { flies: 0.5, lies: 0.9, gone: 1.2, most: 32 };
/** Every copy in a rack pays for the vertices of all, so a second look shows only so many. */
const MOST_SKETCHED = 24;
const pose = new Pose();
const pieces = Object.assign(new RigPose(), { limp: 1 });

/** What lasts from match to match: the shader, and the toys as moulded for each draw list. */
export class HordeAssets {
  private readonly material: Material;
  private readonly batchesByList = new Map<DrawList, CreatureBatches>();

  constructor(materials: Materials) {
    this.material = materials.make(CLOCKWORK, { transparent: true });
  }

  open(arena: ArenaInfo, catalog: Catalog): Horde {
    return new Horde(arena, catalog, this);
  }

  batchesFor(drawList: DrawList, racks: Racks): CreatureBatches {
    const creatureBatches =
      this.batchesByList.get(drawList) ?? new CreatureBatches(drawList, this.material, racks);
    this.batchesByList.set(drawList, creatureBatches);
    return creatureBatches;
  }
}

export class Horde {
  readonly creatures: Creature[] = [];
  readonly coopMarkers: CoopMarkers;
  private readonly byId = new Map<number, Creature>();
  private readonly breeds: ReadonlyMap<string, Breed>;
  private readonly scraps: { breed: Breed; fall: EventRow; age: number }[] = [];
  private frames = 0;

  constructor(
    arena: ArenaInfo,
    catalog: Catalog,
    private readonly assets: Pick<HordeAssets, 'batchesFor'>,
  ) {
    this.coopMarkers = new CoopMarkers(arena);
    this.breeds = new Map(
      catalog.creatures.map((info) => [info.id, { ...kindOf(info.id, info.tier), info }]),
    );
  }

  hear(frame: Frame, cut: boolean): void {
    const { tick } = frame.status;
    this.frames++;
    if (cut) {
      this.creatures.length = this.scraps.length = 0;
      this.byId.clear();
    }
    for (const row of frame.creatures) {
      let creature = this.byId.get(row.id);
      if (creature) creature.hear(row, tick);
      else {
        const breed = this.breeds.get(row.kind);
        if (!breed) continue;
        creature = new Creature(breed, row, tick, cut ? 1 : 0);
        this.byId.set(row.id, creature);
        this.creatures.push(creature);
      }
      creature.heard = this.frames;
    }
    this.coopMarkers.hear(frame, cut);
  }

  react(event: EventRow, particles: Particles, late: number): void {
    const breed = this.breeds.get(event.prop);
    if (!breed) return;
    scatter(particles, event, breed);
    if (event.kind !== 'scrap') return;
    if (this.scraps.push({ breed, fall: event, age: late }) > SCRAP.most) this.scraps.shift();
    // Its pieces stand in for it, so it must not also fade as if it had walked out of sight.
    for (const { breed: other, heard, row, rigPose } of this.creatures) {
      const there = Math.abs(row.x - event.x) + Math.abs(row.y - event.y) < 1.5;
      if (other === breed && heard !== this.frames && there) rigPose.opacity = 0;
    }
  }

  move(moment: Moment): void {
    let kept = 0;
    for (const creature of this.creatures) {
      const present = creature.heard === this.frames;
      creature.move(moment, present);
      if (present || creature.rigPose.opacity > 0) this.creatures[kept++] = creature;
      else this.byId.delete(creature.row.id);
    }
    this.creatures.length = kept;
  }

  /** `inside` is the seat whose head the camera is in. */
  draw(drawList: DrawList, particles: Particles, inside: number | undefined, moment: Moment): void {
    const toys = this.assets.batchesFor(drawList, RACKS);
    toys.warm();
    this.coopMarkers.draw(drawList, toys, this.byId, inside, moment);
    for (const creature of this.creatures) {
      const { x, y, row, breed, rigPose, altitude } = creature;
      // A lane may reach into the picture from a creature that is outside it.
      if (row.act === 'warning' || row.act === 'striking') drawWarning(drawList, creature);
      const scale = scaleOf(breed, drawList);
      if (!drawList.shows(creature, 1.4 * scale)) continue;
      drawList.shade(x, y, 0.72 * scale, rigPose.opacity / (1 + altitude * 0.4));
      const top = creature.top(scale);
      const opacity = rigPose.opacity * drawList.clearOfEye(creature, scale / 2, top);
      if (opacity > 0)
        toys.draw(breed.shape, creature.place(pose, scale, moment), rigPose, opacity);
      drawSigns(drawList, creature, top, moment);
      trail(particles, creature, scale, moment);
      if (creature.blaze > 0)
        drawBlaze(drawList, creature, creature.blaze * rigPose.opacity, moment, scale);
    }
    this.drawScraps(drawList, toys, moment);
  }

  /** Draws the nearest creatures in a second look, as bare toys. */
  sketch(drawList: DrawList, moment: Moment): void {
    const toys = this.assets.batchesFor(drawList, SKETCH_RACKS);
    const { eye } = drawList.sprites;
    const away = ({ x, y }: Creature): number => Math.hypot(x - eye.x, y - eye.z);
    const seen = this.creatures.filter((creature) => drawList.shows(creature));
    for (const creature of seen.sort((a, b) => away(a) - away(b)).slice(0, MOST_SKETCHED)) {
      const { breed, rigPose } = creature;
      toys.draw(breed.shape, creature.place(pose, scaleOf(breed, drawList), moment), rigPose);
    }
  }

  /** Says whether the thing was a creature's shot, and so has been drawn. */
  drawShot(drawList: DrawList, thing: ThingRow, moment: Moment): boolean {
    return drawSpat(drawList, thing, moment);
  }

  private drawScraps(drawList: DrawList, toys: CreatureBatches, { elapsed }: Moment): void {
    while ((this.scraps[0]?.age ?? 0) > SCRAP.gone) this.scraps.shift();
    for (const scrap of this.scraps) {
      const { breed, fall, age } = scrap;
      scrap.age += elapsed;
      pieces.apart = 1 - (1 - clamp01(age / SCRAP.flies)) ** 1.5;
      pieces.dull = pieces.apart * 0.5;
      pieces.washed = clamp01(1 - age / 0.12) * 0.8;
      pieces.opacity = clamp01((SCRAP.gone - age) / (SCRAP.gone - SCRAP.lies));
      if (pieces.opacity === 0 || !drawList.shows(fall)) continue;
      pose.at(fall.x, fall.y, breed.gait.hover * (1 - pieces.apart)).yaw(fall.yaw);
      toys.draw(
        breed.shape,
        pose.scale(scaleOf(breed, drawList) * (1 - pieces.apart * 0.2)),
        pieces,
      );
    }
  }
}
