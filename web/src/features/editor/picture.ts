// Keeps the stage and the overlay showing a document, drawing only when something has changed.

import { computed, effect, signal } from '@preact/signals';
import type { ArenaInfo } from '@tinfront/sim-worker';
import { matchOnStage } from '../../platform/navigation';
import { notDownloaded } from '../../platform/trouble';
import { hasTheme, loadTheme } from '../../view/render/arena/themes';
import { DraftCamera } from '../../view/render/draft/camera';
import { floorUnder } from '../../view/render/draft/heights';
import type { Landmark } from '../../view/render/draft/marks';
import { photograph } from '../../view/render/draft/samples';
import { DraftScene } from '../../view/render/draft/scene';
import type { EditorCanvas, Sharpness } from '../../view/render/editorCanvas';
import type { Box, EditorRenderer, Point } from '../../view/render/types';
import type { EditorDocument } from './document';
import {
  arenaOf,
  type Blueprint,
  type Cell,
  cellOf,
  holds,
  isBase,
  type MarkKind,
  sideOf,
} from './model/blueprint';
import { drawOverlay } from './overlay';

/** Milliseconds of a frame that may go to moulding. What is left over waits for the next. */
const BUDGET = 7;
/** With frames slower than that, moulding takes this share, or a large edit would take for ever. */
const SHARE = 0.45;
const LONGEST_FRAME = 400;
/** After this long without a change, the picture is drawn once more at its sharpest. */
const SETTLES_AFTER = 400;
/** The cursor is kept this many tiles inside the frame. */
const KEEP_IN = 1.5;
/** The fewest pixels to a tile at which one can be told from the next. */
const LEGIBLE = 12;

/** A start or a site is drawn as large as its footprint. */
function landmarkOf<Mark extends MarkKind>(
  blueprint: Blueprint,
  mark: Mark,
): Omit<Mark, 'kind'> & Pick<Landmark, 'kind' | 'radius'> {
  if (!isBase(blueprint, mark.kind)) return mark;
  const side = sideOf(blueprint, mark.kind);
  return { ...mark, kind: mark.kind === 'zone' ? 'site' : mark.kind, radius: side / 2 - 0.15 };
}

