// Who fights whom between armies: the format, and the faction and level of each bot that commands.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { armiesWith, commanderLevels, ownFaction } from '../../game/commandPlans';
import { between, formatName, seatsIn, teamName, teamsIn } from '../../game/formats';
import { type Entrant, lineUp, type Place } from '../../game/lineUp';
import type { ArmyChoice } from '../../game/plan';
import { armyFormatsOf } from '../../game/planChoices';
import { Picker } from '../../ui/Picker';
import { colourOf, INK } from '../../view/art/colours';
import { FactionButton, FactionCards } from './Factions';
import type { OptionsProps } from './MatchOptions';
import './ArmyChoices.css';

/** Where the armies stand in a format's picture: rivals across from each other. */
const CORNERS = [
  [8, 22],
  [32, 8],
  [8, 8],
  [32, 22],
];

export function armyFormatName(format: number[]): string {
  if (!teamsIn(format)) return `${formatName(format)} of ${seatsIn(format)}`;
  return seatsIn(format) === 2 ? 'Duel' : formatName(format);
}

export function OwnFaction({ catalog, plan, change }: OptionsProps): JSX.Element {
  return (
    <FactionCards
      catalog={catalog}
      label="Your faction"
      value={ownFaction(plan, catalog)}
      onChange={(faction) => change({ armies: armiesWith(plan, 0, { faction }) })}
    />
  );
}

export function ArmyFormats({ catalog, plan, change }: OptionsProps): JSX.Element {
  const formats = armyFormatsOf(plan, catalog);
  return (
    <Picker
      class="tiles army-formats"
      label="Format"
      value={formats.find((format) => format.join() === plan.format.join())}
      onChange={(format) => format && change({ format })}
      options={formats.map((format) => ({
        value: format,
        label: (
          <>
            <FormatPicture format={format} />
            {armyFormatName(format)}
          </>
        ),
      }))}
    />
  );
}

function FormatPicture({ format }: { format: number[] }): JSX.Element {
  return (
    <svg viewBox="0 0 40 30" aria-hidden="true" stroke={INK} stroke-width="2.4">
      {between(0, seatsIn(format) - 1).map((army) => {
        const { badge, paint } = colourOf(army % (teamsIn(format) || Infinity));
        const [x = 0, y = 0] = CORNERS[army] ?? [];
        return (
          <path
            key={army}
            d={badge}
            fill={paint}
            transform={`translate(${x - 7} ${y - 7})scale(.58)`}
          />
        );
      })}
    </svg>
  );
}

/** `company` is a room's players. Without it, the bots are named as one who plays alone sees them. */
export function ArmyBots(props: OptionsProps & { company?: Entrant[] | undefined }): JSX.Element {
  const { catalog, plan, change, company } = props;
  const bots = botsIn(lineUp(plan, catalog, company ?? [{ name: '' }]), !company);
  return (
    <>
      {bots.map(({ at, name, faction, level }) => {
        const choose = (choice: ArmyChoice): void =>
          change({ armies: armiesWith(plan, at, choice) });
        return (
          <div key={at} class="army-bot">
            <Levels
              catalog={catalog}
              label={name}
              value={level}
              onChange={(level) => choose({ level })}
            />
            <FactionButton
              catalog={catalog}
              label={`${name}’s faction`}
              value={faction}
              onChange={(faction) => choose({ faction })}
            />
          </div>
        );
      })}
    </>
  );
}

/** The chairs that bots have, each with a name that tells it from the others. */
export function botsIn(places: Place[], alone: boolean): (Place & { name: string })[] {
  const bots = places.filter(({ person, commands }) => commands && person === undefined);
  const noun = places.every(({ commands }) => commands) ? 'bot' : 'commander';
  const hasAllies = places.filter(({ team }) => team === 1).length > 1;
  const roleOf = ({ team }: Place): string => {
    if (!hasAllies) return 'Bot';
    if (!alone) return `${teamName(team)} ${noun}`;
    return `${team === 0 ? 'Allied' : 'Enemy'} ${noun}`;
  };
  return bots.map((bot) => {
    const alike = bots.filter((other) => roleOf(other) === roleOf(bot));
    const number = alike.length > 1 ? ` ${alike.indexOf(bot) + 1}` : '';
    return { ...bot, name: roleOf(bot) + number };
  });
}

interface LevelsProps {
  catalog: Catalog;
  label: string;
  value: string;
  onChange(level: string): void;
}

export function Levels({ catalog, ...picker }: LevelsProps): JSX.Element {
  const options = commanderLevels(catalog).map(({ id, name }) => ({ value: id, label: name }));
  return <Picker {...picker} options={options} />;
}
