// Stands a toy on each of an arena's places: soldiers on spawns, flags on bases, gifts on pads.

import type { ArenaInfo, Catalog, KindInfo, Marker, Spot } from '@tinfront/sim-worker';
import { catalog } from '../../../game/engine';
import { drawMarker } from '../actors/markers';
import type { Moment } from '../actors/moment';
import { drawPickup } from '../actors/pickups';
import { PLAYER } from '../bodies/figure';
import { drawPosture, Posture } from '../bodies/posture';
import type { DrawList } from '../drawList';
import { findLook, loadLook, lookOf } from '../looks/library';
import { STAMP } from '../paint/stamps';
import { BRASS, CREAM, INK } from '../palette';
import { weaponLook } from '../toys/weapons';

/** These are drawn from the arena, as a match draws them. */
type Marked = 'protected' | 'goal' | 'kickoff' | 'checkpoint' | 'grid';

export interface Landmark {
  kind:
    | 'spawn'
    | 'base'
    | 'zone'
    | 'arrival'
    | 'pad'
    | 'centre'
    | 'site'
    | 'beacon'
    | 'vehicle'
    | 'point'
    | Marked;
  at: Spot;
  gives?: string;
  facing?: number;
  /** How large a base, a site or a zone is drawn, in place of the usual. */
  radius?: number;
}

/** A spawn this near to a base wears its colour, and any other the first that no team has. */
const HOME = { onFoot: 7, driving: 12 };
const UNATTACHED = 4;
const RADII = { base: 1.1, site: 2, zone: 2.7, beacon: 3.5, point: 1.8 };
const soldier = new Posture(lookOf(PLAYER));

export function drawMarks(
  drawList: DrawList,
  marks: readonly Landmark[],
  arena: ArenaInfo,
  moment: Moment,
): void {
  const of = (kind: Landmark['kind']): Landmark[] => marks.filter((mark) => mark.kind === kind);
  const bases = of('base');
  const reach = arena.bases ? HOME.driving : HOME.onFoot;
  for (const [id, mark] of marks.entries()) {
    const [x, y] = mark.at;
    const floor = drawList.floor.heightAt(x, y);
    drawList.measureFrom(floor);
    const show = (marker: Pick<Marker, 'kind' | 'radius'> & Partial<Marker>): void =>
      drawMarker(drawList, { id, x, y, label: '', ...marker } as Marker, undefined, moment);
    switch (mark.kind) {
      case 'spawn': {
        const home = bases.findIndex(({ at }) => Math.hypot(at[0] - x, at[1] - y) <= reach);
        const yaw = Math.atan2(arena.height / 2 - y, arena.width / 2 - x);
        drawPosture(
          drawList,
          Object.assign(soldier, { x, y, floor, yaw, colour: home < 0 ? UNATTACHED : home }),
        );
        break;
      }
      case 'base':
        show({ kind: 'base', radius: mark.radius ?? RADII.base, colour: bases.indexOf(mark) });
        show({ kind: 'flag', radius: 1, colour: bases.indexOf(mark) });
        break;
      case 'site':
        show({ kind: 'base', radius: mark.radius ?? RADII.site });
        break;
      case 'zone':
      case 'beacon':
        show({
          kind: mark.kind,
          radius: mark.radius ?? RADII[mark.kind],
          label: 'ABCDEFGH'.charAt(of(mark.kind).indexOf(mark)),
        });
        break;
      case 'point':
        show({
          kind: 'zone',
          radius: mark.radius ?? RADII.point,
          label: String(of('point').indexOf(mark) + 1),
        });
        break;
      case 'vehicle':
        drawParked(drawList, mark, floor);
        break;
      case 'arrival':
        show({ kind: 'danger', radius: 0.9 });
        break;
      case 'centre':
        drawList.stains.dip(STAMP.star, INK).lay(x, y, 0.85);
        drawList.stains.dip(STAMP.star, BRASS).lay(x, y, 0.68);
        drawList.rings.dip(CREAM, 1, x, y).dashes(1, 0.1, 12, 0);
        break;
      case 'pad':
        drawPad(drawList, mark, moment);
    }
  }
  drawList.measureFrom(0);
}

function kindOf(vehicle: string | undefined): KindInfo | undefined {
  const { vehicles = [], kinds = [] } = catalog.value ?? {};
  return kinds[vehicles.find(({ id }) => id === vehicle)?.kind ?? -1];
}

/** Downloads the looks of what can be parked. */
export function loadParked({ vehicles, kinds }: Catalog): Promise<unknown> {
  return Promise.all(vehicles.map(({ kind }) => loadLook(kinds[kind]?.look ?? '')));
}

function drawParked(
  drawList: DrawList,
  { at: [x, y], gives, facing = 0 }: Landmark,
  floor: number,
): void {
  const kind = kindOf(gives);
  const look = kind && findLook(kind.look);
  if (!look) return;
  const yaw = (facing * Math.PI) / 180;
  drawPosture(drawList, Object.assign(new Posture(look, kind.radius), { x, y, floor, yaw }));
}

function drawPad(drawList: DrawList, { at: [x, y], gives: id }: Landmark, moment: Moment): void {
  const gives = id === 'health' || id === 'ammo' ? id : 'weapon';
  const weapon = weaponLook(
    catalog.value?.weapons.find((each) => each.id === id)?.look ?? 'default',
  );
  drawPickup(drawList, { x, y, gives, pad: true, ready: 1 }, weapon, moment);
}
