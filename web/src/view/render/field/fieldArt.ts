// How shells, killstreaks, a race's items and a place to build are drawn. This is the way into
// that code, which loads during the countdown. A method that returns true has dealt with a thing.

import type { Catalog, EventRow, ProjectileRow } from '@tinfront/sim-worker';
import { loadKitWeapons } from '../../art/weapons';
import type { Moment } from '../actors/moment';
import { throwDebris } from '../bodies/army/debris';
import type { BodyList } from '../bodies/bodyList';
import type { DrawList } from '../drawList';
import type { Particles } from '../effects/particles';
import { weaponOf } from '../toys/weapons';
import { drawPuddle, drawShell, makeOrdnance, type Ordnance } from './ordnance';
import { drawSite } from './site';

/** How large a gun's smoke is for its own gunner in first person, who must see through it. */
const OWN_SMOKE = 0.5;

export async function openFieldArt(bodies: BodyList, catalog: Catalog): Promise<FieldArt> {
  await loadKitWeapons();
  return new FieldArt(bodies, catalog);
}

export class FieldArt {
  readonly drawSite = drawSite;
  /** By the weapons' places in the catalog. */
  private readonly ordnance: readonly (Ordnance | undefined)[];

  constructor(
    private readonly bodies: BodyList,
    catalog: Catalog,
  ) {
    this.ordnance = catalog.weapons.map((_, place) => {
      const weapon = weaponOf(catalog, place);
      return weapon.ordnance ? makeOrdnance(weapon) : undefined;
    });
  }

  drawShot(drawList: DrawList, particles: Particles, row: ProjectileRow, moment: Moment): boolean {
    const ordnance = this.ordnance[row.weapon];
    if (ordnance?.puddle && row.kind === 'mine') drawPuddle(drawList, row, ordnance.puddle);
    else if (ordnance?.toy) drawShell(drawList, particles, row, ordnance, moment);
    else return false;
    return true;
  }

  react(event: EventRow, particles: Particles, calm: boolean): boolean {
    const { kind, x, y, z, amount } = event;
    const ordnance = this.ordnance[event.weapon ?? -1];
    if (kind === 'shot' && ordnance) this.fire(event, ordnance, particles);
    if (kind !== 'blast' || !ordnance?.blast) return false;
    throwDebris(particles.from(x, y, z + 0.3, amount), ordnance.blast, calm);
    return true;
  }

  private fire({ actor }: EventRow, { muzzle }: Ordnance, particles: Particles): void {
    const body = this.bodies.withId(actor);
    if (!body?.look.muzzle) return;
    const { x, y, z, yaw } = body;
    const scale = body.posture.scaleIn({ close: false });
    const [ahead, up] = body.look.muzzle.at;
    const size = this.bodies.inhabits(body) ? OWN_SMOKE : 1.2;
    const out = ahead * scale;
    particles.from(
      x + Math.cos(yaw) * out,
      y + Math.sin(yaw) * out,
      z + up * scale,
      size,
      yaw,
      0.9,
    );
    throwDebris(particles, muzzle);
  }
}
