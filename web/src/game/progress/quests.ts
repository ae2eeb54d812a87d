// The saves of runs and missions, and the medals won.

import { computed } from '@preact/signals';
import * as v from 'valibot';
import { alertPlayer, dismiss, notices } from '../../platform/notices';
import { isLocked, tryLock } from '../../platform/storage/locks';
import { FAULTS, UNREAD, VersionedTable } from '../../platform/storage/versionedTable';
import { PlanSchema } from '../plan';

const TAKEN =
  'This save is in use in another tab or room, so this game is not being saved. Experience and medals still count.';

/** The plan's `coop.from` is the checkpoint. */
const SaveSchema = v.object({
  plan: PlanSchema,
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0xffff_ffff)),
});
export type Save = v.InferOutput<typeof SaveSchema>;

/** The best first. */
export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

const AwardSchema = v.object({
  medal: v.picklist(MEDALS),
  seconds: v.pipe(v.number(), v.minValue(0)),
});
export type Award = v.InferOutput<typeof AwardSchema>;
/** By mission and difficulty, such as `raid/normal`. */
export type Medals = Record<string, Award>;

/** Version 1 knew a run by its seed, which so becomes its id. Its scoreboard was not kept. */
function fromVersionOne(older: unknown): unknown {
  const save = v.parse(v.nullable(SaveSchema), older);
  if (save?.plan.coop?.from) save.plan.coop.from.match = save.seed;
  return save;
}

/** A record for each slot, such as `alone/survival` or `together/raid`. */
export const saveTable = new VersionedTable<Save | null>({
  id: 'saves',
  schema: v.nullable(SaveSchema),
  blank: null,
  upgrades: [fromVersionOne],
});

export const medalTable = new VersionedTable<Medals>({
  id: 'medals',
  schema: v.record(v.pipe(v.string(), v.maxLength(128)), AwardSchema),
  blank: {},
  upgrades: [],
});
const CABINET = 'campaign';

/** By slot. */
export const saves = computed<Record<string, Save>>(() =>
  Object.fromEntries(
    [...saveTable.records.value].flatMap(([slot, { value }]) => (value ? [[slot, value]] : [])),
  ),
);

export const medals = computed(() => medalTable.get(CABINET));

/** Looks again, as another tab may have played on. Never rejects. */
export async function loadQuests(): Promise<void> {
  await Promise.all([saveTable.sync(), medalTable.sync()]);
}

export interface HeldSave {
  /** Null ends the save, as when the run is won. Tells whether it was stored. */
  write(save: Save | null): Promise<boolean>;
  release(): void;
}

/** Takes a slot for one game. If another tab has it, this tells the player and gives null. */
export async function holdSave(slot: string): Promise<HeldSave | null> {
  const release = await lockSlot(slot);
  if (!release) {
    alertPlayer(TAKEN);
    return null;
  }
  for (const notice of notices.peek()) if (notice.message === TAKEN) dismiss(notice);
  const fault = saveTable.faultOf(slot);
  const blind = fault !== null || !saveTable.isRead;
  if (blind) alertPlayer(fault ? FAULTS[fault] : UNREAD);
  let seed: number | undefined;
  return {
    write(save) {
      seed = save?.seed ?? seed;
      const ours = seed;
      // A game begun while the slot could not be read gives way to a run that turns up there.
      return saveTable.change(slot, (stored) =>
        blind && stored && stored.seed !== ours ? stored : save,
      );
    },
    release: () => void saveTable.sync().then(release),
  };
}

/** Clears a slot for a new game, unless a game has it, and tells which. Its save stays as a copy. */
export async function forgetSave(slot: string): Promise<boolean> {
  return (await replaceSave(slot, null)) !== null;
}

/** Whether a game has the slot, in this tab or another. */
export function isSlotHeld(slot: string): Promise<boolean> {
  return isLocked(lockOf(slot));
}

/** Puts a save in a slot. Gives null if a game has the slot, and otherwise whether it was stored. */
export async function replaceSave(
  slot: string,
  save: Save | null,
  at?: number,
): Promise<boolean | null> {
  const release = await lockSlot(slot);
  if (!release) return null;
  return saveTable.replace(slot, save, at).finally(release);
}

async function lockSlot(slot: string): ReturnType<typeof tryLock> {
  // A lock that this page has just let go of is free only once its last write is done.
  await saveTable.sync();
  return tryLock(lockOf(slot));
}

function lockOf(slot: string): string {
  return `tinfront-save-${slot}`;
}

/** Keeps the best, so it may be called twice. */
export function awardMedal(mission: string, difficulty: string, award: Award): Promise<boolean> {
  return medalTable.change(CABINET, (won) => bestOf(won, { [`${mission}/${difficulty}`]: award }));
}

export function bestOf(ours: Medals, theirs: Medals): Medals {
  const best = { ...ours };
  for (const [key, award] of Object.entries(theirs)) {
    const held = best[key] ?? award;
    const lead =
      MEDALS.indexOf(held.medal) - MEDALS.indexOf(award.medal) || held.seconds - award.seconds;
    best[key] = lead > 0 ? award : held;
  }
  return best;
}
