// The paint box: the soldiers' colours, each with a badge so that colour is never the only sign.

export const INK = '#2b2340';
export const CREAM = '#fff4dc';
export const BRASS = '#f2b93c';

/** One of the colours that a team is dealt. */
export interface Colour {
  readonly name: string;
  readonly paint: string;
  /** A deeper shade to put behind words, where small ones could not be read on the paint. */
  readonly ground?: string;
  /** Ink or cream, whichever reads better on the paint. */
  readonly text: string;
  /** The badge in a word. */
  readonly shape: string;
  /** The badge as an SVG path in a box of 24 by 24. It must not read as a sign or a digit. */
  readonly badge: string;
}

/** In the order of a frame's colour indices. The first four are the teams'. */
export const COLOURS: readonly [Colour, ...Colour[]] = [
  {
    name: 'Blue',
    paint: '#2f7bea',
    ground: '#2269d8',
    text: CREAM,
    shape: 'circle',
    badge: 'M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18z',
  },
  {
    name: 'Red',
    paint: '#f0502a',
    ground: '#cf3412',
    text: CREAM,
    shape: 'triangle',
    badge: 'M12 2.5L22 20.5H2z',
  },
  {
    name: 'Yellow',
    paint: '#ffe14d',
    text: INK,
    shape: 'star',
    badge: 'M12 2l3.2 6.4 7.1 1-5.1 5 1.2 7.1L12 18.2l-6.4 3.3 1.2-7.1-5.1-5 7.1-1z',
  },
  { name: 'White', paint: '#f4f1ea', text: INK, shape: 'square', badge: 'M4 4h16v16H4z' },
  {
    name: 'Sky',
    paint: '#6fdcf5',
    text: INK,
    shape: 'diamond',
    badge: 'M12 1.5L21 12l-9 10.5L3 12z',
  },
  {
    name: 'Pink',
    paint: '#e86fa8',
    text: INK,
    shape: 'heart',
    badge: 'M12 21.5C5 16 2 12.5 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4-3 7.5-10 13z',
  },
  {
    name: 'Violet',
    paint: '#4b2a8a',
    text: CREAM,
    shape: 'crescent',
    badge: 'M13 2.5A9.6 9.6 0 1 0 21.5 15 7.7 7.7 0 0 1 13 2.5z',
  },
  {
    name: 'Brown',
    paint: '#5c2e14',
    text: CREAM,
    shape: 'shield',
    badge: 'M3.5 2.5h17V12c0 4-3 7-8.5 10.5C6.5 19 3.5 16 3.5 12z',
  },
  // Only a free-for-all of more than eight deals these.
  {
    name: 'Orange',
    paint: '#ff9d2b',
    text: INK,
    shape: 'bolt',
    badge: 'M15 1.5L4 14h6l-1.5 8.5L20 9.5h-6.5z',
  },
  {
    name: 'Lime',
    paint: '#a6e22e',
    text: INK,
    shape: 'leaf',
    badge: 'M21 3C8 2.5 2 9 3 21c12 1 18.5-5 18-18z',
  },
  {
    name: 'Teal',
    paint: '#14756f',
    text: CREAM,
    shape: 'drop',
    badge: 'M12 1.5C15 7 19.5 10 19.5 15a7.5 7.5 0 0 1-15 0C4.5 10 9 7 12 1.5z',
  },
  {
    name: 'Navy',
    paint: '#1b2f6e',
    text: CREAM,
    shape: 'crown',
    badge: 'M2 5l5.5 5L12 3l4.5 7L22 5l-2 15H4z',
  },
  {
    name: 'Maroon',
    paint: '#8c1c34',
    text: CREAM,
    shape: 'tower',
    badge: 'M4 3h4v3h2V3h4v3h2V3h4v7l-2 2v10H6V12l-2-2z',
  },
  {
    name: 'Mint',
    paint: '#a8f0cf',
    text: INK,
    shape: 'clover',
    badge: 'M7 9.5a5.2 5.2 0 1 1 10 0 5.2 5.2 0 1 1-5 9.1A5.2 5.2 0 1 1 7 9.5z',
  },
  {
    name: 'Grey',
    paint: '#a3a3ad',
    text: INK,
    shape: 'bell',
    badge: 'M12 2c5 0 6.5 4 6.5 11l3.5 6H2l3.5-6C5.5 6 7 2 12 2z',
  },
  {
    name: 'Black',
    paint: '#1c1a22',
    text: CREAM,
    shape: 'bow',
    badge: 'M2 4l10 5.5L22 4v16l-10-5.5L2 20z',
  },
];

/** The colour with a frame's index. */
export function colourOf(index: number): Colour {
  return COLOURS[index] ?? COLOURS[0];
}

/** What nobody owns is grey: cream would pass for White. */
const UNOWNED: Pick<Colour, 'paint' | 'ground' | 'text'> = { paint: '#716a86', text: CREAM };

/** Sets `--paint`, `--ground` and `--on-paint` for a style attribute. */
export function paintStyle(index: number | null | undefined): Record<string, string> {
  const { paint, ground = paint, text } = index == null ? UNOWNED : colourOf(index);
  return { '--paint': paint, '--ground': ground, '--on-paint': text };
}
