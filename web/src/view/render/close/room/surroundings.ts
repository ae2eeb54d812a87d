// What a close camera sees beyond the arena itself: the room as a sky, and the scenery added for it.

import type { ArenaInfo } from '@tinfront/sim-worker';
import {
  type Camera,
  DoubleSide,
  type Frustum,
  Group,
  LinearFilter,
  Mesh,
  NoBlending,
  RepeatWrapping,
  ShaderMaterial,
  SphereGeometry,
  type Texture,
  Uniform,
} from 'three';
import type { ArenaModel } from '../../arena/model';
import { Scenery } from '../../arena/scenery';
import { layered } from '../../layers';
import type { Materials } from '../../materials';
import { Mould } from '../../shapes/mould';
import { dress } from './dressing';
import { ELEVATIONS, paintPanorama } from './panorama';
import { quilt } from './quilting';
import { roomOf } from './rooms';

/** It is far off, or too small for its sides to show. */
const DETAIL = 0.5;

/** Infinitely far, so that it only turns. Smoke and lightning reach it too. */
const SKY = {
  vertexShader: /* glsl */ `
    varying vec2 vUv;

    void main() {
      vUv = vec2(uv.x, (uv.y * 180. - 90. - (${ELEVATIONS.lowest}.)) / ${ELEVATIONS.span}.);
      gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.)).xyww;
      gl_Position.z *= .999999;
    }`,
  fragmentShader: /* glsl */ `
    uniform sampler2D map;
    uniform vec3 haze, hazing;
    uniform float glare;
    varying vec2 vUv;

    void main() {
      gl_FragColor = vec4(mix(texture2D(map, vUv).rgb + glare * .7, haze, smoothstep(.6, 1., hazing.z)), 1.);
    }`,
};

export class Surroundings {
  readonly group = new Group();
  readonly sky: Mesh;
  /** The paint of the air. */
  readonly haze: string;
  private readonly dressing: Scenery;
  private readonly panorama: Texture;
  private readonly material: ShaderMaterial;

  constructor(
    arena: ArenaInfo,
    readonly arenaModel: ArenaModel,
    materials: Materials,
  ) {
    const room = roomOf(arena.theme);
    const mould = new Mould(DETAIL);
    this.haze = room.haze;
    this.dressing = new Scenery(mould, dress(mould, arena, arenaModel.theme), materials);
    this.panorama = paintPanorama(room).texture();
    this.panorama.wrapS = RepeatWrapping;
    this.panorama.minFilter = LinearFilter;
    this.panorama.generateMipmaps = false;
    this.material = new ShaderMaterial({
      ...SKY,
      uniforms: { ...materials.lighting, map: new Uniform(this.panorama) },
      side: DoubleSide,
      blending: NoBlending,
      depthWrite: false,
    });
    this.sky = layered('room', new SphereGeometry(1, 48, 24), this.material);
    const quilting = layered('trimmings', quilt(arena, arenaModel.theme), materials.trimmings);
    this.group.add(this.dressing.group, quilting, this.sky);
  }

  update(camera: Camera, secondaryFrustum: Frustum | null): void {
    this.dressing.update(camera, [], 0, secondaryFrustum);
  }

  dispose(): void {
    this.panorama.dispose();
    this.material.dispose();
    this.group.removeFromParent().traverse((object) => {
      if (object instanceof Mesh) object.geometry.dispose();
    });
  }
}
