// A room's match on screen: the one match loop, with chat, callouts and the room's own actions.

import { useComputed } from '@preact/signals';
import type { MatchInfo } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { inRoom } from '../../game/coop/plans';
import { isCoop } from '../../game/plan';
import { requiredView } from '../../game/settings/view';
import { atTable, shown } from '../../game/shown';
import { Debrief } from '../../match/coop/Debrief';
import { useQuest } from '../../match/coop/useQuest';
import { MatchScreen } from '../../match/MatchScreen';
import { closeScreen } from '../../platform/navigation';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import type { MatchAction } from '../../view/input/controls';
import { Afterwards } from './Afterwards';
import { RoomDialog } from './lobby/RoomDialog';
import { ObserverBar } from './ObserverBar';
import { inPlay, recordOf } from './roster';
import { sharePings } from './seatPings';
import { MatchChat, type Typing } from './talk/MatchChat';
import { useWheel } from './talk/Wheel';
import type { RoomProps } from './visit';
import './match.css';

export function OnlineMatch({ visit, room, info }: RoomProps & { info: MatchInfo }): JSX.Element {
  const [typing, setTyping] = useState<Typing>(null);
  const [roomOpen, setRoomOpen] = useState(false);
  const wheel = useWheel(visit.chat);
  const observing = useComputed(() => shown.value?.ownSeat === null).value;
  const over = useComputed(() => shown.value?.frame.status.phase === 'over').value;
  const required = observing ? null : (room.plan.view ?? null);
  useLayoutEffect(() => {
    requiredView.value = required;
    return () => {
      requiredView.value = null;
    };
  }, [required]);
  useLayoutEffect(() => sharePings(visit), [visit]);
  const { catalog } = visit.client;
  const ahead = useQuest(info, catalog, 'together');
  const onward = ahead && { ...ahead, plan: inRoom(ahead.plan, room.plan) };
  const carriesOn = onward?.atOnce && visit.hosting && !inPlay(room);
  useLayoutEffect(() => void (carriesOn && visit.start(onward.plan)), [carriesOn]);
  const parts = { visit, room };
  const act = (action: MatchAction, down: boolean): void => {
    if (action === 'wheel') wheel.hold(down);
    if (down && (action === 'chat' || action === 'teamChat')) setTyping(action);
  };
  const overlay = (
    <>
      {observing && !over && <ObserverBar {...parts} onChat={() => setTyping('chat')} />}
      <MatchChat chat={visit.chat} typing={typing} onTyping={setTyping} idle={observing || over} />
      {!over && wheel.view}
      {roomOpen && <RoomDialog {...parts} onClose={() => setRoomOpen(false)} />}
    </>
  );
  return (
    <MatchScreen
      client={visit.client}
      info={info}
      replay={visit.play.result.value?.bytes}
      // A match that has failed is already off the screen, and leaves us in the lobby.
      onLeave={() => visit.play.info.peek() && closeScreen()}
      onAction={act}
      // An observer's keys and gamepad work the bar, as they would a menu. The commander's
      // station has its own controls for one who watches.
      suspended={typing !== null || (observing && !atTable.value)}
      overlay={overlay}
      record={recordOf(room)}
      headline={isCoop(info.setup) && <Debrief {...{ info, catalog }} />}
      resultsActions={<Afterwards {...parts} onward={onward} onChat={() => setTyping('chat')} />}
      pauseActions={
        <Button onClick={() => setRoomOpen(true)}>
          <Icon name="friends" />
          Room
        </Button>
      }
    />
  );
}
