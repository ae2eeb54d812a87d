// What is marked out on an arena for vehicles and their modes. It is downloaded for such an arena.

import type { ArenaInfo, Frame } from '@tinfront/sim-worker';
import type { Moment } from '../actors/moment';
import type { DrawList } from '../drawList';
import { drawBays, drawLocks, drawProtected } from './battlefield';
import { type Boost, boostsOf, drawBoosts, drawCircuit } from './circuit';
import { drawPitch } from './pitch';

export class Markings {
  private readonly boosts: Boost[];

  constructor(private readonly arena: ArenaInfo) {
    this.boosts = boostsOf(arena);
  }

  /** With no frame, as in the editor, each area has the colour of its place in the list. */
  draw(drawList: DrawList, moment: Moment, frame?: Frame): void {
    const { arena } = this;
    drawPitch(drawList, arena, frame?.markers);
    drawCircuit(drawList, arena, frame?.markers ?? [], moment);
    drawBoosts(drawList, this.boosts, moment);
    drawBays(drawList, arena);
    for (const [place, area] of (arena.protected ?? []).entries()) {
      const colour = frame ? frame.protected.find((row) => row.area === place)?.colour : place;
      if (colour !== undefined) drawProtected(drawList, area, colour, moment);
    }
    if (frame) drawLocks(drawList, arena, frame.markers);
    drawList.measureFrom(0);
  }
}
