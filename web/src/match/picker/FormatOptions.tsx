// Who fights whom: a free-for-all of so many, even teams, or on request uneven ones. A mode that is
// timed can also be played alone.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { between, formatName, seatsIn, teamName, teamsIn } from '../../game/formats';
import { formatsOf, mostSeatsOf, usualFormat } from '../../game/planChoices';
import { issuesVehicles, isTimed } from '../../game/terms';
import { Picker } from '../../ui/Picker';
import { Stepper } from '../../ui/Stepper';
import type { OptionsProps } from './MatchOptions';

const UNEVEN = 'Uneven';
const TRIAL_HINT =
  'You race the ghost of your best time. To race someone else’s, open their replay link.';

export function FormatOptions(
  props: OptionsProps & { people: number; online: boolean },
): JSX.Element {
  const { catalog, plan, change, people, online } = props;
  const alone = seatsIn(plan.format) === 1;
  const seats = seatsIn(alone ? usualFormat(plan, catalog) : plan.format);
  const even = formatsOf(plan, catalog).sort((a, b) => teamsIn(a) - teamsIn(b));
  const crowd = even.findLast((format) => !teamsIn(format) && seatsIn(format) <= seats);
  const offered = [
    ...even.filter((format) => (teamsIn(format) ? seatsIn(format) >= people : format === crowd)),
    ...(isTimed(plan, catalog) && (alone || !online) ? [[1]] : []),
  ];
  const teamed = offered.find(teamsIn);

  // Remembered, so that the steppers stay while their sizes pass through even ones.
  const [asked, setAsked] = useState(false);
  const listed = offered.some((format) => formatName(format) === formatName(plan.format));
  const uneven = teamsIn(plan.format) > 0 && (asked || !listed);

  const pick = (name: string): void => {
    const format = offered.find((each) => formatName(each) === name);
    setAsked(!format);
    change({ format: format ?? (teamsIn(plan.format) || !teamed ? plan.format : teamed) });
  };
  const names = [...offered.map(formatName), ...(teamed ? [UNEVEN] : [])];
  return (
    <>
      <Picker
        label="Format"
        class="formats"
        value={uneven ? UNEVEN : formatName(plan.format)}
        hint={alone && !online ? TRIAL_HINT : undefined}
        onChange={pick}
        options={names.map((name) => ({ value: name, label: name }))}
      />
      {(uneven || !teamsIn(plan.format)) && !alone && <Sizes {...props} />}
    </>
  );
}

function Sizes({ catalog, plan, change, people }: OptionsProps & { people: number }): JSX.Element {
  const most = mostSeatsOf(plan, catalog, teamsIn(plan.format));
  const everyone = issuesVehicles(plan, catalog) ? 'Drivers' : 'Soldiers';
  const steppers = plan.format.map((size, team) => {
    const others = seatsIn(plan.format) - size;
    const sizes = between(Math.max(Math.min(Math.max(people, 2), most) - others, 1), most - others);
    const name = team === 0 && people === 1 ? 'Your team' : teamName(team);
    const label = teamsIn(plan.format) ? name : everyone;
    return (
      <Stepper
        key={label}
        label={label}
        value={size}
        onChange={(next) => change({ format: plan.format.with(team, next) })}
        options={sizes.map((value) => ({ value, label: value }))}
      />
    );
  });
  return <div class="match-options-pair">{steppers}</div>;
}
