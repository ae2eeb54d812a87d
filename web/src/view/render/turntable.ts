// Draws toys that turn on stands, each into a small canvas of the page. All share one WebGL context,
// which lasts only while there is a stand on show.

import {
  LinearSRGBColorSpace,
  PerspectiveCamera,
  Scene,
  ShaderMaterial,
  Uniform,
  WebGLRenderer,
} from 'three';
import { LAMP } from './lighting';
import type { Look } from './looks/look';
import { TAU } from './motion';
import { TIN } from './shaders';
import { Drives } from './shapes/joint';
import { PLINTH_HEIGHT, plinth } from './toys/plinth';
import { Pose } from './toys/pose';
import { plainFinish, ToyBatches } from './toys/toyBatches';

export { loadLook } from './looks/library';

/** Pixels along a side of each picture. */
export const SIDE = 320;
/** How large a toy is drawn, if it reaches no further than `ROOM` from its middle. */
const [SCALE, ROOM] = [1.12, 0.78];
const SECONDS_A_TURN = 9;
/** Toward the viewer and to one side, where the front, a flank and the key all show. */
const FRONT = 0.7;
/** After drawing it rests this many times as long, so that a slow device is left to the page. */
const REST = 5;
/** It is seen far closer than in a match, so each part is moulded finely, and drawn by itself. */
const [DETAIL, CALLS] = [2.2, 16];
const PLINTH_SCALE = { across: 0.78, up: 0.4 };

export interface Exhibit {
  canvas: HTMLCanvasElement;
  look: Look;
  paint: string;
  turns: boolean;
}

class Turntable {
  /** Each exhibit, and whether it has been drawn. */
  readonly exhibits = new Map<Exhibit, boolean>();
  private readonly renderer = new WebGLRenderer({ alpha: true, antialias: true });
  private readonly material = new ShaderMaterial({
    ...TIN,
    uniforms: { toLamp: new Uniform(LAMP), outline: new Uniform(0.011) },
    transparent: true,
    premultipliedAlpha: true,
  });
  private readonly toys = new ToyBatches(this.material, DETAIL, CALLS);
  private readonly scene = new Scene().add(this.toys.group);
  private readonly camera = new PerspectiveCamera(24, 1, 1, 10);
  private readonly pose = new Pose();
  private readonly finish = plainFinish();
  private readonly drives = new Drives();
  private booking: number | undefined;
  private due = 0;

  constructor() {
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.renderer.setSize(SIDE, SIDE, false);
    this.camera.position.set(0, 2.2, 3.75);
    this.camera.lookAt(0, 0.36, 0);
  }

  book(): void {
    this.booking ??= requestAnimationFrame((now) => this.tick(now));
  }

  dispose(): void {
    if (this.booking !== undefined) cancelAnimationFrame(this.booking);
    this.toys.dispose();
    this.material.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private tick(now: number): void {
    this.booking = undefined;
    const started = performance.now();
    const isDue = now >= this.due;
    for (const [exhibit, drawn] of this.exhibits) {
      if (exhibit.turns) this.book();
      if (drawn && !(exhibit.turns && isDue)) continue;
      this.draw(exhibit, exhibit.turns ? now / 1000 : 0);
      this.exhibits.set(exhibit, true);
    }
    if (isDue) this.due = now + (performance.now() - started) * REST;
  }

  private draw({ canvas, look, paint }: Exhibit, seconds: number): void {
    const { toys, pose, finish, drives, renderer } = this;
    const yaw = FRONT + (seconds / SECONDS_A_TURN) * TAU;
    const { across, up } = PLINTH_SCALE;
    // A long gun must stay in the picture as it comes round.
    const back = Math.max(0, (look.muzzle?.at[0] ?? 0) - ROOM) / 2;
    const scale = (SCALE * ROOM) / (ROOM + back);
    finish.paint = paint;
    drives.key = (0.9 + seconds * 0.6) % 1;
    drives.aim = Math.sin(seconds * 0.9) * 0.3;
    toys.draw(plinth, pose.at(0, 0, 0).yaw(yaw).scale(across, up, across), finish);
    pose
      .at(0, 0, PLINTH_HEIGHT * up)
      .yaw(yaw)
      .move(-back, 0, 0)
      .scale(scale);
    for (const part of Object.values(look.toys)) toys.draw(part, pose, finish, drives);
    toys.flush();
    renderer.render(this.scene, this.camera);
    const pen = canvas.getContext('2d');
    pen?.clearRect(0, 0, SIDE, SIDE);
    pen?.drawImage(renderer.domElement, 0, 0);
  }
}

/** In ms. A stand that only changes its toy must not cost a new context. */
const LINGERS = 2000;
let turntable: Turntable | undefined;
let closing: ReturnType<typeof setTimeout> | undefined;

/** Gives a function that takes it off show. Throws if the browser has no context to spare. */
export function exhibit(shown: Exhibit): () => void {
  clearTimeout(closing);
  turntable ??= new Turntable();
  const { exhibits } = turntable;
  exhibits.set(shown, false);
  turntable.book();
  return () => {
    exhibits.delete(shown);
    if (exhibits.size > 0) return;
    closing = setTimeout(() => {
      turntable?.dispose();
      turntable = undefined;
    }, LINGERS);
  };
}
