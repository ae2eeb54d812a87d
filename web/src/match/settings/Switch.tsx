// A switch for one of the settings that are on or off.

import type { JSX } from 'preact';
import { changeSettings, type Settings, settings } from '../../game/settings/settings';
import { Toggle } from '../../ui/Toggle';

type Switched = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never };

interface SwitchProps {
  label: string;
  hint?: string;
  of: Switched[keyof Settings];
}

export function Switch({ of, ...words }: SwitchProps): JSX.Element {
  return (
    <Toggle {...words} value={settings.value[of]} onChange={(on) => changeSettings({ [of]: on })} />
  );
}
