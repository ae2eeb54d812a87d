// Draws a scene off the screen, and puts it on the canvas with smooth edges.

import {
  type Camera,
  Mesh,
  NoBlending,
  PlaneGeometry,
  type Scene,
  ShaderMaterial,
  Uniform,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';

const COPY = 'gl_FragColor = vec4(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb, 1.);';

/** After FXAA: finds which way an edge runs from the pixel's corners, and blends along it. */
const FILTER = `
  vec2 pixel = 1. / vec2(textureSize(picture, 0));
  #define AT(offset) textureLod(picture, (gl_FragCoord.xy + offset) * pixel, 0.).rgb
  const vec3 LUMA = vec3(.3, .59, .11);
  float rise = dot(AT(vec2(.5, .5)) - AT(vec2(-.5, -.5)), LUMA);
  float fall = dot(AT(vec2(.5, -.5)) - AT(vec2(-.5, .5)), LUMA);
  vec2 along = vec2(fall - rise, fall + rise);
  vec2 slope = abs(along);
  // Faint edges are the grain of a surface, and are left sharp.
  vec2 reach = along / (max(slope.x, slope.y) + .12) * .75;
  gl_FragColor = vec4((AT(reach) + AT(-reach)) * .5, 1.);`;

export class Smoothing {
  private readonly target: WebGLRenderTarget;
  private readonly sheet: Mesh<PlaneGeometry, ShaderMaterial>;

  constructor(by: 'samples' | 'filter') {
    const samples = by === 'samples' ? 4 : 0;
    this.target = new WebGLRenderTarget(1, 1, { samples, resolveDepthBuffer: false });
    const material = new ShaderMaterial({
      uniforms: { picture: new Uniform(this.target.texture) },
      vertexShader: 'void main() { gl_Position = vec4(position, 1.); }',
      fragmentShader: `uniform sampler2D picture; void main() { ${samples ? COPY : FILTER} }`,
      blending: NoBlending,
      depthTest: false,
    });
    this.sheet = new Mesh(new PlaneGeometry(2, 2), material);
    this.sheet.frustumCulled = false;
  }

  draw(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    this.target.setSize(renderer.domElement.width, renderer.domElement.height);
    renderer.setRenderTarget(this.target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
    renderer.render(this.sheet, camera);
  }

  /** Gives up its memory until the next draw. */
  release(): void {
    this.target.setSize(1, 1);
  }

  dispose(): void {
    this.target.dispose();
    this.sheet.geometry.dispose();
    this.sheet.material.dispose();
  }
}
