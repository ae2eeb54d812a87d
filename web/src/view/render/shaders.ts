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
      gl_FragColor = vec4(lit(texture2D(map, vUv, -.5).rgb * vPaint.rgb, .66, max(0., vAt.y), 1.), 1.) * vPaint.a;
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
      gl_FragColor = vec4(lit(colour.rgb * textureLod(shadows, vUvs.zw, 0.).rgb, 1., 0., colour.a), colour.a);
    }`,
};

/**
 * Glossy enamel, on joints. Of a vertex, `part` holds its toy's place in the mesh, and then 1 if it is
 * of the inside-out copy that is swollen into an outline. `hinge` is its joint's pivot and motion,
 * and `gears` and `cogs` are that joint's gearing to a copy's drives, in `action` and `running`.
 */
export const TIN: Program = {
  vertexShader: /* glsl */ `
    uniform float outline;
    attribute vec4 paint, hinge, gears, cogs, row0, row1, row2, paints, state, action, running;
    attribute vec2 part;
    varying vec4 vPaint, vCover;
    varying vec3 vNormal, vEye;
    const vec3 INK = vec3(.15, .11, .23);

    vec3 unpacked(float colour) {
      return vec3(ivec3(colour) >> ivec3(16, 8, 0) & 255) / 255.;
    }

    vec3 turned(vec3 point, vec3 axis, float angle) {
      return mix(axis * dot(axis, point), point, cos(angle)) + cross(axis, point) * sin(angle);
    }

    // The fourth byte of a paint marks a team's colour, a trim, or an eye's white, lash or pupil.
    vec3 coat() {
      if (paint.a > .9) return paint.rgb;
      if (paint.a < .56) return paint.rgb * unpacked(paint.a < .25 ? paints.x : paints.y);
      vec3 open = paint.a > .72 ? INK : mix(vec3(1.1), vec3(1.3, .25, .12), action.z);
      vec3 shut = paint.a > .66 && paint.a < .72 ? INK : paint.rgb * .9;
      return running.z < .5 ? open : shut;
    }

    void hang(inout vec3 point, inout vec3 facing) {
      float moved = dot(gears, action) + dot(cogs.xyz, running.xyz), apart = state.y;
      if (moved != 0. || apart != 0.) {
        int motion = int(hinge.w + .5);
        vec3 axis = vec3(equal(ivec3(motion == 6 ? 1 : motion % 3), ivec3(0, 1, 2)));
        point -= hinge.xyz;
        if (motion > 2) {
          point += axis * moved * (motion == 6 ? point.y : 1.);
          axis = vec3(0., 0., 1.);
          moved = 0.;
        }
        // Sprung apart, each joint flies away from the middle, tumbling, and drops to the floor.
        vec3 pivot = hinge.xyz + vec3(hinge.x, 0., hinge.z + sin((hinge.y - .35) * 9.) * .3) * 2.4 * apart;
        pivot.y = mix(pivot.y, .16, apart) + sin(apart * 3.14) * (.3 + hinge.y);
        point = pivot + turned(point, axis, moved + apart * 2.8);
        facing = turned(facing, axis, moved + apart * 2.8);
      }
      if (cogs.w == 0.) return;
      point = turned(point, vec3(0., -1., 0.), running.w);
      facing = turned(facing, vec3(0., -1., 0.), running.w);
    }

    void main() {
      gl_Position = vec4(2., 2., 2., 1.);
      // Where toys share a call, a copy keeps only its own.
      if (part.x != state.w) return;
      vec3 point = position, facing = normal;
      hang(point, facing);
      mat3x4 model = mat3x4(row0, row1, row2);
      vNormal = normalize(vec4(facing, 0.) * model);
      vec3 at = vec4(point, 1.) * model;
      float swell = part.y * outline;
      #ifdef CLOSE
        // The ink keeps much the same width on screen, however near the toy is.
        swell *= min(1.1, distance(at, cameraPosition) / projectionMatrix[1][1] * .17 + .04);
      #endif
      at += vNormal * swell;
      vEye = cameraPosition - at;
      vec3 colour = coat();
      vPaint = vec4(mix(colour, dot(colour, vec3(.3)) * vec3(.95, .9, 1.05), state.z), state.x);
      // Pale paint is held back, or the lamp would burn out its shape.
      vPaint.rgb *= 1. - .13 * vPaint.g * vPaint.b;
      vCover = mix(vec4(unpacked(paints.z), paints.w), vec4(INK, 1.), part.y);
      gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.);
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
    attribute vec4 band, sweep, slope, tint;
    varying vec4 vTint, vBand;
    varying vec2 vDash;

    void main() {
      float angle = sweep.x + sweep.y * position.x;
      float radius = mix(max(0., band.z - .04), band.w + .04, position.y);
      vTint = vec4(tint.rgb, 1.) * tint.a;
      vBand = vec4(radius, band.z > 0. ? band.z : -1., band.w, 0.);
      vDash = vec2(position.x * sweep.z, sweep.z > 0. ? .3 : 1.);
      vec2 way = vec2(cos(angle), sin(angle)) * radius, at = band.xy + way;
      gl_Position = projectionMatrix * viewMatrix * vec4(at.x, slope.z + dot(slope.xy, way) + .02, at.y, 1.);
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
