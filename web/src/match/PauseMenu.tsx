// The menu over a match, with its goal, the scores and a reminder of the controls.

import type { Catalog, MatchInfo } from '@tinfront/sim-worker';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shown, useStandings } from '../game/shown';
import { issuesVehicles, picksVehicle, termsOf } from '../game/terms';
import { modeOf } from '../game/wording';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { lazyDialog } from '../ui/lazy';
import { Scoreboard } from '../view/hud/Scoreboard';
import { LoadoutButton } from './loadout/LoadoutButton';
import type { Station } from './station';
import { VehicleButton } from './vehicles/VehicleButton';

const SettingsDialog = lazyDialog(
  'Loading the settings',
  async () => (await import('./settings/SettingsScreen')).SettingsDialog,
);

interface PauseMenuProps {
  info: MatchInfo;
  catalog: Catalog;
  onResume(): void;
  onLeave(): void;
  leaveLabel: string;
  /** The list of controls. */
  controls: ComponentChildren;
  station: Station | null | undefined;
  children?: ComponentChildren;
}

export function PauseMenu(props: PauseMenuProps): JSX.Element {
  const { info, catalog, onResume, onLeave, station, children } = props;
  const [adjusting, setAdjusting] = useState(false);
  const online = info.kind === 'online';
  const mode = modeOf(catalog, info);
  const terms = termsOf(info.setup);
  const standings = useStandings();
  const own = standings?.frame.seats.find(({ seat }) => seat === standings.ownSeat);
  const story = shown.peek()?.frame.quest[0]?.story;
  const [loadoutScreen, showLoadout] = useState<JSX.Element | null>(null);
  if (loadoutScreen) return loadoutScreen;
  return (
    <>
      <Dialog title={online ? 'The battle goes on' : 'Paused'} class="pause" onClose={onResume}>
        <div class="pause-actions">
          <Button kind="primary" autofocus onClick={onResume}>
            <Icon name="play" />
            Resume
          </Button>
          {children}
          {station?.PauseActions && <station.PauseActions onResume={onResume} />}
          {own && picksVehicle(terms, catalog) && (
            <VehicleButton catalog={catalog} colour={own.colour} underWay />
          )}
          {own && !own.commands && !issuesVehicles(terms, catalog) && (
            <LoadoutButton
              show={showLoadout}
              occasion={{ colour: own.colour, plan: terms, underWay: true }}
            />
          )}
          <Button onClick={() => setAdjusting(true)}>
            <Icon name="settings" />
            Settings
          </Button>
          <Button onClick={onLeave}>
            <Icon name="exit" />
            {props.leaveLabel}
          </Button>
        </div>
        <div class="pause-match">
          <p>
            {mode?.name} · {info.arena.name}
          </p>
          <p class="hint">{mode?.blurb}</p>
          {story && <p class="hint">“{story}”</p>}
          {standings && <Scoreboard frame={standings.frame} catalog={catalog} />}
        </div>
        {props.controls}
      </Dialog>
      {adjusting && <SettingsDialog onClose={() => setAdjusting(false)} />}
    </>
  );
}
