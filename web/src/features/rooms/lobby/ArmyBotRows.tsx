// The bots that fill a room's empty armies. The host presses one to choose its faction and level.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { armiesWith } from '../../../game/commandPlans';
import type { Place } from '../../../game/lineUp';
import { type ArmyChoice, chosen } from '../../../game/plan';
import { botsIn, Levels } from '../../../match/picker/ArmyChoices';
import { FactionDialog, factionName, factionOf } from '../../../match/picker/Factions';
import { Icon } from '../../../ui/Icon';
import { FactionEmblem } from '../../../view/art/FactionEmblem';
import { replan } from '../roster';
import type { RoomProps } from '../visit';

export function ArmyBotRows({
  visit,
  places,
}: Pick<RoomProps, 'visit'> & { places: Place[] }): JSX.Element | null {
  const [opened, setOpened] = useState<number | null>(null);
  const { catalog } = visit.client;
  const bots = botsIn(places, false);
  const shown = visit.hosting && bots.find(({ at }) => at === opened);
  const choose = (at: number, choice: ArmyChoice): void =>
    visit.edit((now) => replan(now, { ...now.plan, armies: armiesWith(now.plan, at, choice) }));
  if (bots.length === 0) return null;
  return (
    <>
      <ul aria-label="Bots">
        {bots.map(({ at, name, faction, level }) => (
          <li key={at}>
            <button
              type="button"
              class="player player-bot"
              disabled={!visit.hosting}
              onClick={() => setOpened(at)}
            >
              <FactionEmblem catalog={catalog} faction={factionOf(catalog, faction)} />
              <span class="player-words">
                <span>{name}</span>
                <small class="hint">
                  {factionName(catalog, faction)} · {chosen(catalog.levels, level).name}
                </small>
              </span>
              <Icon name={visit.hosting ? 'edit' : 'bot'} class="player-more" />
            </button>
          </li>
        ))}
      </ul>
      {shown && (
        <FactionDialog
          catalog={catalog}
          title={shown.name}
          value={shown.faction}
          onChange={(faction) => choose(shown.at, { faction })}
          onClose={() => setOpened(null)}
        >
          <Levels
            catalog={catalog}
            label="Level"
            value={shown.level}
            onChange={(level) => choose(shown.at, { level })}
          />
        </FactionDialog>
      )}
    </>
  );
}
