// The minimap: the ground, the fog, the bodies, the camera's frame and alerts. It takes presses.

import type { Marker } from '@tinfront/sim-worker';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { actionFor } from '../../../game/settings/bindings';
import { settings } from '../../../game/settings/settings';
import { ArenaPreview, PREVIEW_MARGIN } from '../../art/ArenaPreview';
import { paintStyle } from '../../art/colours';
import { withoutFixtures } from '../../hud/fixtures';
import { MapLayer, REPAINT } from '../../hud/MapLayer';
import { useMover, useScene } from '../../hud/scene';
import type { Point, Size } from '../../render/types';
import type { Census } from '../census';
import type { Desk } from '../desk';
import { useCensus, useDesk } from './context';
import { usePings } from './Pings';
import { GroundPainter, paintArmies, paintSoldiers } from './plan';

/** The markers that draw the eye, and the class of each one's ring. */
const RIPPLES: Partial<Record<Marker['kind'], string>> = {
  mark: 'is-goal',
  target: 'is-goal',
  request: 'is-ping',
};

/** To the nearest tile, so that a marker that moves seldom renders the map again. */
function mappedMarkers({
  frame,
}: Census): Pick<Marker, 'id' | 'kind' | 'label' | 'colour' | 'x' | 'y'>[] {
  return frame.markers
    .filter(({ kind }) => kind === 'beacon' || kind in RIPPLES)
    .map(({ id, kind, label, colour, x, y }) => ({
      id,
      kind,
      label,
      colour,
      x: Math.round(x),
      y: Math.round(y),
    }));
}

/** Gives whether the press was an order. Any other moves the camera. */
function order(
  { commander, controls }: Desk,
  { button, pointerType }: PointerEvent,
  spot: Point,
): boolean {
  const action =
    pointerType === 'mouse'
      ? actionFor(settings.peek().commandBindings, `Mouse${button}`)
      : 'select';
  if (action === 'order' && commander.hasInHand) commander.putDown();
  else if (action === 'order') commander.send({ spot }, { queued: controls.adding });
  else if (commander.aiming.peek()) commander.fire({ spot }, controls.adding);
  else return false;
  return true;
}

function spotOf({ currentTarget, clientX, clientY }: PointerEvent, { width, height }: Size): Point {
  const box = (currentTarget as Element).getBoundingClientRect();
  const along = (share: number, side: number): number =>
    Math.min(Math.max(share * (side + 2 * PREVIEW_MARGIN) - PREVIEW_MARGIN, 0), side);
  return {
    x: along((clientX - box.x) / box.width, width),
    y: along((clientY - box.y) / box.height, height),
  };
}

/** `goal` is a place that a lesson points at. */
export function CommandMap({ goal }: { goal: Point | undefined }): JSX.Element {
  const desk = useDesk();
  const { arena } = useScene().match;
  const ground = useMemo(() => withoutFixtures(arena), [arena]);
  const [across, down] = [arena.width + 2 * PREVIEW_MARGIN, arena.height + 2 * PREVIEW_MARGIN];
  const alerts = desk.commander.alerts.recent.items.value.filter(({ kind }) => kind === 'alert');
  const pings = usePings();
  const markers = useCensus(mappedMarkers);
  const onDown = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (order(desk, event, spotOf(event, arena))) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    desk.commander.camera.jump(spotOf(event, arena));
  };
  const onMove = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (event.currentTarget.hasPointerCapture(event.pointerId))
      desk.commander.camera.jump(spotOf(event, arena));
  };
  const placed = ({ x, y }: Point): Record<string, string> => ({
    left: `${(100 * (x + PREVIEW_MARGIN)) / across}%`,
    top: `${(100 * (y + PREVIEW_MARGIN)) / down}%`,
  });
  const ripple = (at: Point, key: number | string, name: string): JSX.Element => (
    <i key={key} class={`command-ripple ${name}`} style={placed(at)} />
  );
  return (
    <div class="command-map plate">
      <div
        role="img"
        aria-label="Minimap"
        style={{ '--shape': across / down }}
        onPointerDown={onDown}
        onPointerMove={onMove}
      >
        <ArenaPreview arena={ground} />
        <Bodies />
        <svg viewBox={`${-PREVIEW_MARGIN} ${-PREVIEW_MARGIN} ${across} ${down}`} aria-hidden="true">
          <CameraFrame />
        </svg>
        {markers.map(({ id, kind, label, colour, ...at }) =>
          kind === 'beacon' ? (
            <b
              key={`${kind}${id}`}
              class="command-beacon"
              style={{ ...placed(at), ...paintStyle(colour) }}
            >
              {label}
            </b>
          ) : (
            ripple(at, `${kind}${id}`, `is-small ${RIPPLES[kind]}`)
          ),
        )}
        {alerts.map(({ at, key }) => at && ripple(at, key, 'is-urgent'))}
        {pings.map((ping) => ripple(ping, `${ping.x} ${ping.y}`, 'is-ping'))}
        {goal && ripple(goal, 'goal', 'is-goal')}
      </div>
    </div>
  );
}

function Bodies(): JSX.Element {
  const { selection, census } = useDesk().commander;
  const { arena } = useScene().match;
  const ground = useMemo(() => new GroundPainter(arena), [arena]);
  const paintSides = (pen: CanvasRenderingContext2D): void => {
    paintArmies(pen, census.peek(), selection.ids.peek());
    paintSoldiers(pen, census.peek(), selection.ids.peek());
  };
  return (
    <>
      <MapLayer every={REPAINT.ground} paint={(pen) => ground.paint(pen, census.peek())} />
      <MapLayer every={REPAINT.armies} paint={paintSides} />
    </>
  );
}

function CameraFrame(): JSX.Element {
  const { picture } = useDesk().commander;
  const { renderer } = useScene();
  const outline = useRef<SVGPolygonElement>(null);
  const drawnFor = useRef('');
  useMover(() => {
    const [{ width, height }, { x, y, z }] = [picture.size(), renderer.camera];
    const view = [x, y, z, width, height].join();
    if (view === drawnFor.current) return;
    drawnFor.current = view;
    const corners = [
      { x: 0, y: 0 },
      { x: width, y: 0 },
      { x: width, y: height },
      { x: 0, y: height },
    ];
    const points = corners
      .map((corner) => picture.flat(corner))
      .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
      .join(' ');
    outline.current?.setAttribute('points', points);
  });
  return <polygon class="command-frame" ref={outline} />;
}
