// Shows what lies beyond a portal. A soldier keeps its bearing through one, so that is just what the
// eye would see if it were moved as far as the twin is.

import {
  type Mesh,
  type PerspectiveCamera,
  PlaneGeometry,
  ShaderMaterial,
  Uniform,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { DrawList } from '../drawList';
import { layered } from '../layers';
import type { MatchScene } from '../matchScene';
import { TAU } from '../motion';
import { drawBeacons, OVAL } from './beacons';
import type { Crossing } from './crossing';
import { Overlay } from './overlay';
import type { SecondaryView } from './secondaryView';

/** The picture is as fine as the screen, up to this many pixels. */
const MOST_PIXELS = 2.1e6;

const PANE = {
  vertexShader: /* glsl */ `
    varying vec2 vAcross;
    varying vec3 vScreen;

    void main() {
      vAcross = position.xy;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.);
      vScreen = gl_Position.xyw;
    }`,
  fragmentShader: /* glsl */ `
    uniform sampler2D picture;
    uniform float open;
    varying vec2 vAcross;
    varying vec3 vScreen;

    void main() {
      vec3 colour = texture2D(picture, vScreen.xy / vScreen.z * .5 + .5).rgb;
      gl_FragColor = vec4(colour, open * (1. - smoothstep(.94, 1., length(vAcross))));
    }`,
};

const DISSOLVE = /* glsl */ `
  uniform sampler2D picture;
  uniform float dissolved;

  void main() {
    gl_FragColor = vec4(texture2D(picture, vAcross * .5 + .5).rgb, 1.) * dissolved;
  }`;

const middle = new Vector3();

export class FarSide {
  private readonly target = new WebGLRenderTarget();
  readonly meshes: readonly Mesh[];
  private readonly uniforms = {
    picture: new Uniform(this.target.texture),
    open: new Uniform(0),
    dissolved: new Uniform(0),
  };
  // A portal blocks no sight, so it writes no depth, and toys behind it show through.
  private readonly material = new ShaderMaterial({
    ...PANE,
    uniforms: this.uniforms,
    transparent: true,
    depthWrite: false,
  });
  private readonly pane = layered('portal', new PlaneGeometry(2, 2), this.material);
  private readonly overlay = new Overlay('curtain', DISSOLVE, this.uniforms);

  constructor(private readonly secondaryView: SecondaryView) {
    this.meshes = [this.pane, this.overlay.mesh];
    this.pane.scale.set(OVAL.width, OVAL.height, 1);
  }

  /** `drawList` is the eye's. Returns whether there is anything to show it. */
  update(
    matchScene: MatchScene,
    crossing: Crossing,
    eye: PerspectiveCamera,
    drawList: DrawList,
  ): boolean {
    const { pane, uniforms, secondaryView } = this;
    const { portal, twin, open, dissolved } = crossing;
    pane.visible = portal !== undefined && open > 0 && drawList.shows(portal, OVAL.height);
    this.overlay.mesh.visible = dissolved > 0;
    if (!portal || !twin || !this.showing) return false;
    uniforms.open.value = open;
    uniforms.dissolved.value = dissolved;
    const [here, there] = [portal, twin].map(({ x, y }) => drawList.floor.heightAt(x, y)) as [
      number,
      number,
    ];
    pane.position.set(portal.x, here + OVAL.middle, portal.y);
    pane.rotation.y = TAU / 4 - drawList.bearingFrom(portal);
    pane.updateMatrix();

    const beyond = secondaryView.camera.copy(eye);
    beyond.position.x += twin.x - portal.x;
    beyond.position.y += there - here;
    beyond.position.z += twin.y - portal.y;
    // Whatever stands before the twin is not seen through it.
    const depth = -middle.copy(pane.position).applyMatrix4(eye.matrixWorldInverse).z;
    if (dissolved === 0) beyond.near = Math.max(eye.near, depth - OVAL.height);
    beyond.updateProjectionMatrix();
    beyond.updateMatrixWorld();
    secondaryView.take(matchScene, this.target, 'everything');
    drawBeacons(secondaryView.drawList, matchScene, twin, 1);
    return true;
  }

  /** Suits the picture to the canvas, before it is drawn. */
  fit({ domElement: { width, height } }: WebGLRenderer): void {
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
    if (this.showing) this.target.setSize(Math.round(width * scale), Math.round(height * scale));
  }

  dispose(): void {
    this.target.dispose();
    this.material.dispose();
    this.pane.geometry.dispose();
    this.overlay.dispose();
  }

  private get showing(): boolean {
    return this.meshes.some(({ visible }) => visible);
  }
}
