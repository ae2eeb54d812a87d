// Lays out a commander's HUD. Someone with no seat gets the parts that only tell.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { seatOf } from '../../../game/readings';
import { useBack } from '../../../platform/navigation';
import { Announcer } from '../../hud/Announcer';
import { Connection } from '../../hud/Connection';
import { Countdown } from '../../hud/Countdown';
import { Headlines, RoundResult } from '../../hud/Moments';
import { Orders } from '../../hud/Orders';
import { useReading } from '../../hud/scene';
import { device } from '../../input/device';
import type { Desk } from '../desk';
import type { Tutorial } from '../tutorial/tutorial';
import { Card } from './Card';
import { Chips } from './Chips';
import { CommandMap } from './CommandMap';
import { Corner } from './Corner';
import { DeskContext, useDesk } from './context';
import { Lesson, LessonPointer } from './Lesson';
import { AlertList, Prompt } from './Notices';
import { Box, GhostLabel, PadCursor } from './Overlay';
import { Pings } from './Pings';
import { Players } from './Players';
import { Queues } from './Queues';
import { RadialMenu } from './RadialMenu';
import { Resources } from './Resources';
import { Selected } from './Selected';
import { Thumb } from './Thumb';
import './styles/index.css';

interface Props {
  desk: Desk;
  tutorial: Tutorial | null;
}

/** As in styles/phone.css. */
function isSmallScreen(): boolean {
  return matchMedia('(max-width: 900px), (max-height: 500px)').matches;
}

/** A button that kept the focus would be pressed again by the next Space or Enter. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest('dialog')) event.preventDefault();
}

export function CommandHud({ desk, tutorial }: Props): JSX.Element {
  const phase = useReading(({ status }) => status.phase);
  const seated = useReading((_, { ownSeat }) => ownSeat !== null);
  const commands = useReading((frame, { ownSeat }) => seatOf(frame, ownSeat)?.out === false);
  // The two sides of a duel are in the pause menu.
  const hasPlayers = useReading(({ seats }) => seats.length > 2) || !seated;
  const playersOpen = useSignal(!isSmallScreen());
  const lesson = phase === 'playing' ? tutorial : null;
  return (
    <DeskContext.Provider value={desk}>
      <div
        class="hud command"
        data-phase={phase}
        data-controls={commands ? device.value : 'none'}
        onMouseDownCapture={keepFocus}
      >
        <Pings />
        {commands && phase !== 'over' && <Playing tutorial={lesson} />}
        {seated && phase !== 'over' && <Prompt />}
        <CommandMap goal={lesson?.advice.value?.goal} />
        <Selected />
        <div class="command-top">
          <Resources />
          <Orders />
          <AlertList />
        </div>
        {lesson && <Lesson tutorial={lesson} />}
        <div class="command-side">
          <Corner seated={seated} players={hasPlayers ? playersOpen : null} />
          <Connection />
          {hasPlayers && playersOpen.value && (
            <Players onAim={() => (playersOpen.value = !isSmallScreen())} />
          )}
          {commands && <Queues />}
        </div>
        <div class="hud-high">
          <Countdown />
          <RoundResult />
          <Headlines />
        </div>
        <Announcer />
      </div>
    </DeskContext.Provider>
  );
}

function Playing({ tutorial }: Pick<Props, 'tutorial'>): JSX.Element {
  const { commander, radial } = useDesk();
  const advice = tutorial?.advice.value;
  const hinted = advice?.button;
  return (
    <>
      <Box />
      <GhostLabel />
      {advice?.pointer && <LessonPointer at={advice.pointer} />}
      {device.value === 'gamepad' && !radial.menu.value && <PadCursor />}
      <Chips hinted={hinted} />
      <Card hinted={hinted} />
      {device.value === 'touch' && <Thumb hinted={hinted === 'select'} />}
      <RadialMenu hinted={hinted} />
      {commander.hasInHand && <PutDownOnBack />}
    </>
  );
}

/** While this is mounted, Esc and Back empty the hand, and do not open the menu. */
function PutDownOnBack(): null {
  const { commander } = useDesk();
  useBack(() => commander.putDown());
  return null;
}
