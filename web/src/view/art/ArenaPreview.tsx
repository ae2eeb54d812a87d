// An arena seen from straight above, for pickers and the minimap. It fits and centres in its box.

import type { ArenaInfo } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import '../../ui/art.css';
import { circuitPaint, pairPaint } from './circuits';
import { CREAM, INK } from './colours';
import { highGroundPaint } from './highGround';
import { type Layer, traceLines, tracePlan, traceTile, traceTiles } from './plan';

/** The tiles of margin around the plan, which its outline needs. */
export const PREVIEW_MARGIN = 1;

type Theme = Record<Layer, string>;

const FELT: Theme = {
  ground: '#6ba653',
  patch: '#57924f',
  path: '#e6c488',
  water: '#3c98d8',
  wood: '#2a6848',
  bush: '#2f7040',
  low: '#d99a4e',
  wall: '#fbe9c4',
  roof: '#d9604c',
  acid: '#9cec28',
  embers: '#f0541c',
  belt: '#4c4866',
  mud: '#684030',
  ice: '#e4f8ff',
  boost: '#20a858',
  glass: '#c8f2ff',
  screen: '#e070c4',
  door: '#3aa6c4',
  tall: '#5c5480',
};

const THEMES: Record<string, Theme> = {
  felt: FELT,
  desk: { ...FELT, ground: '#b97e4c', patch: '#3f8a80', path: '#dfc9a4', low: '#7a4a2e' },
  sand: {
    ...FELT,
    ground: '#e3bf7d',
    patch: '#68c8d0',
    path: '#d49c66',
    low: '#b9683a',
    wall: '#7c6bb5',
  },
  cloth: { ...FELT, ground: '#8aa5d8', patch: '#e89c9c', path: '#c9d6ee', roof: '#2e9c9a' },
  kitchen: {
    ...FELT,
    ground: '#8fc9b8',
    patch: '#d9705c',
    path: '#5c90cc',
    low: '#7a462c',
    wall: '#ffffff',
  },
  workbench: { ...FELT, ground: '#c8985c', patch: '#8c92a8', path: '#4474b4', low: '#6c7490' },
  railway: {
    ...FELT,
    ground: '#9cac54',
    patch: '#d8c4a4',
    path: '#84787c',
    bush: '#c8742c',
    low: '#7a4a2e',
  },
  dollhouse: {
    ...FELT,
    ground: '#c98e58',
    patch: '#84c4b8',
    path: '#c8607c',
    low: '#4a9c98',
    wall: '#ffd0d8',
  },
  bath: {
    ...FELT,
    ground: '#b4dce8',
    patch: '#4a94d4',
    path: '#f4b4c0',
    bush: '#f4faff',
    low: '#b090e8',
    wall: '#ffd630',
  },
  chess: { ...FELT, ground: '#b8885c', patch: '#4a8c70', path: '#a84458', low: '#c8432f' },
  garden: {
    ...FELT,
    ground: '#35647a',
    patch: '#4c4460',
    path: '#8088ac',
    bush: '#3c9468',
    low: '#b8c0dc',
    wall: '#e88c5c',
  },
  snow: {
    ...FELT,
    ground: '#d4e0f4',
    patch: '#b0bce0',
    path: '#7cc0e4',
    bush: '#489888',
    low: '#8a5530',
    wall: '#c8584c',
  },
  matchbox: { ...FELT, ground: '#7c9cc8', patch: '#9c6450', bush: '#e8e4f0', wall: '#fbe0a4' },
  hedge: { ...FELT, ground: '#a4cc68', patch: '#a07858', bush: '#b078c8', wall: '#226c48' },
  bricks: { ...FELT, ground: '#5cb488', patch: '#a8b0c0', low: '#b078d8', wall: '#ffcc30' },
  castle: { ...FELT, ground: '#d0c4ac', patch: '#7ca860', path: '#b08458', wall: '#7c80a4' },
  shore: { ...FELT, ground: '#ecdcb0', patch: '#80d4d8', path: '#c09060', wall: '#7c7c4c' },
  gantry: { ...FELT, ground: '#8c9cbc', patch: '#68b0b0', path: '#585880', wall: '#ffffff' },
  attic: {
    ...FELT,
    ground: '#c8a47c',
    patch: '#5c948c',
    path: '#98586c',
    low: '#7a4a2e',
    wall: '#50548c',
  },
  allotment: { ...FELT, ground: '#b08860', patch: '#dcbc6c', path: '#8cbc5c', low: '#f08c28' },
  hearth: { ...FELT, ground: '#58908c', patch: '#a89ca4', path: '#d8b884', wall: '#c86850' },
  rockpool: { ...FELT, ground: '#d0bc98', patch: '#88b494', path: '#f0dcac', wall: '#6c7498' },
  toytown: {
    ...FELT,
    ground: '#dcd0b8',
    patch: '#80bc5c',
    path: '#787c98',
    wall: '#d07858',
    tall: '#a8586c',
    roof: '#8c88b8',
  },
  baize: { ...FELT, ground: '#44a46c', patch: '#348c60', path: '#58b47c', wall: '#8c4430' },
  rink: {
    ...FELT,
    ground: '#a8d4ec',
    patch: '#88b8e4',
    path: '#c8e8f8',
    ice: '#c0e4f4',
    wall: '#4868b8',
  },
  carpet: {
    ...FELT,
    ground: '#7478b8',
    patch: '#68b4a4',
    path: '#f0b060',
    mud: '#50488c',
  },
  breakfast: {
    ...FELT,
    ground: '#f4e0a8',
    patch: '#a8d0a0',
    path: '#90b0dc',
    mud: '#c02850',
    wall: '#4f86c8',
  },
};

