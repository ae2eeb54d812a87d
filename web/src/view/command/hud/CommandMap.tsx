// The minimap: the ground, the fog, the bodies, the camera's frame and alerts. It takes presses.

import type { JSX, TargetedPointerEvent } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { actionFor } from '../../../game/settings/bindings';
import { settings } from '../../../game/settings/settings';
import { ArenaPreview, PREVIEW_MARGIN } from '../../art/ArenaPreview';
import { withoutFixtures } from '../../hud/fixtures';
import { useMover, useScene } from '../../hud/scene';
import type { Point, Size } from '../../render/types';
import type { Census } from '../census';
import type { Desk } from '../desk';
import { useDesk } from './context';
import { usePings } from './Pings';
import { GroundPainter, paintArmies } from './plan';

/** The canvas's pixels to a tile. */
const SCALE = 3;
/** Milliseconds between paintings. Neither divides the other, so they seldom share a frame. */
const REPAINT = { armies: 140, ground: 450 };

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
  const onDown = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (order(desk, event, spotOf(event, arena))) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    desk.commander.camera.jump(spotOf(event, arena));
  };
  const onMove = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (event.currentTarget.hasPointerCapture(event.pointerId))
      desk.commander.camera.jump(spotOf(event, arena));
  };
  const ripple = ({ x, y }: Point, key: number | string, name: string): JSX.Element => (
    <i
      key={key}
      class={`command-ripple ${name}`}
      style={{
        left: `${(100 * (x + PREVIEW_MARGIN)) / across}%`,
        top: `${(100 * (y + PREVIEW_MARGIN)) / down}%`,
      }}
    />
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
        <Bodies width={across * SCALE} height={down * SCALE} />
        <svg viewBox={`${-PREVIEW_MARGIN} ${-PREVIEW_MARGIN} ${across} ${down}`} aria-hidden="true">
          <CameraFrame />
        </svg>
        {alerts.map(({ at, key }) => at && ripple(at, key, 'is-urgent'))}
        {pings.map((ping) => ripple(ping, `${ping.x} ${ping.y}`, 'is-ping'))}
        {goal && ripple(goal, 'goal', 'is-goal')}
      </div>
    </div>
  );
}

function Bodies(size: Size): JSX.Element {
  const { selection } = useDesk().commander;
  const { arena } = useScene().match;
  const ground = useMemo(() => new GroundPainter(arena), [arena]);
  return (
    <>
      <Layer {...size} every={REPAINT.ground} paint={(pen, census) => ground.paint(pen, census)} />
      <Layer
        {...size}
        every={REPAINT.armies}
        paint={(pen, census) => paintArmies(pen, census, selection.ids.peek())}
      />
    </>
  );
}

interface LayerProps extends Size {
  every: number;
  /** The pen draws in tiles. */
  paint(pen: CanvasRenderingContext2D, census: Census): void;
}

function Layer({ width, height, every, paint }: LayerProps): JSX.Element {
  const { census } = useDesk().commander;
  const canvas = useRef<HTMLCanvasElement>(null);
  const due = useRef(0);
  useMover(() => {
    const now = performance.now();
    const pen = now >= due.current && canvas.current?.getContext('2d');
    if (!pen) return;
    due.current = now + every;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(SCALE, 0, 0, SCALE, PREVIEW_MARGIN * SCALE, PREVIEW_MARGIN * SCALE);
    paint(pen, census.peek());
  });
  return <canvas ref={canvas} width={width} height={height} />;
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
