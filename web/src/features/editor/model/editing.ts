// One arena being edited: what is in hand, and what a press, a drag and a release do with it.
// Mouse, fingers, keys and gamepad all come through here.

import { batch, computed, signal } from '@preact/signals';
import type { About, Blueprint, Cell } from './blueprint';
import { History } from './history';
import { waitingPortal } from './joining';
import type { Clipping } from './levels';
import { excess } from './limits';
import { lossesOf, removalNotice, withCovered } from './losses';
import { imagesOf, type Mirror } from './mirror';
import type { Context, Gesture, Outcome, Selection } from './outcome';
import { clear, copyOf } from './regions';
import { isSame } from './shapes';
import type { Swatch } from './swatches';
import { DRAWING_TOOLS, TOOLS, type Tool } from './tools';
import { isPortal } from './wiring';

/** It outlasts an arena, so that a part of one can be pasted into another. */
export const clipping = signal<Clipping | null>(null);

type Press = Gesture & { tool: Tool };

export interface Preview extends Outcome {
  tool: Tool;
  blueprint: Blueprint;
  baseline: Blueprint;
  /** Whether it is refused for passing a limit. */
  isExcess?: boolean;
}

export class Editing {
  readonly history;
  readonly swatch;
  readonly tool = signal<Tool>('brush');
  /** The side of the brush, the line and the eraser. */
  readonly size = signal(1);
  readonly filled = signal(false);
  /** Whether a start or a site brings its heaps and can. */
  readonly stocked = signal(true);
  /** The tile being pointed at. */
  readonly cursor = signal<Cell | null>(null);
  readonly selection = signal<Selection | null>(null);
  /** Where the next wire starts. */
  readonly source = signal<Cell | null>(null);
  readonly #mirror;
  readonly #lastPortal = signal<Cell | null>(null);
  readonly #press = signal<Press | null>(null);
  #drawingTool: Tool = 'brush';

