// Who fights beside whom where armies have soldiers: the role, the teams' size, and both kinds of bot.

import type { JSX } from 'preact';
import { between } from '../../game/formats';
import { ROLES, type Role } from '../../game/plan';
import { rankSizesOf } from '../../game/planChoices';
import { Icon } from '../../ui/Icon';
import { Picker } from '../../ui/Picker';
import { Stepper } from '../../ui/Stepper';
import type { OptionsProps } from './MatchOptions';
import './RankChoices.css';

export const ROLE_WORDS = {
  soldier: {
    name: 'Soldier',
    icon: 'crosshair',
    blurb: 'Fight for the beacons, follow your commander’s marks, and spend your pay.',
  },
  commander: {
    name: 'Commander',
    icon: 'map',
    blurb: 'Build the base, lead the army, and direct and supply your soldiers.',
  },
} as const;

interface RolePickerProps {
  label: string;
  value: Role;
  hint?: string | undefined;
  onChange(role: Role): void;
}

export function RolePicker(props: RolePickerProps): JSX.Element {
  const options = ROLES.map((value) => ({
    value,
    label: (
      <>
        <Icon name={ROLE_WORDS[value].icon} />
        {ROLE_WORDS[value].name}
      </>
    ),
  }));
  return <Picker class="roles" {...props} options={options} />;
}

export function OwnRole({ plan: { role = 'soldier' }, change }: OptionsProps): JSX.Element {
  return (
    <RolePicker
      label="Your role"
      value={role}
      hint={`${ROLE_WORDS[role].blurb} You can swap in mid-match.`}
      onChange={(role) => change({ role })}
    />
  );
}

/** The soldiers of each team, leaving out its commander: "4 a side", or "2 against 4". */
export function ranksName(format: number[]): string {
  const soldiers = format.map((size) => size - 1);
  return new Set(soldiers).size > 1 ? soldiers.join(' against ') : `${soldiers[0]} a side`;
}

/** Only an address makes uneven teams, and the first step evens them. */
export function RankSizes({ catalog, plan, change }: OptionsProps): JSX.Element {
  const size = Math.max(...plan.format);
  const evenAt = (each: number): number[] => plan.format.map(() => each);
  return (
    <Stepper
      label="Soldiers"
      value={size}
      onChange={(next) => change({ format: evenAt(next) })}
      options={between(...rankSizesOf(plan, catalog)).map((value) => ({
        value,
        label: ranksName(value === size ? plan.format : evenAt(value)),
      }))}
    />
  );
}
