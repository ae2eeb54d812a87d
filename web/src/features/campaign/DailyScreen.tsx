// Today's challenge, with the scores of your tries and of the links that friends have sent.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  DAY_MILLISECONDS,
  type DailyScore,
  type Day,
  dailyPlan,
  dailyScore,
  dailySeed,
  dayText,
  today,
} from '../../game/coop/daily';
import { scoreText } from '../../game/coop/wording';
import { simClient } from '../../game/engine';
import { chosen } from '../../game/plan';
import { ageOf } from '../../game/replays/engines';
import { bytesOf, type Entry, listReplays } from '../../game/replays/library';
import { prepareArena } from '../../match/next';
import { watchFrom } from '../../match/ReplayActions';
import { ShareReplay } from '../../match/share/ShareReplay';
import { playSolo } from '../../match/solo';
import { Button } from '../../ui/Button';
import { READABLE } from '../../ui/focus';
import { Icon } from '../../ui/Icon';
import { Screen } from '../../ui/Screen';
import { ArenaPreview } from '../../view/art/ArenaPreview';
import '../../match/picker/MatchOptions.css';
import '../../match/coop/coop.css';

const MOST_LISTED = 8;

interface Try extends DailyScore {
  entry: Entry;
  bytes: Uint8Array;
}

/** By replay code, since finding a score means playing its match through. */
const scored = new Map<string, Promise<Try | undefined>>();

async function tryOf(entry: Entry): Promise<Try | undefined> {
  const bytes = await bytesOf(entry);
  const score = await dailyScore(await simClient(), bytes);
  return score && { ...score, entry, bytes };
}

/** The best first, and whether the library is still being gone through. */
function useTries(day: Day, arena: string): { tries: Try[]; counting: boolean } {
  const [state, setState] = useState({ tries: [] as Try[], counting: true });
  useEffect(() => {
    let wanted = true;
    const count = async (): Promise<void> => {
      let tries: Try[] = [];
      for (const entry of await listReplays()) {
        const { header, savedAt, code } = entry;
        const recent = savedAt >= (day - 1) * DAY_MILLISECONDS;
        if (!wanted || !recent || header.arena !== arena || ageOf(header) !== 'present') continue;
        // A replay that will not play has no score, and the library says why when it is opened.
        if (!scored.has(code))
          scored.set(
            code,
            tryOf(entry).catch(() => undefined),
          );
        const found = await scored.get(code);
        if (found?.day !== day || !wanted) continue;
        tries = [...tries, found].sort((a, b) => b.score - a.score);
        setState({ tries, counting: true });
      }
      if (wanted) setState({ tries, counting: false });
    };
    void count();
    return () => {
      wanted = false;
    };
  }, [day]);
  return state;
}

/** The day, which turns over even while the screen is open. */
function useToday(): Day {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return day;
}

export function DailyScreen({ catalog }: { catalog: Catalog }): JSX.Element {
  const day = useToday();
  const plan = dailyPlan(day, catalog);
  const arena = chosen(catalog.arenas, plan.map);
  const twist = chosen(catalog.twists, plan.coop?.twist ?? null);
  const turnsAt = new Date((day + 1) * DAY_MILLISECONDS);
  useEffect(() => prepareArena(plan), [day]);
  const start = (
    <Button kind="primary" autofocus onClick={() => playSolo(plan, dailySeed(day))}>
      <Icon name="play" />
      Start
    </Button>
  );
  return (
    <Screen title="Daily challenge" actions={start}>
      <div class="match-options">
        <div class="match-options-columns is-halved">
          <section class="plate panel mission-story" {...READABLE}>
            <h2>
              {twist.name} on {arena.name} <small class="hint">{dayText(day)}</small>
            </h2>
            <ArenaPreview arena={arena} />
            <p>{twist.blurb}</p>
            <p class="hint">
              Endless waves, alone and without perks. Everyone gets the same ones, and you can try
              as often as you like. The next challenge comes at{' '}
              {turnsAt.toLocaleTimeString(undefined, { timeStyle: 'short' })}.
            </p>
          </section>
          <Scores {...useTries(day, arena.id)} />
        </div>
      </div>
    </Screen>
  );
}

function Scores({ tries, counting }: ReturnType<typeof useTries>): JSX.Element {
  const best = tries.find(({ entry }) => entry.origin !== 'received');
  return (
    <section class="plate panel" aria-busy={counting}>
      <h2>Today’s scores</h2>
      <ol class="daily-scores" aria-label="Today’s scores">
        {tries.slice(0, MOST_LISTED).map((each, place) => (
          <li key={each.entry.id}>
            <button type="button" class="mission" onClick={() => watchFrom(each.bytes, 0)}>
              <b>{place + 1}</b>
              <span>
                <bdi>{each.entry.origin === 'received' ? each.name : 'You'}</bdi>
                <small class="hint">{scoreText(each.score, each.waves)}</small>
              </span>
              <Icon name="replay" />
            </button>
          </li>
        ))}
      </ol>
      <p class="hint" role="status">
        {counting
          ? 'Playing the replays through…'
          : 'Your tries are listed here, with any link that a friend sends you. Each score comes from playing its replay.'}
      </p>
      {best && (
        <div class="row">
          Share your best: <ShareReplay bytes={best.bytes} daily />
        </div>
      )}
    </section>
  );
}
