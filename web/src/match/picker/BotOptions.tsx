// The level of the soldiers who fill a match: a fixed one, or alone, one matched to the player.

import type { JSX } from 'preact';
import { seatsIn } from '../../game/formats';
import { levelsAt, MATCHED } from '../../game/matchedBots';
import { chosen, isMatched } from '../../game/plan';
import { settings } from '../../game/settings/settings';
import { Picker } from '../../ui/Picker';
import type { OptionsProps } from './MatchOptions';

export function BotOptions(props: OptionsProps & { online: boolean }): JSX.Element {
  const { catalog, plan, change, online } = props;
  const matched = !online && isMatched(plan);
  const matchable = plan.role ? [] : [{ value: MATCHED.id, label: MATCHED.name }];
  const first = online ? [{ value: null, label: 'None' }] : matchable;
  const fixed = plan.level ? chosen(catalog.levels, plan.level).blurb : 'Empty seats stay empty.';
  return (
    <Picker<string | null>
      label={plan.role ? 'Bot soldiers' : 'Bots'}
      value={matched ? MATCHED.id : plan.level}
      hint={matched ? matchedHint(props) : fixed}
      onChange={(level) =>
        change(level === MATCHED.id ? { matched: true } : { level, matched: undefined })
      }
      options={[...first, ...catalog.levels.map(({ id, name }) => ({ value: id, label: name }))]}
    />
  );
}

function matchedHint({ catalog, plan }: OptionsProps): string {
  const levels = levelsAt(settings.value.botStrength, seatsIn(plan.format) - 1, catalog);
  const mix = [...new Set(levels)].map(
    (level) => `${levels.filter((each) => each === level).length} ${level.name}`,
  );
  return `Picked from your recent results, as Play does. Next: ${mix.join(' and ')}.`;
}
