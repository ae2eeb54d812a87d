// The arena from above, with what is in the frame and nothing more.

import { type PickupRow, rowsWhere } from '@tinfront/sim-worker';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isParked } from '../../game/driving';
import { digest, isInCrowd, seatedBodies } from '../../game/readings';
import { Icon } from '../../ui/Icon';
import { lazy } from '../../ui/lazy';
import { ArenaPreview, PREVIEW_MARGIN } from '../art/ArenaPreview';
import { Badge } from '../art/Badge';
import { paintStyle } from '../art/colours';
import { WeaponIcon } from '../art/WeaponIcon';
import { traceFixtures, withoutFixtures } from './fixtures';
import { type Floor, floorInView } from './floors';
import { MapDot } from './MapDot';
import './Minimap.css';
import { markerOf, readObjectives } from './markers';
import { pings } from './pings';
import { isCrowded } from './Scoreboard';
import { useReading, useScene } from './scene';

const Crowd = lazy(async () => (await import('./Crowd')).Crowd);
const ArmyMap = lazy(async () => (await import('./arms/hud')).ArmyMap);

export function Minimap(): JSX.Element {
  const { catalog, match, rim } = useScene();
  const crowded = useReading(({ bodies }) => bodies.some((body) => isInCrowd(body, catalog)));
  const armies = useReading((frame) => frame.armies.length > 0);
  const manySeats = useReading(isCrowded);
  const arena = useMemo(() => withoutFixtures(match.arena), [match]);
  const floor = useReading((frame) => floorInView(match.arena, frame));
  return (
    <div
      class="hud-minimap plate"
      role="img"
      aria-label={floor.name ? `Minimap: ${floor.name}` : 'Minimap'}
      data-crowded={manySeats}
      ref={rim.cover}
      style={cropTo(floor, arena)}
    >
      <div class="hud-minimap-plan">
        <ArenaPreview arena={arena} />
        {armies && <ArmyMap />}
        <Plan>
          <Fixtures />
          <Areas />
        </Plan>
        {crowded && !armies && <Crowd />}
        <Supplies />
        <Parked />
        <Blips />
        <Soldiers />
        <Objectives />
        <Pings />
      </div>
      {floor.name && <bdi class="hud-floor clipped">{floor.name}</bdi>}
    </div>
  );
}

/** Everything is drawn for the whole arena, and is then stretched and slid behind the plate. */
function cropTo(floor: Floor, whole: { width: number; height: number }): Record<string, number> {
  const margins = 2 * PREVIEW_MARGIN;
  const [width, height] = [floor.width + margins, floor.height + margins];
  return {
    '--shape': width / height,
    '--from-x': floor.x / width,
    '--from-y': floor.y / height,
    '--across': (whole.width + margins) / width,
    '--down': (whole.height + margins) / height,
  };
}

/** A drawing over the whole map, in tiles. */
function Plan({ children }: { children: ComponentChildren }): JSX.Element {
  const { width, height } = useScene().match.arena;
  const margin = PREVIEW_MARGIN;
  const box = `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`;
  return (
    <svg viewBox={box} aria-hidden="true">
      {children}
    </svg>
  );
}

function Fixtures(): JSX.Element {
  const { match, shown } = useScene();
  useReading(({ fixtures }) =>
    digest(fixtures, (row) => Number(row.clear) + 2 * Number(row.locked)),
  );
  const paths = traceFixtures(match.arena, shown.peek().frame.fixtures);
  return (
    <g class="hud-fixtures">
      {Object.entries(paths).map(([look, path]) => (
        <path key={look} class={`is-${look}`} d={path} />
      ))}
    </g>
  );
}

/** The ground that objectives cover. */
function Areas(): JSX.Element {
  const { width, height } = useScene().match.arena;
  const areas = useReading((frame) =>
    frame.markers
      .filter(({ radius, carrier }) => radius > 1 && carrier === undefined)
      .map(({ id, kind, colour, x, y, radius }) => ({
        id,
        kind,
        colour,
        x,
        y,
        radius: Math.round(radius * 4) / 4,
      })),
  );
  return (
    <g class="hud-areas">
      {areas.map(({ id, kind, colour, x, y, radius }) => {
        // A ring's danger is outside it, so it is drawn as a stroke wide enough to cover the rest.
        const band = kind === 'ring' ? width + height : 0;
        return (
          <circle
            key={id}
            class={`is-${kind}`}
            style={paintStyle(colour)}
            cx={x}
            cy={y}
            r={radius + band / 2}
            stroke-width={band || 0.4}
          />
        );
      })}
    </g>
  );
}

function isStocked({ pad, ready = 1 }: PickupRow): boolean {
  return pad && ready === 1;
}

function Supplies(): JSX.Element[] {
  const { shown } = useScene();
  useReading(({ pickups }) => digest(pickups, (pickup) => Number(isStocked(pickup))));
  return rowsWhere(shown.peek().frame.pickups, isStocked).map((supply) => (
    <MapDot key={supply.id} class="is-supply" locate={() => supply}>
      {supply.gives === 'health' ? <WeaponIcon weapon="health" /> : <i />}
    </MapDot>
  ));
}

/** Vehicles that are there for the taking. */
function Parked(): JSX.Element[] {
  const { shown } = useScene();
  const parked = useReading(({ bodies }) => rowsWhere(bodies, isParked).map(({ id }) => id));
  return parked.map((id) => (
    <MapDot
      key={id}
      class="is-parked"
      locate={() => shown.peek().frame.bodies.find((body) => body.id === id)}
    >
      <i />
    </MapDot>
  ));
}

/** Enemies that a perk marks, with no word of who they are. */
function Blips(): JSX.Element[] {
  const { shown } = useScene();
  const count = useReading((frame) => frame.blips.length);
  return Array.from({ length: count }, (_, blip) => (
    <MapDot key={blip} class="is-blip" locate={() => shown.peek().frame.blips.at(blip)}>
      <i />
    </MapDot>
  ));
}

function Soldiers(): JSX.Element[] {
  const { shown, visor } = useScene();
  const Facing = visor.value?.Facing;
  const soldiers = useReading((frame) =>
    seatedBodies(frame).map(({ id, colour = 0, seat }) => ({
      id,
      colour,
      own: seat === frame.status.seat,
    })),
  );
  return soldiers.map(({ id, colour, own }) => (
    <MapDot
      key={id}
      class={own ? 'is-own' : 'is-soldier'}
      locate={() => seatedBodies(shown.peek().frame).find((body) => body.id === id)}
    >
      {own && Facing && <Facing />}
      <Badge colour={colour} />
    </MapDot>
  ));
}

function Objectives(): JSX.Element[] {
  const { shown } = useScene();
  const objectives = useReading((frame) =>
    readObjectives(frame)
      .filter(({ kind }) => kind !== 'ring')
      .map(({ id, kind, colour, letter, icon }) => ({ id, kind, colour, letter, icon })),
  );
  return objectives.map(({ id, kind, colour, letter, icon }) => (
    <MapDot
      key={id}
      class={`is-objective is-${kind}`}
      style={paintStyle(colour)}
      locate={() => markerOf(shown.peek().frame, id)}
    >
      <b>{letter || <Icon name={icon} />}</b>
    </MapDot>
  ));
}

function Pings(): JSX.Element[] {
  return pings.items.value.map((ping) => (
    <MapDot key={ping.key} class="is-ping" style={paintStyle(ping.colour)} locate={() => ping}>
      <i class="hud-ripple" />
      <b>
        <Icon name="ping" />
      </b>
    </MapDot>
  ));
}
