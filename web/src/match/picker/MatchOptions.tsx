// The choices for a match, alone or in a lobby. It offers only what suits the chosen mode.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { choiceOf, customArena, customArenas } from '../../game/arenas/custom';
import { distinction } from '../../game/arenas/names';
import { whyNotOnArena, withModeOnArena } from '../../game/arenas/plan';
import { seatsIn } from '../../game/formats';
import type { Entrant } from '../../game/lineUp';
import { chosen, hasArmies, listedModes, type MatchPlan } from '../../game/plan';
import { arenasOf, rulesetsFor } from '../../game/planChoices';
import { suitPlan, withRules } from '../../game/suitPlan';
import { picksVehicle } from '../../game/terms';
import { alertError } from '../../platform/notices';
import { notDownloaded } from '../../platform/trouble';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Picker } from '../../ui/Picker';
import { ArenaPreview } from '../../view/art/ArenaPreview';
import { ModeIcon } from '../../view/art/ModeIcon';
import { VehicleButton } from '../vehicles/VehicleButton';
import { ArmyBots, ArmyFormats, OwnFaction } from './ArmyChoices';
import { BotOptions } from './BotOptions';
import { FormatOptions } from './FormatOptions';
import { Missions, Story } from './Missions';
import { ArmyOptions, MoreOptions } from './MoreOptions';
import { OwnRole, RankSizes } from './RankChoices';
import { SquadOptions } from './SquadOptions';
import './MatchOptions.css';

export interface MatchOptionsProps {
  catalog: Catalog;
  plan: MatchPlan;
  /** Gets a plan that suits the catalog and the people. */
  onChange(plan: MatchPlan): void;
  /** A room's players. Others can join a room, so its match may do without bots. */
  company?: Entrant[];
  /** Shows the choices to one who may not change them. */
  disabled?: boolean;
}

/** What each group of options is given. */
export interface OptionsProps {
  catalog: Catalog;
  plan: MatchPlan;
  change(patch: Partial<MatchPlan>): void;
}

export function MatchOptions(props: MatchOptionsProps): JSX.Element {
  const { catalog, onChange, company, disabled = false } = props;
  const [people, online] = [company?.length ?? 1, company !== undefined];
  const plan = suitPlan(props.plan, catalog, people);
  const change = (patch: Partial<MatchPlan>): void =>
    onChange(suitPlan({ ...plan, ...patch }, catalog, people));
  const group = { catalog, plan, change };
  const { scripted } = chosen(catalog.modes, plan.mode);
  return (
    <div class="match-options">
      <fieldset class="match-options-columns" disabled={disabled}>
        <section class="plate panel">
          <Modes
            {...group}
            online={online}
            change={({ mode = '' }) => onChange(withModeOnArena(plan, catalog, mode, people))}
          />
          {scripted ? <Missions {...group} /> : <Arenas {...group} />}
        </section>
        <section class="plate panel">
          {scripted && <Story {...group} />}
          {hasArmies(plan) ? (
            <Armies {...group} company={company} />
          ) : (
            <Soldiers {...group} {...{ people, online }} />
          )}
        </section>
      </fieldset>
      {!hasArmies(plan) && <More {...group} {...{ online, disabled }} />}
    </div>
  );
}

/** In a room, each person chooses their own role and faction in the lobby. */
function Armies({
  company,
  ...group
}: OptionsProps & { company?: Entrant[] | undefined }): JSX.Element {
  return (
    <>
      {!company && group.plan.role && <OwnRole {...group} />}
      {!company && <OwnFaction {...group} />}
      <Forces {...group} company={company} />
      <ArmyOptions {...group} online={company !== undefined} />
    </>
  );
}

/** How many take part in a match with armies, and how well the bots play. */
export function Forces({
  company,
  ...group
}: OptionsProps & { company?: Entrant[] | undefined }): JSX.Element {
  return (
    <>
      {group.plan.role ? (
        <>
          <RankSizes {...group} />
          <BotOptions {...group} online={company !== undefined} />
        </>
      ) : (
        <ArmyFormats {...group} />
      )}
      <ArmyBots {...group} company={company} />
    </>
  );
}

function Soldiers(props: OptionsProps & { people: number; online: boolean }): JSX.Element {
  const { catalog, plan, online } = props;
  return (
    <>
      <Rules {...props} />
      {!online && picksVehicle(plan, catalog) && <VehicleButton catalog={catalog} />}
      {plan.coop ? (
        <SquadOptions {...props} />
      ) : (
        <>
          <FormatOptions {...props} />
          {seatsIn(plan.format) > 1 && <BotOptions {...props} />}
        </>
      )}
    </>
  );
}

