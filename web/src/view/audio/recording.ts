// A recorder's work: it joins each sound set to those that it falls back on, and records each
// recipe once.

import { byName } from '../../platform/data';
import { type Recipe, record } from './recipe';
import type { Cue, Playing, SoundFile } from './schema';
import { SAMPLE_RATE, type Wave } from './synth';

/** Loads each file, by its path. The sets of one folder are recorded together. */
export type Files = Readonly<Record<string, () => SoundFile | Promise<SoundFile>>>;

/** A cue that can be heard. Cues that share a recipe have the same `recording`. */
export type Voiced = Playing & { recording: string };

export type Delivery =
  | { set: string; cues: [Cue, Voiced][]; confirms: boolean }
  | { recording: string; takes: Wave[]; sampleRate: number }
  /** All that a request for this name called for has been delivered. */
  | { done: string; error?: string };

type Joined = Recipe & Partial<Voiced>;
interface JoinedSet {
  confirms: boolean;
  cues: Partial<Record<Cue, Joined | Cue>>;
}

const DEFAULT = 'default';
const RECIPE: readonly (keyof Recipe)[] = ['loudness', 'takes', 'swell', 'layers'];

const folderOf = (path: string): string => path.replace(/[^/]*$/, '');

export class Recorder {
  readonly #files: Files;
  readonly #deliver: (delivery: Delivery) => void;
  readonly #paths: ReadonlyMap<string, string>;
  /** The names of the sets and the recordings that have been delivered. */
  readonly #delivered = new Set<string>();

  constructor(files: Files, deliver: (delivery: Delivery) => void) {
    this.#files = files;
    this.#deliver = deliver;
    this.#paths = byName(Object.fromEntries(Object.keys(files).map((path) => [path, path])));
  }

  /** Delivers a set, and then the rest of its folder. A name with no file gets the default set. */
  async request(name: string): Promise<void> {
    const folder = folderOf(this.#paths.get(name) ?? '');
    const neighbours = [...this.#paths].filter(([, path]) => folderOf(path) === folder);
    const names = [name, ...neighbours.map(([each]) => each)];
    // Their downloads run side by side.
    const sets = await Promise.allSettled(names.map((each) => this.#join(each)));
    let error: string | undefined;
    for (const [index, each] of names.entries()) {
      const set = sets[index];
      if (set?.status === 'rejected') error ??= String(set.reason);
      this.#record(each, set?.status === 'fulfilled' ? set.value : await this.#join(DEFAULT));
    }
    this.#deliver({ done: name, error });
  }

  /** `through` names the sets that fall back on this one. */
  async #join(name: string, through: readonly string[] = []): Promise<JoinedSet> {
    const load = this.#files[this.#paths.get(name) ?? ''];
    const problem = through.includes(name) ? 'goes round in a circle' : !load && 'has no file';
    if (problem && through.length > 0)
      throw new Error(`${through.at(-1)}.toml: like: "${name}" ${problem}`);
    const { like = DEFAULT, confirms, ...own }: SoundFile = (await load?.()) ?? {};
    const base = name === DEFAULT ? undefined : await this.#join(like, [...through, name]);
    // Its own cues come first, and so are recorded first.
    const cues = { ...own, ...base?.cues };
    for (const [cue, said] of Object.entries(own) as [Cue, Joined | Cue][]) {
      const under = base?.cues[cue];
      const recording = RECIPE.some((field) => Object.hasOwn(said as object, field));
      cues[cue] =
        typeof said === 'string'
          ? said
          : {
              ...(typeof under === 'object' && under),
              ...said,
              ...(recording && { recording: `${name}.${cue}` }),
            };
    }
    return { confirms: confirms ?? base?.confirms ?? true, cues };
  }

  #record(name: string, { confirms, cues }: JoinedSet): void {
    if (!this.#isNew(name)) return;
    const recipes = new Map<string, Recipe>();
    const voiced: [Cue, Voiced][] = [];
    for (const [cue, said] of Object.entries(cues) as [Cue, Joined | Cue][]) {
      const joined = typeof said === 'string' ? cues[said] : said;
      if (typeof joined !== 'object') continue;
      const { loudness, takes, swell, layers, recording, ...playing } = joined;
      if (!recording || !layers?.length) continue;
      recipes.set(recording, { loudness, takes, swell, layers });
      voiced.push([cue, { ...playing, recording }]);
    }
    this.#deliver({ set: name, cues: voiced, confirms });
    for (const [recording, recipe] of recipes) {
      if (this.#isNew(recording))
        this.#deliver({ recording, takes: record(recipe), sampleRate: SAMPLE_RATE });
    }
  }

  #isNew(name: string): boolean {
    return !this.#delivered.has(name) && !!this.#delivered.add(name);
  }
}
