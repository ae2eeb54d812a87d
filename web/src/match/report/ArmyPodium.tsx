// The podium of a match between armies: each side's heroes, over its name.

import type { Catalog, Frame } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { readStandings } from '../../game/standings';
import { sideName } from '../../game/wording';
import { FactionEmblem } from '../../view/art/FactionEmblem';
import { Podium } from '../../view/hud/Podium';
import './ArmyPodium.css';

export function ArmyPodium({ frame, catalog }: { frame: Frame; catalog: Catalog }): JSX.Element {
  const standings = readStandings(frame).map((standing) => {
    const heroes = frame.seats
      .filter(({ team, commands }) => team === standing.team && commands)
      .map(({ seat, colour, faction = 0 }) => (
        <FactionEmblem key={seat} {...{ catalog, colour }} faction={catalog.factions[faction]} />
      ));
    const figure = <span class="portrait podium-heroes">{heroes}</span>;
    return { ...standing, name: sideName(frame, standing), figure };
  });
  return <Podium standings={standings} />;
}
