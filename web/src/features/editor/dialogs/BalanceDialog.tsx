// Test balance: bots play a series, and each side's share of the wins and a heat map come in.

import type { ArenaInfo } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { teamCountsOn } from '../../../game/arenas/plan';
import type { Playable } from '../../../game/arenas/shelf';
import { chosen, hasArmies } from '../../../game/plan';
import { HeatPlan, paintHeat } from '../../../match/report/HeatMap';
import { useWakeLock } from '../../../platform/browser/wakeLock';
import { alertError } from '../../../platform/notices';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Picker } from '../../../ui/Picker';
import { Progress } from '../../../ui/Progress';
import { Badge } from '../../../view/art/Badge';
import { paintStyle } from '../../../view/art/colours';
import {
  decidedIn,
  emptyTally,
  favouredSide,
  playSeries,
  type Tally,
  winsToTell,
} from '../balance';
import type { EditorDocument } from '../document';
import { startLetter } from '../model/blueprint';
import { TestChoice } from '../panels/TestChoice';
import { planOn } from '../plans';
import { armyTrial, soldierTrial, type Trial } from '../trials';

/** Thousands of falls are warmed into a grid this coarse, which keeps it quick. */
const HEAT_CELLS = 200;
/** The heat map is drawn again after this many matches. */
const HEAT_EVERY = 5;
const PROMISES = {
  soldiers: 'Equal bots play here, to show whether a side is favoured and where they fall.',
  armies:
    'Equal bots of one faction play whole matches here, to show whether a start is favoured and where armies fall. Each takes some seconds, and you can stop at any time.',
};

export function BalanceDialog({
  doc,
  onClose,
}: {
  doc: EditorDocument;
  onClose(): void;
}): JSX.Element | null {
  const arena = doc.survey.value?.playable;
  if (!arena) return null;
  const { catalog } = doc;
  const modes = arena.info.modes.filter((id) => !chosen(catalog.modes, id).coop);
  if (modes.length > 0) {
    const info = { ...arena.info, modes };
    return <Balance doc={doc} arena={{ ...arena, info }} onClose={onClose} />;
  }
  return (
    <Dialog
      title="Test balance"
      onClose={onClose}
      actions={<Button onClick={onClose}>Close</Button>}
    >
      <p>This arena is only for playing together, so it has no sides to compare.</p>
    </Dialog>
  );
}

function Balance(props: { doc: EditorDocument; arena: Playable; onClose(): void }): JSX.Element {
  const { doc, arena, onClose } = props;
  const [{ catalog }, { info }] = [doc, arena];
  const [wishedTeams, setTeams] = useState(2);
  const plan = planOn(info, catalog, ...doc.wishes);
  const counts = teamCountsOn(info, catalog, plan.mode);
  const teams = counts.includes(wishedTeams) ? wishedTeams : (counts[0] ?? 0);
  const trial = hasArmies(plan)
    ? armyTrial(arena, plan, catalog)
    : soldierTrial(arena, plan, catalog, teams);
  const series = useSeries(trial, [plan.mode, plan.rules, plan.format, teams].join());
  const { tally, running } = series;
  useWakeLock();

  const showOnArena = (): void => {
    const heat = document.createElement('canvas');
    paintHeat(heat, tally?.falls ?? [], info, 2 * HEAT_CELLS);
    doc.heat.value = heat;
    onClose();
  };
  const actions = (
    <>
      <Button onClick={onClose}>Close</Button>
      {!running && Boolean(tally?.played) && (
        <Button onClick={showOnArena}>Show on the arena</Button>
      )}
      <Button kind="primary" autofocus onClick={running ? series.stop : series.start}>
        {running ? 'Stop' : `Play ${trial.matches} ${tally?.played ? 'more' : 'matches'}`}
      </Button>
    </>
  );
  return (
    <Dialog title="Test balance" class="editor-balance" onClose={onClose} actions={actions}>
      <div class="editor-balance-words">
        <TestChoice
          doc={doc}
          arena={info}
          label={doc.forArmies ? 'Format' : 'Mode'}
          disabled={running}
        />
        {!hasArmies(plan) && counts.length > 1 && (
          <Picker
            label="Teams"
            disabled={running}
            value={teams}
            onChange={setTeams}
            options={counts.map((value) => ({ value, label: value || 'None' }))}
          />
        )}
        {tally ? (
          <Shares trial={trial} tally={tally} goal={series.goal} running={running} />
        ) : (
          <p class="hint">{hasArmies(plan) ? PROMISES.armies : PROMISES.soldiers}</p>
        )}
      </div>
      <Heat arena={info} tally={tally} running={running} />
    </Dialog>
  );
}

