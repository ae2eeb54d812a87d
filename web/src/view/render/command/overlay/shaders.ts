// The two programs that draw a commander's overlay. Shapes are worked out for each pixel, so they
// are as sharp on a phone from afar as on a desk from close by.

import { INK, rgba } from '../../palette';
import type { Program } from '../../shaders';

export const GLYPH_COLUMNS = 6;

/** How a decal's outline is drawn, and what is inside it. */
export const BORDER = { solid: 0, dashed: 1, corners: 2 };
export const FILLING = { plain: 0, cells: 1, hatched: 2, lattice: 3 };

const SHARED = /* glsl */ `
  const vec3 INK = vec3(${rgba(INK).slice(0, 3).join()});

  // How far a point is outside a box with round corners.
  float outside(vec2 at, vec2 reach, float corner) {
    vec2 beyond = abs(at) - reach + corner;
    return length(max(beyond, 0.)) + min(max(beyond.x, beyond.y), 0.) - corner;
  }`;

/**
 * A box with round corners, on the floor: at its extremes, a circle or a line. The fourth numbers of
 * `centre`, `along` and `aside` are its corners' radius and its reach each way. `border` holds the
 * outline's kind, width, dash and phase, and `filling` the inside's kind and opacity.
 */
export const DECAL: Program = {
  vertexShader: /* glsl */ `
    uniform float pixel;
    attribute vec4 centre, along, aside, border, filling, tint;
    varying vec2 vAt;
    flat varying vec3 vShape;
    flat varying vec4 vBorder, vFilling, vTint;

    void main() {
      vShape = vec3(along.w, aside.w, centre.w);
      vAt = position.xy * (vShape.xy + border.y + pixel * 4.);
      vBorder = border;
      vFilling = vec4(filling.xy, pixel, 0.);
      vTint = tint;
      vec3 at = centre.xyz + along.xyz * vAt.x + aside.xyz * vAt.y;
      gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.);
    }`,
  fragmentShader: /* glsl */ `${SHARED}
    varying vec2 vAt;
    flat varying vec3 vShape;
    flat varying vec4 vBorder, vFilling, vTint;

    float outline(float away) {
      vec2 reach = vShape.xy, beyond = abs(vAt) - reach;
      float edge = abs(away) - vBorder.y * .5;
      if (vBorder.x == ${BORDER.corners}.) return max(edge, reach.x * .5 - min(abs(vAt.x), abs(vAt.y)));
      if (vBorder.x == ${BORDER.solid}.) return edge;
      float gone = reach.y == 0. || beyond.y > beyond.x ? vAt.x : vAt.y;
      if (vShape.z == reach.x) gone = atan(vAt.y, vAt.x) * reach.x;
      return max(edge, (abs(fract(gone / vBorder.z - vBorder.w + .5) - .5) - .3) * vBorder.z);
    }

    float pattern(float blur) {
      vec2 cell = abs(fract(vAt + vShape.xy) - .5);
      float seam = clamp((max(cell.x, cell.y) - .5 + vFilling.z * .8) / blur + .5, 0., 1.);
      if (vFilling.x == ${FILLING.cells}.) return 1. - seam * .8;
      if (vFilling.x == ${FILLING.lattice}.) return seam * smoothstep(1., .45, length(vAt) / vShape.x);
      if (vFilling.x == ${FILLING.plain}.) return 1.;
      return .45 + .55 * clamp((abs(fract((vAt.x + vAt.y) * 1.5) - .5) - .25) * .5 / blur + .5, 0., 1.);
    }

    void main() {
      float blur = (length(dFdx(vAt)) + length(dFdy(vAt))) * .5;
      float away = outside(vAt, vShape.xy, vShape.z), edge = vBorder.y > 0. ? outline(away) : 9.;
      vec4 colour = vec4(vTint.rgb, 1.) * vFilling.y * pattern(blur) * clamp(.5 - away / blur, 0., 1.);
      // A rim of ink keeps any paint apart from any floor.
      float rim = clamp(.5 - (edge - vFilling.z * 1.1) / blur, 0., 1.) * .7;
      colour = mix(colour, vec4(INK, 1.), rim);
      gl_FragColor = mix(colour, vec4(vTint.rgb, 1.), clamp(.5 - edge / blur, 0., 1.)) * vTint.a;
    }`,
};

/**
 * A glyph or a bar that faces the screen, pinned to a place. `box` is its offset and reach in CSS
 * pixels. A bar has no glyph, and `gauge` holds how full it is, was a moment ago, and its segments.
 */
export const LABEL: Program = {
  vertexShader: /* glsl */ `
    uniform vec2 screen;
    attribute vec4 anchor, box, gauge, tint;
    varying vec2 vAt, vUv;
    flat varying vec3 vShape;
    flat varying vec4 vGauge, vTint;
    const float COLUMNS = ${GLYPH_COLUMNS}.;

    void main() {
      float row = floor((anchor.w + .5) / COLUMNS);
      vUv = (vec2(anchor.w - row * COLUMNS, COLUMNS - 1. - row) + .5 + position.xy * .5) / COLUMNS;
      vAt = position.xy * (box.zw + (anchor.w < 0. ? 1. : 0.));
      vShape = vec3(box.zw, anchor.w);
      vGauge = gauge;
      vTint = tint;
      vec4 at = projectionMatrix * viewMatrix * vec4(anchor.xyz, 1.);
      gl_Position = vec4(at.xy / at.w + (box.xy + vAt) * 2. / screen, 0., 1.);
    }`,
  fragmentShader: /* glsl */ `${SHARED}
    uniform sampler2D map;
    varying vec2 vAt, vUv;
    flat varying vec3 vShape;
    flat varying vec4 vGauge, vTint;

    void main() {
      float blur = fwidth(vAt.x);
      vec4 glyph = texture2D(map, vUv, -.5) * vec4(vTint.rgb, 1.);
      vec2 inner = vShape.xy - 1.1;
      float away = outside(vAt, vShape.xy, vShape.y), run = vAt.x + inner.x, whole = inner.x * 2.;
      vec3 colour = mix(INK * 1.7, vec3(1., .96, .86), clamp((vGauge.y * whole - run) / blur, 0., 1.));
      vec3 paint = mix(vTint.rgb, vec3(1.), clamp(vAt.y / inner.y, 0., 1.) * .3);
      colour = mix(colour, paint, clamp((vGauge.x * whole - run) / blur + .5, 0., 1.));
      float notch = abs(fract(run / whole * vGauge.z + .5) - .5) * whole / vGauge.z;
      colour = mix(colour, INK, clamp((.5 - notch) / blur + .5, 0., 1.) * .55);
      colour = mix(colour, INK, clamp((away + 1.1) / blur + .5, 0., 1.));
      vec4 bar = vec4(colour, 1.) * clamp(.5 - away / blur, 0., 1.);
      gl_FragColor = (vShape.z < 0. ? bar : glyph) * vTint.a;
    }`,
};
