// Where buildings are to go: the ghost in hand, the footprints of plans, and the sites for bases.

import type { KindInfo } from '@tinfront/sim-worker';
import type { BodyView } from '../bodies/body';
import { drawPosture, Posture } from '../bodies/posture';
import type { Look } from '../looks/look';
import { CREAM } from '../palette';
import type { CommandView } from '../types';
import type { Style } from './overlay/decals';
import { GLYPH } from './overlay/glyphs';
import { PAINTS, type Picture } from './overlay/overlay';
import { drawRange } from './selection';

/** The tiles of grid that show round a ghost. */
const GRID_AROUND = 4;
const GRID: Style = { width: 0, fill: 0.5, filling: 'lattice' };
/** A ghost that does not fit is hatched and crossed, so that colour is not the only sign. */
const FITS: Style = { width: 2.6, fill: 0.55, filling: 'cells' };
const REFUSED: Style = { width: 2.6, fill: 0.7, filling: 'hatched' };
const PLANNED: Style = { width: 2, border: 'dashed', fill: 0.16, filling: 'cells' };
const TAKEN: Style = { width: 1.2, fill: 0.12 };
const SITE: Style = { width: 2, border: 'dashed', fill: 0.16 };
const WANTED: Style = { width: 3, border: 'dashed', fill: 0.25 };

const postures = new WeakMap<Look, Posture>();

/** `held` is the kind of building that is being placed, if any. */
export function drawFootprint({ decals }: Picture, body: BodyView, held?: KindInfo): void {
  const { army } = body.kind;
  if (army?.size && body.act === 'planned') decals.dip(CREAM).square(body, army.size / 2, PLANNED);
  else if (army?.size && held) decals.dip(CREAM, 0.7).square(body, army.size / 2, TAKEN);
  else if (army?.holds === 'oil' && held?.army?.pump)
    decals.dip(PAINTS.move).circle(body, body.kind.radius + 0.7, WANTED);
}

/** They stand out while a depot is held. */
export function drawSites(picture: Picture, held?: KindInfo): void {
  const { frame, decals, floorLabels, drawList, zoom } = picture;
  const wanted = held?.army?.depot === true;
  const [paint, opacity] = wanted ? [PAINTS.move, 1] : [CREAM, 0.65];
  for (const site of frame.markers) {
    const { kind, x, y, radius } = site;
    if (kind !== 'site' || !drawList.shows(site, radius * 2)) continue;
    decals.dip(paint, opacity).square(site, radius, wanted ? WANTED : SITE);
    floorLabels.pin(x, y, drawList.floor.heightAt(x, y), opacity * 0.8);
    floorLabels.glyph(GLYPH.fort, paint, Math.max(7, zoom.tile * 0.7));
  }
}

export function drawGhost(picture: Picture, ghost: NonNullable<CommandView['ghost']>): void {
  const { decals, labels, drawList, bodies, frame, zoom } = picture;
  const breed = bodies.breeds.at(ghost.kind);
  const size = breed?.kind.army?.size;
  if (!breed || !size) return;
  const { kind, look } = breed;
  const paint = ghost.fits ? PAINTS.move : PAINTS.attack;
  decals.dip(CREAM).square(ghost, size / 2 + GRID_AROUND, GRID);
  drawRange(picture, kind, ghost);
  decals.dip(paint).square(ghost, size / 2, ghost.fits ? FITS : REFUSED);

  const posture = postures.get(look) ?? new Posture(look, kind.radius);
  postures.set(look, posture);
  const { x, y } = ghost;
  const [floor, colour] = [drawList.floor.heightAt(x, y), frame.armies[0]?.colour];
  Object.assign(posture, { x, y, floor, colour });
  Object.assign(posture.finish, { opacity: 0.68, wash: paint, washed: ghost.fits ? 0.12 : 0.45 });
  posture.finish.dull = ghost.fits ? 0 : 1;
  drawPosture(drawList, posture);
  drawList.measureFrom(0);
  if (!ghost.fits)
    labels.pin(x, y, floor + kind.height / 2).glyph(GLYPH.cross, CREAM, zoom.size * 18);
}
