// The five programs that draw everything. Each writes colour already multiplied by its opacity.

import { FLASHED, LIT, PLACE } from './lighting';
import { STAMP_COLUMNS } from './paint/atlas';

export interface Program {
  vertexShader: string;
  fragmentShader: string;
}

/** Matt paint, lit at each vertex and darker toward the floor. */
export const SCENERY: Program = {
  vertexShader: /* glsl */ `${PLACE}
    uniform vec3 toLamp, ambient, lamp;
    attribute vec4 paint;
    attribute float opacity;
    varying vec4 vPaint;
    varying vec2 vUv;

    void main() {
      vec3 light = ambient * (.9 + .1 * normal.y) + lamp * max(0., dot(normal, toLamp));
      // The table bounces warm light back onto the faces that the camera sees most.
      light += vec3(.13, .11, .05) * max(0., normal.z);
      #ifdef CLOSE
        // From all round, shaded faces need telling apart, and ceilings need the floor's light.
        light += vec3(.02, .05, .1) * max(0., normal.x) + vec3(.4, .36, .14) * max(0., -normal.y);
        light += vec3(.1, .05, .02) * max(0., -normal.z);
        // A side that turns from the eye darkens, so that round things look round in the shade too.
        float facing = abs(dot(normal, normalize(cameraPosition - position)));
        light *= mix(.8 + .3 * facing, 1., abs(normal.y));
      #endif
      float raised = min(1., position.y / .7 + max(0., normal.y) * .6);
      vPaint = vec4(paint.rgb * light * mix(vec3(.7, .68, .78), vec3(1.), raised), opacity);
      vUv = uv;
      place(position, position.xz + normal.xz * .3);
    }`,
  fragmentShader: /* glsl */ `${LIT}
    uniform sampler2D map;
    varying vec4 vPaint;
    varying vec2 vUv;

    void main() {
      gl_FragColor = vec4(lit(texture2D(map, vUv, -.5).rgb * vPaint.rgb, .66, 1.), 1.) * vPaint.a;
    }`,
};

/** Anything flat, under the baked shadows. */
export const FLOOR: Program = {
  vertexShader: /* glsl */ `${PLACE}
    uniform vec4 shadowBox;
    attribute vec4 paint;
    varying vec4 vPaint, vUvs;

    void main() {
      vPaint = vec4(paint.rgb * paint.a, paint.a);
      vUvs = vec4(uv, (position.xz - shadowBox.xy) / shadowBox.zw);
      place(position, position.xz);
    }`,
  fragmentShader: /* glsl */ `${LIT}
    uniform sampler2D map, shadows;
    varying vec4 vPaint, vUvs;

    void main() {
      vec4 colour = texture2D(map, vUvs.xy, -.5) * vPaint;
      gl_FragColor = vec4(lit(colour.rgb * textureLod(shadows, vUvs.zw, 0.).rgb, 1., colour.a), colour.a);
    }`,
};

/**
 * Places a vertex of a toy. `part` holds the toy's place in its rack, and then 1 if the vertex is of
 * the inside-out copy that is swollen into an outline.
 */
export const ENAMEL = /* glsl */ `
  uniform float outline;
  attribute vec4 paint, column0, column1, column2, column3, blink;
  attribute vec2 part;
  varying vec4 vPaint, vCover;
  varying vec3 vNormal, vEye;

  void enamel(vec3 point, vec3 facing, vec3 colour, float opacity) {
    mat4 model = mat4(column0, column1, column2, column3);
    vNormal = normalize(mat3(model) * facing);
    vec3 at = (model * vec4(point, 1.)).xyz;
    float swell = part.y * outline;
    #ifdef CLOSE
      // The ink keeps much the same width on screen, however near the toy is.
      swell *= min(1.1, distance(at, cameraPosition) / projectionMatrix[1][1] * .17 + .04);
    #endif
    at += vNormal * swell;
    vEye = cameraPosition - at;
    vPaint = vec4(colour, opacity);
    // Pale paint is held back, or the lamp would burn out its shape.
    vPaint.rgb *= 1. - .13 * vPaint.g * vPaint.b;
    vCover = mix(blink, vec4(.15, .11, .23, 1.), part.y);
    gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.);
  }`;

