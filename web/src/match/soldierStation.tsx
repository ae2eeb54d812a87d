// A soldier's station: sticks or keys, either view, and the shooter's HUD.

import { useComputed } from '@preact/signals';
import type { Command } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { settings } from '../game/settings/settings';
import { liveBindings, switchView } from '../game/settings/view';
import { shown } from '../game/shown';
import { createHud, type Hud } from '../view/hud/hud';
import { createControls, type MatchControls } from '../view/input/controls';
import { device } from '../view/input/device';
import { TouchControls } from '../view/input/TouchControls';
import type { OwnAim } from '../view/render/types';
import { ControlsHint, ControlsList } from './ControlsHint';
import { MenuButton } from './MenuButton';
import { MissingButtons, MissingButtonsNotice } from './MissingButtons';
import type { Station, StationParts } from './station';
import { followView } from './viewing';
import { forgetWatched, watchNext } from './watching';

export function soldierStation(parts: StationParts): Station {
  const { client, renderer, info } = parts;
  const { catalog } = client;
  const onCommand = (command: Command): void => client.command(command);
  const onWatch = (way: 1 | -1): void => watchNext(client, way);
  const aim = (): OwnAim | null =>
    shown.peek()?.ownSeat === null ? null : (controls?.aim ?? null);
  const hud = createHud({ catalog, match: info, renderer, onCommand, onWatch, aim });
  const stopForgetting = forgetWatched(client);
  // A replay's keys belong to its playback bar.
  const controls = info.kind === 'replay' ? null : controlsFor(parts, hud);
  let ready = false;
  const stopViewing = followView({ renderer, catalog, hud, controls }, () => {
    ready = true;
  });
  return {
    View: ({ onMenu }) => <InPlay {...{ hud, controls, onMenu }} talk={info.kind === 'online'} />,
    Controls: () => <ControlsList kit={controls?.kit.value} />,
    PauseActions: controls ? MissingButtons : undefined,
    get ready() {
      return ready;
    },
    poll({ frame, recap }, now) {
      controls?.poll(frame, now);
      return recap ? null : aim();
    },
    update: hud.update,
    setEnabled: (enabled) => controls?.setEnabled(enabled),
    dispose() {
      stopViewing();
      stopForgetting();
      controls?.dispose();
    },
  };
}

function controlsFor(parts: StationParts, hud: Hud): MatchControls {
  const { client, renderer, info, surface } = parts;
  return createControls({
    surface,
    renderer,
    catalog: client.catalog,
    arena: info.arena,
    bindings: () => liveBindings.peek(),
    rumble: () => settings.peek().rumble,
    toggleSights: () => settings.peek().toggleSights,
    runByKey: () => settings.peek().loadout.runByKey ?? false,
    claims: hud.claims,
    onChange: (controls) => client.setControls(controls),
    onCommand(command) {
      if (command === 'nextWeapon') watchNext(client, 1);
      if (command === 'previousWeapon') watchNext(client, -1);
      client.command(command);
    },
    onAction(action, down) {
      if (action === 'view' && down) switchView();
      if (action === 'scores') hud.showScores(down);
      parts.onAction(action, down);
    },
  });
}

interface InPlayProps {
  hud: Hud;
  controls: MatchControls | null;
  talk: boolean;
  onMenu(): void;
}

function InPlay({ hud, controls, talk, onMenu }: InPlayProps): JSX.Element {
  const { touchSize, leftHanded } = settings.value;
  const seated = useComputed(() => (shown.value?.ownSeat ?? null) !== null).value;
  return (
    <>
      <hud.View />
      {controls && seated && (
        <TouchControls {...{ controls, leftHanded, talk }} size={touchSize} cover={hud.cover} />
      )}
      {controls && seated && <ControlsHint kit={controls.kit} />}
      {seated && <MissingButtonsNotice />}
      {/* The touch controls bring a pause button of their own. */}
      {!(seated && device.value === 'touch') && <MenuButton onMenu={onMenu} />}
    </>
  );
}
