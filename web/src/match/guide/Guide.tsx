// The guide to Command: how each faction plays, its units, its tech tree and its wares, all from the data.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Picker } from '../../ui/Picker';
import { kindsAt, kindsOf } from '../../view/command/census';
import { figure } from '../../view/command/facts';
import { TechTree } from './TechTree';
import { UnitCard } from './UnitCard';
import { Wares } from './Wares';
import './guide.css';

export interface GuideProps {
  catalog: Catalog;
  /** The id of the faction to open at. */
  faction?: string | null | undefined;
  onClose(): void;
}

const PAGES = [
  { value: 'units', label: 'Units' },
  { value: 'tree', label: 'Tech tree' },
  { value: 'wares', label: 'Supplies' },
] as const;

export function Guide({ catalog, faction: first, onClose }: GuideProps): JSX.Element | null {
  const { factions } = catalog;
  const [id, setId] = useState(first);
  const [page, setPage] = useState<(typeof PAGES)[number]['value']>('units');
  const kinds = useMemo(() => kindsOf(catalog), [catalog]);
  const faction = factions.find((each) => each.id === id) ?? factions[0];
  if (!faction) return null;
  const { blurb, plays, mends, units } = faction;
  const chapter = { catalog, kinds, faction };
  const close = (
    <Button kind="primary" small autofocus onClick={onClose}>
      Close
    </Button>
  );
  return (
    <Dialog title="Guide" class="guide" onClose={onClose} actions={close}>
      <div class="guide-tabs">
        <Picker
          label="Faction"
          value={faction.id}
          onChange={setId}
          options={factions.map((each) => ({ value: each.id, label: each.name }))}
        />
        <Picker label="Page" value={page} onChange={setPage} options={PAGES} />
      </div>
      {page === 'tree' && <TechTree {...chapter} />}
      {page === 'wares' && <Wares {...chapter} />}
      {page === 'units' && (
        <>
          <section class="guide-intro" aria-label="How it plays">
            <p>{blurb}</p>
            <ul>
              {plays.map((line) => (
                <li key={line}>{line}</li>
              ))}
              {mends && (
                <li>
                  Within {figure(mends.within)} tiles of a building, units mend {mends.health}{' '}
                  health a second
                </li>
              )}
            </ul>
          </section>
          <div class="guide-units">
            {kindsAt(kinds, units).map((kind) => (
              <UnitCard key={kind.id} kind={kind} {...chapter} />
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
