// Draws what is held. It is lit as part of the arena, but has a lens of its own, so that no setting
// or scope distorts it, and the nearest sliver of depth, so that it never pokes through a wall.

import {
  Group,
  MathUtils,
  Matrix4,
  type PerspectiveCamera,
  type ShaderMaterial,
  Uniform,
  type Vector3,
} from 'three';
import { Sprites } from '../../effects/sprites';
import type { Materials } from '../../materials';
import { Pose } from '../../toys/pose';
import { type Finish, type Toy, ToyBatches } from '../../toys/toyBatches';

/** What is held is moulded this much more finely than the toys across the arena. */
const FINER = 1.5;
/** The draw calls for the hands, the weapon and its casings. */
const TOY_CALLS = 4;
/** Turns a toy's axes into a camera's. */
const AHEAD = new Matrix4().makeRotationY(Math.PI / 2);
const placed = new Pose();

/** Poses given to it start at the eye: X ahead, Y up and Z to the right. */
export class Foreground {
  readonly group = new Group();
  /** The screen's width over its height. */
  aspect = 1;
  private readonly lens = new Uniform(1);
  private readonly tin: ShaderMaterial;
  private readonly ink: ShaderMaterial;
  private readonly sprites: Sprites;
  private toys: ToyBatches | undefined;
  private readonly eye = new Matrix4();

  constructor(materials: Materials) {
    this.tin = this.inFront(materials.tin);
    this.ink = this.inFront(materials.sprites);
    this.sprites = new Sprites('flare', this.ink);
    this.group.add(this.sprites.mesh);
  }

  /** `slope` is the tangent of half the vertical field that it is seen through. */
  begin(camera: PerspectiveCamera, slope: number, detail: number): void {
    this.eye.multiplyMatrices(camera.matrixWorld, AHEAD);
    this.aspect = camera.aspect;
    this.lens.value = Math.tan(MathUtils.degToRad(camera.fov / 2)) / slope;
    if (this.toys?.detail === detail * FINER) return;
    this.toys?.dispose();
    this.toys?.group.removeFromParent();
    this.toys = new ToyBatches(this.tin, detail * FINER, TOY_CALLS, 'held');
    this.group.add(this.toys.group);
  }

  draw(toy: Toy, pose: Pose, finish: Finish): void {
    this.toys?.draw(toy, this.place(pose), finish);
  }

  /** A stamp across the X axis of a pose. */
  stamp(
    stamp: number,
    paint: string,
    opacity: number,
    pose: Pose,
    radius: number,
    shine = 0,
  ): void {
    this.sprites
      .dip(stamp, paint, opacity, shine)
      .stick(this.place(pose).pitch(Math.PI / 2), radius);
  }

  /** Turns a place in the hands into how far it seems to lie off the line of sight, in the arena. */
  offCentre(place: Vector3): Vector3 {
    const length = Math.hypot(place.y, place.z) * this.lens.value;
    return place.setX(0).transformDirection(this.eye).multiplyScalar(length);
  }

  end(): void {
    this.toys?.flush();
    this.sprites.flush();
  }

  dispose(): void {
    this.toys?.dispose();
    this.sprites.dispose();
    this.tin.dispose();
    this.ink.dispose();
  }

  private place(pose: Pose): Pose {
    placed.matrix.multiplyMatrices(this.eye, pose.matrix);
    return placed;
  }

  private inFront(material: ShaderMaterial): ShaderMaterial {
    const copy = material.clone();
    copy.defines = { CLOSE: true };
    copy.uniforms = { ...material.uniforms, lens: this.lens };
    copy.vertexShader = /* glsl */ `${material.vertexShader.replace('void main', 'void inArena')}
      uniform float lens;

      void main() {
        inArena();
        gl_Position.xy *= lens;
        gl_Position.z = mix(-gl_Position.w, gl_Position.z, .05);
      }`;
    return copy;
  }
}
