// The touch buttons where they are in a match, to be dragged elsewhere. Changes apply at once.

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { changeSettings, settings } from '../../game/settings/settings';
import {
  TOUCH_BUTTONS,
  type TouchButtonId,
  type TouchPlace,
  type TouchPlaces,
} from '../../game/settings/touchPlaces';
import { view } from '../../game/settings/view';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon, type IconName } from '../../ui/Icon';
import { placing, useTouchPlaces } from '../../view/input/TouchButton';
import '../../view/input/TouchControls.css';
import { type Disc, dropButton, placeOf } from './touchMoves';
import './TouchEditor.css';

const ICONS: Record<TouchButtonId, IconName> = {
  ability: 'bolt',
  throw: 'send',
  dodge: 'dodge',
  reload: 'reload',
  sights: 'scope',
  use: 'touch',
  fire: 'crosshair',
};

/** How far an arrow key moves a button, in pixels. */
const NUDGES: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-12, 0],
  ArrowRight: [12, 0],
  ArrowUp: [0, -12],
  ArrowDown: [0, 12],
};

function discOf(element: HTMLElement): Disc {
  const { x, y, width, height } = element.getBoundingClientRect();
  const id = element.dataset.button as TouchButtonId;
  return { id, x: x + width / 2, y: y + height / 2, radius: width / 2 };
}

export function TouchEditor({ onClose }: { onClose(): void }): JSX.Element {
  const { touchSize, leftHanded, touchPlaces } = settings.value;
  const { held, places } = useTouchPlaces();
  const store = (next: TouchPlaces): void =>
    changeSettings({ touchPlaces: { ...touchPlaces, [held]: next } });
  const drop = (from: Disc, element: HTMLElement, to: Disc): void => {
    const buttons = element.parentElement?.querySelectorAll<HTMLElement>('[data-button]') ?? [];
    const others = [...buttons].filter((other) => other !== element).map(discOf);
    store({ ...places, ...dropButton(from, to, others, screenNow()) });
  };
  const ids = Object.keys(TOUCH_BUTTONS) as TouchButtonId[];
  const actions = (
    <>
      <Button small onClick={() => store({})}>
        Reset buttons
      </Button>
      <Button small kind="primary" autofocus onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Move buttons" class="touch-editor-dialog" onClose={onClose} actions={actions}>
      <p>Drag a button. Drop it on another to swap them.</p>
      <p class="hint">These places are for a screen held {held}. Turn it to set the others.</p>
      <div
        class="touch-editor"
        data-left-handed={leftHanded}
        style={{ '--size': `${touchSize}px` }}
      >
        <div class="touch">
          <div class="touch-stick">Move</div>
          {view.value === 'top' && (
            <div class="touch-stick" data-stick="aim">
              Aim
            </div>
          )}
          {ids
            .filter((id) => id !== 'fire' || view.value === 'first')
            .map((id) => (
              <Movable key={id} id={id} place={places[id]} onDrop={drop} />
            ))}
        </div>
      </div>
    </Dialog>
  );
}

function screenNow(): Parameters<typeof placeOf>[1] {
  return { width: innerWidth, height: innerHeight, leftHanded: settings.peek().leftHanded };
}

interface MovableProps {
  id: TouchButtonId;
  place: TouchPlace | undefined;
  onDrop(from: Disc, element: HTMLElement, to: Disc): void;
}

function Movable({ id, place, onDrop }: MovableProps): JSX.Element {
  const [dragged, setDragged] = useState<TouchPlace | undefined>(undefined);
  const grip = useRef<{ from: Disc; down: PointerEvent } | null>(null);
  /** Where the gripping finger has taken the button. It keeps its hold on the spot that it touched. */
  const carried = ({ pointerId, clientX, clientY }: PointerEvent): Disc | null => {
    if (grip.current?.down.pointerId !== pointerId) return null;
    const { from, down } = grip.current;
    return { ...from, x: from.x + clientX - down.clientX, y: from.y + clientY - down.clientY };
  };
  const letGo = (): void => {
    grip.current = null;
    setDragged(undefined);
  };
  return (
    <button
      type="button"
      class="touch-button"
      {...placing(id, dragged ?? place)}
      data-dragged={dragged !== undefined}
      aria-label={`Move ${TOUCH_BUTTONS[id]}`}
      onPointerDown={(down) => {
        down.currentTarget.setPointerCapture(down.pointerId);
        grip.current ??= { from: discOf(down.currentTarget), down };
      }}
      onPointerMove={(event) => {
        const to = carried(event);
        if (to) setDragged(placeOf(to, screenNow()));
      }}
      onPointerUp={(event) => {
        const to = carried(event);
        if (to && grip.current) onDrop(grip.current.from, event.currentTarget, to);
        letGo();
      }}
      onPointerCancel={letGo}
      onKeyDown={(event) => {
        const nudge = NUDGES[event.key];
        if (!nudge) return;
        event.preventDefault();
        const from = discOf(event.currentTarget);
        onDrop(from, event.currentTarget, { ...from, x: from.x + nudge[0], y: from.y + nudge[1] });
      }}
    >
      <Icon name={ICONS[id]} />
      <span class="touch-caption">{TOUCH_BUTTONS[id]}</span>
    </button>
  );
}
