// The canvas: its WebGL context, its size, and getting a scene onto it at a quality tier.

import {
  type Camera,
  LinearSRGBColorSpace,
  type Scene,
  Vector2,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { INK } from './palette';
import type { Tier } from './quality';
import { Smoothing } from './smoothing';
import { NoWebGlError, type Size } from './types';

/** A container smaller than this is being laid out or hidden, and is not worth a new size. */
const SMALLEST_SIDE = 80;
const HIGHEST_PIXEL_RATIO = 2;
const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

export class Screen {
  readonly renderer: WebGLRenderer;
  /** In CSS pixels. */
  readonly size = new Vector2(640, 360);
  /** Where the container starts in the window, kept so that aiming never forces a layout. */
  readonly corner = { left: 0, top: 0 };
  /** Whether the processor is standing in for a graphics card. */
  readonly software: boolean;
  /** A context's own antialiasing is fixed when it is made, so tiers choose between these. */
  private readonly sampled = new Smoothing('samples');
  private readonly filtered = new Smoothing('filter');
  private readonly scrap = new WebGLRenderTarget(1, 1);
  private readonly observer: ResizeObserver | undefined;

  /** `onStale` is called when the picture needs drawing again. A size keeps it off the page. */
  constructor(home: HTMLElement | Size, onStale: () => void) {
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('webgl2', {
      alpha: false,
      antialias: false,
      preserveDrawingBuffer: !(home instanceof HTMLElement),
      powerPreference: 'high-performance',
    });
    if (!context) throw new NoWebGlError();
    const debug = context.getExtension('WEBGL_debug_renderer_info');
    this.software = SOFTWARE.test(
      context.getParameter(debug?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER),
    );
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.renderer.info.autoReset = false;
    canvas.style.cssText = `position:absolute;inset:0;width:100%;height:100%;background:${INK}`;
    canvas.setAttribute('aria-hidden', 'true');
    // three.js uploads everything again by itself after a lost context comes back.
    canvas.addEventListener('webglcontextrestored', onStale);
    if (!(home instanceof HTMLElement)) {
      this.size.set(home.width, home.height);
      return;
    }
    home.prepend(canvas);
    this.measure(home);
    this.observer = new ResizeObserver(() => {
      if (this.measure(home)) onStale();
    });
    this.observer.observe(home);
  }

  draw(scene: Scene, camera: Camera, tier: Tier): void {
    const { renderer, size } = this;
    const wanted = Math.min(window.devicePixelRatio, HIGHEST_PIXEL_RATIO) * tier.scale;
    const most = Math.sqrt(tier.pixels / (size.x * size.y));
    const ratio = this.observer ? Math.min(wanted, most) : 1;
    const width = Math.round(size.x * ratio);
    const height = Math.round(size.y * ratio);
    if (renderer.domElement.width !== width || renderer.domElement.height !== height) {
      renderer.setSize(width, height, false);
    }
    const { sampled, filtered } = this;
    const [used, idle] = tier.multisample ? [sampled, filtered] : [filtered, sampled];
    idle.release();
    used.draw(renderer, scene, camera);
  }

  /** Draws where nobody sees, so that the scene's buffers and shaders are ready when it is shown. */
  warmUp(scene: Scene, camera: Camera): void {
    this.renderer.setRenderTarget(this.scrap);
    this.renderer.render(scene, camera);
  }

  dispose(): void {
    this.observer?.disconnect();
    this.sampled.dispose();
    this.filtered.dispose();
    this.scrap.dispose();
    this.renderer.dispose();
    if (!this.observer) this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }

  /** Returns whether the size changed. */
  private measure(container: HTMLElement): boolean {
    const { clientWidth, clientHeight } = container;
    if (Math.min(clientWidth, clientHeight) < SMALLEST_SIDE) return false;
    const { left, top } = container.getBoundingClientRect();
    Object.assign(this.corner, { left, top });
    const changed = clientWidth !== this.size.x || clientHeight !== this.size.y;
    this.size.set(clientWidth, clientHeight);
    return changed;
  }
}
