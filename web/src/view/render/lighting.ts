// The one lamp, the fog of war and the dark corners of the picture, as every shader sees them.
// Where `CLOSE` is defined there is also haze, grain, and the light of shots and blasts.

import { SHADE } from '@tinfront/sim-worker/fog-mask';
import { type Texture, Uniform, Vector3, Vector4 } from 'three';

/** Toward the lamp. */
export const LAMP = new Vector3(-0.52, 0.78, 0.34).normalize();

export const FLASHES = 3;

/** How bright unexplored ground is, against ground that is only out of sight. */
const UNEXPLORED = 0.4;

export class Lighting {
  readonly toLamp = new Uniform(LAMP);
  readonly ambient = new Uniform(new Vector3());
  readonly lamp = new Uniform(new Vector3());
  readonly pool = new Uniform(new Vector3());
  readonly dusk = new Uniform(new Vector3());
  readonly fog = new Uniform(new Vector3());
  /** How much violet is added to the unseen, from 0 to 1. */
  readonly murk = new Uniform(1);
  /** What lightning adds. */
  readonly glare = new Uniform(0);
  /** The box on the floor that the lamp's pool fills: a corner and a size, in tiles. */
  readonly poolBox = new Uniform(new Vector4(0, 0, 1, 1));
  /** Each texture covers a box on the floor: a corner and a size, in tiles. */
  readonly shadows = new Uniform<Texture | null>(null);
  readonly shadowBox = new Uniform(new Vector4(0, 0, 1, 1));
  readonly sight = new Uniform<Texture | null>(null);
  readonly sightBox = new Uniform(new Vector4(0, 0, 1, 1));
  readonly grain = new Uniform<Texture | null>(null);
  readonly haze = new Uniform(new Vector3());
  /** The distances at which haze starts and is at its thickest, and how thick that is. */
  readonly hazing = new Uniform(new Vector3());
  /** The place of each flash, and how far its light reaches. */
  readonly flashes = new Uniform(Array.from({ length: FLASHES }, () => new Vector4()));
}

/** For a vertex shader: `place` sets the vertex's position and what `lit` will need. */
export const PLACE = /* glsl */ `
  uniform vec4 sightBox, poolBox;
  varying vec4 vSightAndPool;
  varying vec3 vScreen, vAt;

  void place(vec3 at, vec2 lookedAt) {
    vAt = at;
    vSightAndPool = vec4((lookedAt - sightBox.xy) / sightBox.zw, (at.xz - poolBox.xy) / poolBox.zw * 2. - 1.);
    gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.);
    vScreen = gl_Position.xyw;
  }`;

/** For a fragment shader: the warm light that shots and blasts throw on a place. */
export const FLASHED = /* glsl */ `
  uniform vec4 flashes[${FLASHES}];

  vec3 flashed(vec3 at) {
    float sum = 0.;
    for (int each = 0; each < ${FLASHES}; each++) {
      float near = max(0., flashes[each].w - distance(at, flashes[each].xyz));
      sum += near * near;
    }
    return vec3(.62, .38, .14) * sum / (sum + 16.);
  }`;

/**
 * For a fragment shader: `lit` applies the lamp's pool, the light or dark of the arena's own lamps,
 * and fog as deep as `fogging`. A surface that is `raised` above the floor stands out of both.
 */
export const LIT = /* glsl */ `${FLASHED}
  uniform sampler2D sight, grain;
  uniform vec3 pool, dusk, fog, haze, hazing;
  uniform float glare, murk;
  varying vec4 vSightAndPool;
  varying vec3 vScreen, vAt;

  vec3 lit(vec3 colour, float fogging, float raised, float opacity) {
    vec2 screen = vScreen.xy / vScreen.z;
    float corner = dot(screen, screen) * .5;
    vec2 seen = textureLod(sight, vSightAndPool.xy, 0.).rg;
    float lamplight = seen.g * 2. - 1.;
    vec3 light = mix(pool, dusk, min(1., dot(vSightAndPool.zw, vSightAndPool.zw) * .5));
    light = mix(light, lamplight > 0. ? vec3(1.2, 1.08, .84) : vec3(.26, .27, .42) + light * .2, abs(lamplight)) + glare;
    #ifdef CLOSE
      // One slanting projection puts grain on tops and sides alike.
      light *= texture2D(grain, vec2(vAt.x - vAt.z, vAt.y * 1.4 - (vAt.x + vAt.z) * .7) * .55).r + .11;
      light += flashed(vAt);
      // Walls hide what is behind them by themselves, and tall things stand out of the haze.
      fogging *= .5 / (1. + raised * 6.);
      float hazy = smoothstep(hazing.x, hazing.y, distance(vAt, cameraPosition)) * hazing.z;
      hazy *= mix(1. / (1. + raised * .12), 1., hazing.z * hazing.z);
      colour = mix(colour * light, (haze + glare * .5) * opacity, hazy);
    #else
      colour *= light;
    #endif
    colour *= 1. - corner * corner * vec3(.26, .28, .16);
    vec3 unseen = mix(colour, vec3(dot(colour, vec3(.33))), .22) * fog + vec3(.02, .01, .06) * murk;
    // The mask runs from unexplored, through unseen, to seen.
    float shade = seen.r * 255.;
    unseen *= mix(${UNEXPLORED}, 1., min(1., shade / ${SHADE.unseen}.));
    return mix(colour, unseen, fogging * min(1., (255. - shade) / ${SHADE.seen - SHADE.unseen}.));
  }`;
