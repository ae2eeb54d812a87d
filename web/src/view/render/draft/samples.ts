// Photographs one of each piece in an arena's theme, for the palette.

import type { ArenaInfo, CheckpointInfo, PropInfo } from '@tinfront/sim-worker';
import { LOWEST, reliefOf } from '../../../game/arenas/levels';
import type { EditorCanvas } from '../editorCanvas';
import type { Point, Size } from '../types';
import { DraftCamera } from './camera';
import type { Landmark } from './marks';
import { DraftScene } from './scene';

/** A place in the arena's props, a mark, ground of some level, or a ramp. */
export interface Sample {
  prop?: number | undefined;
  mark?: Omit<Landmark, 'at'> | undefined;
  level?: number | undefined;
  ramp?: boolean | undefined;
}

/** The square of the floor that a sample is cut from, and how tall the sample is. */
interface Shot extends Point {
  top: number;
  side: number;
}

/** The arena on which the samples stand. */
interface Studio extends Size {
  tiles: number[];
  levels: string[];
  marks: Landmark[];
  links: ArenaInfo['links'];
  courses: Required<Pick<ArenaInfo, 'protected' | 'goals' | 'kickoffs' | 'checkpoints' | 'grid'>>;
}

/** Tiles from one sample to the next. */
const SPACING = 4;
/** Tiles of floor that show round a sample, on both sides together. */
const BORDER = 0.55;
const PIXELS = 128;
const PITCH = 52;
/** Anything taller would rise into the picture of the sample behind it. */
const TALLEST = 2.6;
const TOPS: Partial<Record<Landmark['kind'], number>> = { site: 0, grid: 0, vehicle: 0.9 };
/** Out of the picture: the finish, and the centre that goals face. */
const AFAR = 1000;
/** These look themselves only on more than one tile. */
const SQUARE = [
  'books',
  'hut',
  'mug',
  'awning',
  'path',
  'patch',
  'void',
  'acid',
  'embers',
  'water',
  'mud',
  'ice',
  'boost',
  'landmark',
  'building',
  'monument',
];
const LONG = [
  'dominoes',
  'matchbox',
  'pencils',
  'fence',
  'picket',
  'board',
  'glass',
  'door',
  'gate',
  'press',
  'shutter',
  'blast-door',
  'glass-door',
  'screen',
];

/** Stands a prop with its corner on a tile. */
function standProp(studio: Studio, { x, y }: Point, prop: number, info: PropInfo): Shot {
  const down = SQUARE.includes(info.id) ? 2 : 1;
  const across = LONG.includes(info.id) ? 2 : down;
  const corner = y * studio.width + x;
  for (let row = 0; row < down; row++) {
    studio.tiles.fill(prop, corner + row * studio.width, corner + row * studio.width + across);
  }
  if (info.piece === 'portal') studio.links.push([corner, corner]);
  const top = info.piece === 'void' ? 0 : info.height;
  return {
    x: x + across / 2,
    y: y + down / 2,
    top,
    side: Math.max(across, down * 0.8 + top * 0.65),
  };
}

/** A checkpoint that is crossed from west to east. */
function gateAt(x: number, y: number): CheckpointInfo {
  return { from: [x, y - 1], to: [x, y + 1], forward: [1, 0] };
}

function standMark(studio: Studio, { x, y }: Point, mark: Omit<Landmark, 'at'>): Shot {
  const { courses } = studio;
  const areas = { protected: courses.protected, goal: courses.goals, kickoff: courses.kickoffs };
  if (mark.kind in areas) {
    const height = mark.kind === 'protected' ? 2 : 1;
    areas[mark.kind as keyof typeof areas].push({ x, y: y + 1, width: 2, height });
    return { x: x + 1, y: y + 2, top: mark.kind === 'goal' ? 2.6 : 0, side: 2.3 };
  }
  if (mark.kind === 'grid') courses.grid.push([x + 0.5, y + 0.5]);
  if (mark.kind === 'checkpoint') courses.checkpoints.push(gateAt(x + 0.5, y + 0.5));
  studio.marks.push({ ...mark, at: [x + 0.5, y + 0.5], radius: 1.1 });
  const [top, side] = mark.kind === 'pad' ? [0.6, 1.2] : [TOPS[mark.kind] ?? 1.5, 1.9];
  return { x: x + 0.5, y: y + 0.5, top, side };
}

/** Two tiles by two of a level. A ramp is the south row of them. */
function raise(studio: Studio, { x, y }: Point, sample: Sample, step: number): Shot {
  const { level = 1, ramp } = sample;
  const corner = y * studio.width + x;
  studio.levels.fill(String(level), corner, corner + 2);
  studio.levels.fill(ramp ? '^' : String(level), corner + studio.width, corner + studio.width + 2);
  return { x: x + 1, y: y + 1, top: level * step, side: 2.1 + level * step * 0.4 };
}

/**
 * It draws over the stage's picture, so draw that again before the page is next painted. `step` is
 * the height of a level.
 */
export function photograph(
  editorCanvas: EditorCanvas,
  like: ArenaInfo,
  samples: readonly Sample[],
  step: number,
): HTMLCanvasElement[] {
  const { size, canvas } = editorCanvas;
  const columns = Math.ceil(Math.sqrt((samples.length * size.x * 0.8) / size.y));
  const width = columns * SPACING + 2;
  const height = Math.ceil(samples.length / columns) * SPACING + 4;
  const props = like.props.map((prop) => ({ ...prop, height: Math.min(prop.height, TALLEST) }));
  const floor = props.findIndex(({ id }) => id === 'floor');
  const tiles = Array<number>(width * height).fill(floor);
  const studio: Studio = {
    width,
    height,
    tiles,
    levels: tiles.map(() => LOWEST),
    marks: [],
    links: [],
    courses: {
      protected: [],
      goals: [],
      kickoffs: [],
      checkpoints: [gateAt(-AFAR, -AFAR), gateAt(AFAR, 0)],
      grid: [],
    },
  };
  const shots = samples.map((sample, number) => {
    const x = (number % columns) * SPACING + 2;
    const corner = { x, y: Math.floor(number / columns) * SPACING + 3 };
    const { prop = -1, mark } = sample;
    const info = props[prop];
    if (info) return standProp(studio, corner, prop, info);
    if (mark) return standMark(studio, corner, mark);
    // A tile further south, or the highest would rise into the picture of the one behind.
    return raise(studio, { x, y: corner.y + 1 }, sample, step);
  });

  const relief = reliefOf({ levels: studio.levels.join(''), width }, step);
  const bare = {
    light: undefined,
    weather: 'clear',
    wires: [],
    boards: [],
    parked: [],
    centre: [0, AFAR],
    ...studio.courses,
  } satisfies Partial<ArenaInfo>;
  const arena = { ...like, ...bare, width, height, props, tiles, relief, links: studio.links };
  const scene = new DraftScene(editorCanvas, arena);
  const camera = new DraftCamera(size, PITCH);
  camera.fit(arena, { x: 0, y: 0, width: size.x, height: size.y });
  scene.build(Number.POSITIVE_INFINITY);
  scene.draw(camera.lens, studio.marks, 'best');
  scene.dispose();

  // Reading a WebGL canvas waits for the graphics card, so it is read once.
  const whole = copy(canvas, canvas.width, canvas.height, 0, 0, canvas.width, canvas.height);
  const ratio = canvas.width / size.x;
  return shots.map(({ x, y, top, side }) => {
    const middle = camera.toScreen(x, y, top / 2);
    const half = (camera.toScreen(x + (side + BORDER) / 2, y, top / 2).x - middle.x) * ratio;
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
