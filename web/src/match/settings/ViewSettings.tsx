// The settings of first person: the picture, and how the hands turn it.

import type { JSX } from 'preact';
import {
  changeSettings,
  FIELDS_OF_VIEW,
  reducedMotion,
  SENSITIVITIES,
  type Settings,
  settings,
} from '../../game/settings/settings';
import { preferView } from '../../game/settings/view';
import { VIEW_NAMES, VIEWS } from '../../game/settings/views';
import { Picker } from '../../ui/Picker';
import { Slider } from '../../ui/Slider';
import { Switch } from './Switch';

export function ViewSettings(): JSX.Element {
  const { view, fieldOfView } = settings.value;
  return (
    <>
      <section class="plate panel">
        <h2>View</h2>
        <Picker
          label="Preferred view"
          value={view}
          onChange={preferView}
          options={VIEWS.map((value) => ({ value, label: VIEW_NAMES[value] }))}
        />
        <Slider
          label="Field of view"
          {...FIELDS_OF_VIEW}
          step={2}
          format={(degrees) => `${degrees}°`}
          value={fieldOfView}
          onChange={(fieldOfView) => changeSettings({ fieldOfView })}
        />
        {reducedMotion.value ? (
          <p class="hint">Reduced motion turns off head bob and shake.</p>
        ) : (
          <div>
            <Switch label="Head bob" of="headBob" />
            <Switch label="Shake" of="shake" />
          </div>
        )}
        <Switch
          label="Fire on target"
          hint="By touch, in first person: shoots while an enemy is under the crosshair."
          of="fireOnTarget"
        />
      </section>
      <section class="plate panel">
        <h2>Looking</h2>
        <Sensitivity label="Mouse speed" of="mouse" />
        <Sensitivity label="Touch speed" of="touch" />
        <Sensitivity label="Stick speed" of="gamepad" />
        <div>
          <Switch label="Invert up and down" of="invertLook" />
          <Switch
            label="Toggle sights"
            hint="A press raises them, and another lowers them."
            of="toggleSights"
          />
          <Switch
            label="Sights on right click and LT"
            hint="In first person. Throw keeps its other key, and takes the sights’ gamepad button."
            of="sightsOnTrigger"
          />
        </div>
      </section>
    </>
  );
}

function Sensitivity({
  label,
  of,
}: {
  label: string;
  of: keyof Settings['sensitivity'];
}): JSX.Element {
  const { sensitivity } = settings.value;
  return (
    <Slider
      label={label}
      {...SENSITIVITIES}
      value={sensitivity[of]}
      onChange={(speed) => changeSettings({ sensitivity: { ...sensitivity, [of]: speed } })}
    />
  );
}
