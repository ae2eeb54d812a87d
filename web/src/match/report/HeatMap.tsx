// The arena's plan, warmer where more soldiers fell, with a cross for each.

import type { ArenaInfo, Death, SeatReport } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isolate } from '../../game/wording';
import { ArenaPreview, PREVIEW_MARGIN } from '../../view/art/ArenaPreview';
import './HeatMap.css';
import { heatOf, regionOf, worstSpot } from './heat';

/** About this many cells along the arena's longer side, which keeps the bands' edges smooth. */
const CELLS = 720;
/** Coolest first. Each is lighter than the last, so the order shows without colour too. */
const BANDS = [
  [168, 52, 116, 150],
  [226, 66, 62, 195],
  [250, 132, 44, 215],
  [255, 200, 62, 230],
  [255, 246, 200, 240],
] as const;
/** The top band takes at least this much heat, so that one lone fall does not look like a massacre. */
const LEAST_PEAK = 2;
/** Heat under this share of the peak is left clear. */
const COLD = 0.08;

interface HeatMapProps {
  arena: ArenaInfo;
  deaths: readonly Death[];
  /** Whose falls to show. Everyone's if absent. */
  seat: SeatReport | undefined;
}

export function HeatMap({ arena, deaths, seat }: HeatMapProps): JSX.Element {
  const isSince = ({ tick }: Death): boolean => tick > (seat?.since ?? -1);
  const falls = useMemo(
    () => deaths.filter((death) => !seat || (death.seat === seat.seat && isSince(death))),
    [deaths, seat],
  );
  const kills = deaths
    .filter(isSince)
    .filter((death) => seat && death.by === seat.seat && death.seat !== death.by);
  const arm = (Math.max(arena.width, arena.height) + 2 * PREVIEW_MARGIN) / 130;
  return (
    <section class="report-card heat" aria-label="Deaths">
      <h3>Deaths</h3>
      <p class="hint">{describe(falls, arena, seat)}</p>
      <HeatPlan arena={arena} falls={falls} cells={CELLS}>
        <Marks falls={falls} kills={kills} arm={arm} />
      </HeatPlan>
      <Key withKills={seat !== undefined} />
    </section>
  );
}

type Places = readonly Pick<Death, 'x' | 'y'>[];

interface HeatPlanProps {
  arena: ArenaInfo;
  falls: Places;
  /** About how many cells to warm along the longer side. */
  cells: number;
  /** Drawn over it, in tiles. */
  children?: JSX.Element;
}

export function HeatPlan({ arena, falls, cells, children }: HeatPlanProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paintHeat(canvas.current, falls, arena, cells), [falls, arena, cells]);
  const margin = PREVIEW_MARGIN;
  const [width, height] = [arena.width + 2 * margin, arena.height + 2 * margin];
  const inset = { left: `${(100 * margin) / width}%`, top: `${(100 * margin) / height}%` };
  return (
    <div
      class="heat-plan"
      style={{ '--shape': width / height }}
      role="img"
      aria-label={`Heat map of deaths on the plan of ${arena.name}`}
    >
      <ArenaPreview arena={arena} />
      <canvas ref={canvas} style={{ ...inset, width: `${(100 * arena.width) / width}%` }} />
      <svg viewBox={`${-margin} ${-margin} ${width} ${height}`} aria-hidden="true">
        {children}
      </svg>
    </div>
  );
}

/** A cross for each fall and a diamond for each kill, reaching `arm` from their middles. */
function Marks({ falls, kills, arm }: { falls: Places; kills: Places; arm: number }): JSX.Element {
  const [side, tip] = [2 * arm, 1.7 * arm];
  const crosses = falls
    .map(({ x, y }) => `M${x - arm} ${y - arm}l${side} ${side}m0 ${-side}l${-side} ${side}`)
    .join('');
  const diamonds = kills
    .map(({ x, y }) => `M${x} ${y - tip}l${tip} ${tip} ${-tip} ${tip} ${-tip} ${-tip}z`)
    .join('');
  return (
    <g class="heat-marks">
      <path class="is-edge" d={crosses} stroke-width={1.5 * arm} />
      <path class="is-cross" d={crosses} stroke-width={0.6 * arm} />
      <path class="is-diamond" d={diamonds} stroke-width={0.5 * arm} />
    </g>
  );
}

function Key({ withKills }: { withKills: boolean }): JSX.Element {
  const here = [{ x: 0, y: 0 }];
  const sample = (falls: Places, kills: Places): JSX.Element => (
    <svg viewBox="-2 -2 4 4" aria-hidden="true">
      <Marks falls={falls} kills={kills} arm={1} />
    </svg>
  );
  return (
    <div class="heat-key" aria-hidden="true">
      <span>{sample(here, [])} Fell here</span>
      {withKills && <span>{sample([], here)} Toppled someone</span>}
      <span class="heat-scale">
        Few
        <span>
          {BANDS.map(([red, green, blue]) => (
            <i key={green} style={{ background: `rgb(${red} ${green} ${blue})` }} />
          ))}
        </span>
        Many
      </span>
    </div>
  );
}

function describe(falls: Places, arena: ArenaInfo, seat: SeatReport | undefined): string {
  const name = seat && isolate(seat.name);
  const worst = worstSpot(falls);
  if (!worst) return name ? `${name} never fell.` : 'Nobody fell.';
  const region = regionOf(worst, arena);
  if (falls.length === 1) return `${name ?? 'One soldier'} fell once, in the ${region}.`;
  const count = name ? `${name} fell ${falls.length} times` : `${falls.length} soldiers fell`;
  if (worst.falls === 1) return `${count}, never twice in one place.`;
  return `${count}. The worst spot, in the ${region}, took ${worst.falls}.`;
}

export function paintHeat(
  canvas: HTMLCanvasElement | null,
  falls: Places,
  arena: ArenaInfo,
  along: number,
): void {
  if (!canvas) return;
  const cells = Math.ceil(along / Math.max(arena.width, arena.height));
  const heat = heatOf(falls, arena, cells);
  const peak = heat.reduce((most, each) => Math.max(most, each), LEAST_PEAK);
  const picture = new ImageData(arena.width * cells, arena.height * cells);
  heat.forEach((each, cell) => {
    const band = BANDS[Math.ceil(((each / peak - COLD) / (1 - COLD)) * BANDS.length) - 1];
    if (band) picture.data.set(band, 4 * cell);
  });
  Object.assign(canvas, { width: picture.width, height: picture.height });
  canvas.getContext('2d')?.putImageData(picture, 0, 0);
}
