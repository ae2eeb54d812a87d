// Turns a recipe, which is layers of toy parts and a loudness, into recordings.

import { type Field, PARTS, type Part } from './parts.ts';
import { about, finish, type Layer, mix, swell, type Wave } from './synth.ts';
import { NOTE } from './toys.ts';

/** A number or a note's name. A list has one for each time that the part is played. */
type Value = number | keyof typeof NOTE;
type Values = Value | readonly Value[];

export interface RecipeLayer extends Partial<Record<Field, Values>> {
  part: keyof typeof PARTS;
  harmonics?: readonly number[];
  /** `hz` differs each time, by up to this share. */
  vary?: number;
  gain?: number;
  /** When it starts, in seconds. */
  at?: number;
  /** How often it is played. Without this, as often as its longest list is long. */
  times?: number;
  /** Seconds from each time to the next. Without this, its `seconds`. */
  gap?: number;
  /** The share of its gain that it loses over all the times. */
  fade?: number;
  /** Each time is late by up to this share of the gap. */
  stray?: number;
}

export interface Recipe {
  /** In dB below full scale. */
  loudness?: number;
  /** How many differing recordings to make. A sound that is heard often needs several. */
  takes?: number;
  /** Fades in and out, so that overlapping copies sound unbroken. */
  swell?: boolean;
  layers?: readonly RecipeLayer[];
}

function fieldsOf(layer: RecipeLayer): Field[] {
  const { needs, may }: Part = PARTS[layer.part];
  return [...needs, ...may].filter((field) => field in layer);
}

export function timesOf(layer: RecipeLayer): number {
  return layer.times ?? Math.max(...fieldsOf(layer).map((field) => [layer[field]].flat().length));
}

/** A layer's numbers for its `nth` time. Lists go round. */
export function numbersOf(layer: RecipeLayer, nth: number): Partial<Record<Field, number>> {
  return Object.fromEntries(
    fieldsOf(layer).map((field) => {
      const values = [layer[field]].flat();
      const value = values[nth % values.length];
      return [field, typeof value === 'string' ? NOTE[value] : value];
    }),
  );
}

function played(layer: RecipeLayer, take: number): Layer[] {
  const { part, harmonics, vary, gain = 1, gap, fade = 0, stray } = layer;
  const times = timesOf(layer);
  let next = layer.at ?? 0;
  return Array.from({ length: times }, (_, n): Layer => {
    // Lists carry on from one take to the next, so that takes can differ by design.
    const numbers = numbersOf(layer, take * times + n);
    if (vary && numbers.hz) numbers.hz = about(numbers.hz, vary);
    const wave = (PARTS[part] as Part).make(numbers, harmonics);
    const step = gap ?? numbers.seconds ?? 0;
    const at = next + (stray ? stray * Math.random() * step : 0);
    next += step;
    return [wave, gain * (1 - (fade * n) / times), at];
  });
}

/** Makes every take of a sound. */
export function record({ loudness = -20, takes = 1, layers = [], ...recipe }: Recipe): Wave[] {
  return Array.from({ length: takes }, (_, take) => {
    const wave = mix(...layers.flatMap((layer) => played(layer, take)));
    return finish(recipe.swell ? swell(wave) : wave, loudness);
  });
}
