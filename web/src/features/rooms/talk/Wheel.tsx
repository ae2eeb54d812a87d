// The wheel of callouts. Hold its key, point and let go; or press a number; or, by touch, tap its
// button and then a callout.

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { bodyOf } from '../../../game/readings';
import { shown } from '../../../game/shown';
import { useBack } from '../../../platform/navigation';
import { notify } from '../../../platform/notices';
import { Icon } from '../../../ui/Icon';
import { device } from '../../../view/input/device';
import { type Pointing, pointing } from '../../../view/input/pointing';
import type { Chat } from '../chat';
import type { Callout } from '../messages';
import { CALLOUT_INFO, calloutAt, HUB, RIM } from './callouts';
import './wheel.css';

type Spot = Pointing['spot'];

/** `hold` takes the presses and releases of the wheel's action. */
export function useWheel(chat: Chat): { hold(down: boolean): void; view: JSX.Element | null } {
  const [tapped, setTapped] = useState<Spot | null>(null);
  const held = useComputed(() => pointing.value && calloutAt(pointing.value)).value;
  const hold = (down: boolean): void => {
    const pointed = pointing.peek();
    if (down || !pointed) return;
    const callout = calloutAt(pointed);
    if (callout === HUB && device.peek() === 'touch') setTapped(pointed.spot);
    else call(chat, callout, pointed.spot);
  };
  const choose = (callout: Callout): void => {
    const spot = tapped ?? pointing.peek()?.spot;
    if (spot) call(chat, callout, spot);
    setTapped(null);
    // The release that follows then chooses nothing.
    pointing.value = null;
  };
  const close = (): void => setTapped(null);
  const view = (held || tapped) && (
    <>
      {tapped && <Backdrop onClose={close} />}
      <Wheel lit={held} tappable={tapped !== null} onChoose={choose} />
    </>
  );
  return { hold, view };
}

/** Goes to the team where there is one, so that a ping gives nothing away. */
function call(chat: Chat, callout: Callout, aimedAt: Spot): void {
  const { ping } = CALLOUT_INFO[callout];
  const now = shown.peek();
  const body = now ? bodyOf(now.frame, now.ownSeat) : undefined;
  const place = ping && { aim: aimedAt, self: body }[ping];
  const spot = place ? { x: place.x, y: place.y } : null;
  const refusal = chat.say({
    type: 'callout',
    team: ping !== null && chat.side !== null,
    callout,
    spot,
  });
  if (refusal) notify(refusal);
}

function Backdrop({ onClose }: { onClose(): void }): JSX.Element {
  useBack(onClose);
  return (
    <button
      type="button"
      class="match-backdrop"
      aria-label="Close callouts"
      onPointerDown={onClose}
    />
  );
}

interface WheelProps {
  lit: Callout | null;
  tappable: boolean;
  onChoose(callout: Callout): void;
}

function Wheel({ lit, tappable, onChoose }: WheelProps): JSX.Element {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const callout = RIM[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1];
      if (!callout) return;
      // Or the number would draw a weapon too.
      event.preventDefault();
      onChoose(callout);
    };
    addEventListener('keydown', onKey, { capture: true });
    return () => removeEventListener('keydown', onKey, { capture: true });
  });
  const origin = pointing.peek()?.origin;
  const style = origin ? { '--x': `${origin.x}px`, '--y': `${origin.y}px` } : {};
  return (
    <fieldset class="wheel" aria-label="Callouts" data-tappable={tappable} style={style}>
      {[HUB, ...RIM].map((callout, place) => (
        <button
          type="button"
          key={callout}
          class="plate"
          tabIndex={-1}
          aria-current={callout === lit}
          style={{ '--turn': `${(place - 1) / RIM.length}turn`, '--out': Math.sign(place) }}
          onPointerUp={() => onChoose(callout)}
        >
          <Icon name={CALLOUT_INFO[callout].icon} />
          {CALLOUT_INFO[callout].words}
          {place > 0 && device.value === 'mouse' && <kbd>{place}</kbd>}
        </button>
      ))}
    </fieldset>
  );
}
