// The look of each kind in a match's catalog, downloaded when it is first wanted.

import type { KindInfo } from '@tinfront/sim-worker';
import { findLook, loadLook, standIn } from '../looks/library';
import type { Look } from '../looks/look';

/** A kind, and the look that it is drawn with. */
export interface Breed {
  kind: KindInfo;
  look: Look;
}

export class Breeds {
  /** In the order in which they became ready. */
  readonly ready: Breed[] = [];
  private readonly byPlace: (Breed | undefined)[];
  private readonly asked = new Set<number>();

  /** The last two download the code that draws any kind of an army, and any vehicle. */
  constructor(
    private readonly kinds: readonly KindInfo[],
    private readonly loadArmy: () => Promise<void>,
    private readonly loadVehicles: () => Promise<void>,
  ) {
    this.byPlace = kinds.map(() => undefined);
  }

  /** Undefined until its look has come. If that cannot be had, a stand-in is better than nothing. */
  at(place: number | undefined): Breed | undefined {
    if (place === undefined) return undefined;
    if (!this.byPlace[place] && !this.asked.has(place))
      this.load(place).catch(() => this.add(place, standIn()));
    return this.byPlace[place];
  }

  /** A look that is at hand is ready before this returns. */
  async load(place: number): Promise<void> {
    const kind = this.kinds[place];
    this.asked.add(place);
    if (kind?.army) await Promise.all([loadLook(kind.look), this.loadArmy()]);
    if (!kind) return;
    const look = findLook(kind.look) ?? (await loadLook(kind.look));
    if (look.vehicle) await this.loadVehicles();
    this.add(place, look);
  }

  private add(place: number, look: Look): void {
    const kind = this.kinds[place];
    if (!kind || this.byPlace[place]) return;
    const breed = { kind, look };
    this.byPlace[place] = breed;
    this.ready.push(breed);
  }
}
