// Stores the checkpoints and the medal of a run or a mission, from the frames that are shown of it.

import type { Catalog, Frame, MatchInfo, Shown } from '@tinfront/sim-worker';
import { notify } from '../../platform/notices';
import { USUAL_DIFFICULTY } from '../plan';
import { awardMedal, type HeldSave, saves } from '../progress/quests';
import { missionOf } from '../wording';
import { awardFor } from './campaign';
import type { Quest } from './quest';
import { takeSlot } from './slots';

interface Saved {
  quest: Quest;
  info: MatchInfo;
  catalog: Catalog;
  /** The tutorial and the daily challenge have none. */
  slot: string | undefined;
}

/** Takes the slot, and gives what to call with each frame. `onEnd` is given the last. */
export function saveQuest(
  { quest, info, catalog, slot }: Saved,
  onEnd: (last: Frame) => void,
): (latest: Shown | null) => void {
  const own = slot ? claim(quest, slot, info) : Promise.resolve(null);
  let over = false;
  return (latest) => {
    if (!latest?.frame.quest[0] || over) return;
    const { frame, ownSeat } = latest;
    const seated = ownSeat !== null;
    if (quest.note(frame) && seated) void own.then((held) => held?.write(quest.save));
    over = frame.status.phase === 'over';
    if (!over) return;
    onEnd(frame);
    if (!seated || frame.status.winner === undefined) return;
    void own.then((held) => held?.write(null));
    award(info, catalog, frame);
  };
}

/** The slot, unless a different game is saved in it. Only New game, which asks, empties it. */
async function claim(quest: Quest, slot: string, { kind }: MatchInfo): Promise<HeldSave | null> {
  const held = await takeSlot(slot);
  if (!held) return null;
  const saved = saves.peek()[slot];
  quest.recall(saved);
  if (quest.succeeds(saved)) return held;
  if (kind === 'solo') notify('You have another game saved, so this one is not being saved.');
  return null;
}

function award({ setup }: MatchInfo, catalog: Catalog, { quest: [row] }: Frame): void {
  const mission = missionOf(catalog, setup);
  if (!mission || !row) return;
  const difficulty = setup.options?.coop?.difficulty ?? USUAL_DIFFICULTY;
  void awardMedal(mission.id, difficulty, awardFor(mission, row.played));
}