interface RunningSeries {
  tally: Tally | null;
  /** How many will have been played when it ends. */
  goal: number;
  running: boolean;
  start(): void;
  stop(): void;
}

/** Each start adds to the tally, until `topic` changes. */
function useSeries({ setupOf, sides, matches }: Trial, topic: string): RunningSeries {
  const [tally, setTally] = useState<Tally | null>(null);
  const [goal, setGoal] = useState(matches);
  const [running, setRunning] = useState<AbortController | null>(null);
  useEffect(() => () => running?.abort(), [running]);
  useLayoutEffect(() => setTally(null), [topic]);
  const start = (): void => {
    const [from, stop] = [tally ?? emptyTally(sides.length), new AbortController()];
    setTally(from);
    setGoal(from.played + matches);
    setRunning(stop);
    playSeries({ setupOf, from, matches }, setTally, stop.signal)
      .catch(alertError)
      .finally(() => setRunning((now) => (now === stop ? null : now)));
  };
  return { tally, goal, running: running !== null, start, stop: () => setRunning(null) };
}

function Shares(props: {
  trial: Trial;
  tally: Tally;
  goal: number;
  running: boolean;
}): JSX.Element {
  const { trial, tally, goal, running } = props;
  const [{ played, wins }, decided] = [tally, decidedIn(tally)];
  return (
    <>
      <Progress label="Matches played" share={played / goal} />
      <p>
        {played} of {goal} played
        {wins.length > 0 && played > decided && `, ${played - decided} ${trial.undecided}`}
      </p>
      <ul class="editor-shares" aria-label="Wins">
        {wins.map((count, side) => (
          <li
            key={side}
            style={{ ...paintStyle(side), '--share': `${(100 * count) / (decided || 1)}%` }}
          >
            <Badge colour={side} /> {trial.sides[side]} <i /> {count} of {decided}
          </li>
        ))}
      </ul>
      <p class="hint" role="status">
        {running ? '' : verdictOf(trial, tally)}
      </p>
    </>
  );
}

function verdictOf({ sides }: Trial, tally: Tally): string {
  if (sides.length === 0) return 'A free-for-all has no sides. See where the soldiers fall.';
  const [favoured, decided, needed] = [favouredSide(tally), decidedIn(tally), winsToTell(tally)];
  if (favoured !== undefined) return `${sides[favoured]} wins more than luck explains.`;
  if (needed > decided) return 'Too few were won to tell.';
  return `Luck could explain this. Only ${needed} wins of ${decided} would show that a side is favoured, so a smaller edge may be hidden.`;
}

function Heat(props: { arena: ArenaInfo; tally: Tally | null; running: boolean }): JSX.Element {
  const { arena, tally, running } = props;
  const played = tally?.played ?? 0;
  const edition = running ? Math.ceil(played / HEAT_EVERY) : -1 - played;
  const falls = useMemo(() => tally?.falls ?? [], [edition]);
  const size = Math.max(arena.width, arena.height) / 10;
  return (
    <HeatPlan arena={arena} falls={falls} cells={HEAT_CELLS}>
      <g class="editor-letters" font-size={size} stroke-width={size / 4}>
        {arena.starts?.map(([x, y], start) => (
          <text key={start} x={x} y={y}>
            {startLetter(start)}
          </text>
        ))}
      </g>
    </HeatPlan>
  );
}
