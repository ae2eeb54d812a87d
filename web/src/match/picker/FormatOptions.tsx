// Who fights whom: a free-for-all of so many, even teams, or on request uneven ones.

import { VERSUS_SEATS } from '@tinfront/sim-worker/limits';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { between, formatName, formatsFor, seatsIn, teamName, teamsIn } from '../../game/formats';
import { chosen, mostSeats, teamCountsFor } from '../../game/plan';
import { Picker } from '../../ui/Picker';
import { Stepper } from '../../ui/Stepper';
import type { OptionsProps } from './MatchOptions';

const UNEVEN = 'Uneven';

export function FormatOptions(props: OptionsProps & { people: number }): JSX.Element {
  const { catalog, plan, change, people } = props;
  const mode = chosen(catalog.modes, plan.mode);
  const teamCounts = teamCountsFor(catalog, mode).toSorted();
  const seats = seatsIn(plan.format);
  const offered = formatsFor(teamCounts, mostSeats(mode)).filter((format) =>
    teamsIn(format) ? seatsIn(format) >= people : seatsIn(format) === seats,
  );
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
        value={uneven ? UNEVEN : formatName(plan.format)}
        onChange={pick}
        options={names.map((name) => ({ value: name, label: name }))}
      />
      {(uneven || !teamsIn(plan.format)) && <Sizes {...props} />}
    </>
  );
}

function Sizes({ plan, change, people }: OptionsProps & { people: number }): JSX.Element {
  const steppers = plan.format.map((size, team) => {
    const others = seatsIn(plan.format) - size;
    const sizes = between(Math.max(Math.max(people, 2) - others, 1), VERSUS_SEATS - others);
    const name = team === 0 && people === 1 ? 'Your team' : teamName(team);
    const label = teamsIn(plan.format) ? name : 'Soldiers';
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
