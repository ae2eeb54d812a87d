// The campaign's missions in order, with their medals, and the story of the chosen one.

import type { MissionInfo } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isOpen, isWon } from '../../game/coop/campaign';
import { campaignOf, chosen } from '../../game/plan';
import { loadQuests, medals } from '../../game/progress/quests';
import { clockText } from '../../game/wording';
import { Icon } from '../../ui/Icon';
import { ArenaPreview } from '../../view/art/ArenaPreview';
import { MEDAL_NAMES, MedalIcon } from '../../view/hud/coop/MedalIcon';
import type { OptionsProps } from './MatchOptions';
import '../coop/coop.css';

export function Missions(props: OptionsProps): JSX.Element {
  useEffect(() => void loadQuests(), []);
  return (
    <ol class="missions" aria-label="Missions">
      {campaignOf(props.catalog).map((mission) => (
        <li key={mission.id}>
          <Mission {...props} mission={mission} />
        </li>
      ))}
    </ol>
  );
}

function Mission(props: OptionsProps & { mission: MissionInfo }): JSX.Element {
  const { catalog, plan, change, mission } = props;
  const picked = plan.map === mission.id;
  // A guest sees the host's choice, however far they have come themselves.
  const open = picked || isOpen(mission, catalog, medals.value);
  return (
    <button
      type="button"
      class="mission"
      aria-pressed={picked}
      disabled={!open}
      onClick={() => change({ map: mission.id })}
    >
      <b>{open ? mission.number : <Icon name="lock" />}</b>
      <span>
        {mission.name}
        {!open && <small class="hint">Win mission {mission.number - 1} first</small>}
      </span>
      {open &&
        catalog.difficulties.map(({ id, name }) => {
          const medal = medals.value[`${mission.id}/${id}`]?.medal;
          const label = `${name}: ${medal ? MEDAL_NAMES[medal] : 'no medal'}`;
          return (
            <span key={id} class="mission-medal" role="img" aria-label={label} title={label}>
              <MedalIcon medal={medal} />
              <small>{name}</small>
            </span>
          );
        })}
    </button>
  );
}

export function Story({ catalog, plan }: OptionsProps): JSX.Element {
  const mission = chosen(catalog.missions, plan.map);
  const best = medals.value[`${mission.id}/${plan.coop?.difficulty}`];
  return (
    <div class="mission-story">
      <h2>{mission.name}</h2>
      <ArenaPreview arena={mission.arena} />
      <p>{mission.blurb}</p>
      {isWon(mission, medals.value) && <p class="hint">{mission.ending}</p>}
      <p class="row">
        {(['gold', 'silver'] as const).map((medal) => (
          <span key={medal}>
            <MedalIcon medal={medal} /> {MEDAL_NAMES[medal]} {clockText(mission[medal])}
          </span>
        ))}
        {best && <span>Your best {clockText(best.seconds)}</span>}
      </p>
    </div>
  );
}