function More(props: OptionsProps & { online: boolean; disabled: boolean }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name={open ? 'minus' : 'plus'} />
        More options
      </Button>
      {open && (
        <fieldset class="match-options-columns" disabled={props.disabled} ref={scrollTo}>
          <MoreOptions {...props} />
        </fieldset>
      )}
    </>
  );
}

function scrollTo(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Alone, the campaign has a screen of its own. A room has only this one. */
function Modes({ catalog, plan, change, online }: OptionsProps & { online: boolean }): JSX.Element {
  const modes = listedModes(catalog)
    .filter(({ scripted }) => online || !scripted)
    .map((mode) => (mode.scripted ? { ...mode, name: 'Campaign' } : mode));
  return (
    <Picker
      class="tiles"
      label="Mode"
      value={plan.mode}
      hint={chosen(catalog.modes, plan.mode).blurb}
      onChange={(mode) => change({ mode })}
      options={modes.map(({ id, name }) => ({
        value: id,
        label: (
          <>
            <ModeIcon mode={id} />
            {name}
          </>
        ),
      }))}
    />
  );
}

async function loadCustomArenas(): Promise<void> {
  await (await import('../../game/arenas/shelf').catch(notDownloaded)).loadShelf();
}

/** Custom arenas lead, as the game's own would push them off a phone's screen. */
const SHELVES = [
  { origin: 'own', label: 'Your arenas' },
  { origin: 'received', label: 'Received arenas' },
  { origin: undefined, label: 'Arena' },
];

export function Arenas({ catalog, plan, change }: OptionsProps): JSX.Element {
  useEffect(() => void loadCustomArenas().catch(alertError), []);
  const arenas = arenasOf(plan, catalog);
  const tile = (picture: JSX.Element, name: string, note?: string): JSX.Element => (
    <>
      <span class="tile-picture">{picture}</span>
      <bdi>{name}</bdi>
      {note && <small>{note}</small>}
    </>
  );
  const listed = customArenas.value.map(({ info, savedAt }) => ({ ...info, savedAt }));
  const noteOn = (id: string): string | undefined => {
    const arena = listed.find((each) => each.id === id);
    return arena && distinction(arena, listed);
  };
  const box = useRef<HTMLDivElement>(null);
  const isCustom = customArena(plan.map) !== undefined;
  const hasShelf = listed.length > 0;
  // Only on arrival: later, the player is looking at what they press.
  useEffect(() => {
    const pressed = isCustom ? box.current?.querySelector('[aria-pressed="true"]') : undefined;
    pressed?.scrollIntoView({ block: 'nearest' });
  }, [hasShelf]);
  const setAside = whyNotOnArena(plan, catalog);
  const randomly = arenas.length > 1 ? 'A different arena every match.' : arenas[0]?.blurb;
  const hint = plan.map ? chosen(arenas, plan.map).blurb : randomly;
  const pickers = SHELVES.map(({ origin, label }) => {
    const options = [
      ...(origin ? [] : [{ value: null, label: tile(<Icon name="dice" />, 'Random') }]),
      ...arenas
        .filter(({ id }) => customArena(id)?.origin === origin)
        .map((arena) => ({
          value: arena.id,
          label: tile(<ArenaPreview arena={arena} />, arena.name, noteOn(arena.id)),
        })),
    ];
    return (
      options.length > 0 && (
        <Picker
          key={label}
          class="tiles"
          {...{ label, options }}
          value={plan.map}
          hint={customArena(plan.map)?.origin === origin ? hint : undefined}
          onChange={(map) => change(choiceOf(map))}
        />
      )
    );
  });
  return (
    <div class="match-arenas" ref={box}>
      {setAside && (
        <p class="hint field-problem" role="status">
          {setAside}
        </p>
      )}
      {pickers}
    </div>
  );
}

function Rules(props: OptionsProps & { people: number }): JSX.Element | null {
  const { catalog, plan, change, people } = props;
  const rulesets = rulesetsFor(catalog, chosen(catalog.modes, plan.mode));
  if (rulesets.length < 2) return null;
  return (
    <Picker
      label="Rules"
      value={plan.rules}
      hint={chosen(catalog.rulesets, plan.rules).blurb}
      onChange={(rules) => change(withRules(plan, catalog, rules, people))}
      options={rulesets.map(({ id }) => ({ value: id, label: chosen(catalog.rulesets, id).name }))}
    />
  );
}
