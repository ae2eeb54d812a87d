// A rectangle drawn straight onto the screen, over everything in the arena.

import { type Mesh, PlaneGeometry, ShaderMaterial, Uniform, Vector4 } from 'three';
import { type Layer, layered } from '../layers';

export class Overlay {
  readonly mesh: Mesh;
  /** Its middle and half its size, where the screen runs from -1 to 1. */
  readonly box = new Vector4(0, 0, 1, 1);
  private readonly material: ShaderMaterial;

  /** The shader has `vAcross`, from -1 to 1 each way, and writes colour multiplied by opacity. */
  constructor(layer: Layer, fragmentShader: string, uniforms: Record<string, Uniform>) {
    this.material = new ShaderMaterial({
      uniforms: { ...uniforms, box: new Uniform(this.box) },
      vertexShader: /* glsl */ `
        uniform vec4 box;
        varying vec2 vAcross;

        void main() {
          vAcross = position.xy;
          gl_Position = vec4(box.xy + position.xy * box.zw, 0., 1.);
        }`,
      fragmentShader: `varying vec2 vAcross;${fragmentShader}`,
      transparent: true,
      premultipliedAlpha: true,
      depthTest: false,
    });
    this.mesh = layered(layer, new PlaneGeometry(2, 2), this.material);
    this.mesh.visible = false;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.material.dispose();
  }
}
