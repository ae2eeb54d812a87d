// A mode's objectives as the arena and the minimap show them, apart from where they are.

import type { Frame, Marker, MarkerKind } from '@tinfront/sim-worker';
import { gauge } from '../../game/readings';
import type { IconName } from '../../ui/Icon';

const ICONS: Record<MarkerKind, IconName> = {
  zone: 'crosshair',
  flag: 'flag',
  base: 'home',
  tag: 'star',
  ring: 'shield',
  crown: 'crown',
  danger: 'warning',
  goal: 'star',
  down: 'heart',
  wagon: 'flag',
  site: 'home',
  ping: 'ping',
  ball: 'ball',
  mark: 'ping',
  target: 'crosshair',
  request: 'heart',
  beacon: 'flag',
};

export interface Objective
  extends Pick<
    Marker,
    'id' | 'kind' | 'colour' | 'progress' | 'progressColour' | 'contested' | 'arrow'
  > {
  icon: IconName;
  /** A label short enough to stand in for the icon. */
  letter: string;
  caption: string;
  carried: boolean;
}

export function readObjectives(frame: Frame): Objective[] {
  return frame.markers.map((marker) => {
    const { id, kind, colour, progressColour, contested, arrow } = marker;
    const label = marker.label || (kind === 'mark' ? 'Mark' : '');
    const short = label.length <= 2;
    return {
      ...{ id, kind, colour, progressColour, contested, arrow },
      icon: ICONS[kind],
      letter: short ? label : '',
      caption: contested ? 'Contested' : short ? '' : label,
      progress: marker.progress === undefined ? undefined : gauge(marker.progress),
      carried: marker.carrier !== undefined,
    };
  });
}

export function beaconsOf({ markers }: Frame): Marker[] {
  return markers.filter(({ kind }) => kind === 'beacon');
}

export function markerOf(frame: Frame, id: number): Marker | undefined {
  return frame.markers.find((marker) => marker.id === id);
}
