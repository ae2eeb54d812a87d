// Start, or where a game is saved, Continue and a New game that asks first.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  afresh,
  type Company,
  describeSave,
  inRoom,
  type Onward,
  slotOf,
} from '../../game/coop/plans';
import type { MatchPlan } from '../../game/plan';
import { loadQuests, type Save, saves } from '../../game/progress/quests';
import { Button } from '../../ui/Button';
import { Icon, type IconName } from '../../ui/Icon';
import { NewGameDialog } from './NewGameDialog';
import './coop.css';

interface StartProps {
  plan: MatchPlan;
  catalog: Catalog;
  company: Company;
  disabled?: boolean;
  onStart(plan: MatchPlan, seed?: number): void;
}

function savedFor({ plan, catalog, company }: StartProps): (Save & { slot: string }) | undefined {
  const slot = slotOf(plan, catalog, company);
  const save = slot && saves.value[slot];
  return save ? { ...save, slot } : undefined;
}

function takeUp(saved: Save, { plan, company, onStart }: StartProps): void {
  onStart(company === 'alone' ? saved.plan : inRoom(saved.plan, plan), saved.seed);
}

export function StartButtons(props: StartProps): JSX.Element {
  const { catalog, disabled } = props;
  useEffect(() => void loadQuests(), []);
  const saved = savedFor(props);
  return (
    <>
      <NewGameButton {...props} label="Start" icon="play" primary={!saved} />
      {saved && (
        <Button
          kind="primary"
          class="quest-continue"
          aria-label="Continue"
          aria-describedby="quest-saved"
          autofocus
          disabled={disabled}
          onClick={() => takeUp(saved, props)}
        >
          <Icon name="play" />
          <span>
            Continue
            <small id="quest-saved" class="quest-saved">
              {describeSave(saved.plan, catalog)}
            </small>
          </span>
        </Button>
      )}
    </>
  );
}

interface NewGameProps extends StartProps {
  /** What it is called while there is no checkpoint to lose. */
  label: string;
  icon: IconName;
  primary: boolean;
}

export function NewGameButton(props: NewGameProps): JSX.Element {
  const { plan, catalog, label, icon, primary, disabled, onStart } = props;
  const [asking, setAsking] = useState(false);
  const saved = savedFor(props);
  const start = (): void => onStart(afresh(plan));
  return (
    <>
      <Button
        kind={primary ? 'primary' : 'plain'}
        autofocus={primary}
        disabled={disabled}
        onClick={saved ? () => setAsking(true) : start}
      >
        <Icon name={saved ? 'plus' : icon} />
        {saved ? 'New game' : label}
      </Button>
      {asking && saved && (
        <NewGameDialog
          slot={saved.slot}
          checkpoint={describeSave(saved.plan, catalog)}
          onStart={start}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** Where the results lead: a retry, or the next mission, which may have a checkpoint of its own. */
export function OnwardButton(props: StartProps & Onward): JSX.Element {
  const { plan, seed, label, disabled, onStart } = props;
  const saved = plan.coop?.from ? undefined : savedFor(props);
  const go = (): void => (saved ? takeUp(saved, props) : onStart(plan, seed));
  return (
    <Button kind="primary" autofocus disabled={disabled} onClick={go}>
      <Icon name="play" />
      {label}
    </Button>
  );
}