/** Glossy enamel. In a rack, a copy keeps only the toy that the fourth number of `trim` names. */
export const TIN: Program = {
  vertexShader: /* glsl */ `${ENAMEL}
    attribute vec4 tint, trim;

    void main() {
      gl_Position = vec4(2., 2., 2., 1.);
      if (part.x != trim.w) return;
      enamel(position, normal, paint.rgb * (paint.a < .25 ? tint.rgb : paint.a < .75 ? trim.rgb : vec3(1.)), tint.a);
    }`,
  fragmentShader: /* glsl */ `${FLASHED}
    uniform vec3 toLamp;
    varying vec4 vPaint, vCover;
    varying vec3 vNormal, vEye;

    void main() {
      vec3 facing = normalize(vNormal), eye = normalize(vEye), mirrored = reflect(-eye, facing);
      float diffuse = max(0., dot(facing, toLamp));
      float glint = max(0., dot(mirrored, toLamp));
      float rim = 1. - max(0., dot(facing, eye));
      float upright = 1. - abs(facing.y);
      float stripe = smoothstep(.86, .97, dot(facing.xz, normalize(eye.xz + toLamp.xz * 2.)));
      vec3 colour = vPaint.rgb * (vec3(.84, .77, .84) * (.9 + .1 * facing.y) + vec3(.25, .27, .18) * diffuse + vec3(.18, .18, .12) * (1. - rim));
      colour *= .9 + .16 * smoothstep(-.2, .1, mirrored.y);
      float shine = smoothstep(.9, .95, glint) * .5 + glint * glint * glint * .1 + stripe * stripe * upright * .16;
      colour += vec3(1., .95, .82) * shine + vec3(.8, .82, 1.) * rim * rim * rim * .22;
      #ifdef CLOSE
        colour += vPaint.rgb * flashed(cameraPosition - vEye) * .5;
      #endif
      gl_FragColor = vec4(mix(colour, vCover.rgb, vCover.a), 1.) * vPaint.a;
    }`,
};

/** A stamp on a quad. The fourth number of `across` turns covering into shining. */
export const SPRITE: Program = {
  vertexShader: /* glsl */ `
    attribute vec4 centre, across, upward, tint;
    varying vec4 vTint;
    varying vec2 vUv;
    const float COLUMNS = ${STAMP_COLUMNS}.;

    void main() {
      float row = floor((centre.w + .5) / COLUMNS);
      vec2 cell = vec2(centre.w - row * COLUMNS, COLUMNS - 1. - row);
      vUv = (cell + .5 + position.xy * .48) / COLUMNS;
      vTint = vec4(tint.rgb, 1. - across.w) * tint.a;
      vec3 at = centre.xyz + across.xyz * position.x + upward.xyz * position.y;
      // Sliding toward the eye keeps its place on screen but stops it cutting into what is near.
      vec4 seen = viewMatrix * vec4(at, 1.);
      float nearer = upward.w;
      #ifdef CLOSE
        // A puff thins away as it nears the eye, rather than fill the picture.
        if (nearer > .2) vTint *= smoothstep(.35, .7 + nearer, distance(centre.xyz, cameraPosition));
        nearer = min(nearer * .6, -seen.z * .3) * step(seen.z, 0.);
      #endif
      gl_Position = projectionMatrix * vec4(seen.xyz - normalize(seen.xyz) * nearer, 1.);
    }`,
  fragmentShader: /* glsl */ `
    uniform sampler2D map;
    varying vec4 vTint;
    varying vec2 vUv;

    void main() {
      gl_FragColor = texture2D(map, vUv, -.5) * vTint;
    }`,
};

/** An arc of a band on the floor, perhaps dashed, with smooth edges at any size. */
export const RING: Program = {
  vertexShader: /* glsl */ `
    attribute vec4 band, sweep, tint;
    varying vec4 vTint, vBand;
    varying vec2 vDash;

    void main() {
      float angle = sweep.x + sweep.y * position.x;
      float radius = mix(max(0., band.z - .04), band.w + .04, position.y);
      vTint = vec4(tint.rgb, 1.) * tint.a;
      vBand = vec4(radius, band.z > 0. ? band.z : -1., band.w, 0.);
      vDash = vec2(position.x * sweep.z, sweep.z > 0. ? .3 : 1.);
      vec2 at = band.xy + vec2(cos(angle), sin(angle)) * radius;
      gl_Position = projectionMatrix * viewMatrix * vec4(at.x, .02, at.y, 1.);
    }`,
  fragmentShader: /* glsl */ `
    varying vec4 vTint, vBand;
    varying vec2 vDash;

    void main() {
      float inside = min(vBand.x - vBand.y, vBand.z - vBand.x) / fwidth(vBand.x);
      float dash = (vDash.y - abs(fract(vDash.x) - .5)) / max(fwidth(vDash.x), 1e-4);
      gl_FragColor = vTint * clamp(min(inside, dash) + .5, 0., 1.);
    }`,
};
