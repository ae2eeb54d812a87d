// The choices for any match against creatures: its length, its difficulty and the bots who help.

import { SQUAD_SEATS } from '@tinfront/sim-worker/limits';
import type { JSX } from 'preact';
import { between, seatsIn } from '../../game/formats';
import { chosen, USUAL_DIFFICULTY } from '../../game/plan';
import { usualLimit } from '../../game/planChoices';
import { defaultPlan } from '../../game/suitPlan';
import { Picker } from '../../ui/Picker';
import type { OptionsProps } from './MatchOptions';

export function SquadOptions(props: OptionsProps & { people: number }): JSX.Element {
  const { catalog, plan, change } = props;
  const difficulty = plan.coop?.difficulty ?? USUAL_DIFFICULTY;
  return (
    <>
      <Waves {...props} />
      <Picker
        label="Difficulty"
        value={difficulty}
        hint={chosen(catalog.difficulties, difficulty).blurb}
        onChange={(difficulty) => change({ coop: { ...plan.coop, difficulty } })}
        options={catalog.difficulties.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <SquadBots {...props} />
    </>
  );
}

function Waves({ catalog, plan, change }: OptionsProps): JSX.Element | null {
  const { limits } = chosen(catalog.modes, plan.mode);
  if (limits.length === 0) return null;
  const limit = plan.limit ?? usualLimit(plan, catalog);
  const counts = [...new Set([...limits, limit])].sort((a, b) => a - b);
  return (
    <Picker<number | null>
      label="Waves"
      value={plan.coop?.endless ? null : limit}
      hint="The run is saved after every wave."
      onChange={(limit) => change({ limit, coop: { ...plan.coop, endless: limit === null } })}
      options={[
        ...counts.map((value) => ({ value, label: value })),
        { value: null, label: 'Endless' },
      ]}
    />
  );
}

function SquadBots(props: OptionsProps & { people: number }): JSX.Element | null {
  const { catalog, plan, change, people } = props;
  if (people >= SQUAD_SEATS) return null;
  const bots = plan.level ? seatsIn(plan.format) - people : 0;
  const hint =
    bots + people > 1
      ? 'Whoever is down can be wound up again.'
      : 'Alone, there is nobody to wind you up again.';
  return (
    <Picker
      label="Squad bots"
      value={bots}
      hint={hint}
      onChange={(bots) =>
        change({ format: [people + bots], level: bots > 0 ? defaultPlan(catalog).level : null })
      }
      options={between(0, SQUAD_SEATS - people).map((value) => ({ value, label: value || 'None' }))}
    />
  );
}