  readonly mirror = computed(() => this.#mirror.value);
  readonly images = computed(() => imagesOf(this.history.settled.value, this.mirror.value));
  /** What a release would do now or, with nothing pressed, what a click would. */
  readonly preview = computed((): Preview | null => {
    const [held, cell] = [this.#press.value, this.cursor.value];
    const press = held ?? (cell && pressOn(cell, this.tool.value));
    return press && this.#previewOf(press);
  });
  /** The arena on show, with any gesture that is under way. */
  readonly shown = computed(
    (): Blueprint => (this.pressed && this.preview.value?.blueprint) || this.history.settled.value,
  );
  readonly shownSelection = computed(() => {
    const next = this.pressed ? this.preview.value?.selection : undefined;
    return next === undefined ? this.selection.value : next;
  });
  /** Whether the piece in hand is drawn in shapes, rather than put down one at a time. */
  readonly holdsPaint = computed(
    () => !(this.swatch.value.mark || this.swatch.value.ramp || this.holdsPortal.value),
  );
  readonly holdsPortal = computed(() =>
    isPortal(this.history.settled.value.kit.props[this.swatch.value.prop ?? -1]),
  );
  /** The loose end that the cursor would be joined to: a wire's start, or a portal with no twin. */
  readonly looseEnd = computed((): Cell | null => {
    const [press, tool] = [this.#press.value, this.#press.value?.tool ?? this.tool.value];
    if (tool === 'wire') {
      return press && !isSame(press.from, press.to) ? press.from : this.source.value;
    }
    if (!DRAWING_TOOLS.includes(tool) || !this.holdsPortal.value) return null;
    return waitingPortal(this.history.settled.value, this.#lastPortal.value) ?? null;
  });

  /** `say` tells the player why something could not be done, or what else went with it. */
  constructor(
    first: Blueprint,
    mirror: Mirror,
    readonly swatches: readonly [Swatch, ...Swatch[]],
    readonly say: (words: string) => void,
  ) {
    this.history = new History(first);
    this.#mirror = signal(mirror);
    this.swatch = signal(swatches[0]);
  }

  get pressed(): boolean {
    return this.#press.value !== null;
  }

  /** Whether there is anything to `letGo` of. */
  get isHolding(): boolean {
    return Boolean(this.selection.peek() ?? this.source.peek()) || this.tool.peek() === 'paste';
  }

  takeTool(tool: Tool): void {
    if (DRAWING_TOOLS.includes(tool)) this.#drawingTool = tool;
    batch(() => {
      this.cancel();
      this.tool.value = tool;
      if (tool !== 'select') this.selection.value = null;
      if (tool !== 'wire') this.source.value = null;
    });
  }

  /** A piece is chosen in order to draw with it, so the last drawing tool comes back too. */
  takeSwatch(swatch: Swatch): void {
    batch(() => {
      this.takeTool(this.#drawingTool);
      this.swatch.value = swatch;
    });
  }

  /** Takes the piece so many places along the palette. */
  stepSwatch(by: number): void {
    const { swatches } = this;
    const next = swatches.at((swatches.indexOf(this.swatch.peek()) + by) % swatches.length);
    if (next) this.takeSwatch(next);
  }

  /** A gesture under way takes the new mirror. A floating selection cannot, so it is put down. */
  takeMirror(mirror: Mirror): void {
    batch(() => {
      if (mirror !== this.mirror.peek() && this.selection.peek()?.lifted) {
        this.cancel();
        this.selection.value = null;
      }
      this.#mirror.value = mirror;
    });
  }

  /** `tool` stands in for the one in hand, as the eraser does on the right button. */
  press(cell: Cell, tool = this.tool.peek()): void {
    // A second key or button must not throw away what the first has drawn.
    if (this.pressed) return;
    batch(() => {
      this.cursor.value = cell;
      this.#press.value = pressOn(cell, tool);
    });
  }

  point(cell: Cell | null): void {
    const [last, press] = [this.cursor.peek(), this.#press.peek()];
    if (last?.x === cell?.x && last?.y === cell?.y) return;
    batch(() => {
      const wasExcess = press && this.preview.peek()?.isExcess;
      this.cursor.value = cell;
      if (!press || !cell) return;
      this.#press.value = { ...press, to: cell, path: [...press.path, cell] };
      // A drag stops at a limit, rather than lose all that it has drawn.
      const { isExcess, refusal = '' } = this.preview.peek() ?? {};
      if (!isExcess || wasExcess) return;
      this.#press.value = press;
      this.say(refusal);
    });
  }

  /** Does what the preview shows, as one step. */
  release(): void {
    const preview = this.pressed ? this.preview.peek() : null;
    if (!preview) return;
    const { tool, blueprint, baseline, refusal, remark, swatch, lastPortal } = preview;
    batch(() => {
      this.cancel();
      this.#commit(blueprint, baseline);
      if (preview.selection !== undefined) this.selection.value = preview.selection;
      if (preview.source !== undefined) this.source.value = preview.source;
      if (lastPortal) this.#lastPortal.value = lastPortal;
      if (swatch) this.takeSwatch(swatch);
      if (tool === 'paste' && !refusal && preview.outlines.length > 0) this.letGo();
    });
    const words = refusal ?? remark;
    if (words) this.say(words);
  }

  /** Gives up the gesture that is under way. */
  cancel(): void {
    this.#press.value = null;
  }

  /** Makes a whole step of one edit. One with a `topic` merges, and shows its own losses. */
  change(edit: (blueprint: Blueprint) => Blueprint, topic?: string): void {
    batch(() => {
      this.cancel();
      const before = this.history.settled.peek();
      const after = edit(before);
      const why = excess(before, after);
      if (why) return this.say(why);
      this.#commit(after, topic ? after : before, topic);
      // A new size shifts every tile from under what was held.
      if (after.width !== before.width || after.height !== before.height) this.letGo();
    });
  }

  describe(about: Partial<About>, topic?: string): void {
    this.change((blueprint) => ({ ...blueprint, about: { ...blueprint.about, ...about } }), topic);
  }

  /** Undoes or redoes a step. In mid-gesture, the gesture is that step. */
  retrace(way: 'undo' | 'redo'): void {
    batch(() => {
      if (this.pressed) return this.cancel();
      this.history[way]();
      this.letGo();
    });
  }

  /** Puts down the selection and any loose wire. */
  letGo(): void {
    this.selection.value = null;
    this.source.value = null;
    if (this.tool.peek() === 'paste') this.tool.value = 'select';
  }

  selectAll(): void {
    const { width, height } = this.history.settled.peek();
    this.takeTool('select');
    this.selection.value = { box: { x: 0, y: 0, width, height } };
  }

  copy(): void {
    const part = this.#selected();
    if (part) clipping.value = copyOf(part.from, part.box);
    else if (!this.pressed) this.say('Select something first.');
  }

  remove(): void {
    const part = this.#selected();
    if (!part) return;
    const baseline = withCovered(this.history.settled.peek(), part.from);
    this.#commit(clear(part.from, part.box, this.images.peek()), baseline);
  }

  startPasting(): void {
    if (clipping.peek()) this.takeTool('paste');
    else this.say('Select and copy something first.');
  }

  /** What is selected, apart from what it floats over. In mid-gesture that is not yet decided. */
  #selected(): Selection['lifted'] {
    const selection = this.pressed ? null : this.selection.peek();
    if (!selection) return undefined;
    return selection.lifted ?? { from: this.history.settled.peek(), box: selection.box };
  }

  #commit(next: Blueprint, baseline: Blueprint, topic?: string): void {
    batch(() => {
      if (!this.history.commit(next, topic)) return;
      // What floated is part of the arena now, unless this very step moves it on.
      if (this.selection.peek()?.lifted) this.selection.value = null;
      const losses = lossesOf(baseline, next);
      if (losses) this.say(removalNotice(losses));
    });
  }

  #previewOf({ tool, ...gesture }: Press): Preview {
    const blueprint = this.history.settled.value;
    const context: Context = {
      blueprint,
      images: this.images.value,
      swatches: this.swatches,
      swatch: this.swatch.value,
      size: this.size.value,
      filled: this.filled.value,
      stocked: this.stocked.value,
      selection: this.selection.value,
      clipping: clipping.value,
      source: this.source.value,
      lastPortal: this.#lastPortal.value,
    };
    const unchanged = { tool, blueprint, baseline: blueprint };
    const preview = { ...unchanged, ...TOOLS[tool](context, gesture) };
    const refusal = preview.blueprint === blueprint ? '' : excess(blueprint, preview.blueprint);
    return refusal
      ? { ...unchanged, outlines: preview.outlines, refusal, isExcess: true }
      : preview;
  }
}

function pressOn(cell: Cell, tool: Tool): Press {
  return { tool, from: cell, to: cell, path: [cell] };
}
