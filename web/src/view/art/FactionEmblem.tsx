// What stands for a faction: its hero, or a die for one that is yet to be drawn.

import type { Catalog, KindInfo } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon';
import { KindPortrait } from './KindPortrait';
import './FactionEmblem.css';

type Faction = Catalog['factions'][number];

interface EmblemProps {
  catalog: Catalog;
  faction: Faction | undefined;
  /** Outside a match, each faction has a colour of its own. */
  colour?: number | undefined;
  /** Whether two of its troops stand beside it. */
  escorted?: boolean;
}

/** The hero first, and then its other fighters. */
function fightersOf({ units }: Faction, { kinds }: Catalog): KindInfo[] {
  const isHero = ({ army }: KindInfo): number => Number(army?.cost?.onlyOne);
  return units
    .flatMap((place) => kinds[place] ?? [])
    .filter(({ army }) => !army?.worker)
    .sort((a, b) => isHero(b) - isHero(a));
}

export function FactionEmblem({ catalog, faction, colour, escorted }: EmblemProps): JSX.Element {
  const kinds = faction ? fightersOf(faction, catalog).slice(0, escorted ? 3 : 1) : [];
  const paint = colour ?? (faction ? catalog.factions.indexOf(faction) : 0);
  return (
    <span class="emblem" data-escorted={escorted}>
      {!faction && <Icon name="dice" />}
      {kinds.map((kind) => (
        <i key={kind.id}>
          <KindPortrait kind={kind} colour={paint} />
        </i>
      ))}
    </span>
  );
}
