// The minimap: the ground, the fog, the bodies, the camera's frame and alerts. It takes presses.

import { useSignalEffect } from '@preact/signals';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { actionFor } from '../../../game/settings/bindings';
import { settings } from '../../../game/settings/settings';
import { ArenaPreview, PREVIEW_MARGIN } from '../../art/ArenaPreview';
import { withoutFixtures } from '../../hud/fixtures';
import { useMover, useScene } from '../../hud/scene';
import type { Point, Size } from '../../render/types';
import type { Desk } from '../desk';
import { useDesk } from './context';
import { PlanPainter } from './plan';

/** The canvas's pixels to a tile. */
const SCALE = 3;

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
  const alerts = desk.commander.alerts.recent.items.value.filter(({ urgent }) => urgent);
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
        {alerts.map((alert) => ripple(alert, alert.key, 'is-urgent'))}
        {goal && ripple(goal, 'goal', 'is-goal')}
      </div>
    </div>
  );
}

function Bodies(size: Size): JSX.Element {
  const { census, selection } = useDesk().commander;
  const { arena } = useScene().match;
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useMemo(() => new PlanPainter(arena), [arena]);
  useSignalEffect(() => {
    const pen = canvas.current?.getContext('2d');
    pen?.setTransform(SCALE, 0, 0, SCALE, PREVIEW_MARGIN * SCALE, PREVIEW_MARGIN * SCALE);
    if (pen) painter.paint(pen, census.value, selection.ids.value);
  });
  return <canvas ref={canvas} {...size} />;
}

function CameraFrame(): JSX.Element {
  const { picture } = useDesk().commander;
  const outline = useRef<SVGPolygonElement>(null);
  useMover(() => {
    const { width, height } = picture.size();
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
    if (points !== outline.current?.getAttribute('points'))
      outline.current?.setAttribute('points', points);
  });
  return <polygon class="command-frame" ref={outline} />;
}
