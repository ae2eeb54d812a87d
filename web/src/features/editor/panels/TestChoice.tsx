// What play-tests and balance tests play: a mode, and perhaps a ruleset for soldiers or a format for armies.

import type { ArenaInfo } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { chosen } from '../../../game/plan';
import { hasVehicles } from '../../../game/terms';
import { armyFormatName } from '../../../match/picker/ArmyChoices';
import { Stepper } from '../../../ui/Stepper';
import type { EditorDocument } from '../document';
import { armyFormatsOn, planOn, rulesetsOn } from '../plans';

interface TestChoiceProps {
  doc: EditorDocument;
  arena: ArenaInfo;
  label: string;
  disabled?: boolean;
}

export function TestChoice({ doc, arena, label, disabled = false }: TestChoiceProps): JSX.Element {
  const { catalog, testMode, testFormat } = doc;
  const plan = planOn(arena, catalog, ...doc.wishes);
  const modes = arena.modes.map((id) => ({ value: id, label: chosen(catalog.modes, id).name }));
  const formats = (plan.commands ? armyFormatsOn(arena) : []).map((format) => ({
    value: format.join(),
    label: armyFormatName(format),
  }));
  const rulesets = rulesetsOn(arena, catalog, plan.mode);
  return (
    <>
      {(!doc.forArmies || modes.length > 1) && (
        <Stepper
          round
          label={doc.forArmies ? 'Mode' : label}
          disabled={disabled}
          value={plan.mode}
          onChange={(next) => (testMode.value = next)}
          options={modes}
        />
      )}
      {formats.length > 1 && (
        <Stepper
          round
          label={label}
          disabled={disabled}
          value={plan.format.join()}
          onChange={(next) => (testFormat.value = next)}
          options={formats}
        />
      )}
      {rulesets.length > 1 && rulesets.some((rules) => hasVehicles({ rules }, catalog)) && (
        <Stepper
          round
          label="Rules"
          disabled={disabled}
          value={plan.rules}
          onChange={(next) => (doc.testRules.value = next)}
          options={rulesets.map((id) => ({ value: id, label: chosen(catalog.rulesets, id).name }))}
        />
      )}
    </>
  );
}
