// Far out, a unit is its team's badge with a sign of what it is for, and a building wears a plate.

import type { KindInfo } from '@tinfront/sim-worker';
import { colourOf } from '../../art/colours';
import type { BodyView } from '../bodies/body';
import { CREAM, INK } from '../palette';
import { allyPaint, isAllied } from './allies';
import { badgeGlyph, GLYPH, type Role } from './overlay/glyphs';
import { PAINTS, type Picture } from './overlay/overlay';
import type { Zoom } from './zoom';

/** An attack that reaches no further than this many tiles is hand to hand. */
const ARMS_LENGTH = 2;
/** In CSS pixels, where a tile has `tile` of them. Icons shrink less than the ground does. */
const RADIUS = { tile: 12, worker: 6.5, unit: 6.5, aTile: 8, building: 9.5, least: 0.72 };
const REMEMBERED = 0.6;

/** A worker has none. */
export function roleOf({ army, gait }: KindInfo): Role | undefined {
  if (!army || army.worker) return undefined;
  if (gait === 'air') return 'flyer';
  if (army.ability) return 'caster';
  if (!army.attack) return 'shelter';
  if (army.attack.reach <= ARMS_LENGTH) return 'melee';
  return army.deploys !== undefined || army.attack.splash > 0 ? 'gun' : 'ranged';
}

export function iconRadius({ army, radius }: KindInfo, { tile, far }: Zoom): number {
  const unit = army?.worker ? RADIUS.worker : RADIUS.unit + radius * RADIUS.aTile;
  const shrunk = Math.max(RADIUS.least, Math.sqrt(tile / RADIUS.tile));
  return (army?.size ? RADIUS.building : unit) * shrunk * far;
}

export function drawIcon({ labels, zoom, frame }: Picture, body: BodyView, chosen: boolean): void {
  const { kind, colour } = body;
  if (colour === undefined || body.act === 'planned') return;
  const allied = isAllied(frame, body);
  const { paint, text } = allied ? { paint: allyPaint(colour), text: INK } : colourOf(colour);
  const radius = iconRadius(kind, zoom);
  const building = kind.army?.size !== undefined;
  const opacity = body.opacity * (building && body.row.remembered ? REMEMBERED : 1);
  const shape = building ? GLYPH.plate : badgeGlyph(colour);
  labels.pin(body.x, body.y, body.z + kind.height / 2, opacity);
  if (chosen) labels.glyph(shape, PAINTS.own, radius * 1.2 + 3);
  labels.glyph(shape, paint, radius);
  if (building) {
    labels.glyph(badgeGlyph(colour), CREAM, radius * 0.66);
    return;
  }
  const role = roleOf(kind);
  if (role) labels.glyph(GLYPH[role], text, radius * 0.82);
}
