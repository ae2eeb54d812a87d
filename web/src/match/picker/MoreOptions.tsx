// The choices that most matches leave alone: the ending, extra rules, the view and vision.

import type { JSX } from 'preact';
import { teamsIn } from '../../game/formats';
import { chosen, hasArmies, type MatchPlan } from '../../game/plan';
import { usualLimit } from '../../game/planChoices';
import { VIEW_NAMES, VIEWS } from '../../game/settings/views';
import { Picker } from '../../ui/Picker';
import { Stepper } from '../../ui/Stepper';
import { Toggle } from '../../ui/Toggle';
import type { OptionsProps } from './MatchOptions';

const CLOCKS = [60, 120, 180, 300, 480, 600, 900, 1200];
/** Armies take longer, and usually have no clock. */
const ARMY_CLOCKS = [600, 900, 1200, 1800];
const SIGHT_RANGES = [8, 12, 16, 20, 30];

const USUAL = { value: null, label: 'Usual' };
const USUAL_ON_OFF = [USUAL, { value: true, label: 'On' }, { value: false, label: 'Off' }];

export function MoreOptions(props: OptionsProps & { online: boolean }): JSX.Element {
  const { catalog, plan, change, online } = props;
  const rules = chosen(chosen(catalog.modes, plan.mode).rulesets, plan.rules);
  return (
    <>
      <section class="plate panel">
        {!plan.coop && <Ending {...props} />}
        {teamsIn(plan.format) > 0 && (
          <Toggle
            label="Friendly fire"
            hint="Teammates can hurt each other, and toppling one costs a point."
            value={plan.friendlyFire}
            onChange={(friendlyFire) => change({ friendlyFire })}
          />
        )}
        {rules.kits && (
          <Toggle
            label="Kits"
            hint="Without them everyone starts with the same gun, and has no ability."
            value={!plan.noKits}
            onChange={(kits) => change({ noKits: !kits || undefined })}
          />
        )}
        {rules.perks && (
          <Toggle
            label="Perks"
            hint="Without them no soldier has a gain or a cost of its own."
            value={plan.perks}
            onChange={(perks) => change({ perks })}
          />
        )}
        {rules.killstreaks && !plan.coop && (
          <Toggle
            label="Killstreaks"
            hint={`A run of kills earns, in turn: ${rules.rewards.join(', ')}.`}
            value={plan.killstreaks}
            onChange={(killstreaks) => change({ killstreaks })}
          />
        )}
        {online && <RequiredView {...props} />}
      </section>
      <section class="plate panel">
        <Vision {...props} />
      </section>
    </>
  );
}

function RequiredView({ plan, change }: OptionsProps): JSX.Element {
  return (
    <Picker
      label="View"
      hint="Observers may always use either."
      value={plan.view}
      onChange={(view) => change({ view })}
      options={[
        { value: undefined, label: 'Either' },
        ...VIEWS.map((value) => ({ value, label: VIEW_NAMES[value] })),
      ]}
    />
  );
}

/** Armies have so few that they stand with the main choices. */
export function ArmyOptions(props: OptionsProps & { online: boolean }): JSX.Element {
  const { catalog, plan, change, online } = props;
  const { unit } = chosen(catalog.modes, plan.mode);
  return (
    <>
      <Ending {...props} />
      {plan.seconds && <p class="hint">When it runs out, the side with the most {unit} wins.</p>}
      <Toggle
        label="Fog of war"
        hint="Fog hides what your army cannot see."
        value={plan.vision.fog !== false}
        onChange={(fog) => change({ vision: { ...plan.vision, fog: fog ? null : false } })}
      />
      {online && plan.role && <RequiredView {...props} />}
    </>
  );
}

function clockName(seconds: number): string {
  if (seconds === 0) return 'None';
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}

/** A scale in order, with the usual and the present value on it. */
function scale(...values: number[]): number[] {
  return [...new Set(values)].sort((a, b) => a - b);
}

function Ending({ catalog, plan, change }: OptionsProps): JSX.Element {
  const mode = chosen(catalog.modes, plan.mode);
  const usual = usualLimit(plan, catalog);
  const limit = plan.limit ?? usual;
  const seconds = plan.seconds ?? mode.seconds;
  return (
    <div class="match-options-pair">
      {mode.limits.length > 0 && (
        <Stepper
          label={`Limit (${mode.unit})`}
          value={limit}
          onChange={(next) => change({ limit: next === usual ? null : next })}
          options={scale(...mode.limits, usual, limit).map((value) => ({ value, label: value }))}
        />
      )}
      <Stepper
        label={mode.rounds ? 'Round clock' : 'Clock'}
        value={seconds}
        onChange={(next) => change({ seconds: next === mode.seconds ? null : next })}
        options={scale(...(hasArmies(plan) ? ARMY_CLOCKS : CLOCKS), mode.seconds, seconds).map(
          (value) => ({
            value,
            label: clockName(value),
          }),
        )}
      />
    </div>
  );
}

function Vision({ plan, change }: OptionsProps): JSX.Element {
  const { fog, range, walls, shared, teammates } = plan.vision;
  const see = (patch: Partial<MatchPlan['vision']>): void =>
    change({ vision: { ...plan.vision, ...patch } });
  return (
    <>
      <Picker
        label="Fog of war"
        hint="Fog hides what your soldier cannot see. Usual leaves it to the mode and the arena."
        value={fog}
        onChange={(fog) => see({ fog })}
        options={USUAL_ON_OFF}
      />
      {fog !== false && (
        <>
          <Picker
            label="Sight in tiles"
            value={range}
            onChange={(range) => see({ range })}
            options={[USUAL, ...SIGHT_RANGES.map((value) => ({ value, label: value }))]}
          />
          <Picker
            label="Walls block sight"
            value={walls}
            onChange={(walls) => see({ walls })}
            options={USUAL_ON_OFF}
          />
        </>
      )}
      {fog !== false && teamsIn(plan.format) > 0 && (
        <>
          <Picker
            label="Teammates share sight"
            value={shared}
            onChange={(shared) => see({ shared })}
            options={USUAL_ON_OFF}
          />
          <Picker
            label="Distant teammates show"
            hint="Off hides a teammate whom you cannot see for yourself."
            value={teammates ?? null}
            onChange={(shown) => see({ teammates: shown ?? undefined })}
            options={USUAL_ON_OFF}
          />
        </>
      )}
    </>
  );
}
