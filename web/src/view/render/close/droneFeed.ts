// What a soldier's drone sees, as a small picture.

import { type Mesh, Uniform, Vector2, WebGLRenderTarget } from 'three';
import type { BodyView } from '../bodies/body';
import type { MatchScene } from '../matchScene';
import { easing, turnBetween } from '../motion';
import type { Box, DrawnBody, Viewpoint } from '../types';
import { point } from './lens';
import { Overlay } from './overlay';
import type { SecondaryView } from './secondaryView';

const PICTURES_A_SECOND = 24;
const PIXELS = new Vector2(288, 192);
const [SLOPE, PITCH] = [0.5, -0.16];

const SCREEN = /* glsl */ `
  uniform sampler2D picture;

  void main() {
    vec3 colour = texture2D(picture, vAcross * .5 + .5).rgb;
    colour = mix(colour, dot(colour, vec3(.4)) * vec3(.7, 1., .9), .3);
    colour *= .95 + .05 * sin(vAcross.y * 130.) - dot(vAcross, vAcross) * .14;
    gl_FragColor = vec4(colour, 1.);
  }`;

export class DroneFeed {
  private readonly target = new WebGLRenderTarget(PIXELS.x, PIXELS.y);
  private readonly overlay = new Overlay('inset', SCREEN, {
    picture: new Uniform(this.target.texture),
  });
  readonly mesh: Mesh = this.overlay.mesh;
  private readonly place: Viewpoint = { x: 0, y: 0, z: 0, yaw: 0, pitch: PITCH };
  private readonly shape = new Vector2();
  private followed: number | undefined;
  /** Seconds until the next picture. */
  private wait = 0;

  constructor(private readonly secondaryView: SecondaryView) {}

  /** Returns whether `owner` has a drone. */
  update(
    { bodies, moment: { passed } }: MatchScene,
    owner: DrawnBody | undefined,
    box: Box | null,
    screen: Vector2,
  ): boolean {
    const drone = owner && bodies.all.find((body) => fliesFor(body, owner));
    const { place, overlay } = this;
    overlay.mesh.visible = Boolean(drone && box);
    if (!drone || !box) {
      this.followed = undefined;
      return drone !== undefined;
    }
    const known = drone.id === this.followed;
    place.yaw += turnBetween(place.yaw, drone.yaw) * (known ? easing(passed, 0.12) : 1);
    place.x = drone.x;
    place.y = drone.y;
    place.z = drone.z;
    this.followed = drone.id;
    this.wait = known ? this.wait - passed : 0;
    overlay.box.set(
      (2 * box.x + box.width) / screen.x - 1,
      1 - (2 * box.y + box.height) / screen.y,
      box.width / screen.x,
      box.height / screen.y,
    );
    this.shape.set(box.width, box.height);
    return true;
  }

  /** Takes a new picture, if one is due. */
  expose(matchScene: MatchScene): void {
    if (!this.mesh.visible || this.wait > 0) return;
    this.wait = 1 / PICTURES_A_SECOND;
    point(this.secondaryView.camera, this.place, 0, this.shape, SLOPE);
    this.secondaryView.take(matchScene, this.target, 'fighters');
  }

  dispose(): void {
    this.target.dispose();
    this.overlay.dispose();
  }
}

function fliesFor({ kind, present, row }: BodyView, { seat }: DrawnBody): boolean {
  // A commander owns every flyer of the army, and none of those is a drone.
  return kind.gait === 'air' && !kind.army && present && row.owner === seat;
}
