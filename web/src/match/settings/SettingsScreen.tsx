// The settings, as a screen from the title and as a dialog over a match. Changes apply at once.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  changeSettings,
  reducedMotion,
  type Settings,
  settings,
  TOUCH_SIZES,
} from '../../game/settings/settings';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Picker } from '../../ui/Picker';
import { Screen } from '../../ui/Screen';
import { Slider } from '../../ui/Slider';
import { Toggle } from '../../ui/Toggle';
import { pinnedQuality, quality } from '../../view/stage';
import { ControlSettings } from './ControlSettings';
import { useFullscreen } from './fullscreen';
import { NameField } from './NameField';
import { Switch } from './Switch';
import { TouchEditor } from './TouchEditor';
import { ViewSettings } from './ViewSettings';
import './SettingsScreen.css';

export function SettingsScreen(): JSX.Element {
  return (
    <Screen title="Settings">
      <Sections />
    </Screen>
  );
}

export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const done = (
    <Button kind="primary" autofocus onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title="Settings" class="settings-dialog" onClose={onClose} actions={done}>
      <Sections />
    </Dialog>
  );
}

function Sections(): JSX.Element {
  return (
    <div class="settings">
      <section class="plate panel">
        <h2>Soldier and sound</h2>
        <NameField />
        <Volume label="Volume" of="master" />
        <Volume label="Battle" of="effects" />
        <Volume label="Music" of="music" />
        <Volume label="Menus" of="interface" />
        <SwitchOnPickUp />
        <RunByItself />
        <TankSteering />
      </section>
      <Display />
      <ViewSettings />
      <Touch />
      <ControlSettings />
    </div>
  );
}

function Volume({ label, of }: { label: string; of: keyof Settings['volumes'] }): JSX.Element {
  const { volumes } = settings.value;
  return (
    <Slider
      label={label}
      value={volumes[of]}
      onChange={(level) => changeSettings({ volumes: { ...volumes, [of]: level } })}
    />
  );
}

function SwitchOnPickUp(): JSX.Element {
  const { loadout } = settings.value;
  return (
    <Toggle
      label="Switch weapon on pick-up"
      value={!loadout.keepWeapon}
      onChange={(switches) => changeSettings({ loadout: { ...loadout, keepWeapon: !switches } })}
    />
  );
}

function RunByItself(): JSX.Element {
  const { loadout } = settings.value;
  return (
    <Toggle
      label="Run automatically"
      hint="Otherwise hold the Run key, or push the moving stick all the way."
      value={!loadout.runByKey}
      onChange={(byItself) => changeSettings({ loadout: { ...loadout, runByKey: !byItself } })}
    />
  );
}

function TankSteering(): JSX.Element {
  const { loadout } = settings.value;
  return (
    <Toggle
      label="Steer like a tank"
      hint="Up and down drive, and left and right turn. Otherwise point where to go."
      value={loadout.tankSteering ?? false}
      onChange={(tankSteering) => changeSettings({ loadout: { ...loadout, tankSteering } })}
    />
  );
}

function Display(): JSX.Element {
  const fullscreen = useFullscreen();
  return (
    <section class="plate panel">
      <h2>Display</h2>
      <Picker<Settings['quality']>
        label="Quality"
        hint="Auto lowers the detail when that keeps the game smooth."
        value={quality.value}
        onChange={(chosen) => {
          pinnedQuality.value = undefined;
          changeSettings({ quality: chosen });
        }}
        options={[
          { value: 'auto', label: 'Auto' },
          { value: 'low', label: 'Low' },
          { value: 'high', label: 'High' },
        ]}
      />
      <div>
        {fullscreen && <Toggle label="Fullscreen" {...fullscreen} />}
        <Toggle
          label="Reduced motion"
          value={reducedMotion.value}
          onChange={(reducedMotion) => changeSettings({ reducedMotion })}
        />
        <Switch label="Kill cam" hint="And the replay of each goal." of="killCam" />
        <Switch label="Show ping and loss online" of="showNetStats" />
      </div>
    </section>
  );
}

function Touch(): JSX.Element {
  const { touchSize } = settings.value;
  const [moving, setMoving] = useState(false);
  return (
    <section class="plate panel settings-wide">
      <h2>Touch</h2>
      <div class="settings">
        <Slider
          label="Stick size"
          {...TOUCH_SIZES}
          value={touchSize}
          onChange={(touchSize) => changeSettings({ touchSize })}
        />
        <Switch
          label="Left-handed"
          hint="Aim with the left thumb and move with the right."
          of="leftHanded"
        />
        <Button small onClick={() => setMoving(true)}>
          Move buttons
        </Button>
      </div>
      {moving && <TouchEditor onClose={() => setMoving(false)} />}
    </section>
  );
}
