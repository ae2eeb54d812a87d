// The player's level, unlocks, records and weapons, and the ways to keep them safe.

import type { Catalog } from '@tinfront/sim-worker';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { eachKind, figureText, syncProgress } from '../../game/progress/kinds';
import { level, profile, totalIn } from '../../game/progress/profile';
import { unlocksIn } from '../../game/progress/unlocks';
import { settings } from '../../game/settings/settings';
import { WeaponTable } from '../../match/report/WeaponTable';
import { FAULTS, UNREAD } from '../../platform/storage/versionedTable';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Screen } from '../../ui/Screen';
import { LevelBar } from '../../view/progress/LevelBar';
import { BestTimes } from './BestTimes';
import { CopiesDialog } from './CopiesDialog';
import { ModeRecords } from './ModeRecords';
import './profile.css';

interface ProfileScreenProps {
  catalog: Catalog;
  actions: ComponentChildren;
  /** Goes under Safe keeping. */
  safekeeping: ComponentChildren;
  children: ComponentChildren;
}

export function ProfileScreen(props: ProfileScreenProps): JSX.Element {
  const { catalog, actions, safekeeping, children } = props;
  const [looked, setLooked] = useState(false);
  const [restoring, setRestoring] = useState(false);
  useEffect(() => void syncProgress().then(() => setLooked(true)), []);
  const own = profile.value;
  // An army's kills are not the work of the player's weapons, and a record does not say whose they were.
  const led = catalog.modes.filter(({ commands }) => commands).map(({ id }) => own.modes[id]);
  const asSoldier = (figure: 'kills' | 'deaths'): number =>
    led.reduce((left, record) => left - (record?.[figure] ?? 0), totalIn(own, figure));
  const career = {
    kills: asSoldier('kills'),
    deaths: asSoldier('deaths'),
    weapons: Object.values(own.weapons),
  };
  return (
    <Screen title="Profile" class="profile" actions={actions}>
      {looked && (
        <>
          <section class="plate panel profile-level" aria-label="Level">
            <LevelBar experience={own.experience}>
              <bdi>{settings.value.name}</bdi> · {figureText(own.experience)} XP
            </LevelBar>
            <Unlocks catalog={catalog} />
            <Hitch onRestore={() => setRestoring(true)} />
          </section>
          <ModeRecords profile={own} catalog={catalog} />
          <div class="profile-side">
            {own.times.length > 0 && <BestTimes times={own.times} catalog={catalog} />}
            <div class="plate panel">
              <WeaponTable seats={[career]} catalog={catalog} />
            </div>
            <section class="plate panel" aria-label="Safe keeping">
              <h2>Safe keeping</h2>
              <Button small onClick={() => setRestoring(true)}>
                <Icon name="clock" />
                Earlier copies
              </Button>
              {safekeeping}
            </section>
          </div>
        </>
      )}
      {restoring && <CopiesDialog onClose={() => setRestoring(false)} />}
      {children}
    </Screen>
  );
}

function Unlocks({ catalog }: { catalog: Catalog }): JSX.Element {
  return (
    <>
      <ul class="profile-unlocks" aria-label="Unlocks">
        {unlocksIn(catalog).map(({ name, level: needed }) => (
          <li key={name} class={needed <= level.value ? 'is-won' : ''}>
            <Icon name={needed <= level.value ? 'check' : 'lock'} />
            <span>
              {name} <small>{needed <= level.value ? 'Unlocked' : `Level ${needed}`}</small>
            </span>
          </li>
        ))}
      </ul>
      <p class="hint">
        Levels unlock looks to wear in Loadout. Every weapon and perk is yours already.
      </p>
    </>
  );
}

/** Why progress is not being saved, if it is not. */
function Hitch({ onRestore }: { onRestore(): void }): JSX.Element | null {
  const hitch = eachKind(({ table }) => {
    const fault = table.names.map((name) => table.faultOf(name)).find(Boolean);
    if (!table.isRead) return UNREAD;
    if (fault) return FAULTS[fault];
    return table.isBehind && 'Your latest progress is not saved yet. An export would include it.';
  }).find(Boolean);
  if (!hitch) return null;
  return (
    <div class="row">
      <p class="profile-hitch" role="status">
        <Icon name="warning" /> {hitch}
      </p>
      {hitch === FAULTS.damaged && (
        <Button small onClick={onRestore}>
          Restore a copy
        </Button>
      )}
    </div>
  );
}
