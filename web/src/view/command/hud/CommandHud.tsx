// Lays out a commander's HUD. Someone with no seat gets the parts that only tell.

import type { JSX } from 'preact';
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
import { Queues } from './Queues';
import { RadialMenu } from './RadialMenu';
import { Resources } from './Resources';
import { Selected } from './Selected';
import { Thumb } from './Thumb';
import './tiles.css';
import './parts.css';
import './layout.css';

interface Props {
  desk: Desk;
  tutorial: Tutorial | null;
}

/** A button that kept the focus would be pressed again by the next Space or Enter. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest('dialog')) event.preventDefault();
}

export function CommandHud({ desk, tutorial }: Props): JSX.Element {
  const phase = useReading(({ status }) => status.phase);
  const seated = useReading((_, { ownSeat }) => ownSeat !== null);
  const lesson = phase === 'playing' ? tutorial : null;
  return (
    <DeskContext.Provider value={desk}>
      <div
        class="hud command"
        data-phase={phase}
        data-controls={seated ? device.value : 'none'}
        onMouseDownCapture={keepFocus}
      >
        {seated && phase !== 'over' && <Playing tutorial={lesson} />}
        <CommandMap goal={lesson?.advice.value?.goal} />
        <Selected />
        <div class="command-top">
          <Resources seated={seated} />
          <Orders />
          <AlertList />
        </div>
        {lesson && <Lesson tutorial={lesson} />}
        <div class="command-side">
          <Corner seated={seated} />
          <Connection />
          <Queues seated={seated} />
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
      <Prompt />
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
