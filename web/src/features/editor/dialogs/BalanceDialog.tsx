// Test balance: bots play a series, and each side's share of the wins and a heat map come in.

import type { ArenaInfo, Setup } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { teamCountsOn } from '../../../game/arenas/plan';
import type { Playable } from '../../../game/arenas/shelf';
import { dealFormat } from '../../../game/formats';
import { chosen, mostSeats, setupFor } from '../../../game/plan';
import { HeatPlan, paintHeat } from '../../../match/report/HeatMap';
import { useWakeLock } from '../../../platform/browser/wakeLock';
import { alertError } from '../../../platform/notices';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Picker } from '../../../ui/Picker';
import { Progress } from '../../../ui/Progress';
import { Stepper } from '../../../ui/Stepper';
import { Badge } from '../../../view/art/Badge';
import { colourOf, paintStyle } from '../../../view/art/colours';
import { emptyTally, favouredSide, MATCHES, playSeries, type Tally } from '../balance';
import type { EditorDocument } from '../document';
import { planOn } from '../plans';

/** Thousands of falls are warmed into a grid this coarse, which keeps it quick. */
const HEAT_CELLS = 200;
/** The heat map is drawn again after this many matches. */
const HEAT_EVERY = 5;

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
  const [{ catalog }, { info, text }] = [doc, arena];
  const [wishedTeams, setTeams] = useState(2);
  const [tally, setTally] = useState<Tally | null>(null);
  const [running, setRunning] = useState<AbortController | null>(null);
  useEffect(() => () => running?.abort(), [running]);
  useWakeLock();

  const plan = planOn(info, catalog, doc.testMode.value);
  const counts = teamCountsOn(info, catalog, plan.mode);
  const teams = counts.includes(wishedTeams) ? wishedTeams : (counts[0] ?? 0);
  const start = (): void => {
    const seats = mostSeats(chosen(catalog.modes, plan.mode));
    const format = dealFormat(seats - (seats % (teams || 1)), teams);
    const usual = setupFor({ ...plan, map: null, format }, catalog, [], null);
    const setup: Setup = { ...usual, map: info.id, customMap: text };
    const stop = new AbortController();
    setTally(emptyTally(setup));
    setRunning(stop);
    playSeries(setup, setTally, stop.signal)
      .catch(alertError)
      .finally(() => setRunning((now) => (now === stop ? null : now)));
  };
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
      <Button kind="primary" autofocus onClick={running ? () => setRunning(null) : start}>
        {running ? 'Cancel' : `Play ${MATCHES} matches`}
      </Button>
    </>
  );
  return (
    <Dialog title="Test balance" class="editor-balance" onClose={onClose} actions={actions}>
      <div class="editor-balance-words">
        <Stepper
          round
          label="Mode"
          disabled={running !== null}
          value={plan.mode}
          onChange={(mode) => {
            doc.testMode.value = mode;
            setTally(null);
          }}
          options={info.modes.map((id) => ({ value: id, label: chosen(catalog.modes, id).name }))}
        />
        {counts.length > 1 && (
          <Picker
            label="Teams"
            disabled={running !== null}
            value={teams}
            onChange={(count) => {
              setTeams(count);
              setTally(null);
            }}
            options={counts.map((value) => ({ value, label: value || 'None' }))}
          />
        )}
        {tally ? (
          <Shares tally={tally} running={running !== null} />
        ) : (
          <p class="hint">
            Equal bots play here, to show whether a side is favoured and where they fall.
          </p>
        )}
      </div>
      <Heat arena={info} tally={tally} running={running !== null} />
    </Dialog>
  );
}

function Shares({ tally, running }: { tally: Tally; running: boolean }): JSX.Element {
  const { played, wins } = tally;
  const decided = wins.reduce((sum, count) => sum + count, 0);
  return (
    <>
      <Progress label="Matches played" share={played / MATCHES} />
      <p>
        {played} of {MATCHES} played
        {wins.length > 0 && played > decided && `, ${played - decided} drawn`}
      </p>
      <ul class="editor-shares" aria-label="Wins">
        {wins.map((count, side) => {
          const share = `${decided ? Math.round((100 * count) / decided) : 0}%`;
          return (
            <li key={side} style={{ ...paintStyle(side), '--share': share }}>
              <Badge colour={side} /> {colourOf(side).name} <i /> {share}
            </li>
          );
        })}
      </ul>
      <p class="hint" role="status">
        {running ? '' : verdictOf(tally, decided)}
      </p>
    </>
  );
}

function verdictOf(tally: Tally, decided: number): string {
  const favoured = favouredSide(tally);
  if (tally.wins.length === 0) return 'A free-for-all has no sides. See where the soldiers fall.';
  if (favoured !== undefined)
    return `${colourOf(favoured).name}’s side wins more than luck explains.`;
  return decided < MATCHES / 2
    ? 'Too few were won to tell.'
    : 'The sides are even, as near as luck allows.';
}

function Heat(props: { arena: ArenaInfo; tally: Tally | null; running: boolean }): JSX.Element {
  const { arena, tally, running } = props;
  const played = tally?.played ?? 0;
  const edition = running ? Math.ceil(played / HEAT_EVERY) : played + MATCHES;
  const falls = useMemo(() => tally?.falls ?? [], [edition]);
  return <HeatPlan arena={arena} falls={falls} cells={HEAT_CELLS} />;
}
