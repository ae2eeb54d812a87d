// Photographs one of each piece in an arena's theme, for the palette.

import type { ArenaInfo } from '@tinfront/sim-worker';
import type { EditorCanvas } from '../editorCanvas';
import { DraftCamera } from './camera';
import type { Landmark } from './marks';
import { DraftScene } from './scene';

/** A place in the arena's props, or a mark. */
export interface Sample {
  prop?: number | undefined;
  mark?: Omit<Landmark, 'at'> | undefined;
}

/** Tiles from one sample to the next. */
const SPACING = 4;
const PIXELS = 128;
const PITCH = 52;
/** These look themselves only on more than one tile. */
const SQUARE = ['books', 'hut', 'mug', 'awning', 'path', 'patch', 'void', 'acid', 'embers'];
const LONG = [
  'dominoes',
  'matchbox',
  'pencils',
  'fence',
  'board',
  'glass',
  'door',
  'gate',
  'press',
];

/** It draws over the stage's picture, so draw that again before the page is next painted. */
export function photograph(
  editorCanvas: EditorCanvas,
  like: ArenaInfo,
  samples: readonly Sample[],
): HTMLCanvasElement[] {
  const { size, canvas } = editorCanvas;
  const columns = Math.ceil(Math.sqrt((samples.length * size.x * 0.8) / size.y));
  const [width, height] = [
    columns * SPACING + 2,
    Math.ceil(samples.length / columns) * SPACING + 2,
  ];
  const tiles = Array<number>(width * height).fill(
    like.props.findIndex(({ id }) => id === 'floor'),
  );
  const marks: Landmark[] = [];
  const links: ArenaInfo['links'] = [];
  const shots = samples.map(({ prop = -1, mark }, number) => {
    const [x, y] = [(number % columns) * SPACING + 2, Math.floor(number / columns) * SPACING + 3];
    const { id = '', height: tall = 0 } = like.props[prop] ?? {};
    const down = SQUARE.includes(id) ? 2 : 1;
    const across = LONG.includes(id) ? 2 : down;
    for (let row = y; row < y + down && !mark; row++) {
      tiles.fill(prop, row * width + x, row * width + x + across);
    }
    if (like.props[prop]?.piece === 'portal') links.push([y * width + x, y * width + x]);
    if (mark) marks.push({ ...mark, at: [x + 0.5, y + 0.5] });
    const top = id === 'void' ? 0 : mark ? (mark.kind === 'pad' ? 0.6 : 1.5) : tall;
    const side = Math.max(across, down * 0.8 + top * 0.65, mark && mark.kind !== 'pad' ? 1.9 : 0);
    return { x: x + across / 2, y: y + down / 2, top, side: side + 0.55 };
  });

  const bare = {
    light: undefined,
    weather: 'clear',
    links,
    wires: [],
  } satisfies Partial<ArenaInfo>;
  const scene = new DraftScene(editorCanvas, { ...like, ...bare, width, height, tiles });
  const camera = new DraftCamera(size, PITCH);
  camera.fit({ width, height }, { x: 0, y: 0, width: size.x, height: size.y });
  scene.zoneRadius = 1.1;
  scene.build(Number.POSITIVE_INFINITY);
  scene.draw(camera.lens, marks, 'best');
  scene.dispose();

  // Reading a WebGL canvas waits for the graphics card, so it is read once.
  const whole = copy(canvas, canvas.width, canvas.height, 0, 0, canvas.width, canvas.height);
  const ratio = canvas.width / size.x;
  return shots.map(({ x, y, top, side }) => {
    const middle = camera.toScreen(x, y, top / 2);
    const half = (camera.toScreen(x + side / 2, y, top / 2).x - middle.x) * ratio;
    const corner = [middle.x * ratio - half, middle.y * ratio - half] as const;
    return copy(whole, PIXELS, PIXELS, ...corner, 2 * half, 2 * half);
  });
}

function copy(
  from: HTMLCanvasElement,
  width: number,
  height: number,
  ...part: [x: number, y: number, width: number, height: number]
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(from, ...part, 0, 0, width, height);
  return canvas;
}