/** The paints of the small things that are marked with a dot. */
const DOTS = new Map([
  ['barrel', '#e5432e'],
  ['canister', '#35b8c8'],
  ['supplies', '#8a4fd0'],
  ['lamp', '#fff0a0'],
  ['heap', '#9fe8ff'],
  ['oil-can', '#ffc632'],
  ['fir', '#2f7040'],
  ['rock', '#8c92a8'],
  ['mount', '#565478'],
]);

export function ArenaPreview({
  arena,
  class: extra = '',
}: {
  arena: ArenaInfo;
  class?: string;
}): JSX.Element {
  const layers = useMemo(() => drawLayers(arena), [arena]);
  const margin = PREVIEW_MARGIN;
  return (
    <svg
      class={`arena-preview ${extra}`}
      viewBox={`${-margin} ${-margin} ${arena.width + 2 * margin} ${arena.height + 2 * margin}`}
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {layers}
    </svg>
  );
}

function drawLayers(arena: ArenaInfo): JSX.Element {
  const theme = THEMES[arena.theme] ?? FELT;
  // A stroke of its own paint closes the seams between rows and rounds the corners.
  const coat = (layer: Layer, spread: number, paint = theme[layer]): JSX.Element => (
    <path d={tracePlan(arena, layer)} fill={paint} stroke={paint} stroke-width={spread} />
  );
  return (
    <>
      {coat('ground', 1.8, INK)}
      {coat('ground', 0.7)}
      {highGround(arena)}
      {coat('patch', 0.2)}
      {coat('path', 0.4)}
      {coat('water', 0.2)}
      {ramps(arena)}
      {coat('acid', 0.3)}
      {coat('embers', 0.3)}
      {coat('belt', 0)}
      {coat('mud', 0.2)}
      {coat('ice', 0.2)}
      {coat('boost', 0.2)}
      <path d={traceLines(arena)} fill="none" stroke={CREAM} stroke-width={arena.width / 110} />
      {coat('bush', 0.4)}
      <g transform="translate(.2 .3)" opacity="0.55">
        {coat('low', 0.1, INK)}
        {coat('wall', 0.4, INK)}
      </g>
      {coat('low', 0.1)}
      {coat('glass', 0)}
      {coat('screen', 0)}
      {coat('door', 0.1)}
      {coat('wall', 0.15)}
      {coat('tall', 0)}
      {arena.starts && coat('wood', 0.2)}
      <g opacity="0.75">{coat('roof', 0.15)}</g>
      <g stroke={INK} stroke-width="0.2">
        {arena.tiles.map((_, tile) => mark(arena, tile))}
      </g>
    </>
  );
}

/** Each level has its own paint, and a dark edge for its cliffs. */
function highGround(arena: ArenaInfo): JSX.Element[] {
  const levels = arena.relief?.levels ?? [];
  return [1, 2].flatMap((level) => {
    const outline = traceTiles(arena, (tile) => (levels[tile] ?? 0) >= level);
    return [INK, highGroundPaint(arena.theme, level)].map((paint) => (
      <path
        key={level + paint}
        d={outline}
        fill={paint}
        stroke={paint}
        stroke-width={paint === INK ? 1.5 : 0.2}
      />
    ));
  });
}

function ramps(arena: ArenaInfo): JSX.Element {
  const sloping = new Map(arena.relief?.ramps);
  return <path d={traceTiles(arena, (tile) => sloping.has(tile))} fill="#ffe9a8" />;
}

/** A dot for a small thing, an arrow on a belt, a pane, or the number that a portal shares with its twin. */
function mark(arena: ArenaInfo, tile: number): JSX.Element | null {
  const prop = arena.props[arena.tiles[tile] ?? -1];
  if (!prop) return null;
  const [x, y] = [(tile % arena.width) + 0.5, Math.floor(tile / arena.width) + 0.5];
  if (prop.piece === 'belt') {
    const turn = (Math.atan2(prop.carries[1], prop.carries[0]) * 180) / Math.PI;
    const placed = `translate(${x} ${y}) rotate(${turn})`;
    return (
      <path key={tile} d="M-.2-.3 .3 0-.2.3z" transform={placed} fill="#ffd23e" stroke="none" />
    );
  }
  if (prop.piece === 'portal') {
    const pair = arena.links.findIndex((ends) => ends.includes(tile)) + 1;
    return (
      <g key={tile} transform={`translate(${x} ${y})`}>
        <rect
          x="-1"
          y="-1"
          width="2"
          height="2"
          rx={prop.id === 'lift' ? 0.3 : 1}
          fill={pairPaint(pair)}
        />
        <text y="0.6" font-size="1.7" text-anchor="middle" fill={INK} stroke="none">
          {pair}
        </text>
      </g>
    );
  }
  if (prop.edge)
    return <path key={tile} d={traceTile(arena, tile)} fill={FELT.glass} stroke="none" />;
  const works = ['switch', 'button', 'plate'].includes(prop.piece);
  const paint = works ? circuitPaint(arena.wires, tile) : DOTS.get(prop.id);
  return paint ? (
    <circle key={tile} cx={x} cy={y} r={Math.max(0.55, arena.width / 96)} fill={paint} />
  ) : null;
}
