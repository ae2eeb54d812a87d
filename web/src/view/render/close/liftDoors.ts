// A lift's doors, which close over the picture and open at the other end. The eye changes place
// while they are shut.

import { type Mesh, Uniform, Vector2, Vector3 } from 'three';
import type { Moment } from '../actors/moment';
import type { Fixture } from '../fixtures/fixture';
import { approach, clamp01 } from '../motion';
import { BRASS, rgba } from '../palette';
import type { Point } from '../types';
import { gapTo } from './crossing';
import { Overlay } from './overlay';

/** In seconds on the lift. They start late, so that one who only walks across sees nothing of them. */
const CLOSES = { from: 0.22, until: 0.48, longest: 0.8 };
const OPENS_IN = 0.3;

const SHADER = /* glsl */ `
  uniform vec3 paint;
  uniform vec2 state;

  void main() {
    float fromEdge = abs(vAcross.x) - 1. + smoothstep(0., 1., state.x);
    vec2 weave = vec2(fromEdge * state.y, vAcross.y) * 3.;
    float bars = max(abs(fract(weave.x + weave.y) - .5), abs(fract(weave.x - weave.y) - .5));
    vec3 colour = mix(paint * .45, vec3(.93, .7, .25), smoothstep(.42, .44, bars));
    colour = mix(colour, vec3(.93, .7, .25), step(fromEdge, .05));
    colour = mix(colour, vec3(.17, .14, .25), step(fromEdge, .01));
    gl_FragColor = vec4(colour, 1.) * step(0., fromEdge);
  }`;

export class LiftDoors {
  private readonly paint = new Vector3();
  /** How far they are shut, and the screen's aspect. */
  private readonly state = new Vector2();
  private readonly overlay = new Overlay('curtain', SHADER, {
    paint: new Uniform(this.paint),
    state: new Uniform(this.state),
  });
  readonly mesh: Mesh = this.overlay.mesh;
  private shut = 0;
  /** Seconds on a lift. Undefined until the soldier is seen off one, since none sends a rider back. */
  private boarded: number | undefined;

  clear(): void {
    this.shut = 0;
    this.boarded = undefined;
  }

  /** The eye has come out at a place. */
  arrive(fixtures: readonly Fixture[], place: Point): void {
    const lift = liftAt(fixtures, place);
    this.boarded = undefined;
    if (lift) this.close(1, lift);
  }

  update(
    fixtures: readonly Fixture[],
    body: Point | undefined,
    aspect: number,
    { elapsed }: Moment,
  ): void {
    if (body) this.board(liftAt(fixtures, body), elapsed);
    this.state.set(this.shut, aspect);
    this.mesh.visible = body !== undefined && this.shut > 0;
    this.shut = approach(this.shut, 0, elapsed / OPENS_IN);
  }

  dispose(): void {
    this.overlay.dispose();
  }

  private board(lift: Fixture | undefined, elapsed: number): void {
    if (!lift) this.boarded = 0;
    if (!lift || this.boarded === undefined) return;
    this.boarded += elapsed;
    // The camera may have moved into a soldier who has already arrived.
    if (this.boarded > CLOSES.longest) return;
    this.close(clamp01((this.boarded - CLOSES.from) / (CLOSES.until - CLOSES.from)), lift);
  }

  private close(shut: number, { paint = BRASS }: Fixture): void {
    if (shut <= this.shut) return;
    this.shut = shut;
    this.paint.fromArray(rgba(paint));
  }
}

function liftAt(fixtures: readonly Fixture[], place: Point): Fixture | undefined {
  return fixtures.find((each) => each.prop.id === 'lift' && gapTo(each, place) <= 0);
}
