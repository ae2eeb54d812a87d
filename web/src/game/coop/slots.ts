// The save slots that the matches on this page are holding.

import { forgetSave, type HeldSave, holdSave, isSlotHeld } from '../progress/quests';

const holds = new Map<string, Promise<HeldSave | null>>();

/** Null if another tab has it. Each new match tries again, as that tab may have let go. */
export function takeSlot(slot: string): Promise<HeldSave | null> {
  const hold = Promise.resolve(holds.get(slot)).then((held) => held ?? holdSave(slot));
  holds.set(slot, hold);
  return hold;
}

export function leaveSlot(slot: string): void {
  void holds.get(slot)?.then((held) => held?.release());
  holds.delete(slot);
}

export async function isHeldElsewhere(slot: string): Promise<boolean> {
  return !(await holds.get(slot)) && isSlotHeld(slot);
}

/** Empties a slot for a new game, even from the menu of its own match. False if another tab has it. */
export async function emptySlot(slot: string): Promise<boolean> {
  const held = await holds.get(slot);
  if (!held) return forgetSave(slot);
  await held.write(null);
  return true;
}
