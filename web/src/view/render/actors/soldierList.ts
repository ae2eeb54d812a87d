// Keeps a soldier for each body in the frames, and lets those who leave them fade away.

import type { EventRow, Frame } from '@tinfront/sim-worker';
import type { Particles } from '../effects/particles';
import { weaponOf } from '../toys/weapons';
import type { OwnAim } from '../types';
import type { Moment } from './moment';
import { Soldier } from './soldier';

export class SoldierList {
  readonly soldiers: Soldier[] = [];

  /** After a `cut` there is nothing to fade from, so soldiers are simply there. */
  hear({ bodies, status, weapons }: Frame, cut: boolean): void {
    if (cut) this.soldiers.length = 0;
    for (const soldier of this.soldiers) soldier.present = false;
    for (const row of bodies) {
      const known = this.withId(row.id);
      const soldier = known ?? new Soldier(row, status.tick, cut ? 1 : 0);
      if (known) known.hear(row, status.tick);
      else this.soldiers.push(soldier);
      if (!known && status.phase === 'countdown') soldier.drop();
    }
    // Frames say what is about to be thrown only for the followed seat.
    const followed = this.ofSeat(status.seat);
    for (const { weapon, readyToThrow } of weapons) {
      if (followed && readyToThrow) followed.figure.missile = weaponOf(weapon, 'grenade');
    }
  }

  react(event: EventRow, particles: Particles, late: number): void {
    if (event.kind === 'hit') this.ofSeat(event.target)?.flinch(event.yaw, late);
    // A machine's shots are credited to its owner, who did not fire them.
    else if (event.kind !== 'shot' || !event.prop)
      this.ofSeat(event.seat)?.act(event, particles, late);
  }

  /** Takes away a toppled seat's soldier at once, since its wreck stands in for it. */
  remove(seat: number | undefined): Soldier | undefined {
    const index = this.soldiers.findIndex((soldier) => soldier.seat === seat && !soldier.present);
    return index < 0 ? undefined : this.soldiers.splice(index, 1)[0];
  }

  move(moment: Moment, ownSeat: number | undefined, ownAim: OwnAim | undefined): void {
    let kept = 0;
    for (const soldier of this.soldiers) {
      soldier.move(moment, soldier.seat === ownSeat ? ownAim : undefined);
      if (soldier.present || soldier.opacity > 0) this.soldiers[kept++] = soldier;
    }
    this.soldiers.length = kept;
  }

  withId(id: number | undefined): Soldier | undefined {
    for (const soldier of this.soldiers) if (soldier.id === id) return soldier;
    return undefined;
  }

  ofSeat(seat: number | undefined): Soldier | undefined {
    for (const soldier of this.soldiers)
      if (soldier.seat === seat && soldier.present) return soldier;
    return undefined;
  }
}
