// Dressing a soldier: its kit, perks, vehicle, figure and trim, beside the soldier itself on a stand.
// Nothing counts until it is saved.

import type { Catalog, Choice } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { type ChosenLoadout, suitLoadout, togglePerk } from '../../game/loadout';
import { chosen } from '../../game/plan';
import { level, profileTable } from '../../game/progress/profile';
import { type LookKind, levelFor } from '../../game/progress/unlocks';
import { changeSettings, settings } from '../../game/settings/settings';
import { hasKits, hasPerks, picksVehicle, type Terms } from '../../game/terms';
import { vehicleOf } from '../../game/vehicles';
import { useBack } from '../../platform/navigation';
import { notify } from '../../platform/notices';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { Picker } from '../../ui/Picker';
import { Screen } from '../../ui/Screen';
import { Stepper } from '../../ui/Stepper';
import type { Dress } from '../../view/render/types';
import { stage } from '../../view/stage';
import { Vehicles } from '../vehicles/Vehicles';
import { Kits } from './Kits';
import { NetEffect, PerkCards, Slots } from './Perks';
import './loadout.css';

/** What the match or room at hand means for a loadout. */
export interface Occasion {
  /** The team's colour, which the coat always takes. */
  colour?: number;
  plan?: Terms;
  underWay?: boolean;
}

interface LoadoutScreenProps extends Occasion {
  client: SimClient;
  onClose(): void;
}

/** How a soldier is drawn when its loadout names no looks. */
const PLAIN = { figure: 'fusilier', trim: 'brass' };

const PAGES = [
  { value: false, label: 'Soldier' },
  { value: true, label: 'Vehicle' },
];

export function LoadoutScreen(props: LoadoutScreenProps): JSX.Element {
  const { client, colour = 0, onClose } = props;
  const { catalog } = client;
  // Only what is changed here is saved, whatever another tab changes meanwhile.
  const [opened] = useState(settings.peek());
  // What is played in an earlier engine's match must not cost the player their kit or vehicle.
  const { kit: ownKit, vehicle } = opened.loadout;
  const saved = { ...suitLoadout(opened.loadout, catalog), kit: ownKit, vehicle };
  const [driving, setDriving] = useState(Boolean(props.plan && picksVehicle(props.plan, catalog)));
  const [draft, setDraft] = useState<ChosenLoadout>(saved);
  const [asking, setAsking] = useState(false);
  const change = (patch: Partial<ChosenLoadout>): void => setDraft({ ...draft, ...patch });
  const toggle = (perk: string): void =>
    change({ perks: togglePerk(draft.perks, perk, catalog.perkSlots) });
  const save = (): void => {
    const loadout = { ...draft };
    for (const kind of ['figure', 'trim'] as const) {
      const needed = lockOn(kind, draft[kind]);
      if (!needed) continue;
      loadout[kind] = saved[kind];
      notify(`That ${kind} unlocks at level ${needed}, so you keep the one you had.`);
    }
    changeSettings({ loadout }, opened);
    onClose();
  };
  useEffect(() => void profileTable.sync(), []);
  useBack(() => (JSON.stringify(draft) === JSON.stringify(saved) ? onClose() : setAsking(true)));
  const { figure = PLAIN.figure, trim = PLAIN.trim } = draft;
  // A match that version 1.0 began has no kits.
  const kit = catalog.kits.length > 0 ? chosen(catalog.kits, draft.kit ?? null) : undefined;
  useStand({ figure, trim, colour, kit: kit?.id, weapon: catalog.weapons[kit?.gun ?? -1]?.look });
  const note = noteOn(props, catalog);

  const actions = (
    <Button kind="primary" autofocus onClick={save}>
      <Icon name="check" />
      Save
    </Button>
  );
  const perks = { catalog, worn: draft.perks, onToggle: toggle };
  return (
    <Screen title="Loadout" class="loadout" actions={actions}>
      <section class="loadout-looks" aria-label="Looks">
        <Looks
          label="Figure"
          kind="figure"
          of={catalog.figures}
          id={figure}
          set={(id) => change({ figure: id })}
        />
        <Looks
          label="Trim"
          kind="trim"
          of={catalog.trims}
          id={trim}
          set={(id) => change({ trim: id })}
        />
      </section>
      <div class="loadout-choices">
        {catalog.vehicles.length > 0 && (
          <Picker
            class="loadout-pages"
            label="Choose for"
            options={PAGES}
            value={driving}
            onChange={setDriving}
          />
        )}
        {driving ? (
          <div class="plate panel">
            <Vehicles
              {...{ catalog, colour }}
              picked={vehicleOf(catalog, draft.vehicle)}
              onChoose={(id) => change({ vehicle: id })}
            />
            <p class="hint">You drive it under Armour rules, as in Tanks.</p>
          </div>
        ) : (
          <>
            {note && <p class="loadout-note outlined">{note}</p>}
            {kit && (
              <Kits {...{ catalog, colour }} worn={kit} onChoose={(id) => change({ kit: id })} />
            )}
            <section class="plate loadout-worn">
              <Slots {...perks} />
              <NetEffect client={client} worn={draft.perks} />
            </section>
            <PerkCards {...perks} />
          </>
        )}
      </div>
      {asking && <Unsaved onSave={save} onDiscard={onClose} onStay={() => setAsking(false)} />}
    </Screen>
  );
}

/** What of a loadout will count, and when. */
function noteOn({ plan, underWay }: Occasion, catalog: Catalog): string {
  if (!plan) return '';
  const lacks = [
    hasKits(plan, catalog) ? [] : 'kits',
    hasPerks(plan, catalog) ? [] : 'perks',
  ].flat();
  const lack = lacks.length > 0 ? `This match has no ${lacks.join(' or ')}. ` : '';
  return lack + (underWay && lacks.length < 2 ? 'Changes come with your next life.' : '');
}

function useStand(dress: Dress): void {
  useLayoutEffect(() => stage.value?.menu.showStand(dress), [...Object.values(dress), stage.value]);
  useLayoutEffect(() => () => stage.peek()?.menu.showStand(null), []);
}

/** The level that a look still waits for. It can be tried on before then, and one that is worn stays. */
function lockOn(kind: LookKind, id: string | undefined): number | null {
  const needed = id && id !== settings.value.loadout[kind] ? levelFor(kind, id) : 1;
  return needed > level.value ? needed : null;
}

interface LooksProps {
  kind: LookKind;
  label: string;
  of: Choice[];
  id: string;
  set(id: string): void;
}

function Looks({ kind, label, of: choices, id, set }: LooksProps): JSX.Element {
  const nameOf = (choice: Choice): JSX.Element => {
    const needed = lockOn(kind, choice.id);
    return (
      <>
        {choice.name}
        {needed && (
          <small class="loadout-lock">
            <Icon name="lock" /> Level {needed}
          </small>
        )}
      </>
    );
  };
  return (
    <Stepper
      label={label}
      round
      value={id}
      onChange={set}
      options={choices.map((choice) => ({ value: choice.id, label: nameOf(choice) }))}
    />
  );
}

function Unsaved(props: { onSave(): void; onDiscard(): void; onStay(): void }): JSX.Element {
  const actions = (
    <>
      <Button onClick={props.onStay}>Cancel</Button>
      <Button onClick={props.onDiscard}>Discard</Button>
      <Button kind="primary" autofocus onClick={props.onSave}>
        Save
      </Button>
    </>
  );
  return <Dialog title="Save this loadout?" onClose={props.onStay} actions={actions} />;
}
