// Lays out a commander's HUD. Someone with no seat gets the parts that only tell.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { hasRanks } from '../../../game/chair';
import { seatOf } from '../../../game/readings';
import { useBack } from '../../../platform/navigation';
import { Announcer } from '../../hud/Announcer';
import { Connection } from '../../hud/Connection';
import { Countdown } from '../../hud/Countdown';
import { Headlines, RoundResult } from '../../hud/Moments';
import { Orders } from '../../hud/Orders';
import { useReading } from '../../hud/scene';
import { device } from '../../input/device';
import { isInCommand } from '../census';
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
import { Calls } from './soldiers/Calls';
import { FieldPins, Front } from './soldiers/Front';
import { ChairHints, NextLine, useNextStep } from './soldiers/Guidance';
import { Roster } from './soldiers/Roster';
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
  const commands = useReading((frame, { ownSeat }) => isInCommand(seatOf(frame, ownSeat)));
  const hasSoldiers = useReading((frame) => hasRanks(frame) || frame.aids.length > 0);
  // The two sides of a duel are in the pause menu.
  const hasPlayers = useReading(({ seats }) => seats.length > 2) || !seated || hasSoldiers;
  const playersOpen = useSignal(!isSmallScreen());
  const makeRoom = (): void => {
    playersOpen.value = !isSmallScreen();
  };
  const lesson = phase === 'playing' ? tutorial : null;
  return (
    <DeskContext.Provider value={desk}>
      <div
        class="hud command"
        data-phase={phase}
        data-controls={commands ? device.value : 'none'}
        data-soldiers={hasSoldiers}
        onMouseDownCapture={keepFocus}
      >
        {hasSoldiers ? <FieldPins /> : <Pings />}
        {commands && phase !== 'over' && <Playing tutorial={lesson} />}
        {seated && phase !== 'over' && <Guided />}
        <CommandMap goal={lesson?.advice.value?.goal} />
        <Selected />
        <div class="command-top">
          <Resources />
          {hasSoldiers && <Front />}
          <Orders />
          {hasSoldiers && commands && <Calls />}
          <AlertList />
        </div>
        {lesson && <Lesson tutorial={lesson} />}
        {hasSoldiers && commands && <ChairHints />}
        <div class="command-side">
          <Corner seated={seated} players={hasPlayers ? playersOpen : null} />
          <Connection />
          {hasPlayers &&
            playersOpen.value &&
            (hasSoldiers && commands ? <Roster onPick={makeRoom} /> : <Players onAim={makeRoom} />)}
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

function Guided(): JSX.Element {
  const next = useNextStep();
  return <Prompt>{next && <NextLine {...next} />}</Prompt>;
}

function Playing({ tutorial }: Pick<Props, 'tutorial'>): JSX.Element {
  const { commander, radial } = useDesk();
  const advice = tutorial?.advice.value;
  const next = useNextStep();
  const hinted = (advice ?? next)?.button;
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
