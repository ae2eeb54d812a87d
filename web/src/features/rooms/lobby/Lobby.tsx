// The room between matches: who is here, how to invite more, what will be played, and Start.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { picksVehicle } from '../../../game/terms';
import { StartButtons } from '../../../match/coop/StartButtons';
import { LoadoutButton } from '../../../match/loadout/LoadoutButton';
import type { Occasion } from '../../../match/loadout/LoadoutScreen';
import { VehicleButton } from '../../../match/vehicles/VehicleButton';
import { closeScreen, useBack } from '../../../platform/navigation';
import { notify } from '../../../platform/notices';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { Screen } from '../../../ui/Screen';
import { inPlay, isBenched, memberOf, playersOf, whyNotStart } from '../roster';
import { ChatField, ChatLog } from '../talk/ChatBox';
import { BENCHED } from '../trouble';
import type { RoomProps } from '../visit';
import { Invite } from './Invite';
import { PlanCard, PlanScreen } from './Plan';
import { Players } from './Players';
import { PublicSwitch } from './Publicity';
import { Warnings } from './Warnings';
import { SeatButton, YourFaction, YourRole, YourTeam } from './YourPlace';
import './lobby.css';

export function Lobby({ visit, room, onFind }: RoomProps & { onFind(): void }): JSX.Element {
  const [planning, setPlanning] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const [loadoutScreen, showLoadout] = useState<JSX.Element | null>(null);
  useBack(() => (room.members.length > 1 ? setLeaving(true) : closeScreen()));
  const parts = { visit, room };
  if (loadoutScreen) return loadoutScreen;
  if (planning) return <PlanScreen {...parts} onClose={() => setPlanning(false)} />;

  const actions = (
    <>
      <Button onClick={onFind}>
        <Icon name="globe" />
        Find a room
      </Button>
      <MainAction {...parts} />
    </>
  );
  return (
    <Screen title={visit.hosting ? 'Your room' : 'Room'} class="lobby" actions={actions}>
      <Warnings {...parts} />
      <div class="lobby-grid" data-hosting={visit.hosting}>
        <section class="plate panel lobby-invite" aria-label="Invite">
          <h2>Invite friends</h2>
          <Invite code={room.code} />
          <PublicSwitch {...parts} />
        </section>
        <section class="plate panel lobby-players">
          <Players {...parts} />
          <YourTeam {...parts} />
          <YourRole {...parts} />
          <div class="row">
            <YourFaction {...parts} />
            {!room.plan.commands && (
              <LoadoutButton small show={showLoadout} occasion={occasionIn(parts)} />
            )}
            {picksVehicle(room.plan, visit.client.catalog) && (
              <VehicleButton catalog={visit.client.catalog} colour={occasionIn(parts).colour} />
            )}
            <SeatButton {...parts} />
          </div>
          <p class="hint" role="status">
            {whatNext(parts)}
          </p>
        </section>
        <PlanCard {...parts} onOpen={() => setPlanning(true)} />
        <LobbyChat {...parts} />
      </div>
      {leaving && <LeaveDialog onStay={() => setLeaving(false)} />}
    </Screen>
  );
}

function occasionIn({ visit, room }: RoomProps): Occasion {
  return {
    colour: memberOf(room, visit.me)?.team ?? undefined,
    plan: room.plan,
  };
}

/** On a phone the chat may be scrolled out of sight, so its lines then come as notices. */
function LobbyChat({ visit: { chat } }: RoomProps): JSX.Element {
  const plate = useRef<HTMLElement>(null);
  useLayoutEffect(
    () =>
      chat.onTalk(({ name }, talk) => {
        const hidden = (plate.current?.getBoundingClientRect().bottom ?? 0) > innerHeight + 40;
        if (hidden && talk.type === 'chat') notify(`${name}: ${talk.text}`);
      }),
    [chat],
  );
  return (
    <section class="plate panel lobby-chat" aria-label="Chat" ref={plate}>
      <ChatLog chat={chat} />
      <ChatField chat={chat} />
    </section>
  );
}

function MainAction({ visit, room }: RoomProps): JSX.Element | null {
  const me = memberOf(room, visit.me);
  const entering = visit.play.entering.value;
  if (inPlay(room)) {
    return (
      <Button kind="primary" disabled={entering} onClick={() => visit.play.rejoin()}>
        {entering ? 'Joining…' : 'Join match'}
      </Button>
    );
  }
  if (visit.hosting) {
    return (
      <StartButtons
        plan={room.plan}
        catalog={visit.client.catalog}
        company="together"
        disabled={whyNotStart(room) !== null}
        onStart={(plan) => visit.start(plan)}
      />
    );
  }
  if (!me || me.watching) return null;
  return (
    <Button
      kind="primary"
      class="ready-button"
      autofocus
      aria-pressed={me.ready}
      onClick={() => visit.wish({ ready: !me.ready })}
    >
      {me.ready && <Icon name="check" />}
      Ready
    </Button>
  );
}

function whatNext({ visit, room }: RoomProps): string {
  if (inPlay(room)) return 'A match is under way.';
  const host = visit.host.value;
  if (!visit.hosting && isBenched(room, visit.me)) return BENCHED;
  if (!visit.hosting)
    return `${(host && memberOf(room, host)?.name) ?? 'The host'} will start the match.`;
  const guests = playersOf(room).filter(({ id }) => id !== visit.me);
  const waiting = guests.filter(({ ready }) => !ready).length;
  if (guests.length === 0)
    return whyNotStart(room) ?? 'Start whenever you like. Friends can join in mid-match.';
  return (
    whyNotStart(room) ??
    (waiting ? `${waiting} not ready yet. You can start anyway.` : 'Everyone is ready.')
  );
}

function LeaveDialog({ onStay }: { onStay(): void }): JSX.Element {
  const actions = (
    <>
      <Button autofocus onClick={onStay}>
        Stay
      </Button>
      <Button kind="danger" onClick={closeScreen}>
        Leave
      </Button>
    </>
  );
  return (
    <Dialog title="Leave this room?" onClose={onStay} actions={actions}>
      <p class="hint">The others can play on, and the same link brings you back.</p>
    </Dialog>
  );
}
