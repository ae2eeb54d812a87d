// One arena on the workbench, from opening to closing: it is surveyed as it changes, and saves itself.

import { computed, effect, signal } from '@preact/signals';
import type { Catalog, Kit, Survey } from '@tinfront/sim-worker';
import type { CommentedDraft } from '../../game/arenas/comments';
import { askDrafter } from '../../game/arenas/drafter';
import { Autosave, type Playable, playableOf } from '../../game/arenas/shelf';
import { alertError, notify } from '../../platform/notices';
import { arenaOf, type Blueprint, fromDraft, isForArmies, toDraft } from './model/blueprint';
import { Editing } from './model/editing';
import { MIRRORS, mirrorOf } from './model/mirror';
import { swatchesOf } from './model/swatches';

export interface Opening {
  /** Its place on the shelf, which it takes with its first change. */
  key: string;
  draft: CommentedDraft;
  mirror?: string | undefined;
  /** How the shelf has it, if it does. */
  shelved?: { playable: Playable | null };
}

interface Surveyed extends Survey {
  of: Blueprint;
  playable: Playable | null;
}

export class EditorDocument {
  readonly editing: Editing;
  /** Whether it was opened as an arena for Command, which decides the palette and the checks. */
  readonly forArmies: boolean;
  /** The arena as it is on show. */
  readonly arena = computed(() => arenaOf(this.editing.shown.value));
  /** The latest word from the validator, which may be a moment behind. */
  readonly survey = signal<Surveyed | null>(null);
  readonly saving = computed(() => {
    const state = this.#saving.value;
    // A save that storage refused is tried again until it is taken.
    return state === 'saved' && this.autosave.isWaiting.value ? 'failed' : state;
  });
  readonly autosave: Autosave;
  /** The mode that play-tests and balance tests use, if the arena supports it. */
  readonly testMode = signal<string | null>(null);
  /** The ruleset that they use, if the mode and the arena take it. */
  readonly testRules = signal<string | null>(null);
  /** The format that they use for armies, if the arena seats it. */
  readonly testFormat = signal<string | null>(null);
  /** Where soldiers fell in the last balance test. */
  readonly heat = signal<HTMLCanvasElement | null>(null);
  readonly #saving = signal<'untouched' | 'saving' | 'saved'>('untouched');
  /** Whether it is to go on the shelf although it has not been changed. */
  readonly #kept = signal(false);
  readonly #stops: (() => void)[];
  #surveying: Promise<void> | undefined;
  #saves = 0;

  constructor(
    opening: Opening,
    kit: Kit,
    readonly catalog: Catalog,
  ) {
    const first = fromDraft(opening.draft, kit);
    const mirror = MIRRORS.find((each) => each === opening.mirror) ?? mirrorOf(first);
    this.forArmies = isForArmies(first.about, kit);
    // A pitch or a circuit is first tried as what it was made for.
    if (first.about.vehicles) this.testMode.value = first.about.modes[0] ?? null;
    this.editing = new Editing(first, mirror, swatchesOf(kit, catalog, this.forArmies), notify);
    this.autosave = new Autosave(opening.key);
    const [{ shown }, { settled }] = [this.editing, this.editing.history];
    const size = computed(() => `${shown.value.width} ${shown.value.height}`);
    const playable = computed(() =>
      this.survey.value?.of === settled.value ? this.survey.value.playable : undefined,
    );
    this.#stops = [
      shown.subscribe(() => void this.surveyed().catch(alertError)),
      size.subscribe(() => {
        this.heat.value = null;
      }),
      effect(() => {
        // Opening an arena changes nothing on the shelf, unless a match now takes it differently.
        const isStale = opening.shelved && opening.shelved.playable?.text !== playable.value?.text;
        const isNews = settled.value !== first || (playable.value && (this.#kept.value || isStale));
        if (isNews || this.#saves > 0) void this.#save(settled.value, playable.value ?? null);
      }),
    ];
  }

  /** The survey of what is on show. One is asked for at a time, so drawing never waits in a queue. */
  async surveyed(): Promise<Surveyed> {
    for (;;) {
      const survey = this.survey.peek();
      if (survey?.of === this.editing.shown.peek()) return survey;
      this.#surveying ??= this.#surveyOnce().finally(() => {
        this.#surveying = undefined;
      });
      await this.#surveying;
    }
  }

  /** The mode, format and ruleset that tests are to use. */
  get wishes(): [string | null, string | null, string | null] {
    return [this.testMode.value, this.testFormat.value, this.testRules.value];
  }

  /** Puts it on the shelf even if it has not been changed. */
  keep(): void {
    this.#kept.value = true;
  }

  /** Rejects with the first problem, in words for the player. */
  async playable(): Promise<Playable> {
    this.editing.cancel();
    const { playable, problems } = await this.surveyed();
    if (playable) return playable;
    throw new Error(`Mend the arena first: ${problems[0]?.cause}.`);
  }

  /** Waits for the last survey, so that the shelf knows whether the arena can be played. */
  async close(): Promise<void> {
    this.editing.cancel();
    await this.surveyed().catch(alertError);
    for (const stop of this.#stops) stop();
  }

  async #surveyOnce(): Promise<void> {
    const of = this.editing.shown.peek();
    const survey = await askDrafter((calls) => calls.surveyDraft(toDraft(of)));
    const { text, arena, problems } = survey;
    // What a match accepts between armies may be meant, such as a handicap, so it is only warned of.
    const isSound = problems.length === 0 || this.forArmies;
    const playable = arena && isSound ? playableOf(text, arena) : null;
    this.survey.value = { ...survey, of, playable };
  }

  async #save(blueprint: Blueprint, playable: Playable | null): Promise<void> {
    const number = ++this.#saves;
    const [draft, mirror] = [toDraft(blueprint), this.editing.mirror.value];
    this.#saving.value = 'saving';
    await this.autosave.save({ draft, mirror, playable });
    if (number === this.#saves) this.#saving.value = 'saved';
  }
}