/** It outlasts the screen, so that a play-test comes back to the same view. */
export class Picture {
  /** A photograph of each swatch, in the arena's theme. */
  readonly samples = signal<readonly HTMLCanvasElement[]>([]);
  /** Presses fall on this, or ground that rose under a stroke would move the stroke. */
  readonly #settledFloor = computed(() =>
    floorUnder(arenaOf(this.doc.editing.history.settled.value)),
  );
  #scene: DraftScene | undefined;
  #sampled: string | undefined;
  #camera: DraftCamera | undefined;
  #shown:
    | { editorCanvas: EditorCanvas; surface: HTMLElement; overlay: HTMLCanvasElement }
    | undefined;
  #fitted = '';
  #stale = false;
  #request = 0;
  #behindSince: number | undefined;
  #settling: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly doc: EditorDocument,
    private readonly renderer: EditorRenderer,
  ) {}

  /** Takes the stage, until the returned function is called. `surface` is the part left in view. */
  show(surface: HTMLElement, overlay: HTMLCanvasElement): () => void {
    matchOnStage.value = true;
    const editorCanvas = this.renderer.open(() => this.#redraw());
    this.#camera ??= new DraftCamera(editorCanvas.size);
    this.#shown = { editorCanvas, surface, overlay };
    const { editing, arena, survey, heat } = this.doc;
    const { cursor, preview, shownSelection, looseEnd, mirror, tool, swatch } = editing;
    const stops = [
      arena.subscribe(() => this.#redraw()),
      effect(() => {
        for (const each of [
          cursor,
          preview,
          shownSelection,
          looseEnd,
          mirror,
          tool,
          swatch,
          survey,
          heat,
        ])
          each.value;
        this.#schedule();
      }),
    ];
    void editorCanvas.materials.painted.then(() => {
      this.#sampled ??= '';
      this.#redraw();
    });
    return () => {
      for (const stop of stops) stop();
      cancelAnimationFrame(this.#request);
      clearTimeout(this.#settling);
      this.#request = 0;
      this.#shown = undefined;
      matchOnStage.value = false;
    };
  }

  /** The part of the screen that the panels leave free. */
  get frame(): Box {
    const {
      x = 0,
      y = 0,
      width = 1,
      height = 1,
    } = this.#shown?.surface.getBoundingClientRect() ?? {};
    return { x, y, width, height };
  }

  get middle(): Point {
    const { x, y, width, height } = this.frame;
    return { x: x + width / 2, y: y + height / 2 };
  }

  cellAt(screen: Point): Cell {
    const { x, y } = this.#camera?.toGround(screen, this.#settledFloor.peek()) ?? screen;
    return cellOf([x, y]);
  }

  /** Slides what is under one place on the screen to another, and magnifies about it. */
  drag(from: Point, to: Point, magnify = 1): void {
    const camera = this.#camera;
    if (!camera) return;
    camera.hold(camera.toFloor(from), to, camera.scale * magnify);
    // Some of the arena stays in the middle, so that it cannot be lost.
    const [{ width, height }, { middle }] = [this.doc.arena.peek(), this];
    const { x, y } = camera.toFloor(middle);
    camera.hold(
      { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) },
      middle,
    );
    this.#redraw();
  }

  zoom(magnify: number): void {
    this.drag(this.middle, this.middle, magnify);
  }

  fit(): void {
    this.#camera?.fit(this.doc.arena.peek(), this.frame);
    this.#redraw();
  }

  /** Slides the picture just enough to have a tile in view. */
  reveal(cell: Cell): void {
    const camera = this.#camera;
    if (!camera || !holds(this.doc.arena.peek(), cell)) return;
    const { x, y, width, height } = this.frame;
    const margin = Math.min(KEEP_IN * camera.scale, height / 3);
    const from = camera.toScreen(cell.x + 0.5, cell.y + 0.5);
    const to = {
      x: Math.max(x + margin, Math.min(x + width - margin, from.x)),
      y: Math.max(y + margin, Math.min(y + height - margin, from.y)),
    };
    if (to.x !== from.x || to.y !== from.y) this.drag(from, to);
  }

  /** Brings a tile to the middle, and near enough to be seen. */
  focusOn({ x, y }: Cell): void {
    const camera = this.#camera;
    camera?.hold({ x: x + 0.5, y: y + 0.5 }, this.middle, Math.max(camera.scale, LEGIBLE));
    this.#redraw();
  }

  dispose(): void {
    this.#scene?.dispose();
  }

  #redraw(): void {
    this.#stale = true;
    this.#shown?.surface.setAttribute('aria-busy', 'true');
    this.#schedule();
  }

  #schedule(): void {
    if (this.#shown) this.#request ||= requestAnimationFrame((now) => this.#draw(now));
  }

  #draw(now: number): void {
    const [shown, camera] = [this.#shown, this.#camera];
    if (!shown || !camera) return;
    const { theme } = this.doc.arena.peek();
    if (!hasTheme(theme)) {
      this.#request = 0;
      loadTheme(theme)
        .catch(notDownloaded)
        .then(
          () => this.#redraw(),
          (error: Error) => this.doc.editing.say(error.message),
        );
      return;
    }
    if (this.#stale) this.#drawArena(shown.editorCanvas, camera, now);
    drawOverlay(
      shown.overlay,
      shown.editorCanvas.size,
      camera,
      floorUnder(this.doc.arena.peek()),
      this.doc,
    );
    shown.surface.setAttribute('aria-busy', String(this.#stale));
    this.#request = 0;
    if (this.#stale) this.#schedule();
  }

  #drawArena(editorCanvas: EditorCanvas, camera: DraftCamera, now: number): void {
    const [arena, blueprint] = [this.doc.arena.peek(), this.doc.editing.shown.peek()];
    const sizes = [arena.width, arena.height, editorCanvas.size.x, editorCanvas.size.y].join();
    if (sizes !== this.#fitted) camera.fit(arena, this.frame);
    this.#fitted = sizes;
    // Samples wait for the lettering, and are drawn first so that the arena covers them.
    if (this.#sampled !== undefined && this.#sampled !== arena.theme) {
      this.#sampled = arena.theme;
      const samples = this.doc.editing.swatches.map((swatch) => ({
        ...swatch,
        mark: swatch.mark && landmarkOf(blueprint, swatch.mark),
      }));
      this.samples.value = photograph(editorCanvas, arena, samples, blueprint.kit.command.step);
    }
    const scene = this.#sceneFor(editorCanvas, arena);
    const frame = Math.min(LONGEST_FRAME, now - (this.#behindSince ?? now));
    this.#stale = !scene.build(Math.max(BUDGET, frame * SHARE));
    this.#behindSince = this.#stale ? now : undefined;
    const marks = blueprint.marks.map((mark) => landmarkOf(blueprint, mark));
    const present = (sharpness: Sharpness): void => scene.draw(camera.lens, marks, sharpness);
    present('usual');
    clearTimeout(this.#settling);
    if (!this.#stale && editorCanvas.sharpens()) {
      this.#settling = setTimeout(() => present('best'), SETTLES_AFTER);
    }
  }

  #sceneFor(editorCanvas: EditorCanvas, arena: ArenaInfo): DraftScene {
    if (!this.#scene?.suits(arena)) {
      this.#scene?.dispose();
      this.#scene = new DraftScene(editorCanvas, arena);
    }
    this.#scene.show(arena);
    return this.#scene;
  }
}
