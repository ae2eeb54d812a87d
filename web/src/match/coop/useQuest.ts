// Follows the run or mission on screen, alone or in a room, and has it saved.

import type { Catalog, Frame, MatchInfo } from '@tinfront/sim-worker';
import { useEffect, useState } from 'preact/hooks';
import { type Company, type Onward, slotOf } from '../../game/coop/plans';
import { Quest } from '../../game/coop/quest';
import { saveQuest } from '../../game/coop/saving';
import { leaveSlot } from '../../game/coop/slots';
import { isCoop } from '../../game/plan';
import { shown } from '../../game/shown';

/** A match outlives its screen, which the theatre may cover. */
const quests = new WeakMap<MatchInfo, Quest>();

function questOf(info: MatchInfo, catalog: Catalog): Quest | undefined {
  if (isCoop(info.setup) && !quests.has(info)) quests.set(info, new Quest(info.setup, catalog));
  return quests.get(info);
}

/** Gives the way onward once the match is over. With no `company`, it earns nothing. */
export function useQuest(
  info: MatchInfo,
  catalog: Catalog,
  company: Company | null,
): Onward | undefined {
  const quest = company ? questOf(info, catalog) : undefined;
  const slot = company && quest ? slotOf(quest.plan, catalog, company) : undefined;
  const [ending, setEnding] = useState<{ quest: Quest; onward: Onward | undefined }>();
  // The slot is held through a retry, so that no other tab can slip in.
  useEffect(() => () => void (slot && leaveSlot(slot)), [slot]);
  useEffect(() => {
    if (!quest) return;
    const end = (last: Frame): void => setEnding({ quest, onward: quest.onward(last) });
    return shown.subscribe(saveQuest({ quest, info, catalog, slot }, end));
  }, [quest]);
  return ending?.quest === quest ? ending?.onward : undefined;
}
