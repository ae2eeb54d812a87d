// The keys and gamepad buttons, which a soldier and a commander each have a set of.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isAtTable } from '../../game/chair';
import { ACTION_NAMES, DEFAULT_BINDINGS } from '../../game/settings/bindings';
import { DEFAULT_COMMAND_BINDINGS } from '../../game/settings/commandBindings';
import { changeSettings, settings } from '../../game/settings/settings';
import { shown } from '../../game/shown';
import { Picker } from '../../ui/Picker';
import { COMMAND_ACTION_NAMES } from '../../view/command/actionNames';
import { BindingsEditor } from '../../view/input/BindingsEditor';
import { Switch } from './Switch';

export function ControlSettings(): JSX.Element {
  const frame = shown.peek()?.frame;
  const [commanding, setCommanding] = useState(frame ? isAtTable(frame) : false);
  return (
    <section class="plate panel settings-wide">
      <h2>Keys and gamepad</h2>
      <Picker
        label="Controls of"
        value={commanding}
        onChange={setCommanding}
        options={[
          { value: false, label: 'Soldier' },
          { value: true, label: 'Commander' },
        ]}
      />
      {commanding ? <CommanderControls /> : <SoldierControls />}
    </section>
  );
}

function SoldierControls(): JSX.Element {
  return (
    <>
      <BindingsEditor
        bindings={settings.value.bindings}
        defaults={DEFAULT_BINDINGS}
        names={ACTION_NAMES}
        note="The mouse or the right stick aims. Esc always pauses."
        onChange={(bindings) => changeSettings({ bindings })}
      />
      <Switch label="Gamepad rumble" of="rumble" />
    </>
  );
}

function CommanderControls(): JSX.Element {
  return (
    <>
      <Switch label="Scroll at the screen’s edge" of="edgeScroll" />
      <Switch label="Speak alerts" of="spokenAlerts" />
      <BindingsEditor
        bindings={settings.value.commandBindings}
        defaults={DEFAULT_COMMAND_BINDINGS}
        names={COMMAND_ACTION_NAMES}
        note="The right stick zooms. Esc puts down what is in hand, or else opens the menu."
        onChange={(commandBindings) => changeSettings({ commandBindings })}
      />
    </>
  );
}
