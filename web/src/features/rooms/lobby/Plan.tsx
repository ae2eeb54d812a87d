// The match that the room will play: a card in the lobby, and the screen on which the host sets it.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { customArena, customName } from '../../../game/arenas/custom';
import { questFacts } from '../../../game/coop/plans';
import { formatName } from '../../../game/formats';
import { chosen, type MatchPlan } from '../../../game/plan';
import { capacityOf } from '../../../game/planChoices';
import { VIEW_NAMES } from '../../../game/settings/views';
import { missionOf } from '../../../game/wording';
import { armyFormatName } from '../../../match/picker/ArmyChoices';
import { MatchOptions } from '../../../match/picker/MatchOptions';
import { ranksName } from '../../../match/picker/RankChoices';
import { useBack } from '../../../platform/navigation';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { Screen } from '../../../ui/Screen';
import { ArenaPreview } from '../../../view/art/ArenaPreview';
import { ModeIcon } from '../../../view/art/ModeIcon';
import { entrantsOf, replan } from '../roster';
import type { RoomProps } from '../visit';

export function PlanCard({ visit, room, onOpen }: RoomProps & { onOpen(): void }): JSX.Element {
  const { catalog } = visit.client;
  const { plan } = room;
  const mission = missionOf(catalog, plan);
  const arena =
    mission?.arena ??
    catalog.arenas.find(({ id }) => id === plan.map) ??
    customArena(plan.map)?.info;
  const facts = [
    ...(plan.coop ? questFacts(plan, catalog) : [formatFact(plan)]),
    arena?.name ?? customName(plan.map) ?? 'Random arena',
    ...(plan.commands ? [] : soldierFacts(plan, catalog)),
  ];
  return (
    <section class="plate room-card lobby-plan" aria-label="Match">
      <span class="room-card-picture">
        <ModeIcon mode={plan.mode} />
      </span>
      <div class="room-card-words">
        <h2>{(mission ?? chosen(catalog.modes, plan.mode)).name}</h2>
        <p class="hint">{facts.join(' · ')}</p>
      </div>
      {arena && (
        <span class="room-card-arena">
          <ArenaPreview arena={arena} />
        </span>
      )}
      <Button small onClick={onOpen}>
        <Icon name={visit.hosting ? 'settings' : 'info'} />
        {visit.hosting ? 'Change' : 'Details'}
      </Button>
    </section>
  );
}

function formatFact({ format, commands, role }: MatchPlan): string {
  if (role) return `Soldiers ${ranksName(format)}`;
  return (commands ? armyFormatName : formatName)(format);
}

function soldierFacts({ rules, perks, noKits, view, role }: MatchPlan, catalog: Catalog): string[] {
  return [
    ...(role ? [] : [chosen(catalog.rulesets, rules).name]),
    ...(noKits && !role ? ['No kits'] : []),
    ...(perks ? [] : ['No perks']),
    ...(view ? [`${VIEW_NAMES[view]} only`] : []),
  ];
}

export function PlanScreen({ visit, room, onClose }: RoomProps & { onClose(): void }): JSX.Element {
  useBack(onClose);
  const change = (plan: MatchPlan): void =>
    visit.edit((now) => replan(now, plan, capacityOf(plan, visit.client.catalog)));
  const done = (
    <Button kind="primary" autofocus onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Screen title={visit.hosting ? 'Choose the match' : 'The host’s choices'} actions={done}>
      <MatchOptions
        catalog={visit.client.catalog}
        plan={room.plan}
        company={entrantsOf(room)}
        disabled={!visit.hosting}
        onChange={change}
      />
    </Screen>
  );
}
