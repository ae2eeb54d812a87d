// Choosing a faction: from cards that say how each plays, or with a button that opens them.

import type { Catalog } from '@tinfront/sim-worker';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FactionChoice } from '../../game/lineUp';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { FactionEmblem } from '../../view/art/FactionEmblem';
import { GuideButton } from '../guide/GuideButton';
import './Factions.css';

const RANDOM = { name: 'Random', blurb: 'A faction is drawn as each match starts.', plays: [] };

interface FactionProps {
  catalog: Catalog;
  label: string;
  value: FactionChoice;
  onChange(faction: FactionChoice): void;
}

/** One that the catalog lacks is drawn, as Random is. */
export function factionOf(
  { factions }: Catalog,
  choice: FactionChoice | undefined,
): Catalog['factions'][number] | undefined {
  return factions.find(({ id }) => id === choice);
}

export function factionName(catalog: Catalog, choice: FactionChoice | undefined): string {
  return (factionOf(catalog, choice) ?? RANDOM).name;
}

export function FactionCards({ catalog, label, value, onChange }: FactionProps): JSX.Element {
  const picked = factionOf(catalog, value);
  const { blurb, plays } = picked ?? RANDOM;
  return (
    <fieldset class="field factions">
      <legend>{label}</legend>
      <div class="faction-cards">
        {[...catalog.factions, undefined].map((faction) => (
          <button
            type="button"
            key={faction?.id}
            aria-label={(faction ?? RANDOM).name}
            aria-pressed={faction === picked}
            onClick={() => onChange(faction?.id ?? null)}
          >
            <FactionEmblem catalog={catalog} faction={faction} escorted />
            {(faction ?? RANDOM).name}
            {faction && <small class="hint">{faction.blurb}</small>}
          </button>
        ))}
      </div>
      <div class="faction-story">
        <div aria-live="polite">
          <p class="hint" data-on-card={picked !== undefined}>
            {blurb}
          </p>
          {plays.length > 0 && (
            <ul class="hint">
              {plays.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          )}
        </div>
        <GuideButton small catalog={catalog} faction={picked?.id} />
      </div>
    </fieldset>
  );
}

interface FactionDialogProps extends Omit<FactionProps, 'label'> {
  title: string;
  onClose(): void;
  /** Other choices, which go under the cards. */
  children?: ComponentChildren;
}

export function FactionDialog(props: FactionDialogProps): JSX.Element {
  const { title, onClose, children, ...choice } = props;
  const actions = (
    <Button kind="primary" autofocus onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title={title} class="faction-dialog" onClose={onClose} actions={actions}>
      <FactionCards label="Faction" {...choice} />
      {children}
    </Dialog>
  );
}

/** Unless it is `labelled`, what stands beside it must say whose faction it is. */
export function FactionButton({
  label,
  labelled,
  ...choice
}: FactionProps & { labelled?: boolean }): JSX.Element {
  const [open, setOpen] = useState(false);
  const { catalog, value } = choice;
  const name = factionName(catalog, value);
  return (
    <>
      <Button
        small
        class="faction-button"
        aria-label={`${label}: ${name}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <FactionEmblem catalog={catalog} faction={factionOf(catalog, value)} />
        {labelled ? `${label}: ${name}` : name}
      </Button>
      {open && <FactionDialog title={label} {...choice} onClose={() => setOpen(false)} />}
    </>
  );
}
