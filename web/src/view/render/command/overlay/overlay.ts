// What a commander's overlay is drawn with, and all that its parts need to know of one picture.

import type { Frame } from '@tinfront/sim-worker';
import { DoubleSide, Group, ShaderMaterial, type Texture, Uniform, Vector2 } from 'three';
import type { Moment } from '../../actors/moment';
import type { Batch } from '../../batch';
import type { BodyList } from '../../bodies/bodyList';
import type { DrawList } from '../../drawList';
import type { Program } from '../../shaders';
import type { CommandView } from '../../types';
import type { Zoom } from '../zoom';
import { Decals } from './decals';
import { Labels } from './labels';
import { DECAL, LABEL } from './shaders';

/** The paints that mean the same wherever they show. */
export const PAINTS = {
  own: '#fbfff0',
  enemy: '#ff5a48',
  neutral: '#ffd04a',
  move: '#b8ff8a',
  attack: '#ff5a48',
  work: '#ffd04a',
  energy: '#c79bff',
  ping: '#6ff0ff',
};

export interface Picture {
  decals: Decals;
  /** These lie over everything, and those under the toys. */
  labels: Labels;
  floorLabels: Labels;
  drawList: DrawList;
  bodies: BodyList;
  frame: Frame;
  view: Readonly<Omit<CommandView, 'camera'>>;
  zoom: Zoom;
  moment: Moment;
}

/** Dashes a second. */
const CREEP = 1.4;

export class Overlay {
  readonly group = new Group();
  readonly decals: Decals;
  readonly labels: Labels;
  readonly floorLabels: Labels;
  private readonly uniforms;
  private readonly materials: ShaderMaterial[] = [];

  constructor(glyphs: Texture) {
    const [pixel, screen] = [new Uniform(1), new Uniform(new Vector2())];
    this.uniforms = { pixel, screen, map: new Uniform(glyphs) };
    this.decals = new Decals(this.material(DECAL));
    const label = this.material(LABEL);
    this.labels = new Labels('labels', label);
    this.floorLabels = new Labels('rings', label);
    this.group.add(...this.batches.map(({ mesh }) => mesh));
  }

  begin({ drawList, zoom, moment }: Picture, screen: Vector2): void {
    const { decals, uniforms } = this;
    decals.floor = drawList.floor;
    decals.pixel = uniforms.pixel.value = 1 / zoom.tile;
    // Orders can be given in a pause, so this runs on the player's time and not the match's.
    if (!moment.calm) decals.phase = (decals.phase + moment.passed * CREEP) % 1;
    uniforms.screen.value.copy(screen);
  }

  end(): void {
    for (const batch of this.batches) batch.flush();
  }

  dispose(): void {
    for (const part of [...this.batches, this.uniforms.map.value, ...this.materials])
      part.dispose();
  }

  private get batches(): Batch[] {
    return [this.decals, this.labels, this.floorLabels];
  }

  private material(program: Program): ShaderMaterial {
    const material = new ShaderMaterial({
      ...program,
      uniforms: this.uniforms,
      transparent: true,
      premultipliedAlpha: true,
      depthTest: false,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.materials.push(material);
    return material;
  }
}
